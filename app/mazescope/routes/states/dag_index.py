"""The index of a `RouteDag`."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from mazescope.maze import Maze
from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import breadth_first
from mazescope.routes.graph.passages import Run
from mazescope.routes.index.heat import Traffic
from mazescope.routes.index.prefix_tree import Prefix, TreeEnds
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.query import Count
from mazescope.routes.states.dag import END, RouteDag
from mazescope.routes.states.dag_heat import dag_traffic


class DagIndex(TreeIndex):
    """A prefix's `state` is its node."""

    def __init__(self, maze: Maze, dag: RouteDag, meter: Meter) -> None:
        super().__init__(TreeEnds(maze, dag.root, {END}), dag.counts[dag.root], meter)
        self.dag = dag

    def _make_children(self, node: Prefix) -> list[Prefix]:
        counts = self.dag.counts
        return [
            node.child(leg.cells, Count(counts[leg.end], True), leg.end) for leg in self.dag.legs[node.state]
        ]

    @cached_property
    def _fewest_left(self) -> dict[int, int]:
        return self.dag.extremes(lambda leg: len(leg.cells), min, self._meter)

    @cached_property
    def _most_left(self) -> dict[int, int]:
        return self.dag.extremes(lambda leg: len(leg.cells), max, self._meter)

    def _find_fewest(self, node: Prefix) -> int:
        return node.moves + self._fewest_left[node.state]

    def most_moves(self, node: Prefix) -> int:
        return node.moves + self._most_left[node.state]

    def used_runs(self, node: Prefix) -> Iterator[tuple[int, Run]]:
        legs = self.dag.legs
        for reached in breadth_first([node.state], lambda each: [leg.end for leg in legs[each]]):
            for leg in legs[reached]:
                yield leg.cells[-1], leg.cells

    def restricted(self, node: Prefix) -> "DagIndex":
        return DagIndex(
            self.maze, self.dag.beginning_with(node.path()[1:], node.state, self._meter), self._meter
        )

    def traffic(self) -> Traffic:
        return dag_traffic(self.dag, len(self.maze.tiles), self.maze.rules.lets_routes_cross, self._meter)

    def lengths(self) -> dict[int, int]:
        arriving = {self.dag.root: Counter({0: 1})} if self.count else {END: Counter[int]()}
        for node, legs in self._meter.watch(reversed(self.dag.legs.items()), 16):
            by_moves = arriving.pop(node) if legs else Counter()
            for leg in legs:
                onward = arriving.setdefault(leg.end, Counter())
                for moves, ways in by_moves.items():
                    onward[moves + len(leg.cells)] += ways
        return dict(sorted(arriving[END].items()))
