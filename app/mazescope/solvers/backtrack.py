from mazescope.maze import NOWHERE, Grid
from mazescope.maze.tiles import DFS_ORDER
from mazescope.solvers.events import ARRIVE, DEAD_END, ENTER, LEAVE, Calls, Search, run_calls


def backtrack(grid: Grid) -> Search:
    """DFS that finds every solution."""
    path = set[int]()

    def visit(cell: int, parent: int) -> Calls:
        if cell in grid.goals:
            yield ARRIVE, cell, parent
            yield LEAVE, cell, parent
            return
        yield ENTER, cell, parent
        path.add(cell)
        leaving = DEAD_END
        for near in grid.neighbours(cell, DFS_ORDER):
            if near not in path:
                leaving = LEAVE
                yield visit(near, cell)  # recurse
        path.remove(cell)
        yield leaving, cell, parent

    return run_calls([visit(grid.start, NOWHERE)])
