from heapq import heappop, heappush
from itertools import count

from mazescope.maze import NOWHERE, SearchProblem
from mazescope.solvers.events import ADD, EXPAND, FOUND, Search, path_to


def greedy(problem: SearchProblem) -> Search:
    """Takes what looks nearest the goal: any route."""
    age = count()  # ties go to the oldest
    h = problem.estimate(problem.start)
    heap = [(h, next(age), problem.start)]
    parent = {problem.start: NOWHERE}
    yield ADD, problem.start, NOWHERE
    while heap:
        *_, state = heappop(heap)
        yield EXPAND, state, parent[state]
        if state in problem.goals:
            yield FOUND, state, parent[state]
            return path_to(state, parent)
        for near in problem.neighbours(state):
            if near not in parent:
                parent[near] = state
                h = problem.estimate(near)
                heappush(heap, (h, next(age), near))
                yield ADD, near, state
    return None
