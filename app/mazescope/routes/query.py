"""The filter, order and budget of a request for routes."""

from dataclasses import dataclass, replace
from decimal import MAX_EMAX, ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context
from enum import StrEnum
from typing import NamedTuple

from mazescope.maze import Position
from mazescope.maze.budget import DEFAULT_BUDGET as DEFAULT_BUDGET
from mazescope.maze.budget import Budget as Budget


class Count(NamedTuple):
    """A number of routes. When it is not exact, there are at least that many."""

    value: int
    exact: bool

    @property
    def is_zero(self) -> bool:
        return self.exact and self.value == 0

    @property
    def is_one(self) -> bool:
        return self.exact and self.value == 1

    def improved_by(self, other: "Count") -> "Count":
        """The exact one of two counts of the same routes, or else the higher bound."""
        return other if not self.exact and (other.exact or other.value > self.value) else self


UNKNOWN = Count(0, exact=False)
NO_ROUTE = Count(0, exact=True)
SOME = Count(1, exact=False)


class Estimate(NamedTuple):
    """An estimated number of routes, with a 95% interval. `str()` gives `about 1.5e87 (1.4e87 to 1.6e87)`."""

    value: int
    low: int
    high: int

    def about(self) -> str:
        return f"about {scientific(self.value, 2)}"

    def __str__(self) -> str:
        """Two figures, or as many more as it takes to tell the ends apart."""
        figures = 2 if 10 * (self.high - self.low) > self.value else 3
        low, high = scientific(self.low, figures, ROUND_FLOOR), scientific(self.high, figures, ROUND_CEILING)
        return f"about {scientific(self.value, figures)} ({low} to {high})"


def scientific(number: int, figures: int, rounding: str = ROUND_HALF_EVEN) -> str:
    """A number of any size to so many significant figures: `1.52e87`."""
    rounded = Context(figures, rounding, Emax=MAX_EMAX).create_decimal(number)
    return f"{rounded:.{figures - 1}e}".replace("+", "")


@dataclass(frozen=True)
class Filter:
    """Which routes to keep. It is false when it keeps them all."""

    through: frozenset[Position] = frozenset()
    avoid: frozenset[Position] = frozenset()
    collect: bool = False
    """Pass through every `L`."""
    min_moves: int | None = None
    max_moves: int | None = None
    cheapest: bool = False
    """Keep only the least-cost routes among those that the above allow."""
    via: tuple[int, ...] = ()
    """Of all those, keep the routes that begin with these flat cells. The start alone is stored as `()`."""
    cover: bool = False
    """Pass through every open cell."""

    def __post_init__(self) -> None:
        via = tuple(self.via) if len(self.via) > 1 else ()
        vars(self).update(through=frozenset(self.through), avoid=frozenset(self.avoid), via=via)

    def __bool__(self) -> bool:
        return self != EVERY_ROUTE

    @property
    def limits_moves(self) -> bool:
        return self.min_moves is not None or self.max_moves is not None

    @property
    def is_hard(self) -> bool:
        """Can finding even one such route take a long search?"""
        return bool(self.through) or self.collect or self.cover or self.limits_moves

    @property
    def without_via(self) -> "Filter":
        return replace(self, via=()) if self.via else self

    @property
    def at_any_cost(self) -> "Filter":
        return replace(self, cheapest=False)

    def allows_moves(self, moves: int) -> bool:
        return (self.min_moves or 0) <= moves and (self.max_moves is None or moves <= self.max_moves)


class Order(StrEnum):
    DFS = "dfs"
    SHORTEST = "shortest"
    LONGEST = "longest"
    RANDOM = "random"
    VARIED = "varied"


EVERY_ROUTE = Filter()


@dataclass(frozen=True)
class Query:
    """Which routes, and in what order. `seed` picks the random order."""

    filter: Filter = EVERY_ROUTE
    order: Order = Order.DFS
    seed: int = 0

    def __post_init__(self) -> None:
        vars(self)["order"] = Order(self.order)


DEFAULT_QUERY = Query()
