"""The advisor's child process: it answers each maze with a shortest route, and then a count."""

from mazescope.processes.child_side import Link
from mazescope.routes import Budget, Count
from mazescope.routes.solutions import count_routes
from mazescope.solvers.flood import flood
from mazescope.uniqueness.paths import cheapest_path

_BUDGET = Budget(seconds=5, megabytes=512)


def advise(link: Link) -> None:
    while maze := link.inbox.get():
        path = cheapest_path(maze.grid, flood(maze.grid))
        link.send(path)
        link.send(count_routes(maze, budget=_BUDGET) if path else Count(0, exact=True))
