"""One generator per algorithm. assets/textbook.py has the listings that the inspector shows."""

from mazescope.maze import Maze, MazeError
from mazescope.solvers.algorithm import Algorithm


# These are named, since a lambda cannot be sent to a child process.
def _by_distance(distance: float, estimate: float) -> tuple[float, ...]:
    return (distance,)


def _by_estimate(distance: float, estimate: float) -> tuple[float, ...]:
    return (estimate,)


def _by_both(distance: float, estimate: float) -> tuple[float, ...]:
    return distance + estimate, estimate


# Each is the function NAME in the module NAME.
_REGISTERED = (
    Algorithm("backtrack", "path"),
    Algorithm("bfs", "queue"),
    Algorithm("dfs", "stack"),
    Algorithm("dijkstra", "heap", _by_distance, least_cost=True),
    Algorithm("astar", "heap", _by_both, least_cost=True),
    Algorithm("greedy", "heap", _by_estimate),
    Algorithm("bidirectional", "heap", _by_distance, least_cost=True, needs_grid=True),
    Algorithm("wall", "path", needs_grid=True),
    Algorithm("deadend", "queue", needs_grid=True),
)
ALGORITHMS = {algorithm.name: algorithm for algorithm in _REGISTERED}


def algorithm_named(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        raise MazeError(f"there is no algorithm called '{name}'; choose from {', '.join(ALGORITHMS)}")
    return ALGORITHMS[name]


def default_algorithm(maze: Maze) -> Algorithm:
    """The quickest one that finds a cheapest route."""
    return ALGORITHMS["bfs" if maze.grid.has_equal_costs and not maze.rules.turn else "dijkstra"]
