"""The bare numbers round a contest's maze: find its size among them, and set the rest aside."""

from itertools import chain

from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import Draft
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

_MOST_MISCOUNTED = 3


def read_header(draft: Draft, written: tuple[int, int], dialect: Dialect) -> None:
    """Match the numbers against the maze's size, or its `written` lines and characters."""
    declared = draft.declared
    numbers = list(chain(*declared.numbers.values()))
    others = _besides_size(numbers, _sizes(draft, written))
    declared.spare_numbers = numbers if others is None else others
    if others is not None:
        dialect.header.usual("its size")
    elif _is_wrong_size(numbers, draft):
        declared.spare_numbers = []
        _doubt_size(numbers, draft, dialect)


def _sizes(draft: Draft, written: tuple[int, int]) -> list[tuple[int, int]]:
    """A size may count cells, characters, the cells inside the border, or the rooms of a lattice."""
    rows, columns = draft.rows, draft.columns
    sizes = [(rows, columns), written]
    if draft.walls is None:
        sizes += [(rows - 2, columns - 2), (rows // 2, columns // 2)][: 1 + rows * columns % 2]
    return sizes


def _besides_size(numbers: list[int], sizes: list[tuple[int, int]]) -> list[int] | None:
    """The numbers other than the size, or None if there is no size among them."""
    # The number of cases, here 1, may come first.
    rest = numbers[1:] if numbers[:1] == [1] and len(numbers) in (2, 3, 7) else numbers
    ways = (rest[:2], rest[2:]), (rest[-2:], rest[:-2]), (rest[:1] * 2, rest[1:]), (numbers[:2], numbers[2:])
    for size, others in ways:
        if sorted(size) in map(sorted, sizes):
            return others
    return [] if numbers in ([rows] for rows, _ in sizes) else None


def _is_wrong_size(numbers: list[int], draft: Draft) -> bool:
    """Whether two numbers come first of which only one fits, so that rows or columns may have been lost."""
    size = numbers[:2]
    return len(numbers) in (2, 6) and min(size) > 1 and (draft.rows in size or draft.columns in size)


def _doubt_size(numbers: list[int], draft: Draft, dialect: Dialect) -> None:
    """Suggest reading the rows without their header, unless it is too far out to be a miscount."""
    line, size = min(draft.declared.numbers), f"{counted(draft.rows, 'row')} of {draft.columns:,}"
    cause = f"the size header says {numbers[0]} by {numbers[1]}, but the maze has {size}"
    if abs(sum(numbers[:2]) - draft.rows - draft.columns) > _MOST_MISCOUNTED:
        raise MazeError(f"{cause}: give one symbol or number for each cell", None, line)
    if dialect.lines.origin is not Origin.DOUBTFUL:
        dialect.lines.doubt(dialect.lines.value, cause, (line, 1))
