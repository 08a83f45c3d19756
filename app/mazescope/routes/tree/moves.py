"""Paths written as moves, such as `R2D3(UR)`. `P` goes through a portal."""

import re
from itertools import groupby, pairwise

from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import place
from mazescope.maze.refusals import why_not
from mazescope.maze.tiles import DIRECTION_LETTERS, DIRECTION_NAMES
from mazescope.routes.graph.passages import Path

_MOVE = re.compile(r"([UDRLP]|\([UD][RL]\))([1-9][0-9]{0,8})?[\s,]*")


def moves_text(maze: Maze, path: Path) -> str:
    directions = [maze.grid.direction(cell, onto) for cell, onto in pairwise(path)]
    repeats = [(DIRECTION_LETTERS[direction], len(list(same))) for direction, same in groupby(directions)]
    return "".join(name if count == 1 else f"{name}{count}" for name, count in repeats)


def path_from(maze: Maze, text: str) -> tuple[int, ...]:
    """The cells, from the start, that these moves visit. Raises MazeError if one cannot be made."""
    problem, rest = maze.problem, text.strip().upper()
    state, path, passed = problem.start, [maze.grid.start], problem.new_path()
    while rest:
        move = _MOVE.match(rest)
        if not move:
            raise MazeError(
                f"cannot read '{rest[:12]}' as moves: write U, D, L, R or a diagonal such as (UR), "
                "each with an optional count, as in R2D3"
            )
        rest, direction = rest[move.end() :], DIRECTION_LETTERS.index(move[1])
        for _ in range(int(move[2] or 1)):
            passed.add(state)
            if reason := why_not(maze, passed, state, direction):
                which = (
                    f"move {len(path)}, {DIRECTION_NAMES[direction]} from {place(maze.position(path[-1]))}"
                )
                raise MazeError(f"{which}, {reason}")
            state = problem.towards(state, direction)
            path.append(problem.cell_of(state))
    return tuple(path)
