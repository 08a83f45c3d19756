"""Say when A*'s estimate is too high, and what that cost."""

from itertools import pairwise
from math import isclose

from mazescope.maze import Grid, Route
from mazescope.maze.formatting import amount, counted, grouped, place
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.astar import astar
from mazescope.solvers.events import EXPAND
from mazescope.solvers.heuristics import EstimatingGrid


def may_overestimate(algorithm: Algorithm, grid: Grid) -> bool:
    estimating = algorithm.estimating(grid)
    return algorithm.name == "astar" and isinstance(estimating, EstimatingGrid) and estimating.can_be_too_high


def estimate_report(algorithm: Algorithm, route: Route, expanded: int, compare: bool = True) -> str | None:
    """None if the estimate cannot be too high. With `compare`, plain A* is run to measure the loss."""
    maze, grid = route.maze, algorithm.estimating(route.maze.grid)
    if not may_overestimate(algorithm, maze.grid):
        return None
    if not compare:
        return "Its estimate can be too high, so a cheaper route may exist."
    search, usual_work = astar(maze.grid), 0
    try:
        while True:
            if next(search)[0] is EXPAND:
                usual_work += 1
    except StopIteration as stop:
        cheapest = Route(maze, stop.value)
    left, too_high = cheapest.cost, "The estimate can be too high."
    for cell, following in pairwise(cheapest.path):
        if grid.estimate(cell) > left + 1e-4:
            estimate, here = amount(grid.estimate(cell)), place(maze.position(cell))
            too_high = f"The estimate is too high: {estimate} at {here}, with {amount(left)} to go."
            break
        left -= grid.cost(cell, following)
    if isclose(route.cost, cheapest.cost):
        loss = "The route is still the cheapest"
    else:
        loss = f"The route costs {amount(route.cost)}, not {amount(cheapest.cost)}"
    return (
        f"{too_high} {loss}; it expanded {counted(expanded, 'cell')}, and plain astar {grouped(usual_work)}."
    )
