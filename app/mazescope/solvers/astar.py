from heapq import heappop, heappush
from itertools import count
from math import inf

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, IMPROVE, Search, path_to


def astar(grid: Grid) -> Search:
    """Dijkstra plus an estimate: least cost."""
    age = count()  # ties: nearest, then oldest
    h = grid.estimate(grid.start)
    heap = [(h, h, next(age), grid.start)]
    cost, done = {grid.start: 0.0}, set[int]()
    parent = {grid.start: NOWHERE}
    yield ADD, grid.start, NOWHERE
    while heap:
        *_, cell = heappop(heap)
        if cell in done:
            continue  # an outdated entry
        done.add(cell)
        yield EXPAND, cell, parent[cell]
        if cell in grid.goals:
            yield FOUND, cell, parent[cell]
            return path_to(cell, parent)
        for near in grid.neighbours(cell):
            g = cost[cell] + grid.cost(cell, near)
            if near not in done and g < cost.get(near, inf):
                kind = IMPROVE if near in cost else ADD
                cost[near], parent[near] = g, cell
                h = grid.estimate(near)
                heappush(heap, (g + h, h, next(age), near))
                yield kind, near, cell
    return None
