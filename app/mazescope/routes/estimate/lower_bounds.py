"""True lower bounds for a maze too wide to count: the exact counts of ever wider bands of it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import islice
from math import dist

from mazescope.maze import NOWHERE
from mazescope.routes.budget import Meter, OverBudgetError
from mazescope.routes.estimate.shortest_routes import shortest_routes
from mazescope.routes.graph.blocks import breadth_first
from mazescope.routes.graph.chain import Chain
from mazescope.routes.graph.passages import Passages
from mazescope.routes.index.cheapest import CheapestIndex
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.query import Count
from mazescope.solvers.events import path_to

_WIDENING = 1.25
_TOO_MANY_TO_VISIT = 100_000


def lower_bounds(passages: Passages, meter: Meter) -> Iterator[Count]:
    """Counts for the filter, until the budget is spent. They need not rise; an exact one is the last."""
    filter, best = passages.filter, 0
    with suppress(OverBudgetError):
        with meter.uncharged():
            centre = _direct_path(passages, passages.goals, meter)
        if not centre:
            yield Count(0, exact=True)
            return
        if filter.cheapest and filter.via:
            return  # the cheapest routes may all begin otherwise
        if not filter.is_hard:
            yield Count(1, exact=False)
        if not passages.required and not filter.cheapest:
            with suppress(OverBudgetError), meter.uncharged():
                moves, shortest = shortest_routes(passages, meter)
                best = shortest if filter.allows_moves(moves) else 0
            if (passages.maze.costs or passages.maze.diagonal) and not filter.limits_moves:
                yield Count(best, exact=False)
                with suppress(OverBudgetError), meter.at_most(0.5):
                    best = max(best, CheapestIndex(passages, meter).count)
            yield Count(best, exact=False)
        if not filter.cheapest:
            with suppress(OverBudgetError), meter.at_most(0.5 if filter.is_hard else 1):
                for band in _bands(passages, centre, meter):
                    best = max(best, filtered_count(Chain(passages, meter, band), meter))
                    yield Count(best, exact=False)
        if filter.is_hard and best < _TOO_MANY_TO_VISIT:
            yield from _enumerated(passages, meter)


def filtered_count(chain: Chain, meter: Meter) -> int:
    """The routes of a chain that have the cells and the length that its filter asks for."""
    filter = chain.passages.filter
    if not filter.limits_moves:
        return chain.count()
    from mazescope.routes.diagram.decision_diagram import diagram_of
    from mazescope.routes.diagram.lengths import lengths_of

    lengths = lengths_of(diagram_of(chain, meter), chain.moves(), meter)
    return sum(count for moves, count in lengths.items() if filter.allows_moves(moves))


def _enumerated(passages: Passages, meter: Meter) -> Iterator[Count]:
    found = 0
    for found, _ in enumerate(search(passages, meter), 1):
        yield Count(found, exact=False)
        if passages.filter.cheapest:
            return  # at least one route is the cheapest, but not necessarily more
    yield Count(found, exact=True)


def _bands(passages: Passages, centre: list[int], meter: Meter) -> Iterator[set[int]]:
    """Growing sets of the junctions nearest to a route and to the required cells, short of all of them."""
    for cell in sorted(passages.required):
        if cell not in centre:
            centre += _direct_path(passages, [cell], meter)
    band = set(centre)
    spreading = breadth_first(centre, lambda junction: [run[-1] for run in passages.onward(junction)])
    nearest = islice(meter.watch(spreading), len(centre), None)
    while True:
        wanted = int(len(band) * (_WIDENING - 1)) + 1
        more = list(islice(nearest, wanted))
        if len(more) < wanted:
            return
        band.update(more)
        yield band


def _direct_path(passages: Passages, targets: Collection[int], meter: Meter) -> list[int]:
    """The junctions of a fairly direct way from the start to any target. Empty if there is none."""
    position = passages.maze.position
    aim = position(min(targets, default=passages.start))
    heap, parent = [(0.0, passages.start)], {passages.start: NOWHERE}
    while heap:
        meter.check()
        _, junction = heappop(heap)
        if junction in targets:
            return path_to(junction, parent)[::-1]
        for run in passages.onward(junction):
            if run[-1] not in parent:
                parent[run[-1]] = junction
                heappush(heap, (dist(position(run[-1]), aim), run[-1]))
    return []
