"""The plan of a frontier search (Knuth's SIMPATH): which vertices each step touches, and in which slots.

A block's edges are taken or skipped in order. The *frontier* is the vertices with edges on both sides of
the present one. Each has a numbered *slot* for as long as it is there.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import Block, Edge
from mazescope.routes.graph.edge_order import GROWTH


class Vertex(NamedTuple):
    """One end of the edge being decided."""

    slot: int
    is_new: bool
    """This is its first edge."""
    edges_left: int
    """After this one: 0, 1, or 2 for more."""
    required: bool
    is_entry: bool
    is_exit: bool


class EdgeStep(NamedTuple):
    tail: Vertex
    head: Vertex


@dataclass(frozen=True)
class SweepPlan:
    """A block's shape with the maze left out. Blocks with equal plans have the same routes."""

    steps: tuple[EdgeStep, ...]
    widths: tuple[int, ...]
    """The size of the frontier at each step."""
    directed: bool

    @cached_property
    def slots(self) -> int:
        return max(self.widths)

    @cached_property
    def work(self) -> float:
        return sum(GROWTH**width for width in self.widths)


def plan_sweep(block: Block, edges: list[Edge], required: Container[int], meter: Meter) -> SweepPlan:
    """The plan for deciding a block's edges in this order."""
    left = Counter(vertex for edge in edges for vertex in edge[:2])
    slots: dict[int, int] = {}
    free: list[int] = []

    def enter(vertex: int) -> Vertex:
        is_new = vertex not in slots
        if is_new:
            slots[vertex] = heappop(free) if free else len(slots)
        left[vertex] -= 1
        ends = vertex == block.entry, vertex == block.exit
        return Vertex(slots[vertex], is_new, min(left[vertex], 2), vertex in required, *ends)

    steps, widths = [], []
    for tail, head, _ in meter.watch(edges):
        steps.append(EdgeStep(enter(tail), enter(head)))
        widths.append(len(slots))
        for vertex in tail, head:
            if not left[vertex]:
                heappush(free, slots.pop(vertex))
    return SweepPlan(tuple(steps), tuple(widths), block.directed)
