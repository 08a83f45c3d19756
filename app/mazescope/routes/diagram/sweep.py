"""Frontier search, a whole layer of states at a time: for a block's count, or for its decision diagram."""

from collections import Counter
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazescope.routes.budget import Meter, Progress
from mazescope.routes.diagram import limbs
from mazescope.routes.diagram.frontier import SweepPlan
from mazescope.routes.diagram.states import Array, rules_for
from mazescope.routes.graph.edge_order import GROWTH

Layer = NDArray[np.int32]
"""Two rows: the node that each node leads to in the next layer when an edge is skipped, and when taken."""
Result = TypeVar("Result")

SKIP, TAKE = 0, 1
DEAD = 0
"""The node of every layer from which no route follows. The first and last layers have one other: node 1."""

_MANY_STATES = 100_000
_SECONDS_PER_WORD, _BYTES_PER_WORD = 1e-7, 100
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def sweep_all(
    plans: list[SweepPlan], sweep: Callable[[SweepPlan, Progress], Result], meter: Meter
) -> list[Result]:
    """Each plan's result. Equal plans are swept once, and the hardest goes first."""
    distinct = sorted(dict.fromkeys(plans), key=lambda plan: -plan.work)
    done, total = 0.0, sum(plan.work for plan in distinct)

    def add_work(work: float) -> None:
        nonlocal done
        done += work
        meter.report(min(done / total, 1))

    results = {plan: sweep(plan, add_work) for plan in distinct}
    return [results[plan] for plan in plans]


class _Forecast:
    """Reports a sweep's progress, and gives up early if it cannot finish, to leave time for an estimate."""

    def __init__(self, plan: SweepPlan, meter: Meter, add_work: Progress) -> None:
        self._plan, self._meter, self._add_work = plan, meter, add_work
        self._widths_ahead = Counter(plan.widths)
        self._began, self._states_done = monotonic(), 0

    def begin(self, steps: range, states: Array, more_bytes: int = 0) -> None:
        width = self._plan.widths[steps[0]]
        if self._states_done > _MANY_STATES:
            wider = [(other - width, count) for other, count in self._widths_ahead.items() if other >= width]
            layers = sum(count * min(1.5**extra, 8) for extra, count in wider)  # a low guess
            seconds_per_state = min((monotonic() - self._began) / self._states_done, _SECONDS_PER_WORD)
            self._meter.check(states.shape[1] * layers * seconds_per_state / 2)
        self._states_done += states.shape[1] * len(steps)
        self._meter.check(states.size * _SECONDS_PER_WORD, states.size * _BYTES_PER_WORD + more_bytes)
        for step in steps:
            self._widths_ahead[self._plan.widths[step]] -= 1
            self._add_work(GROWTH ** self._plan.widths[step])


def count_block(plan: SweepPlan, add_work: Progress, meter: Meter) -> int:
    """The number of routes through a block. Only one layer is held at a time."""
    rules, forecast = rules_for(plan.slots, plan.directed), _Forecast(plan, meter, add_work)
    states, counts = rules.start(), limbs.limbs_of(1)
    for group in rules.groups(plan):
        forecast.begin(group, states, 4 * counts.nbytes)
        sources, states = rules.successors(states, plan.steps[group.start : group.stop])
        order, ends, states = merged(states)
        counts = limbs.summed(counts, np.concatenate(sources).take(order), ends)
    return limbs.as_int(counts)


def layers_of(plan: SweepPlan, add_work: Progress, meter: Meter) -> Iterator[Layer]:
    rules, forecast = rules_for(plan.slots, plan.directed), _Forecast(plan, meter, add_work)
    states = rules.start()
    for place, step in enumerate(plan.steps):
        forecast.begin(range(place, place + 1), states)
        nodes = states.shape[1]
        sources, states = rules.successors(states, (step,))
        layer, states = numbered(nodes, sources, states)
        yield layer


def merged(states: Array) -> tuple[Array, Array, Array]:
    """An order that brings equal states together, where in it each stretch ends, and the distinct states."""
    if len(states) == 1:
        # The states come in long sorted stretches, which a stable sort merges faster than it could sort.
        order = states[0].argsort(kind="stable")
    else:
        order = _order_by_hash(states)
    states = states.take(order, axis=1)
    is_last = np.ones(len(order), bool)
    np.not_equal(states[0, 1:], states[0, :-1], out=is_last[:-1])
    for word in states[1:]:
        is_last[:-1] |= word[1:] != word[:-1]
    ends = is_last.nonzero()[0]
    return order, ends, states.take(ends, axis=1)


def group_numbers(ends: Array) -> Array:
    """For each index, the number from 0 of the stretch that it is in, given where each stretch ends."""
    starts = np.zeros(ends[-1] + 1 if len(ends) else 0, np.int32)
    starts[ends[:-1] + 1] = 1
    return starts.cumsum(out=starts)


def _order_by_hash(states: Array) -> Array:
    """Should two hashes collide, equal states may be left unmerged, which costs time and changes no count."""
    keys = np.zeros(states.shape[1], np.uint64)
    for word in states.view(np.uint64):
        keys ^= keys >> 32
        keys += word
        keys *= _MIXER
    # With each index in the low bits of its hash, a plain sort does the work of the much slower `argsort`.
    index_mask = np.uint64((1 << len(keys).bit_length()) - 1)
    keys &= ~index_mask
    keys |= np.arange(len(keys), dtype=np.uint64)
    keys.sort()
    keys &= index_mask
    return keys.view(np.int64)


def numbered(nodes: int, sources: list[Array], states: Array) -> tuple[Layer, Array]:
    """The layer in which the `sources` of each choice, from 0, lead to `states`; and the distinct states."""
    order, ends, states = merged(states)
    layer = np.zeros((2, nodes + 1), np.int32)
    places = np.concatenate([sources[SKIP] + 1, sources[TAKE] + nodes + 2])
    layer.ravel()[places.take(order)] = group_numbers(ends) + 1
    return layer, states


def count_of(diagram: list[Layer], meter: Meter) -> int:
    """The number of paths from the root to the end."""
    counts = limbs.limbs_of(0, 1)
    for layer in meter.watch(reversed(diagram), 4):
        counts = limbs.with_room(counts, 2)
        counts = counts.take(layer[SKIP], axis=1) + counts.take(layer[TAKE], axis=1)
    return limbs.as_int(counts)
