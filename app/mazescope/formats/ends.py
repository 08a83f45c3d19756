"""Choose the start and the goals, and build the maze.

An end comes from an option, a marker, a line beside the maze, a format's custom, a gap in the border or
reading order: the first of these that gives one.
"""

import re
from collections.abc import Sequence

from mazescope.formats.border import Gap, border_gaps, open_border_cells
from mazescope.formats.dialect import Dialect, Origin, SymbolRole
from mazescope.formats.draft import Draft, ReadContext
from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

_MICROMOUSE_SIDES = 16, 32
_OPEN = re.compile(rb"[^#]")
_MOST_EXITS = 4
_IN_BORDER = "a gap in the border"


def sniff_ends(draft: Draft, dialect: Dialect) -> None:
    """Fill in `dialect.start` and `dialect.goals`."""
    if not _OPEN.search(draft.tiles):
        raise MazeError("every cell is a wall: say which symbols are floor with --legend, as in 'floor=X'")
    unusable = _take_declared(draft, dialect)
    _take_marked(draft, dialect)
    _suggest_exits(draft, dialect)
    _take_customary(draft, dialect)
    _take_default(draft, dialect)
    _suggest_unnamed(draft, dialect)
    if unusable:
        line = draft.declared.numbers_line
        where = (line, 1) if line else None
        if dialect.start.origin is Origin.INFERRED:
            dialect.start.doubt(dialect.start.value, unusable, where)
        if dialect.goals.origin is Origin.INFERRED:
            dialect.goals.doubt(dialect.goals.value, unusable, where)


def _take_marked(draft: Draft, dialect: Dialect) -> None:
    """A marker wins over a declaration, which may count in another way."""
    starts = sorted(set(draft.starts))
    if len(starts) > 1:
        listed = " and ".join(map(place, starts[:2])) + (" and more" if starts[2:] else "")
        dialect.start.doubt(starts[0], f"there are several starts, at {listed}", draft.place_of(starts[1]))
    elif starts:
        dialect.start.stated(starts[0])
    if draft.goals:
        dialect.goals.stated(tuple(draft.goals))


def _take_declared(draft: Draft, dialect: Dialect) -> str | None:
    """Take the ends that the file gives as coordinates. Returns why not, if they cannot be used."""
    declared = draft.declared
    known = {"start": draft.starts or dialect.start.is_given, "goal": draft.goals or dialect.goals.is_given}
    starts = [] if known["start"] else list(dict.fromkeys(declared.starts))
    goals = [] if known["goal"] else declared.goals
    unread = [end for end in declared.unread if not known[end]]
    unusable = f"the file gives the {unread[0]} in a form that is not understood" if unread else None
    if not starts and not goals:
        return unusable
    readings = _open_readings([*starts, *goals], draft)
    if dialect.coordinates.is_given:
        readings = {way: cells for way, cells in readings.items() if way == dialect.coordinates.value}
    if not readings:
        return f"the file's ends, {' and '.join(map(place, [*starts, *goals][:3]))}, are not open cells"
    if not declared.numbers_line and "x,y from 0" in readings:
        readings.pop("x,y from 1", None)  # Only contests count from 1 as often as from 0.
    counting, cells = next(iter(readings.items()))
    is_plain = counting == "row,column from 0" and not declared.numbers_line
    if is_plain:
        dialect.coordinates.usual(counting)
    else:
        dialect.coordinates.infer(counting, "since that puts the ends on open cells")
    if starts:
        dialect.start.stated(cells[0])
    if goals:
        dialect.goals.stated(tuple(cells[len(starts) :]))
    where = (declared.numbers_line, 1) if declared.numbers_line else None
    if not is_plain and len({tuple(cells) for cells in readings.values()}) > 1:
        reason = f"the file's ends could be {' or '.join(readings)}"
        for end, given in (dialect.start, starts), (dialect.goals, goals):
            if given:
                end.origin, end.reason, end.place = Origin.DOUBTFUL, reason, where
    elif len(starts) > 1:
        dialect.start.doubt(cells[0], f"there are several starts, at {place(cells[0])} and {place(cells[1])}")
    return unusable


def _suggest_exits(draft: Draft, dialect: Dialect) -> None:
    """A header that puts the start on the one E shows that E is the entrance, and that no goal is marked."""
    start = dialect.start.value
    if start and draft.declared.numbers_line and draft.declared.starts and draft.goals == [start]:
        exits = [cell for cell in open_border_cells(draft) if cell != start]
        dialect.goals.doubt(tuple(exits[-_MOST_EXITS:] or [start]), "the header puts the start on the goal")


def _suggest_unnamed(draft: Draft, dialect: Dialect) -> None:
    """Open cells that the file gives under other names could be the ends that it does not mark."""
    given = draft.declared.unnamed or [
        divmod(number, draft.columns) for number in draft.declared.cell_numbers
    ]
    cells = [cell for cell in given if "row,column from 0" in _open_readings([cell], draft)]
    reason = f"the ends could be given beside the maze, as {' and '.join(map(place, cells[:2]))}"
    start, goals = dialect.start, dialect.goals
    if cells and start.origin is Origin.INFERRED and start.value != cells[0]:
        start.doubt(cells[0], reason)
    if cells and goals.origin is Origin.INFERRED and cells[-1] not in (start.value, *goals.value):
        goals.doubt((cells[-1],), reason)


