from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, IMPROVE, MEET, Event, Kind, Search, path_to


def bidirectional(grid: Grid) -> Search:
    """Dijkstra from both ends at once: least cost."""
    out, back = Outward(grid), Backward(grid)
    yield from out.begin([grid.start])
    yield from back.begin(sorted(grid.goals))
    best, meeting = inf, NOWHERE
    if grid.start in grid.goals:
        best, meeting = 0, grid.start
    # First contact is not enough. Stop only when
    # no two frontier cells could beat the best.
    while out.least() + back.least() < best:
        side = min(out, back, key=Side.least)
        cell = side.take()
        yield side.expand, cell, side.parent[cell]
        for near, new in side.moves(cell):
            if new < side.cost_of(near):
                yield side.add(near, cell, new)
            via = out.cost_of(near) + back.cost_of(near)
            if via < best:
                best, meeting = via, near
                yield MEET, near, out.parent[near]
    if meeting == NOWHERE:
        return None
    yield FOUND, meeting, out.parent[meeting]
    first = path_to(meeting, out.parent)
    second = path_to(meeting, back.parent)
    return first + second[-2::-1]


class Side:
    """One of the two searches: a heap of cells, cheapest first and then oldest first."""

    added: Kind
    improved: Kind
    expand: Kind

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.heap: list[tuple[float, int, int]] = []
        self.cost: dict[int, float] = {}
        self.parent: dict[int, int] = {}
        self._age = count()

    def moves(self, cell: int) -> list[tuple[int, float]]:
        """Each cell one move further on this side, with its cost by way of `cell`."""
        raise NotImplementedError

    def begin(self, roots: Iterable[int]) -> Iterator[Event]:
        return (self.add(root, NOWHERE, 0) for root in roots)

    def add(self, cell: int, parent: int, cost: float) -> Event:
        kind = self.improved if cell in self.cost else self.added
        self.cost[cell], self.parent[cell] = cost, parent
        heappush(self.heap, (cost, next(self._age), cell))
        return kind, cell, parent

    def cost_of(self, cell: int) -> float:
        return self.cost.get(cell, inf)

    def least(self) -> float:
        """The lowest cost on the frontier, after dropping outdated entries."""
        while self.heap and self.heap[0][0] > self.cost[self.heap[0][2]]:
            heappop(self.heap)
        return self.heap[0][0] if self.heap else inf

    def take(self) -> int:
        return heappop(self.heap)[2]


class Outward(Side):
    added, improved, expand = ADD, IMPROVE, EXPAND

    def moves(self, cell: int) -> list[tuple[int, float]]:
        return [(near, self.cost[cell] + self.grid.cost(cell, near)) for near in self.grid.neighbours(cell)]


class Backward(Side):
    added, improved, expand = Kind.ADD_BACK, Kind.IMPROVE_BACK, Kind.EXPAND_BACK

    def moves(self, cell: int) -> list[tuple[int, float]]:
        return [(near, self.cost[cell] + self.grid.cost(near, cell)) for near in self.grid.predecessors(cell)]
