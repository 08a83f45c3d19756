"""A diagram's routes by rising weight, found as they are needed."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, least_weights
from mazescope.routes.diagram.sweep import DEAD, SKIP, TAKE
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.passages import Path

Deviations = tuple[int, ...]
"""A route, as the layers at which it takes the heavier choice."""


class Ranking:
    """Each route is an earlier one with one more deviation, and adds at most two candidates to a heap."""

    def __init__(self, chain: Chain, diagram: Diagram, weights: Sequence[int], meter: Meter) -> None:
        self._chain, self._diagram, self._weights, self._meter = chain, diagram, weights, meter
        self._least = least_weights(diagram, weights, meter)
        self._found: list[Deviations] = []
        # Each candidate: its weight above the least, its deviations, and the last one's extra weight.
        self._candidates: list[tuple[int, Deviations, int]] = [(0, (), 0)]

    def path(self, place: int) -> Path:
        for _ in self._meter.pace(place + 1 - len(self._found)):
            self._find_next()
        taken = {layer for layer, choice, _ in self._choices(self._found[place]) if choice == TAKE}
        passages, layer_of = self._chain.passages, self._chain.layer_of
        path = [passages.start]
        while taken:
            run = next(run for run in passages.onward(path[-1]) if layer_of.get((path[-1], run[0])) in taken)
            taken.remove(layer_of[path[-1], run[0]])
            path += run
        return tuple(path)

    def _find_next(self) -> None:
        weight, deviations, extra = heappop(self._candidates)
        self._found.append(deviations)
        self._add_candidate(deviations, weight, beyond=(-1, -1))
        if deviations:
            self._add_candidate(deviations[:-1], weight - extra, beyond=(extra, deviations[-1]))

    def _add_candidate(self, deviations: Deviations, weight: int, beyond: tuple[int, int]) -> None:
        """Add the route with one more deviation: the next after `beyond` by extra weight and layer."""
        last = deviations[-1] if deviations else -1
        options = [
            (extra, layer)
            for layer, _, extra in self._choices(deviations)
            if extra is not None and layer > last and (extra, layer) > beyond
        ]
        if options:
            extra, layer = min(options)
            heappush(self._candidates, (weight + extra, (*deviations, layer), extra))

    def _choices(self, deviations: Deviations) -> Iterator[tuple[int, int, int | None]]:
        """Each layer, the route's choice there, and the extra weight of deviating, if that is possible."""
        node = 1
        for place, layer in enumerate(self._diagram):
            skip, take = layer.item(SKIP, node), layer.item(TAKE, node)
            if DEAD in (skip, take):
                choice, extra = TAKE if skip == DEAD else SKIP, None
            else:
                ahead = self._least[place + 1]
                saving = ahead.item(skip) - ahead.item(take) - self._weights[place]
                better, worse = (TAKE, SKIP) if saving > 0 else (SKIP, TAKE)
                choice, extra = worse if place in deviations else better, abs(saving)
            node = take if choice == TAKE else skip
            yield place, choice, extra
