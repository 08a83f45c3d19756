from heapq import heappop, heappush
from itertools import count
from math import inf

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, IMPROVE, Search, path_to


def dijkstra(grid: Grid) -> Search:
    """Takes the cheapest cell next: least cost."""
    age = count()  # ties go to the oldest
    heap = [(0.0, next(age), grid.start)]
    cost = {grid.start: 0.0}
    parent = {grid.start: NOWHERE}
    yield ADD, grid.start, NOWHERE
    while heap:
        so_far, _, cell = heappop(heap)
        if so_far > cost[cell]:
            continue  # an outdated entry
        yield EXPAND, cell, parent[cell]
        if cell in grid.goals:
            yield FOUND, cell, parent[cell]
            return path_to(cell, parent)
        for near in grid.neighbours(cell):
            new = so_far + grid.cost(cell, near)
            if new < cost.get(near, inf):
                kind = IMPROVE if near in cost else ADD
                cost[near], parent[near] = new, cell
                heappush(heap, (new, next(age), near))
                yield kind, near, cell
    return None
