"""The conventions by which people give symbols their meaning. A new one is a row in one of these tables.

Symbols are named by patterns for their spelling. A pattern that matches nothing at all, as one that ends
in `?` does, lets the maze do without that symbol. What a row `needs` are tests from `judging/evidence.py`.
"""

import re
from typing import NamedTuple

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.judging import evidence as ev
from mazescope.formats.judging.evidence import Test
from mazescope.formats.symbols import alphabet

Patterns = dict[SymbolRole, str]

WALL, FLOOR, START, GOAL = SymbolRole.WALL, SymbolRole.FLOOR, SymbolRole.START, SymbolRole.GOAL
LETTER, ARROW, COST, WATER = SymbolRole.LETTER, SymbolRole.ARROW, SymbolRole.COST, SymbolRole.WATER


def _one_of(*symbols: str) -> str:
    return f"[{re.escape(''.join(symbols))}]"


class Alphabet(NamedTuple):
    """A format that is known by having no other symbols than these, and all those that are `required`."""

    format: str | None
    roles: Patterns
    required: str = ""
    """If it is empty, the row applies only to a file that is said to have this format."""
    needs: tuple[Test, ...] = ()
    runs_first_to_last: bool = False
    """As in `Draft`."""


_SAVED = {WALL: "#", FLOOR: r"\.", START: "S", GOAL: "E", LETTER: "L", ARROW: "[v^<>]", COST: "[2-9]"}
_SAVED_NUMBERS = {WALL: "1", FLOOR: "0", START: "2", GOAL: "3"}
_PACMAN = {WALL: "%", START: "[Pp]", GOAL: r"\.", FLOOR: "[ GgOo0-9]"}
_MOVINGAI = {WALL: "[@OTot]", FLOOR: "[.GSgs]", WATER: "[Ww]"}

ALPHABETS = (
    Alphabet(None, _SAVED, "SE"),
    # A saved CSV lacks a goal that was under the start.
    Alphabet(None, _SAVED, "S", (ev.is_table,), runs_first_to_last=True),
    Alphabet(None, _SAVED_NUMBERS, "23", (ev.has_one_of_each_end, ev.is_not_inside_out)),
    Alphabet("frozenlake", {WALL: "H", FLOOR: "F", START: "S", GOAL: "G"}, "SFG"),
    Alphabet("ber", {WALL: "1", FLOOR: "0", START: "P", GOAL: "E", LETTER: "C"}, "01PEC", (ev.has_border,)),
    Alphabet("pacman", _PACMAN, "%P"),
    Alphabet("pacman", _PACMAN, "%. "),
    Alphabet("movingai", _MOVINGAI, runs_first_to_last=True),
    Alphabet("scenario", _MOVINGAI),
    Alphabet("terrain", {WALL: "0|-[0-9]+", COST: "[0-9]+"}),
)


class Marks(NamedTuple):
    """Symbols for the start and the goal. Any but the usual letters must stand once."""

    start: str
    goal: str
    needs: tuple[Test, ...] = ()
    note: str = "since it occurs once"


_S, _E = _one_of(alphabet.STARTS), _one_of(alphabet.GOALS)
_CODE, _ARROW = "[2-9]|[1-9][0-9]+", _one_of(alphabet.ARROWS)
_THROUGH = "since it points through the border"
_AMONG_WALLS = ev.has_walls, ev.marks_agree_with_file
_AMONG_CODES = ev.is_in_codes, ev.marks_agree_with_file

MARKS = (
    Marks(f"{_S}?", f"{_E}?", (ev.goals_are_few,)),
    Marks(f"[@🟢🐭🐁]?|{_S}", f"[*🔴🟥🧀🎯]?|{_E}", (*_AMONG_WALLS, ev.has_no_trail)),
    Marks(f"[@🟢🐭🐁Oo🟩]|{_S}", f"[*🔴🟥🧀🎯XxTtD$]|{_E}", _AMONG_WALLS),
    Marks("[RMrm]", "[CEGceg]", _AMONG_WALLS),  # a rat, robot or mouse, and the cheese, exit or goal
    Marks("[Ii]", "[FXOfxo]", _AMONG_WALLS),  # inicio and fin, or in and out
    Marks("[Pp]", "[Kk]", _AMONG_WALLS),  # początek and koniec
    Marks("[Ss]", "[Zz]", _AMONG_WALLS),  # Start and Ziel
    Marks("[Ee]", "[Xx]", _AMONG_WALLS),  # entrance and exit
    Marks("[Xx]", "[Yy]", _AMONG_WALLS),
    Marks("1", "2", (*_AMONG_WALLS, ev.has_no_costs)),
    Marks("2", "3", (*_AMONG_WALLS, ev.has_no_costs)),
    Marks("3", "4", (*_AMONG_WALLS, ev.has_no_costs)),
    Marks(_CODE, _CODE, (*_AMONG_CODES, ev.start_is_lower)),
    Marks(_S, _CODE, _AMONG_CODES),
    Marks(_CODE, _E, _AMONG_CODES),
    Marks("", _CODE, (*_AMONG_CODES, ev.only_start_comes_first)),
    Marks(_CODE, "", (*_AMONG_CODES, ev.only_start_comes_first), "since it occurs once, and comes first"),
    Marks(f"{_ARROW}?|{_S}", f"{_ARROW}?|{_E}", (ev.arrows_cross_border,), _THROUGH),
)


class Ground(NamedTuple):
    """A symbol for the wall and one for the floor, and what the `others` may be."""

    wall: str
    floor: str
    needs: tuple[Test, ...] = ()
    note: str = ""
    """Why a symbol has a role that is not its usual one."""
    others: Patterns = {}  # noqa: RUF012
    is_rival: bool = False
    """Whether it is only likely enough to put other readings in doubt."""
    format: str | None = None


