"""Find a smallest maze on which a solver still fails in the same way."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from itertools import permutations, product

from mazescope.maze import Maze
from mazescope.maze.tiles import FLOOR, WALL

_TINY_SHAPES = ((1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (4, 1))
_MOST_CELLS_TO_CHANGE_SINGLY = 64


async def shrink(maze: Maze, still_fails: Callable[[Maze], Awaitable[bool]], most_tries: int) -> Maze:
    """Cuts rows and columns while that keeps the failure, and then tries every maze of up to four cells."""
    tried = {maze}

    async def first_failing(candidates: Iterator[Maze]) -> Maze | None:
        for candidate in candidates:
            if len(tried) > most_tries:
                break
            if candidate not in tried and candidate.start != candidate.goals[0]:
                tried.add(candidate)
                if await still_fails(candidate):
                    return candidate
        return None

    while simpler := await first_failing(_simpler(maze)):
        maze = simpler
    return await first_failing(_tiny(maze)) or maze


def _simpler(maze: Maze) -> Iterator[Maze]:
    rows, columns = range(maze.rows), range(maze.columns)
    for kept in _with_a_run_cut(rows):
        yield _cropped(maze, kept, list(columns))
    for kept in _with_a_run_cut(columns):
        yield _cropped(maze, list(rows), kept)
    if len(maze.tiles) > 4 * _MOST_CELLS_TO_CHANGE_SINGLY:
        return
    if maze.rows > 1 and maze.columns > 1:  # for a solver that needs a square
        for row, column in product(rows, columns):
            yield _cropped(maze, [*rows[:row], *rows[row + 1 :]], [*columns[:column], *columns[column + 1 :]])
    if maze.costs:
        yield replace(maze, costs=None)
    for cell, tile in enumerate(maze.tiles[:_MOST_CELLS_TO_CHANGE_SINGLY]):
        if tile != FLOOR:
            yield replace(
                maze, tiles=maze.tiles[:cell] + bytes([FLOOR]) + maze.tiles[cell + 1 :], symbols=None
            )


def _with_a_run_cut(lines: range) -> Iterator[list[int]]:
    """Long runs first, so that a large maze shrinks in few tries."""
    length = len(lines) // 2
    while length:
        for first in range(0, len(lines) - length + 1, length):
            yield [*lines[:first], *lines[first + length :]]
        length //= 2


def _cropped(maze: Maze, rows: list[int], columns: list[int]) -> Maze:
    """An end whose row or column is cut moves to the nearest that is kept."""
    cells = [row * maze.columns + column for row in rows for column in columns]
    tiles = bytearray(maze.tiles[cell] for cell in cells)
    start, goal = (
        (_nearest(rows, row), _nearest(columns, column)) for row, column in (maze.start, maze.goals[0])
    )
    for row, column in start, goal:
        tiles[row * len(columns) + column] = FLOOR
    costs = [maze.costs[cell] for cell in cells] if maze.costs else None
    cropped = Maze(len(rows), len(columns), bytes(tiles), start, (goal,), costs, diagonal=maze.diagonal)
    if not maze.letters:
        return replace(cropped, rules=maze.rules)
    letters = bytearray(maze.letters[cell] for cell in cells)
    for end, before in (start, maze.start), (goal, maze.goals[0]):
        letters[cropped.cell(end)] = maze.letters[maze.cell(before)]
    return replace(cropped, rules=maze.rules, letters=bytes(letters))


def _nearest(kept: list[int], wanted: int) -> int:
    return min(range(len(kept)), key=lambda index: abs(kept[index] - wanted))


def _tiny(like: Maze) -> Iterator[Maze]:
    for rows, columns in _TINY_SHAPES:
        size = rows * columns
        if size >= len(like.tiles) or like.letters:
            return
        for tiles, (start, goal) in product(
            product((FLOOR, WALL), repeat=size), permutations(range(size), 2)
        ):
            if tiles[start] == tiles[goal] == FLOOR:
                ends = divmod(start, columns), (divmod(goal, columns),)
                yield Maze(rows, columns, bytes(tiles), *ends, diagonal=like.diagonal, rules=like.rules)
