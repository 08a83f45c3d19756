from heapq import heappop, heappush
from itertools import count

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, Search, path_to


def greedy(grid: Grid) -> Search:
    """Takes what looks nearest the goal: any route."""
    age = count()  # ties go to the oldest
    h = grid.estimate(grid.start)
    heap = [(h, next(age), grid.start)]
    parent = {grid.start: NOWHERE}
    yield ADD, grid.start, NOWHERE
    while heap:
        *_, cell = heappop(heap)
        yield EXPAND, cell, parent[cell]
        if cell in grid.goals:
            yield FOUND, cell, parent[cell]
            return path_to(cell, parent)
        for near in grid.neighbours(cell):
            if near not in parent:
                parent[near] = cell
                h = grid.estimate(near)
                heappush(heap, (h, next(age), near))
                yield ADD, near, cell
    return None