_ANY, _NUMBER, _POSITIVE = ".+", "-?[0-9]+", "[1-9][0-9]*"
_USUAL_WALL, _USUAL_FLOOR = _one_of(alphabet.WALLS), _one_of(alphabet.FLOORS, alphabet.TRAILS, "0")
_SURE_WALL = _one_of("#", alphabet.BLOCK_WALLS)
_TRAIL = {FLOOR: _one_of(alphabet.FLOORS, alphabet.TRAILS, "0|")}
_TILES = {LETTER: _one_of(alphabet.LETTERS), ARROW: _ARROW, COST: _POSITIVE}
_DRAWN = _TILES | _TRAIL
_SOLVED = {FLOOR: _one_of(alphabet.TRAILS, ". ")}
_ANY_FLOOR = {FLOOR: _ANY}
_IN_ROOMS = {LETTER: _TILES[LETTER], FLOOR: f"{_one_of(alphabet.ROOM_TRAILS)}|[0-9]+"}
_WALLED = ev.has_closed_border, ev.is_roomy
_FRAME = _TILES | {WALL: "[-+|]"}
_TERRAIN = {WALL: "-[0-9]+", COST: _POSITIVE}
_IS_DRAWING = ev.digits_can_be_costs, ev.is_not_inside_out
_IS_TERRAIN = ev.numbers_are_varied, ev.numbers_are_no_walls, ev.is_wide_enough
_NO_USUAL, _BORDER = "since there is no usual wall", "since it forms the border"

GROUNDS = (
    # The legend gives one number, and one is left
    [Ground("", _NUMBER, (ev.has_walls,)), Ground("[01]", "", (ev.has_floor,))],
    # Drawn in characters
    [Ground(f"{_SURE_WALL}?", f"{_USUAL_FLOOR}?", (ev.digits_can_be_costs,), others=_DRAWN)],
    [Ground(_USUAL_WALL, f"{_USUAL_FLOOR}?", _IS_DRAWING, others=_DRAWN)],
    [
        Ground(
            f"{_USUAL_WALL}?", "[ .]", (ev.has_border, ev.strokes_only_frame), "as part of the frame", _FRAME
        )
    ],
    [Ground(r"\*", _USUAL_FLOOR, _IS_DRAWING, _NO_USUAL, _DRAWN)],
    [Ground("[+Ww]", _USUAL_FLOOR, _IS_DRAWING, _NO_USUAL, _DRAWN)],
    [Ground("1", _one_of(alphabet.FLOORS), _IS_DRAWING, others=_TRAIL)],
    [Ground("[^. ]|[0-9]+", "[ ._0]", (ev.is_walled,), _BORDER, _SOLVED)],
    [Ground(_USUAL_WALL, _ANY, (ev.states_both_ends, ev.has_route), "since nothing else is")],
    [Ground(f"{_USUAL_WALL}|1", "[ .0]", (ev.trail_marks_both_gaps,), "since it marks the gaps", _ANY_FLOOR)],
    # Two numbers
    [Ground("-[0-9]+", "[01]", (), "since it is negative")],
    [Ground(_POSITIVE, "0", (ev.has_closed_border, ev.has_route), _BORDER, _SOLVED)],
    [Ground("0", "255", (), "since 255 is white")],
    [Ground(_POSITIVE, "0", (ev.written_ends_are_open,), "since the ends are on 0s", _SOLVED)],
    [Ground("0", "1", (ev.written_ends_are_open,), "since the ends are on 1s")],
    [Ground(_NUMBER, _NUMBER, (*_WALLED, ev.may_have_route), _BORDER, _SOLVED)],
    [Ground(_NUMBER, _NUMBER, (ev.has_unbroken_border, ev.is_roomy), _BORDER, _SOLVED)],
    [
        Ground(_POSITIVE, "0", (ev.has_route,), "since 0 is floor", _SOLVED),
        Ground(_POSITIVE, "0", (ev.has_closed_border,), _BORDER, _SOLVED),
        Ground("0", "1", (ev.runs_from_corner, ev.has_route), "since the 1s lead from corner to goal"),
        Ground("0", "1", (ev.has_unbroken_border, ev.has_route), is_rival=True),
    ],
    [
        Ground(_POSITIVE, "0", (), "since 0 is floor", _SOLVED),
        Ground("0", "1", (ev.runs_from_corner,), is_rival=True),
        Ground("0", "1", (ev.has_one_of_each_end, ev.has_route), is_rival=True),
    ],
    [Ground("", "1", (), "since nothing else would be open")],
    # Many numbers
    [Ground("0?", "", (*_IS_TERRAIN, ev.may_have_route), others=_TERRAIN, format="terrain")],
    [Ground("0?", "", _IS_TERRAIN, others=_TERRAIN, is_rival=True, format="terrain")],
)
"""In ranks, the likeliest first. The first rank in which a reading passes decides; two in it are a doubt."""

GROUNDS_BESIDE_GIVEN_WALLS = (
    [Ground("", "[^0-9]?", (ev.digits_can_be_costs,), "since --wall does not name it", _TILES | _ANY_FLOOR)],
    [Ground("", _ANY, (), "since --wall does not name it", _ANY_FLOOR)],
)
"""With `--wall`, no other symbol is a wall, and none is unknown."""

GROUNDS_IN_ROOMS = (
    [Ground("[#█]?", " ?", others=_IN_ROOMS)],
    [Ground("", " ?", (ev.is_given_both_ends,), "since both ends are given", _ANY_FLOOR)],
)
"""Between thin walls, arrows and numbers only show a route."""

ALWAYS_NEEDED = ev.is_no_column, ev.trail_is_accounted_for, ev.rare_tiles_are_no_ends
