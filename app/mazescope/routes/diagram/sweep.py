"""Frontier search in NumPy, a whole layer of states at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.frontier import COMPLETE, REJECTED, WORD_BITS, EdgeStep, SweepPlan
from mazescope.routes.graph.edge_order import GROWTH

Array = NDArray[Any]
Layer = NDArray[np.int32]
"""Two rows: the node that each node leads to in the next layer when an edge is skipped, and when taken."""
Result = TypeVar("Result")

SKIP, TAKE = 0, 1
DEAD = 0
"""The node of every layer from which no route follows. The first and last layers have one other: node 1."""

_WORD = (1 << WORD_BITS) - 1
_MANY_STATES = 4096
_LEAST_SECONDS_PER_STATE, _SECONDS_PER_STATE_WORD, _BYTES_PER_STATE_WORD = 3e-8, 1e-7, 160


def sweep_all(plans: list[SweepPlan], use: Callable[[Iterator[Layer]], Result], meter: Meter) -> list[Result]:
    """What `use` makes of each plan's layers. Equal plans are swept once, and the hardest goes first."""
    distinct = sorted(dict.fromkeys(plans), key=lambda plan: -plan.work)
    done, total = 0.0, sum(plan.work for plan in distinct)

    def reported(plan: SweepPlan) -> Iterator[Layer]:
        nonlocal done
        for step, layer in zip(plan.steps, layers_of(plan, meter), strict=True):
            done += GROWTH**step.width
            meter.report(done / total)
            yield layer

    results = {plan: use(reported(plan)) for plan in distinct}
    return [results[plan] for plan in plans]


def layers_of(plan: SweepPlan, meter: Meter) -> Iterator[Layer]:
    states = np.zeros((plan.words, 1), np.int64)
    widths_ahead = Counter(step.width for step in plan.steps)
    outcomes = lru_cache(4096)(lambda step, pair: _outcomes(plan, step, pair))
    for step in plan.steps:
        if states.shape[1] > _MANY_STATES:
            # Give up early on what cannot finish, which leaves the time for a lower bound.
            meter.check(states.shape[1] * _LEAST_SECONDS_PER_STATE * _layers_ahead(step.width, widths_ahead))
        meter.check(states.size * _SECONDS_PER_STATE_WORD, states.size * _BYTES_PER_STATE_WORD)
        widths_ahead[step.width] -= 1
        layer, states = _advanced(states, plan, step, outcomes)
        yield layer


def _layers_ahead(width: int, widths: Counter[int]) -> float:
    """A low guess at the work to come, in layers like the present one."""
    return sum(count * min(1.5 ** (other - width), 8) for other, count in widths.items() if other >= width)


def _outcomes(plan: SweepPlan, step: EdgeStep, pair: int) -> list[int]:
    """The flips for skipping and for taking, side by side for each word."""
    fields = divmod(pair, 1 << plan.field_bits)
    flips = plan.skipping(step, *fields), plan.taking(step, *fields)
    shifts = range(0, plan.words * WORD_BITS, WORD_BITS)
    return [REJECTED if flip == REJECTED else flip >> shift & _WORD for shift in shifts for flip in flips]


def _advanced(
    states: Array, plan: SweepPlan, step: EdgeStep, outcomes: Callable[[EdgeStep, int], list[int]]
) -> tuple[Layer, Array]:
    """What happens to a state depends only on the edge's two fields, so each pair is worked out once."""
    pairs = _fields(states, plan, step.tail.slot) << plan.field_bits | _fields(states, plan, step.head.slot)
    present = np.bincount(pairs).nonzero()[0]
    flips = np.zeros((2 * plan.words, 1 << 2 * plan.field_bits), np.int64)
    if len(present):
        flips.T[present] = [outcomes(step, pair) for pair in present.tolist()]
    after = flips.take(pairs, axis=1).reshape(plan.words, 2, -1)
    after ^= states[:, None]
    allowed = after[0] >= 0
    allowed[TAKE] &= states[0] < COMPLETE
    return merged(after, allowed)


def _fields(states: Array, plan: SweepPlan, slot: int) -> Array:
    word, shift = divmod(plan.shifts[slot], WORD_BITS)
    fields: Array = states[word] >> shift & (1 << plan.field_bits) - 1
    return fields


def merged(after: Array, allowed: Array) -> tuple[Layer, Array]:
    """Number the distinct states in `after[word, choice, node]`; those not `allowed` become DEAD."""
    kept = allowed.ravel().nonzero()[0]
    states = after.reshape(len(after), -1).take(kept, axis=1)
    # The states come in long sorted stretches, which the stable sort merges far quicker than it could sort.
    order = states[0].argsort(kind="stable") if len(states) == 1 else np.lexsort(states)
    states = states.take(order, axis=1)
    is_new = np.ones(len(order), bool)
    is_new[1:] = (states[:, 1:] != states[:, :-1]).any(axis=0)
    children = np.zeros(allowed.size, np.int32)
    children[kept.take(order)] = is_new.cumsum(dtype=np.int32)
    layer = np.zeros((2, allowed.shape[1] + 1), np.int32)
    layer[:, 1:] = children.reshape(2, -1)
    return layer, states.take(is_new.nonzero()[0], axis=1)


def pushed(counts: Array, choices: Array) -> Array:
    """The ways to reach each node of the next layer, given those for this one and some rows of its Layer."""
    sums = np.zeros(int(choices.max()) + 1, counts.dtype)
    for children in choices:
        if counts.dtype == object:
            # Python's integers are slow enough to make it worth skipping DEAD.
            living = children.nonzero()[0]
            np.add.at(sums, children.take(living), counts.take(living))
        else:
            np.add.at(sums, children, counts)
    sums[DEAD] = 0
    return sums


def count_of(layers: Iterable[Layer]) -> int:
    """The number of paths through the layers. Only one layer is held at a time."""
    counts: Array = np.array([0, 1], np.int64)
    for layer in layers:
        if counts.dtype != object and counts.sum(dtype=float) > 2**61:
            counts = counts.astype(object)
        counts = pushed(counts, layer)
    return int(counts.sum())
