from mazescope.maze import NOWHERE, SearchProblem
from mazescope.maze.tiles import DFS_ORDER
from mazescope.solvers.events import ARRIVE, DEAD_END, ENTER, LEAVE, Calls, Search, run_calls


def backtrack(problem: SearchProblem) -> Search:
    """DFS that finds every solution."""
    path = problem.new_path()

    def visit(state: int, parent: int) -> Calls:
        if state in problem.goals:
            yield ARRIVE, state, parent
            yield LEAVE, state, parent
            return
        yield ENTER, state, parent
        path.add(state)
        leaving = DEAD_END
        for near in problem.neighbours(state, DFS_ORDER):
            if near not in path:
                leaving = LEAVE
                yield visit(near, state)  # recurse
        path.remove(state)
        yield leaving, state, parent

    return run_calls([visit(problem.start, NOWHERE)])
