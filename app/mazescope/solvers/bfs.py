from collections import deque

from mazescope.maze import NOWHERE, SearchProblem
from mazescope.solvers.events import ADD, EXPAND, FOUND, Search, path_to


def bfs(problem: SearchProblem) -> Search:
    """Breadth-first search: the fewest moves."""
    queue = deque([problem.start])
    parent = {problem.start: NOWHERE}
    yield ADD, problem.start, NOWHERE
    while queue:
        state = queue.popleft()
        yield EXPAND, state, parent[state]
        if state in problem.goals:
            yield FOUND, state, parent[state]
            return path_to(state, parent)
        for near in problem.neighbours(state):
            if near not in parent:
                parent[near] = state
                queue.append(near)
                yield ADD, near, state
    return None
