"""The index of a decision diagram, which can hold the routes of any filter."""

from collections.abc import Iterator

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, least_weights, taking_all, within
from mazescope.routes.diagram.edge_counts import EdgeCounts, ForcedEdges, LeastWeights
from mazescope.routes.diagram.lengths import lengths_of
from mazescope.routes.diagram.sweep import count_of
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.passages import Run
from mazescope.routes.index.heat import Traffic, traffic_of
from mazescope.routes.index.prefix_tree import Prefix, TreeEnds
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.query import Count

_BYTES_PER_NODE = 80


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


class FullIndex(TreeIndex):
    """A route that has every edge of a path from the start begins with that path, so a node forces edges."""

    def __init__(self, chain: Chain, diagram: Diagram, meter: Meter) -> None:
        super().__init__(TreeEnds.of(chain.passages), count_of(diagram, meter), meter)
        self.passages, self.chain, self.diagram = chain.passages, chain, diagram
        self.bytes_to_browse = _BYTES_PER_NODE * sum(layer.shape[1] for layer in diagram)
        self._forced = ForcedEdges(diagram, meter)
        self._counts = EdgeCounts(self._forced, self.count)
        self._fewest = LeastWeights(self._forced, chain.moves())
        self._negated_most = LeastWeights(self._forced, [-moves for moves in chain.moves()])

    def _layer(self, node: Prefix) -> int:
        assert node.parent
        return self.chain.layer_of[node.parent.end, node.run[0]]

    def _enter(self, node: Prefix) -> None:
        super()._enter(node)
        self._forced.push(self._layer(node))

    def _leave(self) -> None:
        super()._leave()
        self._forced.pop()

    def _make_children(self, node: Prefix) -> list[Prefix]:
        layer_of, junction = self.chain.layer_of, node.end
        runs = [run for run in self.passages.onward(junction) if run[-1] not in self._visited]
        runs = [run for run in runs if (junction, run[0]) in layer_of]
        children, left = [], node.count.value
        for run in runs:
            count = left if run is runs[-1] else self._counts.taking(layer_of[junction, run[0]], left)
            if count:
                children.append(node.child(run, Count(count, exact=True)))
                left -= count
            if not left:
                break
        return children

    def _find_fewest(self, node: Prefix) -> int:
        return self._fewest.taking(self._layer(node))

    def most_moves(self, node: Prefix) -> int:
        if not node.parent:
            return max(map(self.most_moves, self.children(node)))
        self._focus(node.parent)
        return -self._negated_most.taking(self._layer(node))

    def used_runs(self, node: Prefix) -> Iterator[tuple[int, Run]]:
        self._focus(node)
        for edge, fewest in zip(self.chain.edges, self._fewest.taking_each(), strict=True):
            if fewest != LeastWeights.NONE:
                yield edge.tail, edge.run

    def restricted(self, node: Prefix) -> "FullIndex":
        layers = {self._layer(each) for each in node.lineage()[1:]}
        return FullIndex(self.chain, taking_all(self.diagram, layers, self._meter), self._meter)

    def traffic(self) -> Traffic:
        self._focus(self.root)
        uses = zip(self.chain.edges, self._counts.taking_each(), strict=True)
        return traffic_of(self.passages, self.count, ((edge.tail, edge.run, routes) for edge, routes in uses))

    def lengths(self) -> dict[int, int]:
        return lengths_of(self.diagram, self.chain.moves(), self._meter)
