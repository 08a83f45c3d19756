"""How many routes take an edge, among those that take certain others."""

from collections.abc import Iterator

import numpy as np

from mazescope.routes.diagram import Diagram
from mazescope.routes.meter import Meter
from mazescope.routes.sweep import SKIP, TAKE, Array, pushed

_SECONDS_A_NODE, _BYTES_A_NODE = 1e-7, 150
WORD_LIMIT = 1 << 64


class Tally:
    """Ways from the root to each node, and from each node to the end, in Python's integers or modulo 2^64.

    Forcing an edge spoils only the first kind below its layer and the second above it. A route's next
    edge lies near its last, so most of both are still good for the next question.
    """

    def __init__(self, diagram: Diagram, meter: Meter, wide: bool) -> None:
        self._diagram, self._meter, self.wide = diagram, meter, wide
        self._forced: set[int] = set()
        one: Array = np.array([0, 1], object if wide else np.uint64)
        self._from_root, self._to_end = [one], [one]

    def copy(self) -> "Tally":
        """A tally that can be forced apart from this one, and shares its work."""
        self._ways_to_end(0)
        copy = Tally(self._diagram, self._meter, self.wide)
        copy._to_end = list(self._to_end)
        return copy

    def toggle(self, layer: int) -> None:
        """Force an edge to be taken, or set it free again."""
        self._forced ^= {layer}
        del self._from_root[layer + 1 :]
        del self._to_end[len(self._diagram) - layer :]

    def taking(self, layer: int) -> int:
        while len(self._from_root) <= layer:
            self._from_root.append(self._advanced(self._from_root[-1], len(self._from_root) - 1))
        return self._through(self._from_root[layer], layer)

    def taking_each(self) -> Iterator[int]:
        """`taking` for every layer in turn, in less memory."""
        from_root = self._from_root[0]
        for layer in range(len(self._diagram)):
            yield self._through(from_root, layer)
            from_root = self._advanced(from_root, layer)

    def _through(self, from_root: Array, layer: int) -> int:
        takers = self._diagram[layer][TAKE, : len(from_root)]
        return int(from_root.dot(self._ways_to_end(layer + 1).take(takers)))

    def _advanced(self, from_root: Array, layer: int) -> Array:
        self._check(layer)
        choices = self._diagram[layer][TAKE if layer in self._forced else SKIP :, : len(from_root)]
        return pushed(from_root, choices)

    def _ways_to_end(self, layer: int) -> Array:
        last = len(self._diagram)
        while len(self._to_end) <= last - layer:
            place = last - len(self._to_end)
            self._check(place)
            skip, take = self._diagram[place]
            ways = self._to_end[-1].take(take)
            if place not in self._forced:
                ways += self._to_end[-1].take(skip)
            self._to_end.append(ways)
        return self._to_end[last - layer]

    def _check(self, layer: int) -> None:
        nodes = self._diagram[layer].shape[1]
        self._meter.check(nodes * _SECONDS_A_NODE, nodes * _BYTES_A_NODE)
