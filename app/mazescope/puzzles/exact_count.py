"""Open walls of a perfect maze until it has exactly so many routes."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from math import gcd

from mazescope.generators import Plan
from mazescope.generators.seeded_random import Rng
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import counted
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.routes.methods import dfs_routes
from mazescope.routes.solutions import count_routes

MOST_TRIES = 6000
"""Not a time, so that a seed gives the same maze on any machine."""
_MISSES_BEFORE_UNDOING, _MOST_LISTED = 25, 200


def with_routes(plan: Plan, wanted: int, progress: Callable[[float], None] | None = None) -> Maze:
    """Keep each opening that is a step on the way. When none is for a while, take one back."""
    perfect, rng, opened = plan.maze(), Rng(plan.seed), list[int]()
    walls = [wall for wall in plan.inner_walls() if perfect.tiles[wall] == WALL]
    routes, misses = 1, 0
    for tries in range(MOST_TRIES if walls else 0):
        if routes == wanted:
            break
        if progress:
            progress(tries / MOST_TRIES)
        if misses >= _MISSES_BEFORE_UNDOING and opened:
            opened.remove(rng.choice(opened))
            routes, misses = _routes_in(_with_open(perfect, opened), wanted), 0
        wall = rng.choice(walls)
        more = _routes_in(_with_open(perfect, [*opened, wall]), wanted)
        if _is_on_the_way(routes, more, wanted):
            opened.append(wall)
            routes = more
        else:
            misses += 1
    if routes != wanted:
        raise MazeError(
            f"no maze with exactly {counted(wanted, 'route')} was found: try a larger size, or another seed"
        )
    return _with_open(perfect, opened)


def _is_on_the_way(before: int, after: int, wanted: int) -> bool:
    """Loops that follow one another multiply the routes, so a factor that stays must be one of `wanted`.

    A count just short of `wanted` is no use either, since an opening seldom adds less than a third.
    """
    return after == wanted or (before < after <= wanted * 3 / 4 and wanted % gcd(before, after) == 0)


def _with_open(maze: Maze, walls: list[int]) -> Maze:
    tiles = bytearray(maze.tiles)
    for wall in walls:
        tiles[wall] = FLOOR
    return replace(maze, tiles=bytes(tiles))


def _routes_in(maze: Maze, wanted: int) -> int:
    """Exact, unless there are more than `wanted`."""
    if wanted <= _MOST_LISTED:  # listing so few is quicker than building the index
        return sum(1 for _ in islice(dfs_routes(maze), wanted + 1))
    count = count_routes(maze)
    if not count.exact:
        raise MazeError("the maze is too wide to count at each try: give a smaller size or fewer solutions")
    return count.value
