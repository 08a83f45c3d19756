"""Why a question about routes has no answer."""

from collections.abc import Iterator
from contextlib import contextmanager

from mazescope.maze import MazeError
from mazescope.maze.formatting import digits, grouped, shortened
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.query import Filter


class NoSuchRouteError(MazeError, IndexError):
    """A place past the end of the routes."""


def no_such_route(what: str, count: int, filter: Filter) -> NoSuchRouteError:
    total = "is no route" if not count else "is only 1" if count == 1 else f"are only {_in_full(count)}"
    return NoSuchRouteError(f"there is no {what}: there {total}{' with this filter' * bool(filter)}")


def _in_full(count: int) -> str:
    return grouped(count) if len(digits(count)) <= 60 else f"about {shortened(count)}"


@contextmanager
def needs_index(feature: str) -> Iterator[None]:
    """Name the feature for whose sake the work inside went over its budget."""
    try:
        yield
    except OverBudgetError as error:
        raise OverBudgetError(f"this maze is too wide for {feature}, which {error.cause}") from None
