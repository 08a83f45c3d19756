"""How many routes take an edge, and how light they can be, among those that take certain other edges."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import DTypeLike

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, check_nodes
from mazescope.routes.diagram.states import Array
from mazescope.routes.diagram.sweep import DEAD, SKIP, TAKE

_WORD = 1 << 64
_PRIMES = (2_147_483_647, 2_147_483_629, 2_147_483_587)
_FLOAT_ERROR = 1.01 * 2**-53
"""The most that one rounding can add to a relative error, with room for their compounding."""
_LARGEST_FLOAT = 1e300


class ForcedEdges:
    """A stack of the layers whose edges must be taken."""

    def __init__(self, diagram: Diagram, meter: Meter) -> None:
        self.diagram, self.meter = diagram, meter
        self.layers: dict[int, int] = {}
        """Each forced layer, with the highest of those up to it on the stack."""
        self.passes: list[_Passes] = []

    @property
    def highest(self) -> int:
        return next(reversed(self.layers.values()), -1)

    def push(self, layer: int) -> None:
        self.layers[layer] = max(layer, self.highest)
        self._invalidate(layer)

    def pop(self) -> None:
        self._invalidate(self.layers.popitem()[0])

    def _invalidate(self, layer: int) -> None:
        for passes in self.passes:
            passes.invalidate(layer)


class _Passes(ABC):
    """For each node, a total over the paths to it from the root, and another over those on to the end.

    Forcing an edge invalidates only the former after its layer and the latter before it. A route's next
    edge lies near its last, so most of both stay valid.
    """

    def __init__(self, forced: ForcedEdges, ends: Array) -> None:
        self._forced, self._diagram = forced, forced.diagram
        self._from_root, self._to_end = [ends], [ends]
        self._unforced_to_end = [ends]
        forced.passes.append(self)

    @abstractmethod
    def _forward(self, from_root: Array, layer: int, is_forced: bool) -> Array: ...

    @abstractmethod
    def _backward(self, to_end: Array, layer: int, is_forced: bool) -> Array: ...

    @abstractmethod
    def _joined(self, from_root: Array, to_end: Array, layer: int) -> int: ...

    def invalidate(self, layer: int) -> None:
        del self._from_root[layer + 1 :]
        del self._to_end[len(self._diagram) - layer :]

    def taking(self, layer: int) -> int:
        """The total over the routes that take this layer's edge."""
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
        return self._joined(from_root, self._totals_to_end(layer + 1).take(takers), layer)

    def _advanced(self, from_root: Array, layer: int) -> Array:
        check_nodes(len(from_root), self._forced.meter)
        return self._forward(from_root, layer, layer in self._forced.layers)

    def _totals_to_end(self, layer: int) -> Array:
        last, to_end, unforced = len(self._diagram), self._to_end, self._unforced_to_end
        if len(to_end) <= last - layer:
            highest = self._forced.highest
            to_end += unforced[len(to_end) : last - highest]
            for place in range(last - len(to_end), layer - 1, -1):
                check_nodes(self._diagram[place].shape[1], self._forced.meter)
                to_end.append(self._backward(to_end[-1], place, place in self._forced.layers))
                if place > highest:
                    unforced.append(to_end[-1])
        return to_end[last - layer]


class _Counts(_Passes):
    """Numbers of paths, in one dtype."""

    def __init__(self, forced: ForcedEdges, dtype: DTypeLike) -> None:
        super().__init__(forced, np.array([0, 1], dtype))

    def _forward(self, from_root: Array, layer: int, is_forced: bool) -> Array:
        choices = self._diagram[layer][TAKE if is_forced else SKIP :, : len(from_root)]
        counts = np.zeros(int(choices.max()) + 1, from_root.dtype)
        for children in choices:
            if from_root.dtype == object:
                # Python's integers are slow enough to make it worth skipping DEAD.
                living = children.nonzero()[0]
                np.add.at(counts, children.take(living), from_root.take(living))
            else:
                np.add.at(counts, children, from_root)
        counts[DEAD] = 0
        return counts

    def _backward(self, to_end: Array, layer: int, is_forced: bool) -> Array:
        choices = self._diagram[layer]
        counts: Array = to_end.take(choices[TAKE])
        if not is_forced:
            counts += to_end.take(choices[SKIP])
        return counts

    def _joined(self, from_root: Array, to_end: Array, layer: int) -> int:
        return int(from_root.dot(to_end))


