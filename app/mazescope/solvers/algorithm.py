"""The description of a built-in algorithm."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

from mazescope.maze import Grid
from mazescope.solvers.events import Search

Frontier = Literal["queue", "stack", "heap", "path"]
Rank = Callable[[float, float], tuple[float, ...]]


@dataclass(frozen=True)
class Algorithm:
    name: str
    frontier: Frontier
    """The container of the cells waiting to be expanded."""
    rank: Rank | None = None
    """For a heap: a cell's priority and tie-breaks, from its distance and estimate. Then the oldest wins."""

    @property
    def search(self) -> Callable[[Grid], Search]:
        search: Callable[[Grid], Search] = getattr(import_module(f"{__package__}.{self.name}"), self.name)
        return search

    @property
    def summary(self) -> str:
        return self.search.__doc__ or ""
