"""The start and the goals of a draft. Each comes from the first of `_SOURCES` that offers it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from mazescope.formats.border import border_gaps, wall_share
from mazescope.formats.dialect import Dialect, Origin, Place, Setting, SymbolRole
from mazescope.formats.draft import Custom, Draft, ReadContext
from mazescope.formats.judging.sides import goals_along
from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL

PLAIN_COUNTING = "row,column from 0"
IN_BORDER = "a gap in the border"
_MICROMOUSE_SHAPES = (16, 16), (32, 32)
_MOSTLY = 0.7


@dataclass(eq=False, repr=False)
class Ends:
    """The settings of a dialect that say where the ends are."""

    start: Setting[Position | None] = field(default_factory=lambda: Setting(None))
    goals: Setting[tuple[Position, ...]] = field(default_factory=lambda: Setting(()))
    coordinates: Setting[str | None] = field(default_factory=lambda: Setting(None))

    @property
    def cells(self) -> list[Position]:
        """Those that are known so far, the start first."""
        return [self.start.value, *self.goals.value] if self.start.value else list(self.goals.value)

    @property
    def origins(self) -> set[Origin]:
        return {self.start.origin, self.goals.origin}


class _Offer(NamedTuple):
    starts: list[Position]
    goals: list[Position]
    origin: Origin = Origin.INFERRED
    reason: str = ""
    place: Place | None = None


_NOTHING = _Offer([], [])


def settle_ends(draft: Draft, dialect: Dialect) -> None:
    """Give the dialect the ends that no option gives."""
    if not re.search(b"[^#]", draft.tiles):
        raise MazeError("every cell is a wall: say which symbols are floor with --legend, as in 'floor=X'")
    fill_in_ends(draft, Ends(dialect.start, dialect.goals, dialect.coordinates))


def settle_other_goals(draft: Draft, context: ReadContext) -> None:
    """Put the goals along the sides that the options name. Under `keys`, a goal is never guessed."""
    options, goals = context.options, context.dialect.goals
    if options.sides:
        along = goals_along(options.sides, draft, context.dialect.start.value)
        context.dialect.goals = Setting((*options.goals, *along), Origin.OPTION)
    elif context.rules.keys and not goals.is_certain and (draft.letters or draft.having(SymbolRole.KEY)):
        goals.usual(())


def fill_in_ends(draft: Draft, ends: Ends) -> Ends:
    """`ends`, after it has been given those that it lacks. The draft must have an open cell."""
    for source in _SOURCES:
        if ends.start.value and ends.goals.value:
            break
        offer = source(draft, ends)
        if offer.starts and not ends.start.value:
            _take_start(offer, draft, ends)
        if offer.goals and not ends.goals.value:
            ends.goals.propose(tuple(offer.goals), offer.origin, offer.reason, offer.place)
    return ends


def _take_start(offer: _Offer, draft: Draft, ends: Ends) -> None:
    first, *others = sorted(set(offer.starts))
    ends.start.propose(first, offer.origin, offer.reason, offer.place)
    if others:
        listed = f"{place(first)} and {place(others[0])}{' and more' if others[1:] else ''}"
        ends.start.doubt(first, f"there are several starts, at {listed}", draft.place_of(others[0]))


def countings(written: list[Position]) -> dict[str, list[Position]]:
    """The cells that these pairs name in each way of counting, the most usual way first."""
    cells = {}
    for first in 0, 1:
        cells[f"row,column from {first}"] = [(a - first, b - first) for a, b in written]
        cells[f"x,y from {first}"] = [(b - first, a - first) for a, b in written]
    return cells


def pairs_in(numbers: list[int]) -> list[Position]:
    """The numbers two by two, or nothing if one would be left over."""
    return [] if len(numbers) % 2 else list(zip(numbers[::2], numbers[1::2], strict=True))


def _marked(draft: Draft, ends: Ends) -> _Offer:
    return _Offer(draft.starts, draft.goals, Origin.FILE)


def _named(draft: Draft, ends: Ends) -> _Offer:
    """Lines such as `start = (0, 0)`, which count as programs do unless that puts an end on a wall."""
    starts = [] if ends.start.value else draft.declared.starts
    goals = [] if ends.goals.value else draft.declared.goals
    fitting = _fitting(starts + goals, draft, ends)
    from_zero = [item for item in fitting.items() if item[0].endswith("0")]
    return _written(dict(from_zero[:1]) or fitting, len(starts), None, ends)


def _in_header(draft: Draft, ends: Ends) -> _Offer:
    """Bare numbers beside the size: two pairs for both ends, or one for the end that is missing."""
    pairs, line = pairs_in(draft.declared.spare_numbers), min(draft.declared.numbers, default=1)
    if len(pairs) == 2:
        return _written(_fitting(pairs, draft, ends), 1, (line, 1), ends)
    if len(pairs) == 1 and ends.cells and pairs[0] not in ends.cells:
        return _written(_fitting(pairs, draft, ends), 0 if ends.start.value else 1, (line, 1), ends)
    return _NOTHING


def _fitting(written: list[Position], draft: Draft, ends: Ends) -> dict[str, list[Position]]:
    """The ways of counting that make open cells of all the written pairs."""
    return {
        counting: cells
        for counting, cells in countings(written).items()
        if cells and all(map(draft.is_open, cells)) and ends.coordinates.value in (None, counting)
    }


def _written(fitting: dict[str, list[Position]], starts: int, where: Place | None, ends: Ends) -> _Offer:
    """The first of the fitting readings, whose first `starts` cells are starts. Any rival is a doubt."""
    if not fitting:
        return _NOTHING
    counting, cells = next(iter(fitting.items()))
    if counting == PLAIN_COUNTING:
        ends.coordinates.usual(counting)
    else:
        ends.coordinates.infer(counting, "since that puts the ends on open cells")
    if all(other == cells for other in fitting.values()):
        return _Offer(cells[:starts], cells[starts:], Origin.FILE)
    reason = f"the file's ends could be {' or '.join(fitting)}"
    return _Offer(cells[:starts], cells[starts:], Origin.DOUBTFUL, reason, where)


def _customary(draft: Draft, ends: Ends) -> _Offer:
    custom = draft.custom
    if _is_micromouse(draft) and ends.start.value in (None, (draft.rows - 1, 0)):
        custom = custom or micromouse_ends(draft)
    if _is_rat_in_a_maze(draft) and not ends.cells:
        custom = Custom((0, 0), (_last_corner(draft),), "a corner, as is usual where 1 is the way")
    return _Offer([custom.start], list(custom.goals), reason=custom.reason) if custom else _NOTHING


def micromouse_ends(draft: Draft) -> Custom:
    """From the bottom left to the rooms in the centre."""
    rows, columns = ({(side - 1) // 2, side // 2} for side in (draft.rows, draft.columns))
    centre = sorted((row, column) for row in rows for column in columns)
    return Custom((draft.rows - 1, 0), tuple(centre), "as in micromouse")


def _is_micromouse(draft: Draft) -> bool:
    """Whether it has the size, the closed border, the wall east of the start and the open centre of one."""
    side, walls = draft.rows, draft.walls
    if not walls or (side, draft.columns) not in _MICROMOUSE_SHAPES or FLOOR in (draft.doors or b""):
        return False
    corner = (side // 2 - 1) * (side + 1)
    inner_walls = walls[corner] | walls[corner + 1] & SOUTH_WALL | walls[corner + side] & EAST_WALL
    return bool(walls[-side] & EAST_WALL) and not inner_walls


def _is_rat_in_a_maze(draft: Draft) -> bool:
    is_one_the_way = (draft.having(SymbolRole.WALL), draft.having(SymbolRole.FLOOR)) == ("0", "1")
    return is_one_the_way and draft.symbols[0] == draft.symbols[-1] == "1"


def _last_corner(draft: Draft) -> Position:
    return draft.rows - 1, draft.columns - 1


def _in_gaps(draft: Draft, ends: Ends) -> _Offer:
    """Two gaps are both ends. Beside one known end, the other is the gap furthest from it."""
    known = ends.cells
    free = [gap[0] for gap in border_gaps(draft) if set(known).isdisjoint(gap)]
    if not known:
        return _Offer(free[:1], free[1:], reason=IN_BORDER) if len(free) == 2 else _NOTHING
    free.sort(key=lambda gap: -min(abs(gap[0] - row) + abs(gap[1] - column) for row, column in known))
    return _Offer(free[:1], free[:1], reason=IN_BORDER)


def _start_in_order(draft: Draft, ends: Ends) -> _Offer:
    first, last = _outer_cells(draft)
    return (last if first.goals[0] in ends.cells else first)._replace(goals=[])


def _goal_in_order(draft: Draft, ends: Ends) -> _Offer:
    first, last = _outer_cells(draft)
    return first if last.goals[0] in ends.cells else last


def _outer_cells(draft: Draft) -> tuple[_Offer, _Offer]:
    """The first and the last open cell. A maze with no border runs between corners, so those must be open."""
    first = divmod(len(draft.tiles) - len(draft.tiles.lstrip(b"#")), draft.columns)
    last = divmod(len(draft.tiles.rstrip(b"#")) - 1, draft.columns)

    def offer(cell: Position, corner: Position, name: str) -> _Offer:
        if cell == corner or draft.runs_first_to_last or wall_share(draft) >= _MOSTLY:
            return _Offer([cell], [cell], reason=f"the {name} open cell")
        reason = f"an end is not marked, and the corner {place(corner)}, where it would be, is a wall"
        return _Offer([cell], [cell], Origin.DOUBTFUL, reason, draft.place_of(corner))

    return offer(first, (0, 0), "first"), offer(last, _last_corner(draft), "last")


_SOURCES: tuple[Callable[[Draft, Ends], _Offer], ...] = (
    _marked,
    _named,
    _in_header,
    _customary,
    _in_gaps,
    _start_in_order,
    _goal_in_order,
)
