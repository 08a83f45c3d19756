"""The lightest route that has not been listed, with no index, under weights that change after each one.

The listed routes form a tree from the start. Any other route follows that tree, leaves it by one edge, and
goes on to a goal. One Dijkstra's search back from the goals gives each such edge a lower bound, and the
edges are tried in that order, each with A* round the junctions that its routes have already passed.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, TypeVar

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import breadth_first
from mazescope.routes.graph.passages import Passages, Path, Run

Entry = TypeVar("Entry", bound=tuple[Any, ...])
Uses = Sequence[int]
"""For each cell, how many of the listed routes pass it."""


@dataclass(slots=True, eq=False)
class _Listed:
    """The beginning that some listed routes share. An edge is an index into the search's runs."""

    parent: "_Listed | None"
    run: Run
    """The cells that it adds to its parent's."""
    open_edges: list[int]
    """Those that may still lead to a route that is not listed."""
    children: "dict[int, _Listed]" = field(default_factory=dict)

    def runs_back(self) -> Iterator[Run]:
        node: _Listed | None = self
        while node:
            yield node.run
            node = node.parent


class _Candidate(NamedTuple):
    weight: int
    is_bound: bool
    """If not, `weight` is that of a whole route."""
    serial: int
    node: _Listed
    so_far: int
    """The weight up to the end of the first of `edges`."""
    edges: list[int]
    """The edge out of `node`, and once they are known, those on to a goal."""


class UnlistedSearch:
    def __init__(self, passages: Passages, onward: Callable[[int], list[Run]], meter: Meter) -> None:
        """`onward` gives the runs that a route may take from a junction."""
        self._goals, self._meter = passages.goals, meter
        self._runs: list[Run] = []
        self._costs: list[int] = []
        self._edges_from: dict[int, list[int]] = defaultdict(list)
        self._edges_into: dict[int, list[tuple[int, int]]] = defaultdict(list)
        """Each with the junction that it leaves."""
        reached = breadth_first([passages.start], lambda junction: [run[-1] for run in onward(junction)])
        for junction in meter.watch(reached):
            for run in onward(junction):
                self._edges_from[junction].append(len(self._runs))
                self._edges_into[run[-1]].append((len(self._runs), junction))
                self._runs.append(run)
                self._costs.append(passages.cost_of(junction, run))
        self._root = self._node(None, (passages.start,))
        self._weights: list[int] = []
        self._to_goal: dict[int, int] = {}

    def take_least_used(self, uses: Uses) -> Path | None:
        unit = sum(self._costs) + 1  # so that one shared cell outweighs any difference in cost
        self._weights = [
            (uses[run[0]] * (len(run) - 1) + uses[run[-1]]) * unit + cost
            for run, cost in zip(self._runs, self._costs, strict=True)
        ]
        self._to_goal = self._weights_to_goals()
        if (best := self._lightest()) is None:
            return None
        node = best.node
        for edge in best.edges:
            node.children[edge] = self._node(node, self._runs[edge])
            node = node.children[edge]
        return tuple(cell for run in reversed(list(node.runs_back())) for cell in run)

    def _node(self, parent: _Listed | None, run: Run) -> _Listed:
        return _Listed(parent, run, list(self._edges_from[run[-1]]))

    def _weights_to_goals(self) -> dict[int, int]:
        least = dict.fromkeys(self._goals, 0)
        heap = sorted((0, goal) for goal in self._goals)
        for weight, junction in self._meter.watch(_popped(heap)):
            if weight > least[junction]:
                continue
            for edge, tail in self._edges_into[junction]:
                new = weight + self._weights[edge]
                if new < least.get(tail, new + 1):
                    least[tail] = new
                    heappush(heap, (new, tail))
        return least

    def _lightest(self) -> _Candidate | None:
        heap: list[_Candidate] = []
        serials = count(0, -1)  # of equal bounds the latest comes first, which goes deep quickly

        def offer_edges_of(node: _Listed, before: int) -> None:
            for edge in reversed(node.open_edges):
                if (rest := self._to_goal.get(self._runs[edge][-1])) is not None:
                    so_far = before + self._weights[edge]
                    heappush(heap, _Candidate(so_far + rest, True, next(serials), node, so_far, [edge]))

        offer_edges_of(self._root, 0)
        for candidate in self._meter.watch(_popped(heap), 16):
            _, is_bound, serial, node, so_far, [edge, *_] = candidate
            if not is_bound:
                return candidate
            child = node.children.get(edge)
            if child and child.open_edges:
                offer_edges_of(child, so_far)
            elif not child and (way := self._way_to_goal(node, edge)):
                edges, weight = way
                heappush(heap, _Candidate(so_far + weight, False, serial, node, so_far, edges))
            else:
                node.open_edges.remove(edge)
        return None

    def _way_to_goal(self, node: _Listed, first: int) -> tuple[list[int], int] | None:
        """The edges from `first` on, and the weight of those after it."""
        done = {run[-1] for run in node.runs_back()}
        edge_before: dict[int, int | None] = {}
        rest = self._to_goal[self._runs[first][-1]]
        heap: list[tuple[int, int, int, int | None]] = [(rest, rest, first, None)]
        for total, rest, edge, before in self._meter.watch(_popped(heap)):
            junction = self._runs[edge][-1]
            if junction in done:
                continue
            done.add(junction)
            edge_before[edge] = before
            if junction in self._goals:
                return _edges_up_to(edge, edge_before), total
            for onward in self._edges_from[junction]:
                if (left := self._to_goal.get(self._runs[onward][-1])) is not None:
                    heappush(heap, (total - rest + self._weights[onward] + left, left, onward, edge))
        return None


def _edges_up_to(last: int, edge_before: dict[int, int | None]) -> list[int]:
    edges = [last]
    while (before := edge_before[edges[-1]]) is not None:
        edges.append(before)
    return edges[::-1]


def _popped(heap: list[Entry]) -> Iterator[Entry]:
    """The least entry each time, of a heap that may grow meanwhile."""
    while heap:
        yield heappop(heap)
