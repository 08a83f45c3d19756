from mazescope.maze import NOWHERE, Grid
from mazescope.solvers.events import ADD, EXPAND, FOUND, Search, path_to


def dfs(grid: Grid) -> Search:
    """DFS that stops at the first solution."""
    stack = [grid.start]
    parent = {grid.start: NOWHERE}
    yield ADD, grid.start, NOWHERE
    while stack:
        cell = stack.pop()
        yield EXPAND, cell, parent[cell]
        if cell in grid.goals:
            yield FOUND, cell, parent[cell]
            return path_to(cell, parent)
        for near in grid.neighbours(cell):
            if near not in parent:
                parent[near] = cell
                stack.append(near)
                yield ADD, near, cell
    return None
