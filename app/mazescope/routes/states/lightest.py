"""Routes from the lightest up, by a best-first search among their beginnings. Ties are in DFS order."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Path
from mazescope.routes.states.course import Course, Leg

Weight = Callable[[Leg], int]


class LegGraph(NamedTuple):
    root: int
    legs: Mapping[int, list[Leg]]
    goals: set[int]
    positions: Mapping[int, int] | None = None
    """What a route may not repeat, for each node. None if the graph has no cycle."""


def least_weights(graph: LegGraph, weight: Weight, meter: Meter) -> dict[int, int]:
    """From each node to a goal, whether or not that repeats a position. No weight may be negative."""
    arrivals = defaultdict(list)
    for node, legs in meter.watch(graph.legs.items()):
        for leg in legs:
            arrivals[leg.end].append((weight(leg), node))
    rest: dict[int, int] = {}
    heap = [(0, goal) for goal in sorted(graph.goals)]
    for _ in meter.watch(iter(heap.__len__, 0)):
        left, node = heappop(heap)
        if node not in rest:
            rest[node] = left
            for more, before in arrivals[node]:
                heappush(heap, (left + more, before))
    return rest


def lightest_first(
    course: Course, graph: LegGraph, weight: Weight, rest: Mapping[int, int], meter: Meter
) -> Iterator[Path]:
    """`rest` bounds the weight that is left from each node that leads to a goal."""
    heap: list[tuple[int, bytes, tuple[Leg, ...], int]] = []
    """The bound, the choices made, the legs, and the moves."""
    if graph.root in rest and not course.is_shut:
        heap.append((rest[graph.root], b"", (), 0))
    for _ in meter.watch(iter(heap.__len__, 0), 16):
        bound, choices, legs, moves = heappop(heap)
        node = legs[-1].end if legs else graph.root
        if node in graph.goals and moves + 1 >= len(course.filter.via):
            yield (course.maze.grid.start, *(cell for leg in legs for cell in leg.cells))
        for choice, leg in enumerate(graph.legs[node]):
            if leg.end in rest and course.keeps_to_via(moves, leg.cells) and not _repeats(graph, legs, leg):
                new = bound - rest[node] + weight(leg) + rest[leg.end]
                heappush(heap, (new, choices + bytes([choice]), (*legs, leg), moves + len(leg.cells)))


def _repeats(graph: LegGraph, legs: tuple[Leg, ...], leg: Leg) -> bool:
    if (positions := graph.positions) is None:
        return False
    position = positions[leg.end]
    return position == positions[graph.root] or any(positions[each.end] == position for each in legs)
