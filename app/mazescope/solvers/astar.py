from heapq import heappop, heappush
from itertools import count
from math import inf

from mazescope.maze import NOWHERE, SearchProblem
from mazescope.solvers.events import ADD, EXPAND, FOUND, IMPROVE, Search, path_to


def astar(problem: SearchProblem) -> Search:
    """Dijkstra plus an estimate: least cost."""
    age = count()  # ties: nearest, then oldest
    h = problem.estimate(problem.start)
    heap = [(h, h, next(age), problem.start)]
    cost, done = {problem.start: 0.0}, set[int]()
    parent = {problem.start: NOWHERE}
    yield ADD, problem.start, NOWHERE
    while heap:
        *_, state = heappop(heap)
        if state in done:
            continue  # an outdated entry
        done.add(state)
        yield EXPAND, state, parent[state]
        if state in problem.goals:
            yield FOUND, state, parent[state]
            return path_to(state, parent)
        for near in problem.neighbours(state):
            g = cost[state] + problem.cost(state, near)
            if near not in done and g < cost.get(near, inf):
                kind = IMPROVE if near in cost else ADD
                cost[near], parent[near] = g, state
                h = problem.estimate(near)
                heappush(heap, (g + h, h, next(age), near))
                yield kind, near, state
    return None
