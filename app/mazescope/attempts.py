"""Run an algorithm to its first route without a screen, and count its work."""

from dataclasses import dataclass, replace

from mazescope.maze import Maze, Route
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import EXPANSIONS, GROWTH, Kind, until_arrival
from mazescope.solvers.flood import flood

# Naive backtracking can take exponential time to reach its first route.
MOST_BACKTRACKING = 200_000


@dataclass(frozen=True)
class Attempt:
    algorithm: str
    route: Route | None
    expanded: int = 0
    peak_frontier: int = 0
    gave_up: bool = False
    cut_short: bool = False
    """The run was stopped early, so the counters are lower bounds."""

    def as_json(self, with_path: bool) -> dict[str, object]:
        route = self.route
        record: dict[str, object] = {"algorithm": self.algorithm, "found": route is not None}
        if with_path:
            record["path"] = route and route.cells
        record.update(moves=route and route.moves, cost=route and route.cost)
        record.update(expanded=self.expanded, peak_frontier=self.peak_frontier)
        if self.gave_up:
            record["gave_up"] = True
        if self.cut_short:
            record["expanded_at_least"] = True
        return record


def attempt(maze: Maze, algorithm: Algorithm, measured: bool = True) -> Attempt:
    """Find the algorithm's route the quickest way. The counters are valid only if `measured`."""
    if algorithm.name == "bfs":
        result = flood(maze.grid)
        path = result.path()
        return Attempt("bfs", Route(maze, path) if path else None, result.expanded, result.peak_frontier)
    if algorithm.name == "backtrack":
        from mazescope.routes import dfs_routes

        naive = watched(maze, algorithm, MOST_BACKTRACKING if measured else 0)
        return replace(naive, route=next(dfs_routes(maze), None)) if naive.cut_short else naive
    return watched(maze, algorithm)


def watched(maze: Maze, algorithm: Algorithm, most_expanded: int | None = None) -> Attempt:
    """Step through the algorithm's events, counting them."""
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
        if kind in EXPANSIONS:
            expanded += 1
        frontier += GROWTH.get(kind, 0)
        peak = max(peak, frontier)
    return Attempt(algorithm.name, None, expanded, peak, cut_short=True)
