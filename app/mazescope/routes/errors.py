"""Errors for a route that does not exist, or a maze too wide to index."""

from collections.abc import Iterator
from contextlib import contextmanager

from mazescope.maze import MazeError
from mazescope.maze.formatting import digits, grouped, shortened
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.query import Filter


class NoSuchRouteError(MazeError, IndexError):
    """A place past the end of the routes."""


class UnlistedRouteError(MazeError, ValueError):
    """A route that is not among those searched."""


def no_such_route(what: str, count: int, filter: Filter) -> NoSuchRouteError:
    if count == 0:
        total = "is no route"
    elif count == 1:
        total = "is only 1"
    else:
        total = f"are only {_in_full(count)}"
    scope = " with this filter" if filter else ""
    return NoSuchRouteError(f"there is no {what}: there {total}{scope}")


def _in_full(count: int) -> str:
    return grouped(count) if len(digits(count)) <= 60 else f"about {shortened(count)}"


@contextmanager
def needs_index(feature: str) -> Iterator[None]:
    """Reword an OverBudgetError to name the feature that was asked for."""
    try:
        yield
    except OverBudgetError as error:
        raise type(error)(f"this maze is too {error.excess} for {feature}, which {error.cause}") from None
