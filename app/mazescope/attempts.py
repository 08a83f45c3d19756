"""Run an algorithm to its first route without a screen, and count its work."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from mazescope.maze import Maze, Route
from mazescope.maze.budget import DEFAULT_BUDGET, Budget
from mazescope.solvers import default_algorithm
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import EXPANSIONS, GROWTH, Kind, until_arrival
from mazescope.solvers.flood import flood
from mazescope.solvers.quick.choice import quick_search_for
from mazescope.solvers.quick.result import Check

# Naive backtracking can take exponential time to reach its first route.
MOST_BACKTRACKING = 200_000
_EXPANSIONS_PER_CHECK = 1024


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


def _unchecked(size: int) -> None:
    """A search over cells takes time and memory only in step with the maze."""


@contextmanager
def budgeted(maze: Maze, budget: Budget = DEFAULT_BUDGET) -> Iterator[Check]:
    """A check that ends a search over too many states with a MazeError."""
    if not maze.rules.beyond_the_grid:
        yield _unchecked
        return
    from mazescope.routes.budget import Meter, OverBudgetError, TooManyStatesError

    meter, cause = Meter(budget), None
    try:
        yield lambda size: meter.check(size=size)
    except OverBudgetError as error:
        cause = error.cause
    except MemoryError:
        cause = "would take more memory than there is"
    if cause:
        raise TooManyStatesError(f"under {maze.rules} this maze has too many states: the search {cause}")


def cheapest_attempt(maze: Maze, budget: Budget = DEFAULT_BUDGET) -> Attempt:
    """A cheapest route, by the quickest means."""
    if not (quick := quick_search_for(maze)):
        return attempt(maze, default_algorithm(maze), budget=budget)
    with budgeted(maze, budget) as check:
        path, expanded, peak = quick.run(maze, check)
    return Attempt(quick.name, Route(maze, path) if path else None, expanded, peak)


def nearest_route(maze: Maze, budget: Budget = DEFAULT_BUDGET) -> Route:
    """A cheapest way to the reachable cell that is nearest to a goal."""
    return Route(maze, nearest_goal_route(maze, budget).path)


def nearest_goal_route(maze: Maze, budget: Budget = DEFAULT_BUDGET) -> Route:
    """The same way, in a maze whose one goal is at its end."""
    from mazescope.solvers.nearest import with_nearest_goals

    with budgeted(maze, budget) as check:
        nearer = with_nearest_goals(maze, check)
    route = cheapest_attempt(nearer, budget).route
    assert route
    return Route(replace(maze, goals=(maze.position(route.path[-1]),), symbols=None), route.path)


def attempt(
    maze: Maze, algorithm: Algorithm, measured: bool = True, budget: Budget = DEFAULT_BUDGET
) -> Attempt:
    """Find the algorithm's route the quickest way. The counters are valid only if `measured`."""
    if algorithm.name == "bfs" and not maze.rules.beyond_the_grid:
        result = flood(maze.grid)
        path = result.path()
        return Attempt("bfs", Route(maze, path) if path else None, result.expanded, result.peak_frontier)
    with budgeted(maze, budget) as check:
        if algorithm.name != "backtrack":
            return watched(maze, algorithm, check=check)
        from mazescope.routes.methods import dfs_routes

        naive = watched(maze, algorithm, MOST_BACKTRACKING if measured else 0)
        return replace(naive, route=next(dfs_routes(maze, budget), None)) if naive.cut_short else naive


def watched(
    maze: Maze, algorithm: Algorithm, most_expanded: int | None = None, check: Check = _unchecked
) -> Attempt:
    """Step through the algorithm's events, counting them."""
    search = algorithm.search(maze.problem)
    events = until_arrival(search) if algorithm.frontier == "path" else search
    expanded = frontier = peak = 0
    kind = Kind.BEGIN
    while expanded != most_expanded:
        try:
            kind, _, _ = next(events)
        except StopIteration as stop:
            route = Route(maze, maze.problem.route_along(stop.value)) if stop.value else None
            return Attempt(algorithm.name, route, expanded, peak, gave_up=kind is Kind.GIVE_UP)
        if kind in EXPANSIONS:
            expanded += 1
            if not expanded % _EXPANSIONS_PER_CHECK:
                check(0)
        frontier += GROWTH.get(kind, 0)
        if frontier > peak:
            peak = frontier
    return Attempt(algorithm.name, None, expanded, peak, cut_short=True)
