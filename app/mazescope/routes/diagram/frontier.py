"""The rules of frontier search (Knuth's SIMPATH), for one state at a time.

A block's edges are taken or skipped in order. The *frontier* is the vertices with edges on both sides of
the present one. The edges taken so far form fragments of a route, and all that matters for the rest is a
*state*: one field for each slot on the frontier, which says that its vertex is UNUSED, or DONE, or the end of
a fragment whose other end is in a given slot. An end that names its own slot is *anchored*: its fragment
reaches the block's entry or exit. In a directed block, the field also says if it is the fragment's first end.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import Block, Edge
from mazescope.routes.graph.edge_order import GROWTH, ordered_edges

UNUSED, DONE, _ENDS = 0, 1, 2
WORD_BITS = 63
COMPLETE = 1 << WORD_BITS - 1
"""The bit of a state that says the two anchored fragments have met, so that no more edges may be taken."""
REJECTED = -1


class Vertex(NamedTuple):
    """One end of the edge being decided."""

    slot: int
    initial: int
    """What an empty field stands for: UNUSED, or an anchored end at the block's entry and exit."""
    edges_left: int
    """After this one: 0, 1, or 2 for more."""
    required: bool


class EdgeStep(NamedTuple):
    tail: Vertex
    head: Vertex
    width: int


@dataclass(frozen=True)
class SweepPlan:
    """A block's shape with the maze left out. Blocks with equal plans have the same routes."""

    steps: tuple[EdgeStep, ...]
    directed: bool

    @cached_property
    def slots(self) -> int:
        return max(step.width for step in self.steps)

    @cached_property
    def work(self) -> float:
        return sum(GROWTH**step.width for step in self.steps)

    @cached_property
    def field_bits(self) -> int:
        return (_ENDS + (self.slots << self.directed) - 1).bit_length()

    @cached_property
    def shifts(self) -> list[int]:
        """Where each slot's field begins. A state is stored in words, and no field straddles two."""
        per_word = (WORD_BITS - 1) // self.field_bits
        return [
            slot // per_word * WORD_BITS + slot % per_word * self.field_bits for slot in range(self.slots)
        ]

    @property
    def words(self) -> int:
        return self.shifts[-1] // WORD_BITS + 1

    def skipping(self, step: EdgeStep, at_tail: int, at_head: int) -> int:
        """The bits that flip in a state with these two fields when the edge is skipped, or REJECTED."""
        tail, head, _ = step
        return self._flips(step, at_tail, at_head, at_tail or tail.initial, at_head or head.initial)

    def taking(self, step: EdgeStep, at_tail: int, at_head: int) -> int:
        """The bits that flip in a state with these two fields when the edge is taken, or REJECTED."""
        tail, head, directed = step.tail.slot, step.head.slot, self.directed
        old_tail, old_head = at_tail or step.tail.initial, at_head or step.head.initial
        if DONE in (old_tail, old_head):
            return REJECTED
        if directed and (old_tail & 1 or (old_head and not old_head & 1)):
            return REJECTED  # against a fragment's direction
        # The edge joins a fragment from `first` to `tail` and one from `head` to `last`.
        first = old_tail - _ENDS >> directed if old_tail else tail
        last = old_head - _ENDS >> directed if old_head else head
        if first == head:
            return REJECTED  # a loop
        from_anchor, to_anchor = old_tail and first == tail, old_head and last == head
        at_first = end_field(first if to_anchor else last, True, directed)
        at_last = end_field(last if from_anchor else first, False, directed)
        new_tail, new_head = DONE if old_tail else at_first, DONE if old_head else at_last
        flips = self._flips(step, at_tail, at_head, new_tail, new_head)
        if flips == REJECTED:
            return REJECTED
        if first != tail:
            flips ^= (end_field(tail, True, directed) ^ at_first) << self.shifts[first]
        if last != head:
            flips ^= (end_field(head, False, directed) ^ at_last) << self.shifts[last]
        return flips | COMPLETE if from_anchor and to_anchor else flips

    def _flips(self, step: EdgeStep, old_tail: int, old_head: int, new_tail: int, new_head: int) -> int:
        new_tail, new_head = _settled(step.tail, new_tail), _settled(step.head, new_head)
        if REJECTED in (new_tail, new_head):
            return REJECTED
        tail_flips = (old_tail ^ new_tail) << self.shifts[step.tail.slot]
        return tail_flips | (old_head ^ new_head) << self.shifts[step.head.slot]


def end_field(other_end: int, is_first: bool, directed: bool) -> int:
    return _ENDS + (2 * other_end + is_first if directed else other_end)


def _settled(vertex: Vertex, field: int) -> int:
    """A field's new value, given how many edges its vertex has left."""
    if field == UNUSED and vertex.edges_left < 2:
        # It can no longer be passed through. Calling it done lets many more states merge.
        if vertex.required:
            return REJECTED
        field = DONE
    if vertex.edges_left:
        return field
    return UNUSED if field == DONE else REJECTED


def plan_sweep(
    block: Block, required: Container[int], columns: int, meter: Meter
) -> tuple[list[Edge], SweepPlan]:
    """The block's edges in order, and the step that decides each."""
    edges = ordered_edges(block, columns, meter)
    left = Counter(vertex for edge in edges for vertex in edge[:2])
    slots: dict[int, int] = {}
    free: list[int] = []

    def enter(vertex: int) -> Vertex:
        if vertex not in slots:
            slots[vertex] = heappop(free) if free else len(slots)
        left[vertex] -= 1
        slot, is_anchor = slots[vertex], vertex in (block.entry, block.exit)
        initial = end_field(slot, vertex == block.exit, block.directed) if is_anchor else UNUSED
        return Vertex(slot, initial, min(left[vertex], 2), vertex in required)

    steps = []
    for tail, head, _ in meter.watch(edges):
        steps.append(EdgeStep(enter(tail), enter(head), len(slots)))
        for vertex in tail, head:
            if not left[vertex]:
                heappush(free, slots.pop(vertex))
    return edges, SweepPlan(tuple(steps), block.directed)
