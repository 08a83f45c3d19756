"""Decide whether a maze has no route, one or several, and describe the finding."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count, islice, pairwise

from mazescope.maze import Maze, Route
from mazescope.maze.formatting import amount, counted, grouped, place
from mazescope.maze.tiles import ARROWS, LETTER, WALL, WATER
from mazescope.routes import Budget, Count, Filter, Query
from mazescope.routes.budget import Meter
from mazescope.routes.errors import needs_index
from mazescope.routes.methods import dfs_routes
from mazescope.routes.query import NO_ROUTE
from mazescope.routes.solutions import Solutions, count_routes
from mazescope.solvers.flood import UNREACHED, Flood, flood
from mazescope.solvers.nearest import reachable_cells
from mazescope.uniqueness.cuts import links_of
from mazescope.uniqueness.difficulty import difficulty
from mazescope.uniqueness.paths import another_path, cheapest_path
from mazescope.uniqueness.wall_addition import single_route_fix
from mazescope.uniqueness.wall_removal import walls_to_remove
from mazescope.uniqueness.walls import Wall, toggled

QUICK = Budget(seconds=0.7, megabytes=512)
_WALLS_NAMED = 6
_NO_FIX = "No fix is offered under rules."
_MARKED_CELLS = {LETTER: "letter", WATER: "water cell", **dict.fromkeys(ARROWS, "arrow")}
_STRAIGHT_LINKS = bytes((links & 0b1111).bit_count() for links in range(256))


class Finding(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    UNSOLVABLE = "unsolvable"


@dataclass(frozen=True)
class Verdict:
    kind: Finding
    headline: str
    details: tuple[str, ...]
    routes: tuple[Route, ...]
    """Empty, the only route, or a shortest route and another."""
    count: Count
    reachable: bytes = field(default=b"", repr=False)
    """When unsolvable, 1 for each cell that the start reaches."""
    walls: tuple[Wall, ...] = ()
    """What the fix adds (when there are several routes) or removes (when there is none)."""
    fix: Maze | None = None
    """The maze after that, or None if walls cannot do it. A unique maze is its own fix."""
    dead_ends: int | None = None
    """When unique, the cells with one way out, other than the start and the goals."""
    junctions: int | None = None
    """When unique, the cells with three ways out or four."""
    warning: str = ""
    """The one of `details` that names the letters and other marked cells which the fix walls over."""

    @property
    def difficulty(self) -> float | None:
        return difficulty(self.routes[0]) if self.routes else None

    @property
    def sentences(self) -> tuple[str, ...]:
        """All that follows the headline."""
        bits = self.difficulty
        return (
            self.details
            if bits is None
            else (*self.details, f"Its difficulty, in bits of choice, is {bits:g}.")
        )

    @property
    def changes(self) -> tuple[int, ...]:
        """The cells that the fix walls up or opens, or the rooms beside each thin wall that it changes."""
        return tuple(sorted({cell for wall in self.walls for cell in wall}))


def check(
    maze: Maze, budget: Budget | None = QUICK, progress: Callable[[float], None] | None = None
) -> Verdict:
    """The verdict is always exact. `budget` is only for counting the routes, and None skips that."""
    if maze.rules:
        return _under_rules(maze, budget, progress)
    reach = flood(maze.grid)
    shortest = cheapest_path(maze.grid, reach)
    if shortest is None:
        return _unsolvable(maze, reach)
    other = another_path(maze.grid, shortest)
    if other is None:
        return _unique(Route(maze, shortest))
    return _multiple(Route(maze, shortest), Route(maze, other), _count(maze, budget, progress))


def _under_rules(maze: Maze, budget: Budget | None, progress: Callable[[float], None] | None) -> Verdict:
    """The first two routes in DFS order settle it. A fix would have to reason about cells alone."""
    with needs_index("a verdict"):
        routes = tuple(islice(dfs_routes(maze), 2))
    if not routes:
        return Verdict(Finding.UNSOLVABLE, "There is no route.", (_NO_FIX,), (), NO_ROUTE, _reachable(maze))
    if len(routes) == 1:
        return _unique(routes[0])
    shortest = next(iter(Solutions(maze, Query(Filter(cheapest=True)))))
    other = next(route for route in routes if route != shortest)
    return _multiple(shortest, other, _count(maze, budget, progress))


def _reachable(maze: Maze) -> bytes:
    meter, reached = Meter(Budget()), bytearray(len(maze.tiles))
    with needs_index("a verdict"):
        for cell in reachable_cells(maze, lambda size: meter.check(size=size)):
            reached[cell] = 1
    return bytes(reached)


def _count(maze: Maze, budget: Budget | None, progress: Callable[[float], None] | None) -> Count:
    """Of a maze that is known to have several routes."""
    found = count_routes(maze, Filter(), budget, progress) if budget else Count(2, exact=False)
    return Count(max(found.value, 2), found.exact)


def _unique(route: Route) -> Verdict:
    maze = route.maze
    ways = links_of(
        replace(maze, rules=replace(maze.rules, breaks=None)).grid if maze.rules.breaks else maze.grid
    ).translate(_STRAIGHT_LINKS)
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
    fix = None if maze.rules else single_route_fix(maze, list(shortest.path))
    fork = shortest.path[next(at for at in count(1) if shortest.path[at] != other.path[at]) - 1]
    about_fix = _describe_fix(Route(maze, fix.path), shortest, fix.walls) if fix else [_why_no_fix(maze)]
    if warning := _what_is_walled_over(maze, fix.walls if fix else []):
        about_fix.append(warning)
    return Verdict(
        Finding.MULTIPLE,
        f"There are {'' if found.exact else 'at least '}{counted(found.value, 'route')}.",
        (
            f"The shortest has {_length(shortest)}.",
            f"Another, of {_length(other)}, leaves it at {place(maze.position(fork))}.",
            *about_fix,
        ),
        (shortest, other),
        found,
        walls=tuple(fix.walls) if fix else (),
        fix=fix.maze if fix else None,
        warning=warning,
    )


def _describe_fix(kept: Route, shortest: Route, walls: Sequence[Wall]) -> list[str]:
    adding, where = f"Adding {counted(len(walls), 'wall')}", _places(kept.maze, walls)
    if kept.cost == shortest.cost:
        return [f"{adding} leaves only a shortest route: {where}."]
    reason = "passes next to another goal"
    if any(kept.maze.grid.is_diagonal(*move) for move in pairwise(shortest.path)):
        reason = "needs both cells beside a diagonal open"
    return [
        f"The fix does not keep the shortest, which {reason}.",
        f"{adding} leaves only a route of {_length(kept)}: {where}.",
    ]


def _what_is_walled_over(maze: Maze, walls: Sequence[Wall]) -> str:
    """A sentence, or an empty one if the new walls stand only on plain floor or between rooms."""
    covered: dict[str, list[Wall]] = {}
    for wall in walls:
        if len(wall) == 1:
            is_costly = maze.costs is not None and maze.costs[wall[0]] > 1
            if kind := _MARKED_CELLS.get(maze.tiles[wall[0]], "terrain cell" if is_costly else ""):
                covered.setdefault(kind, []).append(wall)
    parts = [f"{counted(len(cells), kind)} (at {_places(maze, cells)})" for kind, cells in covered.items()]
    return f"The fix walls over {' and '.join(parts)}." if parts else ""


def _why_no_fix(maze: Maze) -> str:
    if maze.rules:
        return _NO_FIX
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
    if len(walls) > _WALLS_NAMED:
        named[-1] += f" and {grouped(len(walls) - _WALLS_NAMED)} more"
    return "; ".join(named)
