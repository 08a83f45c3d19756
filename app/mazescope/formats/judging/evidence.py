"""The general tests. Each says whether something holds of a reading, and none changes it."""

from collections.abc import Callable
from dataclasses import replace

from mazescope.formats.border import border_of, is_enclosed, outer_wall, sides_touched, wall_share
from mazescope.formats.dialect import Origin, SymbolRole
from mazescope.formats.draft import Layout
from mazescope.formats.judging.ends import IN_BORDER, countings, pairs_in
from mazescope.formats.judging.trial import TrialMaze, is_small, search
from mazescope.formats.strings import translated
from mazescope.formats.symbols.alphabet import PLAIN_TRAILS, main_floor, number_in
from mazescope.maze import NOWHERE
from mazescope.maze.tiles import WALL

Test = Callable[[TrialMaze], bool]

_MOST_DOORWAY_CELLS = 4
_LEAST_ROOM, _LEAST_OPEN_SHARE = 9, 0.4
_SWAPPED_TILES = bytes.maketrans(b"#.", b".#")
_FLAGS = {0, 1, 2, 4, 8}

# Walls


def has_walls(trial: TrialMaze) -> bool:
    return WALL in trial.draft.tiles or trial.draft.walls is not None


def has_inner_walls(trial: TrialMaze) -> bool:
    draft = trial.draft
    return draft.walls is not None or draft.tiles.count(WALL) > outer_wall(draft).count(WALL)


def has_floor(trial: TrialMaze) -> bool:
    return bool(trial.draft.having(SymbolRole.FLOOR, SymbolRole.COST, SymbolRole.WATER))


def has_border(trial: TrialMaze) -> bool:
    """The border is wall, but for one or two short gaps."""
    return is_enclosed(trial.draft)


def has_closed_border(trial: TrialMaze) -> bool:
    """It has a border with all four corners, and gaps no wider than doors. Chance rarely makes one."""
    border = outer_wall(trial.draft)
    return (
        len(border) - border.count(WALL) <= _MOST_DOORWAY_CELLS and has_corners(trial) and has_border(trial)
    )


def has_corners(trial: TrialMaze) -> bool:
    tiles, columns = trial.draft.tiles, trial.draft.columns
    return {tiles[0], tiles[columns - 1], tiles[-columns], tiles[-1]} == {WALL}


def has_unbroken_border(trial: TrialMaze) -> bool:
    return wall_share(trial.draft) == 1


def is_roomy(trial: TrialMaze) -> bool:
    """Inside the border, as much is open as in a maze. Less may be obstacles in a field, read inside out."""
    tiles, border = trial.draft.tiles, outer_wall(trial.draft)
    inside, inner_walls = len(tiles) - len(border), tiles.count(WALL) - border.count(WALL)
    return inside >= _LEAST_ROOM and inside - inner_walls >= _LEAST_OPEN_SHARE * inside


def is_walled(trial: TrialMaze) -> bool:
    return has_border(trial) and is_roomy(trial)


def strokes_only_frame(trial: TrialMaze) -> bool:
    """Bars and dashes stand only in the border. Inside it they would be thin walls, and no cells."""
    draft = trial.draft
    return draft.count_of("+-|") == sum(map(border_of(draft.symbols, draft.columns).count, "+-|"))


def is_not_inside_out(trial: TrialMaze) -> bool:
    """The floor does not form a closed border round a maze whose ways are the walls."""
    if outer_wall(trial.draft).count(WALL) > _MOST_DOORWAY_CELLS or not has_walls(trial):
        return True
    draft, tiles = trial.draft, bytearray(trial.draft.tiles.translate(_SWAPPED_TILES))
    for row, column in draft.starts + draft.goals:
        tiles[row * draft.columns + column] = ord(".")
    opposite = TrialMaze(replace(draft, tiles=bytes(tiles), roles={}), trial.dialect)
    is_maze = has_closed_border(opposite) and is_roomy(opposite)
    return not (is_maze and (has_unbroken_border(opposite) or may_have_route(opposite)))


# Ends and routes


def has_route(trial: TrialMaze) -> bool:
    """A route joins two different ends, of which neither is in doubt."""
    return has_sound_ends(trial) and trial.is_solvable


def may_have_route(trial: TrialMaze) -> bool:
    """It has a route, or is too large to be searched for one."""
    return not is_small(trial.draft) or has_route(trial)


def has_sound_ends(trial: TrialMaze) -> bool:
    start, *goals = trial.ends.cells
    return Origin.DOUBTFUL not in trial.ends.origins and start not in goals


def states_both_ends(trial: TrialMaze) -> bool:
    """The file or an option gives each end."""
    dialect, ends = trial.dialect, trial.ends
    has_start = dialect.start.is_given or ends.start.is_certain or bool(trial.draft.starts)
    return has_start and (dialect.goals.is_given or ends.goals.is_certain)


