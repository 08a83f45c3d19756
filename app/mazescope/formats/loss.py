"""What each format cannot hold."""

from mazescope.formats.lattice import is_lattice
from mazescope.maze import Maze
from mazescope.maze.tiles import ARROWS, FLOOR, LETTER, WATER

_TERRAIN, _HIGH_COSTS, _ARROWS, _WATER = "terrain costs", "costs above 9", "one-way arrows", "water"
_UNDER_ENDS = "the letter, arrow or cost under an end"
_HIDDEN_COSTS = "the costs of letters and arrows"
_LETTERS, _ENDS, _SHARED_END = "letters", "the start and the goals", "the goal under the start"
_DIAGONALS, _FOUR_WAY = "diagonal moves", "4-way moves (a .map opens with 8)"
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
_GRAVE = {_TERRAIN, _HIGH_COSTS, _ARROWS, _HIDDEN_COSTS, _WATER, _UNDER_ENDS}


def losses(maze: Maze, format: str) -> list[str]:
    """What `maze` has that would not come back from a file in `format`, in plain phrases."""
    ends = [maze.cell(end) for end in (maze.start, *maze.goals)]
    thin = maze.walls is not None
    lattice = format == "thin" and not thin and is_lattice(maze)
    has = {
        _TERRAIN: maze.costs,
        _HIGH_COSTS: maze.costs and max(maze.costs) > 9,
        _ARROWS: any(arrow in maze.tiles for arrow in ARROWS),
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
    return [feature for feature, present in has.items() if present and feature in _CANNOT_HOLD[format]]


def _costs_off_the_floor(maze: Maze) -> bool:
    return any(cost > 1 and tile != FLOOR for cost, tile in zip(maze.costs or (), maze.tiles, strict=False))


def is_grave(loss: str) -> bool:
    """Does this loss change the routes or their costs for good?"""
    return loss in _GRAVE
