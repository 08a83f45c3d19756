"""An algorithm run to its first route with nobody watching, and what that took."""

from dataclasses import dataclass, replace

from mazescope.maze import Maze, Route
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import EXPANSIONS, GROWTH, Kind, until_arrival
from mazescope.solvers.flood import flood

# Naive backtracking can wander for longer than the universe has existed.
MOST_BACKTRACKING = 200_000


@dataclass(frozen=True)
class Attempt:
    algorithm: str
    route: Route | None
    expanded: int = 0
    peak_frontier: int = 0
    gave_up: bool = False
    cut_short: bool = False
    """The two counters are only lower bounds."""


def attempt(maze: Maze, algorithm: Algorithm, measured: bool = True) -> Attempt:
    """Unless `measured`, the counters may be left out."""
    if algorithm.name == "bfs":
        spread = flood(maze.grid)
        path = spread.path()
        return Attempt("bfs", Route(maze, path) if path else None, spread.expanded, spread.peak_frontier)
    if algorithm.name == "backtrack":
        from mazescope.routes import dfs_routes

        naive = watched(maze, algorithm, MOST_BACKTRACKING if measured else 0)
        return replace(naive, route=next(dfs_routes(maze), None)) if naive.cut_short else naive
    return watched(maze, algorithm)


def watched(maze: Maze, algorithm: Algorithm, most_expanded: int | None = None) -> Attempt:
    """Run the generator itself, counting as it goes."""
    search = algorithm.search(maze.grid)
    events = until_arrival(search) if algorithm.frontier == "path" else search
    expanded = frontier = peak = 0
    kind = Kind.BEGIN
    while expanded != most_expanded:
        try:
            kind, _, _ = next(events)
        except StopIteration as stop:
            route = Route(maze, stop.value) if stop.value else None
            return Attempt(algorithm.name, route, expanded, peak, gave_up=kind is Kind.GIVE_UP)
        expanded += kind in EXPANSIONS
        frontier += GROWTH.get(kind, 0)
        peak = max(peak, frontier)
    return Attempt(algorithm.name, None, expanded, peak, cut_short=True)
