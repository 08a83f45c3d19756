from collections import deque

from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, Search, path_to


def bfs(grid: Grid) -> Search:
    """Breadth-first search: the fewest moves."""
    queue = deque([grid.start])
    parent = {grid.start: NOWHERE}
    yield ADD, grid.start, NOWHERE
    while queue:
        cell = queue.popleft()
        yield EXPAND, cell, parent[cell]
        if cell in grid.goals:
            yield FOUND, cell, parent[cell]
            return path_to(cell, parent)
        for near in grid.neighbours(cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
                yield ADD, near, cell
    return None
