"""Paths written as moves, such as `R2D3(UR)`."""

import re
from collections.abc import Container
from itertools import groupby, pairwise

from mazescope.maze import NOWHERE, Maze, MazeError
from mazescope.maze.formatting import place
from mazescope.maze.tiles import ARROWS, DELTAS, DIAGONALS, DIRECTION_NAMES, WALL, WATER
from mazescope.routes.graph.passages import Path

_NAMES = ("U", "D", "R", "L", "(UR)", "(UL)", "(DR)", "(DL)")
_MOVE = re.compile(r"([UDRL]|\([UD][RL]\))([1-9][0-9]{0,8})?[\s,]*")


def moves_text(maze: Maze, path: Path) -> str:
    directions = [maze.grid.direction(cell, onto) for cell, onto in pairwise(path)]
    repeats = [(_NAMES[direction], len(list(same))) for direction, same in groupby(directions)]
    return "".join(name if count == 1 else f"{name}{count}" for name, count in repeats)


def path_from(maze: Maze, text: str) -> tuple[int, ...]:
    """The cells, from the start, that these moves visit. Raises MazeError if one cannot be made."""
    cell = maze.grid.start
    path, rest = {cell: None}, text.strip().upper()
    while rest:
        move = _MOVE.match(rest)
        if not move:
            raise MazeError(
                f"cannot read '{rest[:12]}' as moves: write U, D, L, R or a diagonal such as (UR), "
                "each with an optional count, as in R2D3"
            )
        rest, direction = rest[move.end() :], _NAMES.index(move[1])
        for _ in range(int(move[2] or 1)):
            if reason := why_not(maze, path, cell, direction):
                which = f"move {len(path)}, {DIRECTION_NAMES[direction]} from {place(maze.position(cell))}"
                raise MazeError(f"{which}, {reason}")
            cell = maze.grid.towards(cell, direction)
            path[cell] = None
    return tuple(path)


def why_not(maze: Maze, path: Container[int], cell: int, direction: int) -> str | None:
    """What is wrong with this move from the end of a path, if anything."""
    (row, column), (down, across) = maze.position(cell), DELTAS[direction]
    target = row + down, column + across
    if cell in maze.grid.goals:
        return "goes on past a goal, where every route ends"
    if (onto := maze.grid.towards(cell, direction)) != NOWHERE:
        return "goes back onto the path" if onto in path else None
    if direction in DIAGONALS and not maze.diagonal:
        return "is diagonal, which needs --moves 8"
    if not maze.holds(target):
        return "goes through the outer wall"
    tile, here = maze.tiles[maze.cell(target)], maze.tiles[cell]
    if tile == WALL:
        return "goes into a wall"
    if not maze.two_way and ARROWS.get(here, direction) != direction:
        return "goes against a one-way arrow"
    if tile == WATER and here != WATER:
        return "goes from land into water"
    return "cuts the corner of a wall" if direction in DIAGONALS else "goes into a wall"
