"""One generator an algorithm. Each reads like the textbook, because the inspector shows its source."""

from mazescope.maze import MazeError
from mazescope.solvers import astar, backtrack, bfs, bidirectional, deadend, dfs, dijkstra, greedy, wall
from mazescope.solvers.algorithm import Algorithm

ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in (
        Algorithm(backtrack.backtrack, "path"),
        Algorithm(bfs.bfs, "queue"),
        Algorithm(dfs.dfs, "stack"),
        Algorithm(dijkstra.dijkstra, "heap", lambda distance, _: (distance,)),
        Algorithm(astar.astar, "heap", lambda distance, estimate: (distance + estimate, estimate)),
        Algorithm(greedy.greedy, "heap", lambda _, estimate: (estimate,)),
        Algorithm(bidirectional.bidirectional, "heap", lambda distance, _: (distance,)),
        Algorithm(wall.wall, "path"),
        Algorithm(deadend.deadend, "queue"),
    )
}


def algorithm_named(name: str) -> Algorithm:
    if name not in ALGORITHMS:
        raise MazeError(f"there is no algorithm called '{name}'; choose from {', '.join(ALGORITHMS)}")
    return ALGORITHMS[name]
