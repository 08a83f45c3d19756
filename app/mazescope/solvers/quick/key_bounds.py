"""A lower bound on the cost of taking the keys that are left: the exact cost of taking some of them.

Those are the keys that lie farthest apart, and the doors of all others count as open.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from mazescope.solvers.quick.key_legs import KeyLeg
from mazescope.solvers.quick.moves import Numbers
from mazescope.solvers.quick.result import Check

_MOST_KEYS = 17


class KeyBounds:
    """A key is its bit. A *subset* is a number with a bit for each of the chosen keys."""

    def __init__(self, legs: Iterable[tuple[int, KeyLeg]], check: Check) -> None:
        """Each leg comes with the key at its start, or with 0 at the maze's."""
        between = defaultdict[tuple[int, int], list[KeyLeg]](list)
        for key, leg in legs:
            between[key, leg.gives].append(leg)
        self._chosen = _far_apart({pair: min(leg.cost for leg in each) for pair, each in between.items()})
        halves = np.arange(1 << 13)
        self._low, self._high = self._subset(halves), self._subset(halves << 13)
        subsets = np.arange(1 << len(self._chosen))
        self._left = np.zeros((27, len(subsets)))
        """By `bit_length` of the key last taken, and the subset that is held."""
        for held in reversed(range(len(self._chosen))):
            layer = subsets[np.bitwise_count(subsets) == held]
            self._left[:, layer] = self._least_left(layer, between)
            check(0)

    def _subset(self, keys: Numbers) -> Numbers:
        return sum(((keys & key != 0) << place for place, key in enumerate(self._chosen)), 0 * keys)

    def _least_left(self, layer: Numbers, between: dict[tuple[int, int], list[KeyLeg]]) -> Numbers:
        least = np.full((len(self._left), len(layer)), np.inf)
        onward = {
            key: np.where(layer >> place & 1, np.inf, self._left[key.bit_length(), layer | 1 << place])
            for place, key in enumerate(self._chosen)
        }
        for (source, target), legs in between.items():
            row, tried = least[source.bit_length()], list[int]()
            for leg in sorted(legs, key=lambda leg: leg.cost) if target in onward else ():
                doors = int(self._low[leg.doors & 8191] | self._high[leg.doors >> 13])
                if all(cheaper & ~doors for cheaper in tried):
                    tried.append(doors)
                    np.minimum(
                        row,
                        onward[target] + leg.cost,
                        out=row,
                        where=layer & doors == doors if doors else True,
                    )
        return least

    def left(self, key: int, held: Numbers) -> Numbers:
        """For each of these sets of keys, on having just taken `key`."""
        left: Numbers = self._left[key.bit_length()].take(
            self._low.take(held & 8191) | self._high.take(held >> 13)
        )
        return left


def _far_apart(costs: dict[tuple[int, int], float]) -> list[int]:
    """Each next key is the farthest from the start and from those before it."""
    nearest = {key: cost for (source, key), cost in costs.items() if not source}
    chosen: list[int] = []
    while nearest and len(chosen) < _MOST_KEYS:
        chosen.append(max(nearest, key=nearest.__getitem__))
        del nearest[chosen[-1]]
        nearest = {key: min(cost, costs.get((chosen[-1], key), cost)) for key, cost in nearest.items()}
    return chosen
