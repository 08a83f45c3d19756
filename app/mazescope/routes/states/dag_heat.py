"""The heat of a `RouteDag`. A route that passes a cell or makes a move twice counts once."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise

from mazescope.routes.budget import Meter
from mazescope.routes.index.heat import Traffic, share_of
from mazescope.routes.states.dag import RouteDag

LegName = tuple[int, int]
"""A node, and the index of one of its legs."""


def dag_traffic(dag: RouteDag, size: int, may_repeat: bool, meter: Meter) -> Traffic:
    import numpy as np

    by_cell, by_move = _legs_by_cell_and_move(dag, meter)
    counter = _UseCounter(dag, may_repeat, meter)
    share = cache(lambda legs: share_of(counter.routes_taking_any(legs), dag.counts[dag.root]))
    heat = np.zeros(size)
    heat[list(by_cell)] = [share(tuple(legs)) for legs in meter.watch(by_cell.values())]
    heat[dag.start] = bool(dag.legs)
    sources, targets = np.array(list(by_move), np.intp).reshape(-1, 2).T
    return Traffic(
        heat, sources, targets, np.array([share(tuple(legs)) for legs in meter.watch(by_move.values())])
    )


def _legs_by_cell_and_move(
    dag: RouteDag, meter: Meter
) -> tuple[dict[int, list[LegName]], dict[tuple[int, int], list[LegName]]]:
    """The legs that enter each cell, and those that make each move in either direction, the highest first."""
    by_cell, by_move, cell_at = defaultdict(list), defaultdict(list), {dag.root: dag.start}
    for node, legs in meter.watch(reversed(dag.legs.items())):
        for index, leg in enumerate(legs):
            cell_at[leg.end] = leg.cells[-1]
            for cell in set(leg.cells):
                by_cell[cell].append((node, index))
            for move in {(min(move), max(move)) for move in pairwise((cell_at[node], *leg.cells))}:
                by_move[move].append((node, index))
    return by_cell, by_move


class _UseCounter:
    def __init__(self, dag: RouteDag, may_repeat: bool, meter: Meter) -> None:
        self._dag, self._may_repeat, self._meter, self._nodes = dag, may_repeat, meter, list(dag.legs)
        self._arriving = Counter({dag.root: 1})
        for node, legs in meter.watch(reversed(dag.legs.items())):
            for leg in legs:
                self._arriving[leg.end] += self._arriving[node]

    def routes_taking_any(self, names: tuple[LegName, ...]) -> int:
        """Each route is counted at the first of these legs that it takes."""
        dag = self._dag
        earlier = self._having_taken(names) if self._may_repeat else Counter()
        ends = ((node, dag.legs[node][index].end) for node, index in names)
        return sum((self._arriving[node] - earlier[node]) * dag.counts[end] for node, end in ends)

    def _having_taken(self, names: tuple[LegName, ...]) -> Counter[int]:
        """For the nodes among these legs, how many of the ways there have taken one already."""
        taken, wanted = Counter[int](), set(names)
        between = self._nodes[
            bisect_right(self._nodes, names[-1][0]) : bisect_left(self._nodes, names[0][0]) + 1
        ]
        for node in self._meter.watch(reversed(between)):
            for index, leg in enumerate(self._dag.legs[node]):
                if ways := self._arriving[node] if (node, index) in wanted else taken[node]:
                    taken[leg.end] += ways
        return taken
