from heapq import heappop, heappush
from itertools import count
from math import inf

from mazescope.maze import NOWHERE, SearchProblem
from mazescope.solvers.events import ADD, EXPAND, FOUND, IMPROVE, Search, path_to


def dijkstra(problem: SearchProblem) -> Search:
    """Takes the cheapest cell next: least cost."""
    age = count()  # ties go to the oldest
    heap = [(0.0, next(age), problem.start)]
    cost = {problem.start: 0.0}
    parent = {problem.start: NOWHERE}
    yield ADD, problem.start, NOWHERE
    while heap:
        so_far, _, state = heappop(heap)
        if so_far > cost[state]:
            continue  # an outdated entry
        yield EXPAND, state, parent[state]
        if state in problem.goals:
            yield FOUND, state, parent[state]
            return path_to(state, parent)
        for near in problem.neighbours(state):
            new = so_far + problem.cost(state, near)
            if new < cost.get(near, inf):
                kind = IMPROVE if near in cost else ADD
                cost[near], parent[near] = new, state
                heappush(heap, (new, next(age), near))
                yield kind, near, state
    return None
