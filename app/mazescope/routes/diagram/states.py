"""The states of a frontier search, packed into machine words, and how deciding edges changes them.

The edges taken so far form fragments of a route, and all that matters for the rest is a *state*: one field
for each slot on the frontier, which says that its vertex is UNUSED, or DONE, or the end of a fragment whose
other end is in a given slot. An end that names its own slot is *anchored*: its fragment reaches the block's
entry or exit. In a directed block, the field also says if it is the fragment's first end.

An array of states has a row for each word and a column for each state.
"""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.routes.diagram.frontier import EdgeStep, SweepPlan, Vertex
from mazescope.routes.graph.edge_order import GROWTH

Array = NDArray[Any]

UNUSED, DONE, _ENDS = 0, 1, 2
_FIELD_BITS_PER_WORD = 62
_COMPLETE = 1 << _FIELD_BITS_PER_WORD
"""The bit of the first word that says the two anchored fragments have met."""
_MOST_KEYS, _MOST_STEPS = 2048, 4
_CACHED_BYTES, _BYTES_PER_TABLE = 96 << 20, 1500


class Table(NamedTuple):
    """What some steps do to a state depends only on the fields that they read, which make up a key."""

    slots: tuple[int, ...]
    flips: Array
    """[word, outcome, key]: the bits that change."""
    possible: Array
    """[outcome, key]. For one step the outcomes are to skip and to take; for more they are in no order."""


class _TableCache:
    """Tables for all rules, emptied when it is full. Repeated searches of one maze need the same ones."""

    def __init__(self) -> None:
        self.tables: dict[tuple[EdgeRules, tuple[EdgeStep, ...]], Table] = {}
        self._bytes = 0

    def add(self, key: "tuple[EdgeRules, tuple[EdgeStep, ...]]", table: Table) -> None:
        if self._bytes > _CACHED_BYTES:
            self.tables, self._bytes = {}, 0
        self.tables[key] = table
        self._bytes += table.flips.nbytes + _BYTES_PER_TABLE


_cache = _TableCache()


@cache
def rules_for(slots: int, directed: bool) -> "EdgeRules":
    return EdgeRules(slots, directed)


