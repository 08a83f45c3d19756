"""The advisor's child. It is apart so that the child need not import the screen."""

from mazescope.api import solve
from mazescope.jobs.link import Link
from mazescope.routes import Budget, Count
from mazescope.routes.solutions import count_routes

_BUDGET = Budget(seconds=5, megabytes=512)


def advise(link: Link) -> None:
    while maze := link.inbox.get():
        route = solve(maze, "dijkstra" if maze.costs or maze.diagonal else "bfs")
        link.send(route and route.path)
        link.send(count_routes(maze, budget=_BUDGET) if route else Count(0, exact=True))
