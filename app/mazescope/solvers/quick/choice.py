"""Choose the quickest search for a cheapest route. NumPy is imported only if it pays."""

from collections.abc import Callable
from typing import NamedTuple

from mazescope.maze import Maze
from mazescope.maze.grid import GRAIN
from mazescope.maze.tiles import WALL
from mazescope.solvers.quick.result import Check, QuickResult

_FEW_STATES = 60_000
"""A textbook search of no more than these takes less time than importing NumPy and running it."""
_MOST_STATES_IN_ARRAYS = 1 << 28
_FEW_KEYS = 3


class QuickSearch(NamedTuple):
    name: str
    run: Callable[[Maze, Check], QuickResult]


def quick_search_for(maze: Maze) -> QuickSearch | None:
    """None where `bfs` or `dijkstra` is as quick, or is all that can be done."""
    rules = maze.rules
    if not rules.beyond_the_grid and (len(maze.tiles) <= _FEW_STATES or maze.grid.has_equal_costs):
        return None
    space = maze.space
    open_cells = len(maze.tiles) - (0 if rules.breaks else maze.tiles.count(WALL))
    if space.count // space.size * open_cells <= _FEW_STATES or _dearest_route(maze, space.size) >= 2**52:
        return None
    fits_in_arrays = space.count <= _MOST_STATES_IN_ARRAYS and _dearest_route(maze, space.count) < 2**62
    # Where a route may not stop or turn at will, the way between two keys depends on what comes next.
    has_legs = rules.keys and not (rules.slide or rules.run)
    if has_legs and (len(space.loads.keys) > _FEW_KEYS or not fits_in_arrays):
        return QuickSearch("key-to-key", _by_key_orders)
    return QuickSearch("batched dijkstra", _in_batches) if fits_in_arrays else None


def _dearest_route(maze: Maze, states: int) -> int:
    """A bound on the cost of a path through so many states, as a whole number."""
    dearest_cell = 255 if isinstance(maze.costs, bytes) else max(maze.costs or [1])
    dearest_move = dearest_cell + 2 * (maze.rules.turn or 0)
    return (states + 1) * dearest_move * (2 * GRAIN if maze.diagonal else 1)


def _by_key_orders(maze: Maze, check: Check) -> QuickResult:
    from mazescope.solvers.quick.key_orders import key_order_search

    return key_order_search(maze.space, check)


def _in_batches(maze: Maze, check: Check) -> QuickResult:
    from mazescope.solvers.quick.batches import batched_search

    return batched_search(maze.space, _dearest_route(maze, maze.space.count), check)
