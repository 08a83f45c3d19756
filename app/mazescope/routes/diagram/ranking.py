"""A diagram's routes by rising weight, found as they are needed."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, least_ahead
from mazescope.routes.diagram.sweep import DEAD, SKIP, TAKE
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.passages import Path

Swerves = tuple[int, ...]
"""A route, as the layers at which it passes up the better choice."""


class Ranking:
    """Each route is an earlier one with one more swerve. Finding a route puts just two more in line."""

    def __init__(self, chain: Chain, diagram: Diagram, weights: Sequence[int], meter: Meter) -> None:
        self._chain, self._diagram, self._weights, self._meter = chain, diagram, weights, meter
        self._least = least_ahead(diagram, weights, meter)
        self._found: list[Swerves] = []
        # Each in line: its weight above the least, its swerves, and the price of its last swerve.
        self._in_line: list[tuple[int, Swerves, int]] = [(0, (), 0)]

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
        weight, swerves, price = heappop(self._in_line)
        self._found.append(swerves)
        self._line_up(swerves, weight, beyond=(-1, -1))
        if swerves:
            self._line_up(swerves[:-1], weight - price, beyond=(price, swerves[-1]))

    def _line_up(self, swerves: Swerves, weight: int, beyond: tuple[int, int]) -> None:
        """Add a route with one more swerve at the end: the next by price and layer after `beyond`."""
        last = swerves[-1] if swerves else -1
        options = [
            (price, layer)
            for layer, _, price in self._choices(swerves)
            if price is not None and layer > last and (price, layer) > beyond
        ]
        if options:
            price, layer = min(options)
            heappush(self._in_line, (weight + price, (*swerves, layer), price))

    def _choices(self, swerves: Swerves) -> Iterator[tuple[int, int, int | None]]:
        """Each layer, the route's choice there, and the price of swerving if there is another choice."""
        node = 1
        for place, layer in enumerate(self._diagram):
            skip, take = layer.item(SKIP, node), layer.item(TAKE, node)
            if DEAD in (skip, take):
                choice, price = int(skip == DEAD), None
            else:
                ahead = self._least[place + 1]
                saving = ahead.item(skip) - ahead.item(take) - self._weights[place]
                choice, price = int((saving > 0) != (place in swerves)), abs(saving)
            node = take if choice == TAKE else skip
            yield place, choice, price
