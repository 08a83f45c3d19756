"""The order in which to decide a block's edges. The narrower it keeps the frontier, the less work follows."""

from collections.abc import Iterable
from functools import cache
from heapq import nsmallest
from math import inf
from typing import NamedTuple

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import SINK, Block, Edge, neighbours_in

GROWTH = 2.6
"""About how many times more states each further vertex on the frontier brings."""

_FEW_EDGES = 8
# Each beam width, and the work per vertex above which a beam search that wide pays for itself.
_BEAMS = ((1, 300), (4, 20_000), (16, 80_000), (64, 300_000), (256, 1_200_000))
_CHEAP_BEAM, _MOST_BEAM_STEPS = 4, 100_000

Neighbours = dict[int, list[int]]


class Ordering(NamedTuple):
    """How to search for an order."""

    widest: int
    """The largest frontier to consider."""
    fan_growth: float
    """How many times more states a frontier vertex brings if it has more than one edge across."""
    beam_work_scale: float
    """Scales the work above which a wider beam search is tried."""
    most_work_per_vertex: float
    """The work per vertex above which no order would make counting possible, so wide beams are not tried."""
    backwards: bool
    """Decide each vertex's edges as it leaves the frontier, not as it joins, which merges states sooner."""

    def work(self, width: int, cut: int) -> float:
        """About how many states a layer has, if its frontier is this wide and `cut` edges cross it."""
        return GROWTH**width * self.fan_growth ** min(cut - width, width) if width <= self.widest else inf


FASTEST = Ordering(
    widest=40, fan_growth=1.4, beam_work_scale=5, most_work_per_vertex=GROWTH**20, backwards=True
)
FIXED = Ordering(widest=40, fan_growth=1, beam_work_scale=1, most_work_per_vertex=inf, backwards=False)
"""Decides the order of routes of equal cost, so it must never change."""


class _PartialOrder(NamedTuple):
    """Some vertices in order, as a list linked from the last one back."""

    work: float
    frontier: dict[int, list[int]]
    """The visited vertices that have unvisited neighbours, and those neighbours."""
    fingerprint: int
    vertex: int
    before: "_PartialOrder | None"


def ordered_edges(block: Block, columns: int, ordering: Ordering, meter: Meter) -> list[Edge]:
    """The best order found, or none if all are too wide. It never depends on the time allowed."""
    if len(block.edges) <= _FEW_EDGES:
        return block.edges
    # The sink has no one position, so each of its edges is ordered by its other vertex.
    neighbours = neighbours_in([edge for edge in block.edges if edge.head != SINK], meter)
    vertices = _ordered_vertices(neighbours, columns, ordering, meter) if neighbours else [block.entry]
    if not vertices:
        return []
    rank = {vertex: number for number, vertex in enumerate([SINK, *vertices])}
    edges = sorted(block.edges, key=lambda edge: sorted((rank[edge.tail], rank[edge.head]), reverse=True))
    return edges[::-1] if ordering.backwards else edges


def _ordered_vertices(neighbours: Neighbours, columns: int, ordering: Ordering, meter: Meter) -> list[int]:
    least, best, corners = inf, [], {}
    for down, across in (1, 0), (0, 1), (1, 1), (1, -1):  # by rows, by columns, and along both diagonals
        meter.check()
        sweep = sorted(neighbours, key=lambda cell: (cell // columns * down + cell % columns * across, cell))
        for vertices in sweep, sweep[::-1]:
            corners[vertices[0]] = True
            if (work := _work_of(meter.watch(vertices), neighbours, least, ordering)) < least:
                least, best = work, vertices
    for beam, worthwhile in _BEAMS:
        if beam > 1 and beam * len(neighbours) > _MOST_BEAM_STEPS:
            break
        if beam > _CHEAP_BEAM and least > ordering.most_work_per_vertex * len(neighbours):
            break
        start_sets = [list(corners)] if beam > 1 else [[corner] for corner in corners]
        for starts in start_sets:
            if least > worthwhile * ordering.beam_work_scale * len(neighbours):
                least, best = _beam_search(neighbours, starts, beam, least, ordering, meter) or (least, best)
    return best


def _work_of(vertices: Iterable[int], neighbours: Neighbours, limit: float, ordering: Ordering) -> float:
    work, frontier = 0.0, dict[int, list[int]]()
    for vertex in vertices:
        _visit(frontier, vertex, neighbours)
        work += ordering.work(len(frontier), sum(map(len, frontier.values())))
        if work >= limit:
            return inf
    return work


def _visit(frontier: dict[int, list[int]], vertex: int, neighbours: Neighbours) -> None:
    unvisited = []
    for near in neighbours[vertex]:
        if near not in frontier:
            unvisited.append(near)
        elif len(frontier[near]) == 1:
            del frontier[near]
        else:
            frontier[near] = [other for other in frontier[near] if other != vertex]
    if unvisited:
        frontier[vertex] = unvisited


def _beam_search(
    neighbours: Neighbours, starts: list[int], beam: int, limit: float, ordering: Ordering, meter: Meter
) -> tuple[float, list[int]] | None:
    """Grow a region a vertex at a time, keeping the `beam` narrowest. None unless it beats `limit`."""
    orders = [_PartialOrder(0, {start: neighbours[start]}, _hash_of(start), start, None) for start in starts]
    work_of = cache(ordering.work)
    for _ in range(len(neighbours) - 1):
        meter.check()
        options: dict[int, tuple[tuple[int, int, float], _PartialOrder, int]] = {}
        for order in orders:
            for vertex, width, cut in _choices(order.frontier, neighbours):
                work = order.work + work_of(width, cut)
                score = width, cut, work
                region = order.fingerprint ^ _hash_of(vertex)
                if work < limit and (region not in options or score < options[region][0]):
                    options[region] = score, order, vertex
        chosen = nsmallest(beam, options.values(), key=lambda option: option[0])
        orders = [_extended(order, vertex, work, neighbours) for (_, _, work), order, vertex in chosen]
        if not orders:
            return None
    vertices = []
    link: _PartialOrder | None = orders[0]
    while link:
        vertices.append(link.vertex)
        link = link.before
    return orders[0].work, vertices[::-1]


def _choices(frontier: dict[int, list[int]], neighbours: Neighbours) -> list[tuple[int, int, int]]:
    """Each vertex that could come next, with the frontier's width and the edges leaving it if it did."""
    touching: dict[int, int] = {}
    closing: dict[int, int] = {}
    for unvisited in frontier.values():
        for vertex in unvisited:
            touching[vertex] = touching.get(vertex, 0) + 1
        if len(unvisited) == 1:
            closing[unvisited[0]] = closing.get(unvisited[0], 0) + 1
    width, cut = len(frontier), sum(touching.values())
    choices = []
    for vertex, joined in touching.items():
        onward = len(neighbours[vertex]) - joined
        choices.append((vertex, width - closing.get(vertex, 0) + min(onward, 1), cut - joined + onward))
    return choices


def _extended(order: _PartialOrder, vertex: int, work: float, neighbours: Neighbours) -> _PartialOrder:
    frontier = dict(order.frontier)
    _visit(frontier, vertex, neighbours)
    fingerprint = order.fingerprint ^ _hash_of(vertex)
    return _PartialOrder(work, frontier, fingerprint, vertex, order._replace(frontier={}))


def _hash_of(vertex: int) -> int:
    return hash((vertex, vertex))
