"""One generator per algorithm, in textbook style because the inspector shows its source."""

from mazescope.maze import Grid, MazeError
from mazescope.solvers.algorithm import Algorithm

# Each is the function NAME in the module NAME.
_REGISTERED = (
    Algorithm("backtrack", "path"),
    Algorithm("bfs", "queue"),
    Algorithm("dfs", "stack"),
    Algorithm("dijkstra", "heap", lambda distance, _: (distance,), least_cost=True),
    Algorithm("astar", "heap", lambda distance, estimate: (distance + estimate, estimate), least_cost=True),
    Algorithm("greedy", "heap", lambda _, estimate: (estimate,)),
    Algorithm("bidirectional", "heap", lambda distance, _: (distance,), least_cost=True),
    Algorithm("wall", "path"),
    Algorithm("deadend", "queue"),
)
ALGORITHMS = {algorithm.name: algorithm for algorithm in _REGISTERED}


def algorithm_named(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        raise MazeError(f"there is no algorithm called '{name}'; choose from {', '.join(ALGORITHMS)}")
    return ALGORITHMS[name]


def default_algorithm(grid: Grid) -> Algorithm:
    """The quickest one that finds a cheapest route."""
    return ALGORITHMS["bfs" if grid.has_equal_costs else "dijkstra"]
