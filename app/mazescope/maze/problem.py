"""All that a search needs to know. A *state* is a number: in a plain maze, just a cell."""

from collections.abc import Callable, Container
from typing import Any, NamedTuple, Protocol

from mazescope.maze.tiles import CLOCKWISE

Distance = Callable[[int, int], float]
"""A lower bound on the cost of crossing so many rows and columns."""


class Passed(Protocol):
    """A set of states that also contains any other state at the same position."""

    def __contains__(self, state: object, /) -> bool: ...
    def add(self, state: int, /) -> None: ...
    def remove(self, state: int, /) -> None: ...


class SearchProblem(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def goals(self) -> Container[int]: ...

    def neighbours(self, state: int, order: tuple[int, ...] = CLOCKWISE, /) -> list[int]:
        """The states one move on, in the `order` of the directions."""

    def cost(self, state: int, neighbour: int, /) -> float: ...

    def estimate(self, state: int, /) -> float:
        """A lower bound on the cost of reaching a goal."""

    def new_path(self) -> Passed:
        """An empty set, for the states of a path that must repeat no position."""


class _Parts(NamedTuple):
    start: int
    goals: Container[int]
    neighbours: Callable[..., list[int]]
    cost: Callable[[int, int], float]
    estimate: Callable[[int], float]
    new_path: Callable[[], Passed]


def altered(problem: SearchProblem, **parts: Any) -> SearchProblem:
    """The same problem with some of its parts replaced."""
    own = problem.start, problem.goals, problem.neighbours, problem.cost, problem.estimate, problem.new_path
    return _Parts(*own)._replace(**parts)