class EdgeRules:
    """For every plan with this many slots."""

    def __init__(self, slots: int, directed: bool) -> None:
        self._directed = directed
        self.values = _ENDS + (2 * slots if directed else slots)
        """How many values a field can have."""
        self._bits = (self.values - 1).bit_length()
        self._word, place = np.divmod(np.arange(slots), _FIELD_BITS_PER_WORD // self._bits)
        self._shift = place * self._bits
        self.words = int(self._word[-1]) + 1
        self._end_bits = np.zeros((self.words, 1), np.int64)
        """A field is an end if it has any of these."""
        np.add.at(self._end_bits[:, 0], self._word, (1 << self._bits) - _ENDS << self._shift)

    def start(self) -> Array:
        return np.zeros((self.words, 1), np.int64)

    def fields(self, states: Array, slot: int) -> Array:
        fields: Array = states[self._word.item(slot)] >> self._shift.item(slot)
        fields &= (1 << self._bits) - 1
        return fields

    def count_ends(self, states: Array) -> Array:
        """How many of each state's fields are ends."""
        # Adding the mask to what it selects carries out of just those fields, into a bit that it lacks.
        carries = ((states & self._end_bits) + self._end_bits) & ~self._end_bits
        counts: Array = np.bitwise_count(carries).sum(axis=0, dtype=np.intp)
        return counts

    @cached_property
    def kinds(self) -> Array:
        """[kind, slot, field]: 1 where the field is done, an end, an anchored end, or a first end."""
        slots, fields = np.indices((len(self._word), 1 << self._bits))
        is_end = fields >= _ENDS
        kinds = [fields == DONE, is_end, is_end & (self._other_end(fields) == slots)]
        if self._directed:
            kinds.append(is_end & (fields % 2 == 1))
        return np.array(kinds, float)

    def features(self, states: Array) -> Array:
        """[kind and slot, state]: `kinds` for each field of each state."""
        fields = states[self._word] >> self._shift[:, None] & (1 << self._bits) - 1
        fields += np.arange(len(fields))[:, None] << self._bits
        features: Array = self.kinds.reshape(len(self.kinds), -1).take(fields, axis=1)
        return features.reshape(-1, states.shape[1])

    def summed(self, states: Array, scores: Array) -> Array:
        """For each state, the sum over the slots of `scores[slot, field]`. Fields are looked up in pairs."""
        sums = np.zeros(states.shape[1])
        for number, word in enumerate(states):
            rows = scores[self._word == number]
            for first in range(0, len(rows), 2):
                table = np.add.outer(rows[first + 1], rows[first]) if first + 1 < len(rows) else rows[first]
                sums += table.take(word >> first * self._bits & table.size - 1)
        return sums

    def groups(self, plan: SweepPlan) -> Iterator[range]:
        """Stretches of steps that are best decided at once: those of one vertex, if their table is small."""
        first = 0
        for place, step in enumerate(plan.steps[1:], 1):
            keys = self.values ** len(_slots_read(plan.steps[first : place + 1]))
            is_small = keys <= min(_MOST_KEYS, GROWTH ** plan.widths[place]) and place - first < _MOST_STEPS
            shared = {step.tail.slot, step.head.slot}
            for earlier in plan.steps[first:place]:
                shared &= {vertex.slot for vertex in earlier if vertex.edges_left}
            if not shared or not is_small:
                yield range(first, place)
                first = place
        yield range(first, len(plan.steps))

    def successors(self, states: Array, steps: tuple[EdgeStep, ...]) -> tuple[list[Array], Array]:
        """For each outcome of the steps, which states can have it; and what they all become, in one array."""
        table = self._table(steps)
        keys = self.fields(states, table.slots[0]) if table.slots else np.zeros(states.shape[1], np.int64)
        for slot in table.slots[1:]:
            keys *= self.values
            keys += self.fields(states, slot)
        sources = [possible.take(keys).nonzero()[0] for possible in table.possible]
        after, first = np.empty((self.words, sum(map(len, sources))), np.int64), 0
        for outcome, chosen in enumerate(sources):
            changed = after[:, first : first + len(chosen)]
            flips = table.flips[:, outcome].take(keys.take(chosen), axis=1)
            np.bitwise_xor(states.take(chosen, axis=1), flips, out=changed)
            if changed[0].max(initial=0) >= _COMPLETE:
                # Once the route is complete, a fragment that is left over can never join it.
                viable = ((changed[0] < _COMPLETE) | ~(changed & self._end_bits).any(axis=0)).nonzero()[0]
                changed[:, : len(viable)] = changed.take(viable, axis=1)
                sources[outcome] = chosen.take(viable)
            first += len(sources[outcome])
        return sources, after[:, :first]

    def _table(self, steps: tuple[EdgeStep, ...]) -> Table:
        table = _cache.tables.get((self, steps))
        if table is None:
            table = self._new_table(steps)
            _cache.add((self, steps), table)
        return table

    def _new_table(self, steps: tuple[EdgeStep, ...]) -> Table:
        """Apply the steps to a made-up state for each key, whose other fields are empty."""
        slots = _slots_read(steps)
        keys = self.values ** len(slots)
        before = np.zeros((self.words, keys), np.int64)
        for slot, fields in zip(slots, np.indices([self.values] * len(slots)), strict=True):
            self._flip(before, slot, fields.ravel())
        after, possible = before, np.ones(keys, bool)
        for step in steps:
            (skipped, can_skip), (taken, can_take) = self._skip(after, step), self._take(after, step)
            after = np.concatenate([skipped, taken], axis=1)
            possible = np.concatenate([possible & can_skip, possible & can_take])
        flips, possible = after.reshape(self.words, -1, keys) ^ before[:, None], possible.reshape(-1, keys)
        if len(steps) > 1:
            order = (~possible).argsort(axis=0, kind="stable")[: max(possible.sum(axis=0).max(), 1)]
            flips, possible = (
                np.take_along_axis(flips, order[None], 1),
                np.take_along_axis(possible, order, 0),
            )
        return Table(slots, flips, possible)

    def _skip(self, states: Array, step: EdgeStep) -> tuple[Array, Array]:
        after, possible = states.copy(), np.ones(states.shape[1], bool)
        for vertex in step:
            possible &= self._store(after, vertex, self._read(states, vertex))
        return after, possible

    def _take(self, states: Array, step: EdgeStep) -> tuple[Array, Array]:
        """The edge joins a fragment from `first` to the tail and one from the head to `last`."""
        tail, head = step.tail.slot, step.head.slot
        at_tail, at_head = self._read(states, step.tail), self._read(states, step.head)
        tail_is_end, head_is_end = at_tail >= _ENDS, at_head >= _ENDS
        first = np.where(tail_is_end, self._other_end(at_tail), tail)
        last = np.where(head_is_end, self._other_end(at_head), head)
        possible = (at_tail != DONE) & (at_head != DONE) & (first != head)  # which would close a loop
        if self._directed:
            possible &= (at_tail % 2 == 0) & ((at_head % 2 == 1) | ~head_is_end)
        from_anchor, to_anchor = tail_is_end & (first == tail), head_is_end & (last == head)
        at_first = self._end(np.where(to_anchor, first, last), is_first=True)
        at_last = self._end(np.where(from_anchor, last, first), is_first=False)

        after = states.copy()
        possible &= self._store(after, step.tail, np.where(tail_is_end, DONE, at_first))
        possible &= self._store(after, step.head, np.where(head_is_end, DONE, at_last))
        self._flip_each(after, first, np.where(first != tail, self._end(tail, is_first=True) ^ at_first, 0))
        self._flip_each(after, last, np.where(last != head, self._end(head, is_first=False) ^ at_last, 0))
        after[0, from_anchor & to_anchor] |= _COMPLETE
        return after, possible

    def _read(self, states: Array, vertex: Vertex) -> Array:
        if vertex.is_new and (vertex.is_entry or vertex.is_exit):
            return np.full(states.shape[1], self._end(vertex.slot, is_first=vertex.is_exit))
        return self.fields(states, vertex.slot)

    def _store(self, states: Array, vertex: Vertex, fields: Array) -> Array:
        """Write a vertex's fields, given how many edges it has left. Returns which states remain possible."""
        possible: Array = np.ones(len(fields), bool)
        if vertex.edges_left < 2:
            # An unused vertex can no longer be passed through. Calling it done lets many more states merge.
            if vertex.required:
                possible = fields != UNUSED
            fields = np.maximum(fields, DONE)
        old = self.fields(states, vertex.slot)
        if vertex.edges_left:
            self._flip(states, vertex.slot, old ^ fields)
        else:
            possible &= fields == DONE
            self._flip(states, vertex.slot, old)  # which empties the slot
        return possible

    def _end(self, other_end: Any, is_first: bool) -> Any:
        return _ENDS + (2 * other_end + int(is_first) if self._directed else other_end)

    def _other_end(self, fields: Array) -> Array:
        """Made-up states can lead to fields that name no slot, so the result is clipped."""
        slots: Array = (fields - _ENDS) // 2 if self._directed else fields - _ENDS
        return np.minimum(slots, len(self._word) - 1, out=slots)

    def _flip(self, states: Array, slot: int, bits: Array) -> None:
        states[self._word.item(slot)] ^= bits << self._shift.item(slot)

    def _flip_each(self, states: Array, slots: Array, bits: Array) -> None:
        states[self._word.take(slots), np.arange(len(slots))] ^= bits << self._shift.take(slots)


def _slots_read(steps: tuple[EdgeStep, ...]) -> tuple[int, ...]:
    """The slots that the steps touch, other than those that are empty to begin with."""
    is_new: dict[int, bool] = {}
    for step in steps:
        for vertex in step:
            is_new.setdefault(vertex.slot, vertex.is_new)
    return tuple(slot for slot in is_new if not is_new[slot])