class _Remainders(_Counts):
    """Numbers of paths, modulo a prime below 2^31."""

    def __init__(self, forced: ForcedEdges, prime: int) -> None:
        super().__init__(forced, np.uint32)
        self.prime = prime

    def _forward(self, from_root: Array, layer: int, is_forced: bool) -> Array:
        counts = super()._forward(from_root.astype(np.uint64), layer, is_forced)
        return self._reduced(counts).astype(np.uint32)

    def _backward(self, to_end: Array, layer: int, is_forced: bool) -> Array:
        counts = super()._backward(to_end, layer, is_forced)
        np.minimum(counts, counts - self.prime, out=counts)  # below the prime, the difference wraps round
        return counts

    def _joined(self, from_root: Array, to_end: Array, layer: int) -> int:
        return int(self._reduced(from_root.astype(np.uint64) * to_end).sum())

    def _reduced(self, counts: Array) -> Array:
        counts -= counts // self.prime * self.prime  # NumPy's % is several times slower
        return counts


class LeastWeights(_Passes):
    """`taking` gives the least weight of a route with that edge, or `NONE` if there is no such route."""

    NONE = 1 << 28

    def __init__(self, forced: ForcedEdges, weights: Sequence[int]) -> None:
        super().__init__(forced, np.array([2 * self.NONE, 0], np.int32))
        self._weights = weights

    def _forward(self, from_root: Array, layer: int, is_forced: bool) -> Array:
        choices = self._diagram[layer]
        least = np.full(int(choices.max()) + 1, 2 * self.NONE, np.int32)
        np.minimum.at(least, choices[TAKE], from_root + self._weights[layer])
        if not is_forced:
            np.minimum.at(least, choices[SKIP], from_root)
        least[DEAD] = 2 * self.NONE
        return least

    def _backward(self, to_end: Array, layer: int, is_forced: bool) -> Array:
        choices = self._diagram[layer]
        least: Array = to_end.take(choices[TAKE]) + self._weights[layer]
        if not is_forced:
            np.minimum(least, to_end.take(choices[SKIP]), out=least)
        least[DEAD] = 2 * self.NONE
        return least

    def _joined(self, from_root: Array, to_end: Array, layer: int) -> int:
        return min(int((from_root + to_end).min()) + self._weights[layer], self.NONE)


class EdgeCounts:
    """Exact counts, in machine numbers where possible, which are several times faster and smaller.

    Overflowing words give a count modulo 2^64. Floats give an estimate that settles the rest up to about
    10^29, and each remainder by a prime adds nine digits. Beyond that, it takes Python's integers.
    """

    def __init__(self, forced: ForcedEdges, count: int) -> None:
        self._forced, self._count = forced, count
        self._words, self._floats = _Counts(forced, np.uint64), _Counts(forced, np.float64)
        self._remainders = [_Remainders(forced, prime) for prime in _PRIMES]
        self._integers = _Counts(forced, object)

    def taking(self, layer: int, at_most: int) -> int:
        """How many routes take this layer's edge. The lower `at_most` is, the less work it takes."""
        needed = self._needed(at_most)
        return _exact(needed, [counts.taking(layer) for counts in needed])

    def taking_each(self) -> Iterator[int]:
        """`taking` for every layer in turn, in less memory."""
        needed = self._needed(self._count)
        for totals in zip(*(counts.taking_each() for counts in needed), strict=True):
            yield _exact(needed, totals)

    def _needed(self, at_most: int) -> list[_Counts]:
        if at_most < _WORD:
            return [self._words]
        if self._count < _LARGEST_FLOAT:
            modulus = _WORD
            for primes, prime in enumerate((*_PRIMES, 1)):
                if at_most * self._relative_error < modulus / 2:
                    return [self._words, *self._remainders[:primes], self._floats]
                modulus *= prime
        return [self._integers]

    @cached_property
    def _relative_error(self) -> float:
        """From the most additions and multiplications that any one route's share of a count goes through."""
        diagram, meter = self._forced.diagram, self._forced.meter
        merges = (np.bincount(layer.ravel())[DEAD + 1 :].max() for layer in meter.watch(diagram, 4))
        return int(sum(merges) + 2 * len(diagram) + max(layer.shape[1] for layer in diagram)) * _FLOAT_ERROR


def _exact(kinds: Sequence[_Counts], totals: Sequence[int]) -> int:
    """The number nearest to the last total that agrees with the others, by the Chinese remainder theorem."""
    if len(kinds) == 1:
        return totals[0]
    value, modulus = totals[0], _WORD
    for prime, remainder in zip(_PRIMES, totals[1:-1], strict=False):
        value += (remainder - value) * pow(modulus, -1, prime) % prime * modulus
        modulus *= prime
    return (totals[-1] - value + modulus // 2) // modulus * modulus + value
