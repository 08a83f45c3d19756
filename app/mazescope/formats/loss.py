"""What each format cannot hold."""

from dataclasses import replace

from mazescope.formats.lattice import is_lattice
from mazescope.maze import Maze
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import ARROWS, FLOOR, LETTER, WALL, WATER

_TERRAIN, _HIGH_COSTS, _ARROWS, _WATER = "terrain costs", "costs above 9", "one-way arrows", "water"
_UNDER_ENDS = "the letter, arrow or cost under an end"
_HIDDEN_COSTS = "the costs of letters and arrows"
_LETTERS, _ENDS, _SHARED_END = "letters", "the start and the goals", "the goal under the start"
_DIAGONALS, _FOUR_WAY = "diagonal moves", "4-way moves (a .map opens with 8)"
_RULES, _IDLE_LETTERS = "the rules", "keys, portals or heights that no rule uses"
_TWO_WAY = "the two-way setting"
_THIN = "thin walls (each becomes a cell, which doubles the lengths)"
_BLOCKS = "block walls (they become thin, which halves the lengths)"
_CELLS = "block walls (each becomes a closed room)"

_CANNOT_HOLD = {
    "text": {_THIN},
    "thin": {_BLOCKS, _CELLS},
    "json": set[str](),
    "csv": {_THIN, _HIGH_COSTS, _HIDDEN_COSTS, _WATER, _UNDER_ENDS, _SHARED_END, _DIAGONALS, _TWO_WAY},
    "movingai": {_THIN, _TERRAIN, _ARROWS, _LETTERS, _ENDS, _FOUR_WAY, _TWO_WAY},
    "png": {_TERRAIN, _ARROWS, _WATER, _LETTERS, _SHARED_END, _DIAGONALS, _TWO_WAY},
}
_ALWAYS_CHANGE_ROUTES = {_TERRAIN, _HIGH_COSTS, _ARROWS, _HIDDEN_COSTS, _WATER, _UNDER_ENDS, _SHARED_END}


def losses(maze: Maze, format: str) -> list[str]:
    """What `maze` has that would not come back from a file in `format`, in plain phrases."""
    ends = [maze.cell(end) for end in (maze.start, *maze.goals)]
    thin = maze.walls is not None
    lattice = format == "thin" and not thin and is_lattice(maze)
    has = {
        _TERRAIN: maze.costs,
        _HIGH_COSTS: maze.costs and max(maze.costs) > 9,
        _ARROWS: _has_arrows(maze),
        _WATER: WATER in maze.tiles,
        _UNDER_ENDS: any(maze.tiles[end] != FLOOR or (maze.costs and maze.costs[end] > 1) for end in ends),
        _HIDDEN_COSTS: format == "csv" and _costs_off_the_floor(maze),
        _LETTERS: LETTER in maze.tiles,
        _ENDS: True,
        _SHARED_END: maze.start in maze.goals,
        _DIAGONALS: maze.diagonal,
        _FOUR_WAY: not maze.diagonal,
        _TWO_WAY: maze.two_way,
        _THIN: thin,
        _BLOCKS: lattice,
        _CELLS: not thin and not lattice,
    }
    lost = [feature for feature, present in has.items() if present and feature in _CANNOT_HOLD[format]]
    if maze.rules and not holds_rules(maze, format):
        lost.append(_RULES)
    return lost + [_IDLE_LETTERS] * bool(maze.letters and not maze.rules.letter_rule)


def holds_rules(maze: Maze, format: str) -> bool:
    """With the other kind of wall, moves and lengths change, and the rules would mean something else."""
    return format in ("json", "text" if maze.walls is None else "thin")


def _costs_off_the_floor(maze: Maze) -> bool:
    return any(cost > 1 and tile != FLOOR for cost, tile in zip(maze.costs or (), maze.tiles, strict=False))


def losses_that_change_routes(maze: Maze, format: str) -> list[str]:
    """Those of the `losses` after which the file would have other routes, or another cheapest one."""
    return [loss for loss in losses(maze, format) if _changes_routes(loss, maze)]


def _changes_routes(loss: str, maze: Maze) -> bool:
    if loss == _DIAGONALS:
        return maze.grid.has_diagonal_moves
    if loss == _FOUR_WAY:
        return replace(as_blocks(maze), diagonal=True).grid.has_diagonal_moves
    if loss == _TWO_WAY:
        return _has_arrows(maze)
    if loss == _ENDS:
        return not _runs_from_first_to_last_open_cell(as_blocks(maze))
    if loss in (_THIN, _BLOCKS):
        # A cell between two rooms has a cost of its own, and a post stops a diagonal.
        return bool(maze.costs) or maze.grid.has_diagonal_moves
    return loss == _RULES or loss in _ALWAYS_CHANGE_ROUTES


def _has_arrows(maze: Maze) -> bool:
    return any(arrow in maze.tiles for arrow in ARROWS)


def _runs_from_first_to_last_open_cell(maze: Maze) -> bool:
    """These are the ends that a .map opens with."""
    wall = bytes([WALL])
    first, last = len(maze.tiles) - len(maze.tiles.lstrip(wall)), len(maze.tiles.rstrip(wall)) - 1
    return (maze.start, maze.goals) == (maze.position(first), (maze.position(last),))