def is_given_both_ends(trial: TrialMaze) -> bool:
    return trial.dialect.start.is_given and trial.dialect.goals.is_given


def has_one_of_each_end(trial: TrialMaze) -> bool:
    return len(trial.draft.starts) == len(trial.draft.goals) == 1


def _shows_both_ends(trial: TrialMaze) -> bool:
    """Each end is stated, or one is and the other is a gap in the border."""
    ends = trial.ends
    is_one_in_gap = Origin.FILE in ends.origins and IN_BORDER in (ends.start.reason, ends.goals.reason)
    return is_one_in_gap or states_both_ends(trial)


def runs_from_corner(trial: TrialMaze) -> bool:
    """No start is marked and the first corner is open. So is the last, unless a goal is marked."""
    draft = trial.draft
    return not draft.starts and draft.tiles[0] != WALL and bool(draft.goals or draft.tiles[-1] != WALL)


def written_ends_are_open(trial: TrialMaze) -> bool:
    """The file gives ends as coordinates, and they are open cells as they stand."""
    declared = trial.draft.declared
    written = declared.starts + declared.goals or pairs_in(declared.spare_numbers)
    return bool(written) and all(map(trial.draft.is_open, written))


def given_ends_are_open(trial: TrialMaze) -> bool:
    """So are those that the options give, if any."""
    given = filter(None, [trial.dialect.start.value, *trial.dialect.goals.value])
    return all(map(trial.draft.is_open, given))


# Markers


def marks_agree_with_file(trial: TrialMaze) -> bool:
    """An end that is both marked and written out is the same cell, in some way of counting."""
    draft = trial.draft
    both = (draft.starts, draft.declared.starts), (draft.goals, draft.declared.goals)
    return all(marked in countings(written).values() for marked, written in both if marked and written)


def has_no_costs(trial: TrialMaze) -> bool:
    return not trial.draft.having(SymbolRole.COST)


def is_in_codes(trial: TrialMaze) -> bool:
    """Numbers stand for the wall or the floor, so that others can stand for the ends."""
    draft = trial.draft
    has_numbered_wall = any(
        number_in(draft.spelling(wall)) is not None for wall in draft.having(SymbolRole.WALL)
    )
    return has_no_costs(trial) and (has_numbered_wall or "0" in draft.counts)


def start_is_lower(trial: TrialMaze) -> bool:
    draft = trial.draft
    start, goal = (
        int(draft.spelling(draft.having(role)[-1])) for role in (SymbolRole.START, SymbolRole.GOAL)
    )
    return start < goal


def only_start_comes_first(trial: TrialMaze) -> bool:
    """A marker that has no partner is the start if it is in the first open cell, and otherwise the goal."""
    draft = trial.draft
    first = divmod(len(draft.tiles) - len(draft.tiles.lstrip(b"#")), draft.columns)
    return first in draft.starts if draft.starts else first not in draft.goals


def arrows_cross_border(trial: TrialMaze) -> bool:
    """An arrow that is the start points in through the outer wall, and one that is the goal points out."""
    draft = trial.draft
    ways = {SymbolRole.START: "v^><", SymbolRole.GOAL: "^v<>"}
    arrows = [(symbol, role) for symbol, role in draft.roles.items() if role in ways and symbol in "^vV<>"]
    return wall_share(draft) >= 0.75 and all(
        sides_touched(draft, draft.first_cell(arrow)) == [ways[role].index(arrow.lower())]
        for arrow, role in arrows
    )


def goals_are_few(trial: TrialMaze) -> bool:
    """A letter that repeats is a goal only among walls. In an open field it could be the obstacles."""
    goals = trial.draft.having(SymbolRole.GOAL)
    return trial.draft.count_of(goals.strip("EeGg")) <= 2 or has_inner_walls(trial)


# What else is in the cells


def trail_is_accounted_for(trial: TrialMaze) -> bool:
    """Every floor but the main one is a route between the ends, or can be neither an end nor an obstacle."""
    trail = _trail(trial)
    if not trail:
        return True
    if not has_inner_walls(trial) or _forms_border(trial, trail):
        return has_walls(trial) and _only_points_at_ends(trial, trail)
    is_plain = trial.draft.layout is Layout.ROOMS or set(trail) <= set(PLAIN_TRAILS)
    if is_plain and _shows_both_ends(trial):
        return True
    return _only_points_at_ends(trial, trail) or _is_drawn_route(trial, trail)


def trail_marks_both_gaps(trial: TrialMaze) -> bool:
    """One symbol stands in the two gaps of the border, which are the ends anyway, and nowhere else."""
    trail = _trail(trial)
    is_one_pair = len(trail) == 1 and trial.draft.count_of(trail) == 2
    return is_one_pair and _ends_are_gaps(trial) and _only_points_at_ends(trial, trail)


