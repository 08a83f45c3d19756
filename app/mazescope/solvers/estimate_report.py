"""Say when A*'s estimate is too high, and what that cost."""

from itertools import pairwise, starmap
from math import isclose

from mazescope.maze import Grid, Route
from mazescope.maze.formatting import amount, counted, grouped, place
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.astar import astar
from mazescope.solvers.events import EXPAND
from mazescope.solvers.heuristics import can_be_too_high


def may_overestimate(algorithm: Algorithm, grid: Grid) -> bool:
    return algorithm.name == "astar" and can_be_too_high(grid, algorithm.heuristic, algorithm.weight)


def estimate_report(algorithm: Algorithm, route: Route, expanded: int, compare: bool = True) -> str | None:
    """None if the estimate cannot be too high. With `compare`, plain A* is run to measure the loss."""
    maze, problem = route.maze, algorithm.estimating(route.maze.problem)
    if not may_overestimate(algorithm, maze.grid):
        return None
    if not compare:
        return "Its estimate can be too high, so a cheaper route may exist."
    search, usual_work = astar(maze.problem), 0
    try:
        while True:
            if next(search)[0] is EXPAND:
                usual_work += 1
    except StopIteration as stop:
        states, cheapest = stop.value, Route(maze, maze.problem.route_along(stop.value))
    left, too_high = sum(starmap(problem.cost, pairwise(states))), "The estimate can be too high."
    for state, following in pairwise(states):
        if problem.estimate(state) > left + 1e-4:
            estimate, here = (
                amount(problem.estimate(state)),
                place(maze.position(maze.problem.cell_of(state))),
            )
            too_high = f"The estimate is too high: {estimate} at {here}, with {amount(left)} to go."
            break
        left -= problem.cost(state, following)
    if isclose(route.cost, cheapest.cost):
        loss = "The route is still the cheapest"
    else:
        loss = f"The route costs {amount(route.cost)}, not {amount(cheapest.cost)}"
    return (
        f"{too_high} {loss}; it expanded {counted(expanded, 'cell')}, and plain astar {grouped(usual_work)}."
    )
