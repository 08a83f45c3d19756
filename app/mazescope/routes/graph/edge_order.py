"""The order in which to decide a block's edges. The narrower it keeps the frontier, the less work follows."""

from collections.abc import Callable, Iterable
from heapq import nsmallest
from math import inf
from typing import Any, NamedTuple

from mazescope.routes.budget import Meter, OverBudgetError
from mazescope.routes.graph.blocks import SINK, Block, Edge, neighbours_in

WIDEST = 40
GROWTH = 2.6
"""About how many times more states each further vertex on the frontier brings."""

_WORK = [GROWTH**width for width in range(WIDEST + 1)] + [inf]
_FEW_EDGES = 8
# A beam is tried only while the work to be saved is much more than the beam's own.
_BEAMS = ((1, 300), (4, 20_000), (16, 80_000), (64, 300_000), (256, 1_200_000))
_MOST_BEAM_STEPS = 100_000

Neighbours = dict[int, list[int]]


class _Tour(NamedTuple):
    """Some vertices in order, as a list linked from the last one back."""

    work: float
    frontier: dict[int, list[int]]
    """The visited vertices that have unvisited neighbours, and those neighbours."""
    fingerprint: int
    vertex: int
    before: "_Tour | None"


def ordered_edges(block: Block, columns: int, meter: Meter) -> list[Edge]:
    """The best order found. It depends on the block alone, so ties between routes always fall alike."""
    if len(block.edges) <= _FEW_EDGES:
        return block.edges
    # The sink is everywhere that a goal is, so each of its edges just follows its other vertex.
    neighbours = neighbours_in([edge for edge in block.edges if edge.head != SINK], meter)
    vertices = _ordered_vertices(neighbours, columns, meter) if neighbours else [block.entry]
    rank = {vertex: number for number, vertex in enumerate([SINK, *vertices])}
    return sorted(block.edges, key=lambda edge: sorted((rank[edge.tail], rank[edge.head]), reverse=True))


def _ordered_vertices(neighbours: Neighbours, columns: int, meter: Meter) -> list[int]:
    least, best, corners = inf, [], {}
    for position in _sweeps(columns):
        meter.check()
        sweep = sorted(neighbours, key=position)
        for vertices in sweep, sweep[::-1]:
            corners[vertices[0]] = True
            if (work := _work_of(meter.watch(vertices), neighbours, least)) < least:
                least, best = work, vertices
    for beam, worthwhile in _BEAMS:
        if beam > 1 and beam * len(neighbours) > _MOST_BEAM_STEPS:
            break
        for starts in [list(corners)] if beam > 1 else [[corner] for corner in corners]:
            if least > worthwhile * len(neighbours):
                least, best = _beam_search(neighbours, starts, beam, least, meter) or (least, best)
    if not best:
        raise OverBudgetError(f"would have to follow more than {WIDEST} passages side by side")
    return best


def _sweeps(columns: int) -> list[Callable[[int], Any]]:
    """By rows, by columns, and along both diagonals."""
    return [
        lambda cell: cell,
        lambda cell: (cell % columns, cell),
        lambda cell: (cell // columns + cell % columns, cell),
        lambda cell: (cell // columns - cell % columns, cell),
    ]


def _work_of(vertices: Iterable[int], neighbours: Neighbours, limit: float) -> float:
    work, frontier = 0.0, dict[int, list[int]]()
    for vertex in vertices:
        _visit(frontier, vertex, neighbours)
        work += _WORK[len(frontier)]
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
    neighbours: Neighbours, starts: list[int], beam: int, limit: float, meter: Meter
) -> tuple[float, list[int]] | None:
    """Grow a region a vertex at a time, keeping the `beam` narrowest. None unless it beats `limit`."""
    tours = [_Tour(0, {start: neighbours[start]}, _mark(start), start, None) for start in starts]
    for _ in range(len(neighbours) - 1):
        meter.check()
        options: dict[int, tuple[tuple[int, int, float], _Tour, int]] = {}
        for tour in tours:
            for vertex, width, cut in _choices(tour.frontier, neighbours):
                score, region = (width, cut, tour.work + _WORK[width]), tour.fingerprint ^ _mark(vertex)
                if score[2] < limit and (region not in options or score < options[region][0]):
                    options[region] = score, tour, vertex
        chosen = nsmallest(beam, options.values(), key=lambda option: option[0])
        tours = [_extended(tour, vertex, score[2], neighbours) for score, tour, vertex in chosen]
        if not tours:
            return None
    vertices = []
    link: _Tour | None = tours[0]
    while link:
        vertices.append(link.vertex)
        link = link.before
    return tours[0].work, vertices[::-1]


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
    return [
        (vertex, width - closing.get(vertex, 0) + (onward > 0), cut - joined + onward)
        for vertex, joined in touching.items()
        for onward in [len(neighbours[vertex]) - joined]
    ]


def _extended(tour: _Tour, vertex: int, work: float, neighbours: Neighbours) -> _Tour:
    frontier = dict(tour.frontier)
    _visit(frontier, vertex, neighbours)
    return _Tour(work, frontier, tour.fingerprint ^ _mark(vertex), vertex, tour._replace(frontier={}))


def _mark(vertex: int) -> int:
    return hash((vertex, vertex))
