from mazescope.maze import NOWHERE, Grid
from mazescope.maze.tiles import DFS_ORDER
from mazescope.solvers.events import ARRIVE, DEAD_END, ENTER, LEAVE, Search


def backtrack(grid: Grid) -> Search:
    """DFS that finds every solution."""
    path, marked = [NOWHERE], set[int]()
    untried = [[grid.start]]
    while untried[-1]:
        cell = untried[-1].pop(0)
        if cell in grid.goals:
            yield ARRIVE, cell, path[-1]
            yield LEAVE, cell, path[-1]
        else:
            yield ENTER, cell, path[-1]
            near = grid.neighbours(cell, DFS_ORDER)
            ways = [n for n in near if n not in marked]
            if ways:
                marked.add(cell)
                path.append(cell)
                untried.append(ways)
            else:
                yield DEAD_END, cell, path[-1]
        while marked and not untried[-1]:
            untried.pop()
            cell = path.pop()
            marked.remove(cell)
            yield LEAVE, cell, path[-1]
    return None
