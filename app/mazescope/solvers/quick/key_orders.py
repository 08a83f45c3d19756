"""The cheapest order in which to take the keys. Each round takes one more, in every way that is possible.

Where the ways are too many, a first pass keeps only the most promising. The route that it finds then lets a
second pass drop every way that cannot beat it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from mazescope.maze.state_space import StateSpace
from mazescope.solvers.quick.key_bounds import KeyBounds
from mazescope.solvers.quick.key_legs import KeyLeg, KeyLegs
from mazescope.solvers.quick.moves import Numbers
from mazescope.solvers.quick.result import Check, QuickResult

_BYTES_PER_WAY = 96
_KEY_BITS = 26
_FEW_WAYS, _PROMISING_WAYS = 30_000, 5000


class _Round(NamedTuple):
    """Ways to hold some keys and stand at the last of them."""

    held: Numbers
    costs: Numbers
    legs: Numbers
    """The number of the leg just taken."""
    earlier: Numbers
    """The index of the way, in the round before, that it extends."""

    def only(self, kept: Numbers) -> "_Round":
        return _Round(*(column.take(kept) for column in self))


def key_order_search(space: StateSpace, check: Check) -> QuickResult:
    search = _KeyOrderSearch(space, check)
    search.run(may_drop=True)
    if search.has_dropped:
        search.run(may_drop=False)
    return QuickResult(search.path, sum(search.sizes), max(search.sizes))


class _KeyOrderSearch:
    def __init__(self, space: StateSpace, check: Check) -> None:
        self._space, self._check, self._keys = space, check, KeyLegs(space, check)
        self._legs = [KeyLeg(self._keys.start, 0, 0, 0, 0, ())]
        self._numbered_legs = cache(self._number_legs)
        self._bounds: KeyBounds | None = None
        self.path: list[int] | None = None
        self._least, self.has_dropped, self.sizes = np.inf, False, list[int]()

    def run(self, may_drop: bool) -> None:
        """Look for a route that is cheaper than `path`."""
        held = self._space.parts(self._space.start)[2] & self._keys.wanted
        ways = _Round(np.array([held], np.int32), np.zeros(1), np.zeros(1, np.int32), np.zeros(1, np.int32))
        history: list[tuple[Numbers, Numbers]] = []
        while len(ways.held):
            if may_drop and len(ways.held) > (_PROMISING_WAYS if self.has_dropped else _FEW_WAYS):
                ways = self._most_promising(ways)
            history.append((ways.legs, ways.earlier))
            self.sizes.append(len(ways.held))
            costs = np.where(self._are_finished(ways), ways.costs, np.inf)
            if costs.min() < self._least:
                self._least, self.path = costs.min(), self._path(history, int(costs.argmin()))
            ways = self._next_round(ways)

    def _are_finished(self, ways: _Round) -> Numbers:
        if goals := self._space.grid.goals:
            return np.array([leg.end % self._space.size in goals for leg in self._legs]).take(ways.legs)
        is_finished: Numbers = ways.held == self._keys.wanted
        return is_finished

    def _number_legs(self, source: int) -> range:
        first = len(self._legs)
        self._legs += self._keys.legs_from(source)
        return range(first, len(self._legs))

    def _groups(self, ways: _Round) -> list[tuple[KeyLeg, Numbers]]:
        """The indexes of the ways that end alike, with a leg that ends so. They are in a row."""
        ends = np.array([leg.end for leg in self._legs]).take(ways.legs)
        groups = np.split(np.arange(len(ends), dtype=np.int32), np.flatnonzero(np.diff(ends)) + 1)
        return [(self._legs[ways.legs[group[0]]], group) for group in groups]

    def _most_promising(self, ways: _Round) -> _Round:
        if not (self.has_dropped or self._space.grid.goals):
            self._bounds = KeyBounds(self._every_leg(), self._check)
        self.has_dropped = True
        left = np.concatenate([self._left(leg, ways.held[group]) for leg, group in self._groups(ways)])
        return ways.only(np.sort((ways.costs + left).argpartition(_PROMISING_WAYS)[:_PROMISING_WAYS]))

    def _every_leg(self) -> list[tuple[int, KeyLeg]]:
        sources, legs = [(0, self._keys.start)], list[tuple[int, KeyLeg]]()
        for key, source in sources:
            onward = [self._legs[number] for number in self._numbered_legs(source)]
            legs += [(key, leg) for leg in onward]
            sources += {(leg.gives, leg.end) for leg in onward}.difference(sources)
        return legs

    def _left(self, leg: KeyLeg, held: Numbers) -> Numbers:
        """A lower bound on what it will cost to finish after this leg."""
        return self._bounds.left(leg.gives, held) if self._bounds else np.zeros(len(held))

    def _next_round(self, ways: _Round) -> _Round:
        parts = [ways.only(np.arange(0))]
        for arrival, group in self._groups(ways):
            group = group[ways.costs[group] < self._least]  # which no finished way is
            alike = _Round(ways.held[group], ways.costs[group], group, group)
            parts += [
                self._extended(alike, number) for number in self._numbered_legs(arrival.end) if len(group)
            ]
            self._check(_BYTES_PER_WAY * sum(len(part.held) for part in parts))
        return self._cheapest_of_each(_Round(*map(np.concatenate, zip(*parts, strict=True))))

    def _extended(self, ways: _Round, number: int) -> _Round:
        leg = self._legs[number]
        needs = leg.doors | leg.passed
        able = (ways.held & (needs | leg.gives) == needs).nonzero()[0]
        held, costs = ways.held.take(able) | leg.gives, ways.costs.take(able) + leg.cost
        extended = _Round(held, costs, np.full(len(able), number, np.int32), ways.earlier.take(able))
        if self._least == np.inf or not len(able):
            return extended
        return extended.only((costs + self._left(leg, held) < self._least).nonzero()[0])

    def _cheapest_of_each(self, ways: _Round) -> _Round:
        """Of the ways with the same keys and end, and in the order of their ends."""
        if not len(ways.held):
            return ways
        ranks = np.unique([leg.end for leg in self._legs], return_inverse=True)[1]
        names = ranks.take(ways.legs) << _KEY_BITS | ways.held
        order = names.argsort(kind="stable")  # which is quick on parts that are each in order
        firsts = np.flatnonzero(np.diff(names[order], prepend=-1))
        costs = ways.costs[order]
        cheapest = np.minimum.reduceat(costs, firsts).repeat(np.diff(firsts, append=len(costs)))
        winners = np.flatnonzero(costs == cheapest)
        return ways.only(order[winners[np.searchsorted(winners, firsts)]])

    def _path(self, history: list[tuple[Numbers, Numbers]], index: int) -> list[int]:
        cells: list[int] = []
        for legs, earlier in reversed(history):
            cells[:0] = self._keys.cells_of(self._legs[legs[index]])
            index = earlier[index]
        return [self._space.grid.start, *cells]
