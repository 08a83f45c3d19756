from mazescope.maze import NOWHERE, SearchProblem
from mazescope.solvers.events import ADD, EXPAND, FOUND, Search, path_to


def dfs(problem: SearchProblem) -> Search:
    """DFS that stops at the first solution."""
    stack = [problem.start]
    parent = {problem.start: NOWHERE}
    yield ADD, problem.start, NOWHERE
    while stack:
        state = stack.pop()
        yield EXPAND, state, parent[state]
        if state in problem.goals:
            yield FOUND, state, parent[state]
            return path_to(state, parent)
        for near in problem.neighbours(state):
            if near not in parent:
                parent[near] = state
                stack.append(near)
                yield ADD, near, state
    return None
