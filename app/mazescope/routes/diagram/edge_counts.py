"""How many routes take an edge, among those that take certain others."""

from collections.abc import Iterator
from copy import copy
from itertools import starmap

import numpy as np
from numpy.typing import DTypeLike

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, check_nodes
from mazescope.routes.diagram.sweep import DEAD, SKIP, TAKE, Array, pushed

_WORD = 1 << 64
_FLOAT_ERROR = 1.01 * 2**-53
"""The most that one rounding can add to a relative error, with room for their compounding."""


class EdgeCounts:
    """Exact counts, in machine numbers where possible, which are ten times faster and smaller.

    Overflowing words give a count modulo 2^64. A larger count also needs an estimate to within 2^63,
    which floats can give up to about 10^29, and Python's integers beyond.
    """

    def __init__(self, diagram: Diagram, count: int, meter: Meter) -> None:
        self._ways = [_PathCounts(diagram, np.uint64, meter)]
        if count >= _WORD:
            floats_suffice = count < _WORD / 2 / (_roundings(diagram, meter) * _FLOAT_ERROR)
            self._ways.append(_PathCounts(diagram, np.float64 if floats_suffice else object, meter))

    def copy(self) -> "EdgeCounts":
        """A copy with its own forced edges, which shares the arrays computed so far."""
        other = copy(self)
        other._ways = [ways.copy() for ways in self._ways]
        return other

    def toggle(self, layer: int) -> None:
        """Force an edge to be taken, or set it free again."""
        for ways in self._ways:
            ways.toggle(layer)

    def taking(self, layer: int, at_most: int) -> int:
        needed = self._ways if at_most >= _WORD else self._ways[:1]
        return _exact(*(ways.taking(layer) for ways in needed))

    def taking_each(self) -> Iterator[int]:
        """`taking` for every layer in turn, in less memory."""
        return starmap(_exact, zip(*(ways.taking_each() for ways in self._ways), strict=True))


def _exact(remainder: int, estimate: int | None = None) -> int:
    """The number nearest to the estimate that leaves this remainder."""
    return remainder if estimate is None else (estimate - remainder + _WORD // 2) // _WORD * _WORD + remainder


def _roundings(diagram: Diagram, meter: Meter) -> int:
    """The most additions and multiplications that any one route's share of a count can go through."""
    merges = (np.bincount(layer.ravel())[DEAD + 1 :].max() for layer in meter.watch(diagram, 4))
    return int(sum(merges) + 2 * len(diagram) + max(layer.shape[1] for layer in diagram))


class _PathCounts:
    """The number of paths from the root to each node, and from each node to the end, in one dtype.

    Forcing an edge invalidates only the former after its layer and the latter before it. A route's next
    edge lies near its last, so most of both stay valid.
    """

    def __init__(self, diagram: Diagram, kind: DTypeLike, meter: Meter) -> None:
        self._diagram, self._kind, self._meter = diagram, kind, meter
        self._forced: set[int] = set()
        one: Array = np.array([0, 1], kind)
        self._from_root, self._to_end = [one], [one]

    def copy(self) -> "_PathCounts":
        self._ways_to_end(0)
        other = _PathCounts(self._diagram, self._kind, self._meter)
        other._to_end = list(self._to_end)
        return other

    def toggle(self, layer: int) -> None:
        self._forced ^= {layer}
        del self._from_root[layer + 1 :]
        del self._to_end[len(self._diagram) - layer :]

    def taking(self, layer: int) -> int:
        while len(self._from_root) <= layer:
            self._from_root.append(self._advanced(self._from_root[-1], len(self._from_root) - 1))
        return self._through(self._from_root[layer], layer)

    def taking_each(self) -> Iterator[int]:
        from_root = self._from_root[0]
        for layer in range(len(self._diagram)):
            yield self._through(from_root, layer)
            from_root = self._advanced(from_root, layer)

    def _through(self, from_root: Array, layer: int) -> int:
        takers = self._diagram[layer][TAKE, : len(from_root)]
        return int(from_root.dot(self._ways_to_end(layer + 1).take(takers)))

    def _advanced(self, from_root: Array, layer: int) -> Array:
        check_nodes(len(from_root), self._meter)
        choices = self._diagram[layer][TAKE if layer in self._forced else SKIP :, : len(from_root)]
        return pushed(from_root, choices)

    def _ways_to_end(self, layer: int) -> Array:
        last = len(self._diagram)
        while len(self._to_end) <= last - layer:
            place = last - len(self._to_end)
            check_nodes(self._diagram[place].shape[1], self._meter)
            skip, take = self._diagram[place]
            ways = self._to_end[-1].take(take)
            if place not in self._forced:
                ways += self._to_end[-1].take(skip)
            self._to_end.append(ways)
        return self._to_end[last - layer]
