"""The least-cost routes. They form an acyclic graph, so they can be indexed however wide the maze is."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import breadth_first
from mazescope.routes.graph.passages import Passages, Run
from mazescope.routes.index.heat import Traffic, traffic_of
from mazescope.routes.index.prefix_tree import Prefix, TreeEnds
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.query import Count


class CheapestIndex(TreeIndex):
    """Dijkstra's search, then the number of cheapest ways on from each junction."""

    def __init__(
        self, passages: Passages, meter: Meter, cost_of: Callable[[int, Run], int] | None = None
    ) -> None:
        self.passages, self._meter, self._cost_of = passages, meter, cost_of or passages.cost_of
        self._cost = {passages.start: 0}
        self._ways: dict[int, int] = {}
        """Cheapest ways to a goal from each junction on a cheapest route, the farthest first."""
        for junction in meter.watch(reversed(self._settled())):
            if junction in passages.goals:
                self._ways[junction] = 1
            elif runs := self.choices(junction):
                self._ways[junction] = sum(self._ways[run[-1]] for run in runs)
        super().__init__(TreeEnds.of(passages), self._ways.get(passages.start, 0), meter)

    def _settled(self) -> "array[int]":
        """The junctions that cost no more to reach than the nearest goal, the cheapest first."""
        passages, cost, settled = self.passages, self._cost, array("i")
        heap, least = [(0, passages.start)], None
        while heap and (least is None or heap[0][0] == least):
            so_far, junction = heappop(heap)
            if so_far > cost[junction]:
                continue
            self._meter.check()
            settled.append(junction)
            if junction in passages.goals:
                least = so_far
            for run in passages.onward(junction):
                new = so_far + self._cost_of(junction, run)
                if new < cost.get(run[-1], new + 1):
                    cost[run[-1]] = new
                    heappush(heap, (new, run[-1]))
        return settled

    def choices(self, junction: int) -> list[Run]:
        """The runs from a junction that some cheapest route takes."""
        cost, cost_of = self._cost, self._cost_of
        runs = [run for run in self.passages.onward(junction) if run[-1] in self._ways]
        return [run for run in runs if cost[junction] + cost_of(junction, run) == cost[run[-1]]]

    def _make_children(self, node: Prefix) -> list[Prefix]:
        return [node.child(run, Count(self._ways[run[-1]], exact=True)) for run in self.choices(node.end)]

    @cached_property
    def _moves_left(self) -> dict[int, tuple[int, int]]:
        """The fewest and the most moves from each junction to a goal."""
        left: dict[int, tuple[int, int]] = {}
        for junction in self._meter.watch(self._ways):
            moves = [len(run) + rest for run in self.choices(junction) for rest in left[run[-1]]]
            left[junction] = min(moves, default=0), max(moves, default=0)
        return left

    def _find_fewest(self, node: Prefix) -> int:
        return node.moves + self._moves_left[node.end][0]

    def most_moves(self, node: Prefix) -> int:
        return node.moves + self._moves_left[node.end][1]

    def used_runs(self, node: Prefix) -> Iterator[tuple[int, Run]]:
        reached = breadth_first([node.end], lambda junction: [run[-1] for run in self.choices(junction)])
        for junction in self._meter.watch(reached):
            for run in self.choices(junction):
                yield junction, run

    def restricted(self, node: Prefix) -> "CheapestIndex":
        return CheapestIndex(self.passages.narrowed(node.path()), self._meter)

    def traffic(self) -> Traffic:
        return traffic_of(self.passages, self.count, self._uses())

    def _uses(self) -> Iterator[tuple[int, Run, int]]:
        arriving = Counter({self.passages.start: 1})
        for junction in self._meter.watch(reversed(self._ways)):
            ways_here = arriving.pop(junction)
            for run in self.choices(junction):
                arriving[run[-1]] += ways_here
                yield junction, run, ways_here * self._ways[run[-1]]

    def lengths(self) -> dict[int, int]:
        arriving, finished = {self.passages.start: Counter({0: 1})}, Counter[int]()
        for junction in self._meter.watch(reversed(self._ways), 16):
            by_moves = arriving.pop(junction)
            if junction in self.passages.goals:
                finished += by_moves
            for run in self.choices(junction):
                onward = arriving.setdefault(run[-1], Counter())
                for moves, ways in by_moves.items():
                    onward[moves + len(run)] += ways
        return dict(sorted(finished.items()))
