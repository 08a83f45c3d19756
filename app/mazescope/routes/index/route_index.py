"""A set of routes that can be counted and numbered without visiting them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from mazescope.routes.graph.passages import Passages, Path, Run
from mazescope.routes.index.heat import Heat, heat_of


class PrefixCounter:
    """Counts the routes that begin with a path, as it grows and shrinks. This base class has none."""

    def choices(self, junction: int) -> list[Run]:
        """In DFS order, runs from the end of the path that include all those that some route takes."""
        return []

    def count_via(self, junction: int, run: Run, at_most: int) -> int:
        return 0

    def toggle(self, junction: int, run: Run) -> None:
        """Add this run to the path, or remove it again."""


@dataclass
class _Fork:
    junction: int
    untried: list[Run]
    routes_left: int
    arrival: Run


class Index(ABC):
    passages: Passages
    count: int

    def counter(self) -> PrefixCounter:
        return PrefixCounter()

    @abstractmethod
    def heat(self) -> Heat: ...

    @abstractmethod
    def lengths(self) -> dict[int, int]:
        """How many routes have each number of moves, from the fewest up."""

    def paths(self, first: int) -> Iterator[Path]:
        """The routes in DFS order from place `first`. Branches before it are counted and passed over."""
        if first >= self.count:
            return
        counter, start = self.counter(), self.passages.start
        path, forks = [start], [_Fork(start, counter.choices(start), self.count, ())]
        while forks[-1].routes_left or len(forks) > 1:
            fork = forks[-1]
            if not fork.routes_left:
                forks.pop()
                counter.toggle(forks[-1].junction, fork.arrival)
                del path[-len(fork.arrival) :]
                continue
            run, left = fork.untried.pop(0), fork.routes_left
            routes = counter.count_via(fork.junction, run, left) if fork.untried else left
            fork.routes_left -= routes
            if first >= routes:
                first -= routes
            elif run[-1] in self.passages.goals:
                yield (*path, *run)
            else:
                path += run
                counter.toggle(fork.junction, run)
                forks.append(_Fork(run[-1], counter.choices(run[-1]), routes, run))


class TrivialIndex(Index):
    """There is no route, or only the route of 0 moves from a start that is a goal."""

    def __init__(self, passages: Passages) -> None:
        self.passages = passages
        self.count = int(passages.starts_on_goal and passages.allows([passages.start]))

    def paths(self, first: int) -> Iterator[Path]:
        return iter([(self.passages.start,)] if first < self.count else [])

    def heat(self) -> Heat:
        return heat_of(self.passages, self.count, [])

    def lengths(self) -> dict[int, int]:
        return {0: 1} if self.count else {}
