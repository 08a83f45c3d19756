"""What a solver was asked: the promises made about its mazes, and the moves that it may make."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

from mazescope.maze import Maze, MazeError, Position, Rules
from mazescope.maze.formatting import shell_line
from mazescope.maze.rules.statement import NO_RULES
from mazescope.maze.tiles import DOWN, LEFT, RIGHT, UP, WALL
from mazescope.solvers.flood import UNREACHED, flood
from mazescope.user_solvers.judging import fewest_moves


class Promise(StrEnum):
    SQUARE = "square"
    WALLED = "walled"
    CORNERS = "corners"
    SOLVABLE = "solvable"
    PERFECT = "perfect"

    def holds_for(self, maze: Maze) -> bool:
        return bool(_TESTS[self](maze))


Promises = frozenset[Promise]
ANY: Promises = frozenset()


def promises_from(text: str) -> Promises:
    """Read the text of `--task`."""
    words = re.findall(r"[^\s,]+", text.lower())
    if words == ["any"]:
        return ANY
    if not words or not set(words) <= set(Promise):
        raise MazeError(f"--task takes any, or some of {', '.join(Promise)}; not '{text}'")
    return frozenset(map(Promise, words))


def in_order(promises: Promises) -> list[str]:
    return [promise.value for promise in Promise if promise in promises]


def task_options(promises: Promises | None) -> list[str]:
    return [] if promises is None else ["--task", " ".join(in_order(promises)) or "any"]


class Corners(StrEnum):
    """Where the ends are in a maze that runs from its top left to its bottom right."""

    OUTER = "corners"
    INNER = "inner corners"
    DOORS = "doors"

    def ends(self, rows: int, columns: int) -> tuple[Position, Position]:
        down, across = {Corners.OUTER: (0, 0), Corners.INNER: (1, 1), Corners.DOORS: (0, 1)}[self]
        return (down, across), (rows - 1 - down, columns - 1 - across)


@dataclass(frozen=True)
class MoveSet:
    diagonal: bool = False
    rules: Rules = NO_RULES

    def on(self, maze: Maze) -> Maze:
        is_so = (maze.diagonal, maze.rules) == (self.diagonal, self.rules)
        return maze if is_so else replace(maze, diagonal=self.diagonal, rules=self.rules)

    def options(self) -> str:
        """As they would be stated on the command line."""
        return shell_line(["--moves", "8"] * self.diagonal + ["--rules", str(self.rules)] * bool(self.rules))


FOUR_WAYS = MoveSet()
EIGHT_WAYS = MoveSet(True), MoveSet(True, Rules(cut_corners=True))
RIGHT_AND_DOWN = MoveSet(rules=Rules(ways=(DOWN, RIGHT)))
SLIDING = MoveSet(rules=Rules(slide=True))
FEWER_MOVES = (
    RIGHT_AND_DOWN,
    *(MoveSet(rules=Rules(ways=(*sorted((DOWN, RIGHT, third)),))) for third in (UP, LEFT)),
    SLIDING,
)
"""The tasks that are commonly set with less than four free ways."""


def possible_moves(diagonal: bool | None, rules: Rules) -> tuple[MoveSet, ...]:
    """What is stated, and then the moves beyond it that a solver may prove to make."""
    stated = MoveSet(bool(diagonal), rules)
    if rules or diagonal is False:
        return (stated,)
    return tuple(dict.fromkeys((stated, *EIGHT_WAYS)))


@dataclass(frozen=True)
class Task:
    promises: Promises = ANY
    moves: MoveSet = FOUR_WAYS

    def covers(self, maze: Maze) -> bool:
        maze = self.moves.on(maze)
        return all(promise.holds_for(maze) for promise in self.promises)

    def options(self) -> str:
        return f"{shell_line(task_options(self.promises))} {self.moves.options()}".strip()


def gaps_in_border(maze: Maze) -> set[Position]:
    border = [(row, column) for row in (0, maze.rows - 1) for column in range(maze.columns)]
    border += [(row, column) for row in range(maze.rows) for column in (0, maze.columns - 1)]
    return {at for at in border if maze.tiles[maze.cell(at)] != WALL}


def _is_walled(maze: Maze) -> bool:
    """An end may be a door in the wall, though not in its corner."""
    corners = {(row, column) for row in (0, maze.rows - 1) for column in (0, maze.columns - 1)}
    return min(maze.shape) > 2 and gaps_in_border(maze) <= {maze.start, *maze.goals} - corners


def _has_ends_in_corners(maze: Maze) -> bool:
    kinds = list(Corners) if _is_walled(maze) else [Corners.OUTER]
    return any((maze.start, *maze.goals) == kind.ends(*maze.shape) for kind in kinds)


def _has_no_loop(maze: Maze) -> bool:
    grid = FOUR_WAYS.on(maze).grid
    reached = [cell for cell, parent in enumerate(flood(grid, goals=()).parent) if parent != UNREACHED]
    return sum(len(grid.neighbours(cell)) for cell in reached) < 2 * len(reached)


_TESTS = {
    Promise.SQUARE: lambda maze: maze.rows == maze.columns,
    Promise.WALLED: _is_walled,
    Promise.CORNERS: _has_ends_in_corners,
    Promise.SOLVABLE: lambda maze: fewest_moves(maze) is not None,
    Promise.PERFECT: _has_no_loop,
}
