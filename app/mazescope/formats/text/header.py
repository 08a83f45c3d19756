"""The bare numbers round a contest's maze: its size, perhaps its ends, or something else."""

from mazescope.formats.dialect import Dialect, Origin
from mazescope.formats.draft import Draft
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

_MOST_MISCOUNTED = 3


def sniff_header(draft: Draft, written: tuple[int, int], dialect: Dialect) -> None:
    """Match the numbers against the maze's size, or its `written` lines and characters. Declare any ends."""
    declared = draft.declared
    if not declared.numbers:
        return
    others = _besides_size(draft, written)
    has_ends = (draft.starts or dialect.start.is_given) and (draft.goals or dialect.goals.is_given)
    if others is None:
        if _is_wrong_size(draft):
            _doubt_size(draft, dialect)
            return
        dialect.header.infer("no part of it", "since they are not its size")
        could_be_ends = len(declared.numbers) % 2 == 0 and not (draft.starts or draft.goals)
        others = declared.numbers if could_be_ends else []
    elif others and has_ends:
        dialect.header.infer("its size", "and passing over the others")
    else:
        dialect.header.usual("its size")
    if has_ends or not others:
        declared.numbers_line = None
    elif len(others) == 4:
        dialect.header.infer("the start and the goal", "since four are not its size")
        declared.starts, declared.goals = [(others[0], others[1])], [(others[2], others[3])]
    elif len(others) == 2 and bool(draft.starts) != bool(draft.goals):
        dialect.header.infer("the unmarked end", "since two are not its size")
        (declared.goals if draft.starts else declared.starts).append((others[0], others[1]))
    elif len(others) > 1:
        declared.unread += ["start", "goal"]
    else:
        dialect.header.infer("its size", "and passing over one other")


def _besides_size(draft: Draft, written: tuple[int, int]) -> list[int] | None:
    """The numbers other than the size, or None if there is no size among them.

    The size may count cells, characters, or the rooms between a lattice of walls.
    """
    rows, columns, numbers = draft.rows, draft.columns, draft.declared.numbers
    sizes = [(rows, columns), written]
    if draft.walls is None:
        sizes.append((rows - 2, columns - 2))
        if rows % 2 and columns % 2:
            sizes.append((rows // 2, columns // 2))
    # The number of cases, here 1, may come first.
    if len(numbers) in (3, 7) and numbers[0] == 1:
        numbers = numbers[1:]
    for first in 0, len(numbers) - 2:
        if any(sorted(numbers[first : first + 2]) == sorted(size) for size in sizes):
            return numbers[:first] + numbers[first + 2 :]
    is_one_side = len(numbers) % 2 == 1 and any(numbers[0] == size[0] for size in sizes)
    if is_one_side and (rows == columns or len(numbers) == 1):
        return numbers[1:]
    return [] if numbers == [1, rows] and rows == columns else None


def _is_wrong_size(draft: Draft) -> bool:
    """Two numbers of which one fits are a size, and then rows or columns may have been lost."""
    numbers = draft.declared.numbers
    has_fitting_side = draft.rows in numbers[:2] or draft.columns in numbers[:2]
    return len(numbers) in (2, 6) and min(numbers[:2]) > 1 and has_fitting_side


def _doubt_size(draft: Draft, dialect: Dialect) -> None:
    """Suggest reading the rows without their header, unless it is too far out to be a miscount."""
    declared, lines = draft.declared, dialect.lines
    size = f"{counted(draft.rows, 'row')} of {draft.columns:,}"
    cause = f"the size header says {declared.numbers[0]} by {declared.numbers[1]}, but the maze has {size}"
    if abs(sum(declared.numbers[:2]) - draft.rows - draft.columns) > _MOST_MISCOUNTED:
        raise MazeError(f"{cause}: give one symbol or number for each cell", None, declared.numbers_line)
    if lines.origin is not Origin.DOUBTFUL:
        lines.doubt(lines.value, cause, (declared.numbers_line or 1, 1))
