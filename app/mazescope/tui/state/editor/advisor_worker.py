"""The advisor's child process: it answers each maze with a shortest route, and then a count."""

from mazescope.attempts import cheapest_attempt
from mazescope.processes.child_side import Link
from mazescope.routes import Budget
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.query import NO_ROUTE, UNKNOWN
from mazescope.routes.solutions import count_routes

_BUDGET = Budget(seconds=5, megabytes=512)


def advise(link: Link) -> None:
    while maze := link.inbox.get():
        try:
            route = cheapest_attempt(maze, _BUDGET).route
        except OverBudgetError:
            link.send(None)
            link.send(UNKNOWN)
            continue
        link.send(route and route.path)
        link.send(count_routes(maze, budget=_BUDGET) if route else NO_ROUTE)
