"""A frontier search that keeps only a random sample of each layer, and so estimates a block's count.

Each state has a weight: the estimated number of ways to reach it. When a layer has too many states, each is
kept with some probability and the survivors' weights are divided by it. Whatever the probabilities are, the
result is unbiased. It varies least if they are in proportion to the routes through each state, which is its
weight times its number of completions. A *guide* predicts the latter.
"""

from math import inf, log
from random import Random
from typing import NamedTuple

import numpy as np

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.frontier import SweepPlan
from mazescope.routes.diagram.states import Array, rules_for
from mazescope.routes.diagram.sweep import group_numbers, merged
from mazescope.routes.estimate.guide import Guide

_UNGUIDED_SHARE = 0.2
"""Part of each probability goes by weight alone, which limits the harm that a bad prediction can do."""
_EVEN_SHARE = 0.2
"""Another part is shared evenly among the numbers of fragments, since only few can pass a narrow place."""
_BYTES_PER_WORD = 200


class SampledCount(NamedTuple):
    log_estimate: float
    is_whole: bool
    """No state was dropped."""


class BlockSampler:
    def __init__(self, plan: SweepPlan, meter: Meter) -> None:
        self._meter, self._rules = meter, rules_for(plan.slots, plan.directed)
        self._groups = [plan.steps[group.start : group.stop] for group in self._rules.groups(plan)]
        self._guides: list[Guide] = []

    def run(self, size: int, random: Random, layers: list[tuple[Array, Array]] | None = None) -> SampledCount:
        """One search with about `size` states a layer. Their states and weights are added to `layers`."""
        states = self._rules.start()
        weights: Array = np.ones(1)
        log_scale, is_whole = 0.0, True
        for place, steps in enumerate(self._groups, 1):
            self._meter.check(size=states.size * _BYTES_PER_WORD)
            if layers is not None:
                layers.append((states, weights))
            sources, states = self._rules.successors(states, steps)
            order, ends, states = merged(states)
            weights = np.bincount(group_numbers(ends), weights.take(np.concatenate(sources).take(order)))
            total = weights.sum()
            if not total:
                return SampledCount(-inf, is_whole)
            weights, log_scale = weights / total, log_scale + log(total)
            if len(weights) > size:
                kept, chances = _sample(self._importance(place, states, weights), size, random)
                states, weights, is_whole = states.take(kept, axis=1), weights.take(kept) / chances, False
        return SampledCount(log_scale + log(weights.sum()), is_whole)

    def _importance(self, place: int, states: Array, weights: Array) -> Array:
        routes = weights
        if place < len(self._guides):
            routes = weights * self._guides[place].completions(states)
        ends = self._rules.count_ends(states)
        totals = np.bincount(ends, routes)
        shares = 1 / totals.sum() + _EVEN_SHARE / np.count_nonzero(totals) / np.maximum(totals, 1e-300)
        importance: Array = routes * shares.take(ends) + _UNGUIDED_SHARE * weights
        return importance

    def train(self, size: int, random: Random) -> bool:
        """Fit the guides to a trial run, from the last layer back. Returns whether that run found a route."""
        layers: list[tuple[Array, Array]] = []
        found = self.run(size, random, layers).log_estimate > -inf
        guides = [Guide(self._rules)]
        for steps in reversed(self._groups[: len(layers)]):
            self._meter.check()
            guides.append(guides[-1].before(steps, *layers.pop()))
        self._guides = guides[::-1]
        return found


def _sample(importance: Array, size: int, random: Random) -> tuple[Array, Array]:
    """Systematic sampling in proportion to importance, capped at certainty: who is kept, with what chance."""
    threshold = importance.sum() / size
    for _ in range(2):
        certain = np.count_nonzero(importance >= threshold)
        if certain < size:
            threshold = (np.minimum(importance, threshold).sum() - certain * threshold) / (size - certain)
            threshold = max(threshold, 1e-12)
    chances = np.minimum(importance / threshold, 1)
    marks = np.zeros(len(chances) + 1, np.int64)
    marks[1:] = chances.cumsum() + random.random()
    kept = (marks[1:] != marks[:-1]).nonzero()[0]
    return kept, chances.take(kept)