def _open_readings(written: list[Position], draft: Draft) -> dict[str, list[Position]]:
    """The ways of counting that make open cells of all the written pairs, the most usual first."""

    def is_open(position: Position) -> bool:
        row, column = position
        inside = 0 <= row < draft.rows and 0 <= column < draft.columns
        return inside and draft.tiles[row * draft.columns + column] != WALL

    readings = {}
    for first in 0, 1:
        readings[f"row,column from {first}"] = [(a - first, b - first) for a, b in written]
        readings[f"x,y from {first}"] = [(b - first, a - first) for a, b in written]
    return {counting: cells for counting, cells in readings.items() if all(map(is_open, cells))}


def _take_customary(draft: Draft, dialect: Dialect) -> None:
    """The ends that micromouse and pyamaze mazes have without marking them."""
    bottom = draft.rows - 1
    if dialect.format.value == "pyamaze":
        start, goals, reason = (bottom, draft.columns - 1), [(0, 0)], "as pyamaze does"
    elif dialect.format.value in ("num", "maz") or _is_micromouse(draft, dialect):
        start, goals, reason = (bottom, 0), _centre(draft), "as in micromouse"
    elif _is_rat_in_a_maze(draft, dialect):
        start, goals, reason = (
            (0, 0),
            [(bottom, draft.columns - 1)],
            "a corner, as is usual where 1 is the way",
        )
    else:
        return
    if not dialect.start.value:
        dialect.start.infer(start, reason)
    if not dialect.goals.value:
        dialect.goals.infer(tuple(goals), reason)


def _is_rat_in_a_maze(draft: Draft, dialect: Dialect) -> bool:
    """Is it an unmarked matrix in which 1 is the way, and both corners are 1?"""
    is_way_one = dialect.symbols_with(SymbolRole.WALL) == ["0"] and dialect.symbols_with(
        SymbolRole.FLOOR
    ) == ["1"]
    is_unmarked = not (dialect.start.value or dialect.goals.value)
    return is_way_one and is_unmarked and WALL not in (draft.tiles[0], draft.tiles[-1])


def _centre(draft: Draft) -> list[Position]:
    rows, columns = ({(side - 1) // 2, side // 2} for side in (draft.rows, draft.columns))
    return sorted((row, column) for row in rows for column in columns)


def _is_micromouse(draft: Draft, dialect: Dialect) -> bool:
    """Has it the size, the closed border, the wall east of the start and the open centre of one?"""
    side, walls = draft.rows, draft.walls
    if (
        walls is None
        or side != draft.columns
        or side not in _MICROMOUSE_SIDES
        or FLOOR in (draft.doors or b"")
    ):
        return False
    corner = (side // 2 - 1) * (side + 1)
    inner_walls = walls[corner] or walls[corner + 1] & SOUTH_WALL or walls[corner + side] & EAST_WALL
    return bool(walls[-side] & EAST_WALL) and not inner_walls and dialect.start.value in (None, (side - 1, 0))


def _take_default(draft: Draft, dialect: Dialect) -> None:
    start, goals = dialect.start, dialect.goals
    if start.value and goals.value:
        return
    gaps = border_gaps(draft)
    if not start.value and not goals.value and len(gaps) == 2:
        start.infer(gaps[0][0], _IN_BORDER)
        goals.infer((gaps[1][0],), _IN_BORDER)
        return
    first = divmod(len(draft.tiles) - len(draft.tiles.lstrip(b"#")), draft.columns), "the first open cell"
    last = divmod(len(draft.tiles.rstrip(b"#")) - 1, draft.columns), "the last open cell"
    gap = _gap_away_from([start.value] if start.value else goals.value, gaps)
    if gap:
        first = last = gap, _IN_BORDER
    # An unmarked end must not land on the other one.
    if not start.value:
        start.infer(*(last if first[0] in goals.value else first))
    if not goals.value:
        goal, reason = first if last[0] == start.value else last
        goals.infer((goal,), reason)


def _gap_away_from(marked: Sequence[Position], gaps: list[Gap]) -> Position | None:
    free = [gap[0] for gap in gaps if marked and set(marked).isdisjoint(gap)]
    return max(free, key=lambda gap: min(abs(gap[0] - r) + abs(gap[1] - c) for r, c in marked), default=None)


def build_maze(draft: Draft, context: ReadContext, notes: tuple[str, ...]) -> Maze:
    """The maze with the dialect's ends and the options' moves."""
    options, start, goals = context.options, context.dialect.start.value, context.dialect.goals.value
    assert start
    return Maze(
        draft.rows,
        draft.columns,
        draft.tiles,
        start,
        goals,
        costs=draft.costs,
        walls=draft.walls,
        diagonal=options.moves == 8 if options.moves else draft.diagonal,
        two_way=options.two_way or draft.two_way,
        symbols=None if draft.spellings else _without_unused_markers(draft, start, goals),
        notes=notes,
    )


def _without_unused_markers(draft: Draft, start: Position, goals: Sequence[Position]) -> str | None:
    unused = (set(draft.starts) - {start}) | (set(draft.goals) - set(goals))
    if not (unused and draft.symbols and draft.floor):
        return draft.symbols
    pieces, done = [], 0
    for cell in sorted(row * draft.columns + column for row, column in unused):
        if cell < len(draft.tiles) and draft.tiles[cell] != WALL:
            pieces.append(draft.symbols[done:cell])
            done = cell + 1
    return draft.floor.join([*pieces, draft.symbols[done:]])
