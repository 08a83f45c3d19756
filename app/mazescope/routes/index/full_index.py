"""The index of a decision diagram, which can hold the routes of any filter."""

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, least_weights, within
from mazescope.routes.diagram.edge_counts import EdgeCounts
from mazescope.routes.diagram.lengths import lengths_of
from mazescope.routes.diagram.sweep import count_of
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.passages import Run
from mazescope.routes.index.heat import Heat, heat_of
from mazescope.routes.index.route_index import Index, PrefixCounter


def filtered(diagram: Diagram, chain: Chain, meter: Meter) -> Diagram:
    """Apply the part of the filter that concerns whole routes: their moves, then their cost."""
    filter = chain.passages.filter
    if diagram and filter.limits_moves:
        moves = chain.moves()
        fewest, most = int(least_weights(diagram, moves, meter)[0][1]), sum(moves)
        low = min(max(filter.min_moves or 0, fewest), most + 1)
        high = most if filter.max_moves is None else min(filter.max_moves, most)
        diagram = within(diagram, moves, low - fewest, high - fewest, meter) if low <= high else []
    if diagram and filter.cheapest:
        diagram = within(diagram, chain.weights(), 0, 0, meter)
    return diagram


class FullIndex(Index):
    def __init__(self, chain: Chain, diagram: Diagram, meter: Meter) -> None:
        self.passages, self.chain, self.diagram, self._meter = chain.passages, chain, diagram, meter
        self.count = count_of(meter.watch(diagram, 4))
        self._counts = EdgeCounts(diagram, self.count, meter)

    def counter(self) -> PrefixCounter:
        return _DiagramCounter(self.chain, self._counts.copy())

    def heat(self) -> Heat:
        uses = zip(self.chain.edges, self._counts.taking_each(), strict=True)
        return heat_of(self.passages, self.count, ((edge.tail, edge.run, routes) for edge, routes in uses))

    def lengths(self) -> dict[int, int]:
        return lengths_of(self.diagram, self.chain.moves(), self._meter)


class _DiagramCounter(PrefixCounter):
    """A route that has every edge of a path from the start must begin with that path."""

    def __init__(self, chain: Chain, counts: EdgeCounts) -> None:
        self._onward, self._layer_of, self._counts = chain.passages.onward, chain.layer_of, counts
        self._visited: set[int] = set()

    def choices(self, junction: int) -> list[Run]:
        runs = self._onward(junction)
        return [run for run in runs if run[-1] not in self._visited and (junction, run[0]) in self._layer_of]

    def count_via(self, junction: int, run: Run, at_most: int) -> int:
        return self._counts.taking(self._layer_of[junction, run[0]], at_most)

    def toggle(self, junction: int, run: Run) -> None:
        self._visited ^= {run[-1]}
        self._counts.toggle(self._layer_of[junction, run[0]])
