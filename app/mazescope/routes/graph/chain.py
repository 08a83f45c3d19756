"""A maze's blocks in order, each with the plan for its frontier search."""

from collections.abc import Collection
from functools import partial
from math import prod

from mazescope.maze import MazeError
from mazescope.maze.grid import GRAIN
from mazescope.routes.budget import BeyondAnyBudgetError, Meter
from mazescope.routes.diagram.frontier import SweepPlan, plan_sweep
from mazescope.routes.graph.blocks import SINK, Edge, blocks_of
from mazescope.routes.graph.edge_order import FASTEST, Ordering, ordered_edges
from mazescope.routes.graph.passages import Passages

MOST_WEIGHT = 1 << 60


class Chain:
    """Every edge that a route may use, in the order of the search. Empty if there is no route."""

    def __init__(
        self,
        passages: Passages,
        meter: Meter,
        inside: Collection[int] | None = None,
        ordering: Ordering = FASTEST,
    ) -> None:
        self.passages, self._meter = passages, meter
        self.edges: list[Edge] = []
        self.plans: list[SweepPlan] = []
        self.layer_of: dict[tuple[int, int], int] = {}
        """The place in `edges` of a run, by its junction and first cell."""
        for block in meter.watch(blocks_of(passages, meter, inside)):
            edges = ordered_edges(block, passages.maze.columns, ordering, meter)
            if not edges:
                raise BeyondAnyBudgetError(
                    f"would have to follow more than {ordering.widest} passages side by side"
                )
            for layer, edge in enumerate(edges, len(self.edges)):
                self.layer_of[edge.name] = layer
                if not block.directed and edge.tail != block.entry and edge.head != block.exit:
                    self.layer_of[edge.reverse_name] = layer
            self.edges += edges
            self.plans.append(plan_sweep(block, edges, passages.required, meter))

    def count(self) -> int:
        """Count the routes through the required cells, of any length, without keeping a diagram."""
        hard = [plan for plan in self.plans if len(plan.steps) > 1]
        if not hard:
            return int(bool(self.plans))
        from mazescope.routes.diagram.sweep import count_block, sweep_all

        return prod(self._meter.watch(sweep_all(hard, partial(count_block, meter=self._meter), self._meter)))

    def moves(self) -> list[int]:
        return [len(edge.run) for edge in self.edges]

    def weights(self) -> list[int]:
        """For each edge, a number whose sum over a route rises with the route's cost.

        Costs are paid on entering, so an edge's cost depends on its direction. Sharing each junction's
        cost between the edges on either side of it gives a weight that does not.
        """
        passages = self.passages
        costs, unit = passages.maze.costs, GRAIN if passages.maze.diagonal else 1

        def cost(vertex: int) -> int:
            return 0 if vertex == SINK else unit * (costs[vertex] if costs else 1)

        edges = self._meter.watch(self.edges)
        weights = [2 * passages.cost_of(tail, run) + cost(tail) - cost(head) for tail, head, run in edges]
        if sum(map(abs, weights)) > MOST_WEIGHT:
            raise MazeError("the costs are too large to sort the routes by")
        return weights