def _trail(trial: TrialMaze) -> str:
    floors = trial.draft.having(SymbolRole.FLOOR)
    known = trial.given + main_floor(floors, trial.draft.counts) + " " * has_walls(trial)
    return "".join(floor for floor in floors if floor not in known)


def has_no_trail(trial: TrialMaze) -> bool:
    return not _trail(trial)


def _forms_border(trial: TrialMaze, symbols: str) -> bool:
    """Whether they take up more of a drawing's border than a route along two of its sides could."""
    border = border_of(trial.draft.symbols, trial.draft.columns)
    return trial.draft.walls is None and sum(map(border.count, symbols)) * 5 > len(border) * 3


def _ends_are_gaps(trial: TrialMaze) -> bool:
    return trial.ends.start.reason == trial.ends.goals.reason == IN_BORDER


def _only_points_at_ends(trial: TrialMaze, trail: str) -> bool:
    cells = trial.draft.count_of(trail)
    return cells <= 2 and all(cell in trial.ends.cells for cell in trial.draft.cells_of(trail))


def _is_drawn_route(trial: TrialMaze, trail: str) -> bool:
    """Whether the trail leads from the start to a goal. Between stated ends it may stop on the way."""
    draft = trial.draft
    closed = dict.fromkeys(draft.having(SymbolRole.WALL, SymbolRole.FLOOR), "#") | dict.fromkeys(trail, ".")
    tiles = bytearray(translated(draft.symbols, dict.fromkeys(draft.counts, ".") | closed))
    for row, column in trial.ends.cells:
        tiles[row * draft.columns + column] = ord(".")
    found = search(replace(draft, tiles=bytes(tiles)), trial.ends)
    return found.goal != NOWHERE or (found.expanded > draft.count_of(trail) and states_both_ends(trial))


def rare_tiles_are_no_ends(trial: TrialMaze) -> bool:
    """One or two arrows or digits could mark an end that would otherwise be taken from reading order."""
    draft = trial.draft
    counts = (draft.count_of(draft.having(role)) for role in (SymbolRole.ARROW, SymbolRole.COST))
    if trial.given or not any(0 < count <= 2 for count in counts):
        return True
    return _shows_both_ends(trial) or _ends_are_gaps(trial)


def digits_can_be_costs(trial: TrialMaze) -> bool:
    """Digits are costs in a drawing, of which there must be two signs. Beside a 0 they are codes."""
    draft = trial.draft
    costs, floors = draft.having(SymbolRole.COST), draft.having(SymbolRole.FLOOR)
    signs = len(costs) > 1, bool(floors), has_walls(trial), bool(draft.starts) and len(costs) > 1
    are_codes = costs == "1" or "0" in set(floors) - set(trial.given)
    return not costs or (not are_codes and sum(signs) > 1)


def numbers_are_varied(trial: TrialMaze) -> bool:
    """There are too many values for a program's codes, or they do not count up from 0 or 1 as codes do."""
    draft = trial.draft
    counts = sorted(draft.counts.values(), reverse=True)
    costs = _costs(trial)
    is_spread = len(costs) > 6 or (len(costs) > 3 and sum(counts[2:]) * 5 > len(draft.symbols))
    return is_spread or ("0" not in draft.counts and len(costs) > 1 and max(costs) > len(costs) + 1)


def numbers_are_no_walls(trial: TrialMaze) -> bool:
    """No cost forms the border, and the costs are not the values that four bits for the sides would give."""
    draft, costs = trial.draft, _costs(trial)
    could_be_bits = (len(costs) > 2 and costs <= _FLAGS) or (len(costs) > 6 and max(costs) in range(11, 16))
    border, corner = border_of(draft.symbols, draft.columns), draft.symbols[0]
    inner_share = (draft.counts[corner] - border.count(corner)) / max(len(draft.symbols) - len(border), 1)
    is_framed = border.count(corner) > 0.85 * len(border) and inner_share < 1 - _LEAST_OPEN_SHARE
    return not could_be_bits and not (is_framed and draft.is_open((0, 0)))


def _costs(trial: TrialMaze) -> set[int]:
    return {int(trial.draft.spelling(symbol)) for symbol in trial.draft.having(SymbolRole.COST)}


def is_wide_enough(trial: TrialMaze) -> bool:
    """It does not have the shape of a list: a few long columns, or one row."""
    rows, columns = trial.draft.rows, trial.draft.columns
    is_narrow = rows == 1 or columns <= min(3, rows - 1) or columns <= min(7, rows // 2)
    return not is_narrow or bool(trial.draft.starts)


def is_no_column(trial: TrialMaze) -> bool:
    """One long column with no markers is a list."""
    return trial.draft.columns > 1 or trial.draft.rows < _LEAST_ROOM or bool(trial.draft.starts)


def is_table(trial: TrialMaze) -> bool:
    return trial.draft.layout is Layout.TABLE or trial.draft.columns == 1
