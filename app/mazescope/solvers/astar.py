from heapq import heappop, heappush
from itertools import count
from math import inf

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, IMPROVE, Search, path_to


def astar(grid: Grid) -> Search:
    """Dijkstra plus an estimate: least cost."""
    age = count()  # ties: nearest, then oldest
    h = grid.estimate(grid.start)
    heap = [(h, h, next(age), 0.0, grid.start)]
    cost = {grid.start: 0.0}
    parent = {grid.start: NOWHERE}
    yield ADD, grid.start, NOWHERE
    while heap:
        *_, so_far, cell = heappop(heap)
        if so_far > cost[cell]:
            continue  # an outdated entry
        yield EXPAND, cell, parent[cell]
        if cell in grid.goals:
            yield FOUND, cell, parent[cell]
            return path_to(cell, parent)
        for near in grid.neighbours(cell):
            g = so_far + grid.cost(cell, near)
            if g < cost.get(near, inf):
                kind = IMPROVE if near in cost else ADD
                cost[near], parent[near] = g, cell
                h = grid.estimate(near)
                entry = g + h, h, next(age), g, near
                heappush(heap, entry)
                yield kind, near, cell
    return None
