"""The verdict, in plain words."""

from collections.abc import Callable, Sequence
from itertools import count, pairwise

from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.formatting import amount, counted, grouped, place
from mazescope.maze.tiles import WALL
from mazescope.routes import Budget, Count, Filter
from mazescope.routes.solutions import count_routes
from mazescope.solvers.flood import UNREACHED, Flood, flood
from mazescope.uniqueness.cuts import links_of
from mazescope.uniqueness.paths import another_path, cheapest_path
from mazescope.uniqueness.verdict import Finding, Verdict
from mazescope.uniqueness.wall_addition import sealed
from mazescope.uniqueness.wall_removal import walls_to_remove
from mazescope.uniqueness.walls import Wall, toggled

QUICK = Budget(seconds=0.7, megabytes=512)
_WALLS_NAMED = 6
_STRAIGHT_WAYS = bytes((links & 0b1111).bit_count() for links in range(256))


def check(
    maze: Maze, budget: Budget | None = QUICK, progress: Callable[[float], None] | None = None
) -> Verdict:
    """The verdict is always exact. `budget` is only for counting the routes, and None skips that."""
    reach = flood(maze.grid)
    shortest = cheapest_path(maze.grid, reach)
    if shortest is None:
        return _unsolvable(maze, reach)
    other = another_path(maze.grid, shortest)
    if other is None:
        return _unique(Route(maze, shortest))
    found = count_routes(maze, Filter(), budget, progress) if budget else Count(2, exact=False)
    return _multiple(Route(maze, shortest), Route(maze, other), Count(max(found.value, 2), found.exact))


def fixed(maze: Maze) -> Maze:
    """The maze with few walls added to leave one route, or with the fewest removed to open one."""
    verdict = check(maze, None)
    if verdict.fix is None:
        raise MazeError(verdict.details[-1])
    return verdict.fix


def _unique(route: Route) -> Verdict:
    maze = route.maze
    ways = links_of(maze.grid).translate(_STRAIGHT_WAYS)
    dead_ends = ways.count(1) - sum(ways[end] == 1 for end in {maze.grid.start, *maze.grid.goals})
    junctions = ways.count(3) + ways.count(4)
    return Verdict(
        Finding.UNIQUE,
        f"There is exactly one route, of {_length(route)}.",
        (f"The maze has {counted(dead_ends, 'dead end')} and {counted(junctions, 'junction')}.",),
        (route,),
        Count(1, exact=True),
        fix=maze,
        dead_ends=dead_ends,
        junctions=junctions,
    )


def _multiple(shortest: Route, other: Route, found: Count) -> Verdict:
    maze = shortest.maze
    seal = sealed(maze, list(shortest.path))
    fork = shortest.path[next(at for at in count(1) if shortest.path[at] != other.path[at]) - 1]
    return Verdict(
        Finding.MULTIPLE,
        f"There are {'' if found.exact else 'at least '}{counted(found.value, 'route')}.",
        (
            f"The shortest has {_length(shortest)}.",
            f"Another, of {_length(other)}, leaves it at {place(maze.position(fork))}.",
            *(_what_is_left(Route(maze, seal.path), shortest, seal.walls) if seal else [_why_no_seal(maze)]),
        ),
        (shortest, other),
        found,
        walls=tuple(seal.walls) if seal else (),
        fix=seal.maze if seal else None,
    )


def _what_is_left(kept: Route, shortest: Route, walls: Sequence[Wall]) -> list[str]:
    adding, where = f"Adding {counted(len(walls), 'wall')}", _places(kept.maze, walls)
    if kept.cost == shortest.cost:
        return [f"{adding} leaves only a shortest route: {where}."]
    reason = "needs both cells beside a diagonal open" if _slants(shortest) else "passes next to another goal"
    return [
        f"The fix does not keep the shortest, which {reason}.",
        f"{adding} leaves only a route of {_length(kept)}: {where}.",
    ]


def _slants(route: Route) -> bool:
    return any(route.maze.grid.is_diagonal(*move) for move in pairwise(route.path))


def _why_no_seal(maze: Maze) -> str:
    if maze.diagonal and maze.grid.one_way:
        return "No fix was found for diagonals among one-way cells: try --moves 4 or --two-way."
    return "No walls can leave just one route: each comes to a cell next to two goals."


def _unsolvable(maze: Maze, reach: Flood) -> Verdict:
    walls = walls_to_remove(maze)
    floor = len(maze.tiles) - maze.tiles.count(WALL)
    return Verdict(
        Finding.UNSOLVABLE,
        "There is no route.",
        (
            f"The start reaches {grouped(reach.expanded)} of {counted(floor, 'open cell')}.",
            f"Removing {counted(len(walls), 'wall')} opens a route: {_places(maze, walls)}."
            if walls
            else "Removing walls cannot open a route: arrows or water bar the way.",
        ),
        (),
        Count(0, exact=True),
        reachable=bytes(map(UNREACHED.__ne__, reach.parent)),
        walls=tuple(walls or ()),
        fix=toggled(maze, walls) if walls else None,
    )


def _length(route: Route) -> str:
    moves = counted(route.moves, "move")
    return moves if route.cost == route.moves else f"{moves} (cost {amount(route.cost)})"


def _places(maze: Maze, walls: Sequence[Wall]) -> str:
    """`3,4; 5,6`, or `3,4|3,5` for a thin wall."""
    named = ["|".join(place(maze.position(cell)) for cell in wall) for wall in walls[:_WALLS_NAMED]]
    return "; ".join(named) + (
        f" and {grouped(len(walls) - len(named))} more" if len(walls) > len(named) else ""
    )
