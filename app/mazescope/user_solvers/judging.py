"""Judge a solver's answer: one route, every route, a number, or yes or no.

Length is judged by cost if the maze has costs, so take them out for a solver that cannot see them.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise, takewhile
from math import isclose

from mazescope.maze import Maze, Position, Route
from mazescope.maze.formatting import amount, counted, grouped, place, shortened
from mazescope.maze.tiles import ARROWS, FLOOR, WALL, WATER
from mazescope.routes.methods import dfs_routes
from mazescope.solvers.bfs import bfs
from mazescope.solvers.dijkstra import dijkstra
from mazescope.solvers.events import outcome_of
from mazescope.solvers.flood import flood
from mazescope.user_solvers.result import Judgement, Outcome, unfit
from mazescope.user_solvers.runner.messages import DIED, TIMEOUT, TOO_DEEP, Failure

Flaw = tuple[Position, str]
"""Where a path first goes wrong, and a sentence that says how."""

_MOST_ROUTES = 200_000
_CELLS_SHOWN = 12


def fewest_moves(maze: Maze) -> Sequence[int] | None:
    """The cells of a route with the fewest moves, under the maze's rules."""
    if not maze.rules.changing_the_routes:
        return flood(maze.grid).path()
    states = outcome_of(bfs(maze.space))
    return states and [maze.space.cell_of(state) for state in states]


def _goes_by_cost(maze: Maze) -> bool:
    return bool(maze.costs or maze.rules.turn or maze.rules.count_start)


def judge(maze: Maze, cells: Sequence[Position]) -> Judgement:
    """`cells` is empty when the solver found no route."""
    if not cells:
        if shortest := fewest_moves(maze):
            sentence = f"Wrong: it found no route, but there is one of {counted(len(shortest) - 1, 'move')}."
            return Judgement(outcome=Outcome.MISSED, sentence=sentence)
        return Judgement(outcome=Outcome.NONE, sentence="Right: it found no route, and there is none.")
    path = tuple(map(maze.cell, takewhile(maze.holds, cells)))
    if flaw := first_flaw(maze, cells):
        position, sentence = flaw
        return Judgement(
            outcome=Outcome.INVALID,
            sentence=f"Wrong: {sentence}.{_hint(maze, cells)}",
            path=path,
            fault=maze.cell(position) if maze.holds(position) else None,
        )
    route = Route(maze, path)
    outcome, sentence = _judge_length(route)
    return Judgement(outcome=outcome, sentence=sentence, path=path, route=route, found=True)


def _judge_length(route: Route) -> tuple[Outcome, str]:
    best = _best_routes(route.maze)
    if _goes_by_cost(route.maze):
        if isclose(route.cost, best[0].cost):
            return Outcome.SHORTEST, f"Valid and cheapest: {route.measure()}."
        return Outcome.LONGER, f"Valid, but it costs {amount(route.cost)}, not {amount(best[0].cost)}."
    moves = counted(route.moves, "move")
    if route.moves == best[0].moves or isclose(route.cost, best[-1].cost):
        return Outcome.SHORTEST, f"Valid and shortest: {moves}."
    extra = counted(route.moves - best[0].moves, "move")
    return (
        Outcome.LONGER,
        f"Valid, but {extra} longer than the shortest: {moves}, not {grouped(best[0].moves)}.",
    )


def _best_routes(maze: Maze) -> list[Route]:
    """Without costs, a route of the fewest moves; then, with costs or diagonals, the cheapest."""
    paths = [] if _goes_by_cost(maze) else [fewest_moves(maze)]
    if _goes_by_cost(maze) or maze.diagonal:
        paths.append([maze.problem.cell_of(state) for state in outcome_of(dijkstra(maze.problem)) or ()])
    return [Route(maze, path) for path in paths if path]


def _verdict(is_right: bool, claim: str, truth: str, found: bool = True) -> Judgement:
    if is_right:
        return Judgement(outcome=Outcome.RIGHT, sentence=f"Right: {claim}.", found=found)
    return Judgement(outcome=Outcome.MISTAKEN, sentence=f"Wrong: it says {claim}, but {truth}.")


def judge_yes_or_no(maze: Maze, says_yes: bool | None) -> Judgement:
    shortest = fewest_moves(maze)
    claim = "there is a route" if says_yes else "there is no route"
    truth = f"there is one of {counted(len(shortest) - 1, 'move')}" if shortest else "there is none"
    return _verdict(bool(says_yes) == bool(shortest), claim, truth, found=bool(shortest))


def judge_length(maze: Maze, length: float | None, with_start: bool = False) -> Judgement:
    """`with_start` if the number counts cells, the start among them, and not moves."""
    best = _best_routes(maze)
    if length is None or not best:
        return judge_yes_or_no(maze, length is not None)
    lengths = [best[0].cost] if _goes_by_cost(maze) else [best[0].moves, best[-1].cost]
    if with_start and not maze.rules.count_start:
        first = maze.costs[maze.grid.start] if maze.costs else 1
        lengths = [each + first for each in lengths]
    unit = "cells" if with_start else "moves"
    claim = (
        f"the least cost is {amount(length)}"
        if _goes_by_cost(maze)
        else f"the fewest {unit} are {amount(length)}"
    )
    is_right = any(isclose(length, each, rel_tol=0.01 if maze.diagonal else 1e-9) for each in lengths)
    return _verdict(is_right, claim, f"the answer is {amount(lengths[0])}")


@lru_cache(32)  # a guess is tried on the same few mazes again and again
def _routes_by_moves(maze: Maze) -> Counter[int]:
    return Counter(route.moves for route in islice(dfs_routes(maze), _MOST_ROUTES))


def judge_count(maze: Maze, count: float | None) -> Judgement:
    routes = _routes_by_moves(maze).total()
    if routes == _MOST_ROUTES and (count or 0) >= routes:
        return unfit("there are too many routes to check here. `mazescope count` gives their number.")
    truth = "there are more" if routes == _MOST_ROUTES else f"the number is {grouped(routes)}"
    return _verdict(
        (count or 0) == routes, f"the number of routes is {amount(count or 0)}", truth, routes > 0
    )


def judge_longest(maze: Maze, moves: float | None) -> Judgement:
    lengths = _routes_by_moves(maze)
    if moves is None or not lengths:
        return judge_yes_or_no(maze, moves is not None)
    if lengths.total() == _MOST_ROUTES:
        return unfit(
            "there are too many routes to check here. `mazescope count --lengths` gives the longest."
        )
    claim = f"the longest route has {amount(moves)} moves"
    return _verdict(moves == max(lengths), claim, f"it has {grouped(max(lengths))}")


def judge_marks(maze: Maze, marked: Collection[Position] | None) -> Judgement:
    """Marks may include cells that were only visited, so they need only join the start to the goal."""
    cells = {*map(maze.cell, marked or ()), maze.grid.start, *maze.grid.goals}
    walls = [cell for cell in cells if maze.tiles[cell] == WALL]
    if len(walls) > (maze.rules.breaks or 0):
        sentence = f"Wrong: it marks the wall at {place(maze.position(min(walls)))}."
        return Judgement(outcome=Outcome.MISTAKEN, sentence=sentence, fault=min(walls))
    tiles = bytes(FLOOR if cell in cells else WALL for cell in range(len(maze.tiles)))
    rules = replace(maze.rules, cut_corners=maze.diagonal)  # a corner that is not marked may be open
    path = fewest_moves(replace(maze, tiles=tiles, rules=rules)) if marked is not None else None
    if path is None and marked and fewest_moves(maze):
        return _mistaken("its marks do not join the start to the goal", ())
    if path is None:
        return judge_yes_or_no(maze, False)
    if len(path) == len(cells):
        return judge(maze, [maze.position(cell) for cell in path])
    return replace(_verdict(True, "its marks join the start to the goal", ""), path=tuple(path))


def judge_routes(
    maze: Maze, routes: Sequence[Sequence[Position]] | None, shortest_only: bool = False, whole: bool = True
) -> Judgement:
    """Names the first route that is invalid, repeated or missed. Unless `whole`, more were still to come."""
    if not routes:
        return judge_yes_or_no(maze, False)
    numbers: dict[tuple[int, ...], int] = {}
    fewest = len(fewest_moves(maze) or ())
    for number, cells in enumerate(routes, 1):
        path = tuple(map(maze.cell, takewhile(maze.holds, cells)))
        if flaw := first_flaw(maze, cells or [maze.start]):
            return _mistaken(f"in its route {grouped(number)}, {flaw[1]}", path)
        if path in numbers:
            return _mistaken(f"its route {grouped(number)} repeats its route {grouped(numbers[path])}", path)
        if shortest_only and len(path) > fewest:
            return _mistaken(f"its route {grouped(number)} is not one of the shortest", path)
        numbers[path] = number
    if not whole:
        return _verdict(True, f"its first {counted(len(routes), 'route')} are valid and all different", "")
    for number, route in enumerate(islice(dfs_routes(maze), _MOST_ROUTES), 1):
        if route.path not in numbers and not (shortest_only and len(route.path) > fewest):
            shown = " ".join(map(place, route.cells[:_CELLS_SHOWN]))
            more = " …" if len(route.path) > _CELLS_SHOWN else ""
            found = counted(len(routes), "route")
            return _mistaken(
                f"it found {found}, and misses solution {number}: {shown}{more}", tuple(route.path)
            )
    kind = "shortest route" if shortest_only else "route"
    return _verdict(True, f"it found every {kind}, {grouped(len(routes))} in all", "")


def _mistaken(sentence: str, path: tuple[int, ...]) -> Judgement:
    return Judgement(outcome=Outcome.MISTAKEN, sentence=f"Wrong: {sentence}.", path=path)


def judge_failure(failure: Failure, seconds: float) -> Judgement:
    """A run that gave no answer."""
    where = f" on line {failure.line}" if failure.line else ""
    if failure.error == TIMEOUT:
        sentence = f"Timed out: still running{where} after {seconds:g} s."
        return Judgement(outcome=Outcome.TIMEOUT, sentence=sentence, line=failure.line)
    if failure.error == TOO_DEEP:
        return unfit(
            f"{failure.message}{where}. That version has a fixed limit on recursion through built-ins such "
            "as any(). Use a for loop there, or give --python a Python 3.11.",
            failure.line,
        )
    cause = failure.message if failure.error == DIED else f"{failure.error}: {failure.message}".rstrip(":.? ")
    if failure.error in ("ModuleNotFoundError", "ImportError"):
        return unfit(f"{cause}{where}. Give --python a Python that has it.", failure.line)
    if re.search(r"Missing parentheses in call to|name '(xrange|raw_input)' is not", failure.message):
        return unfit(f"it is written in Python 2{where}, and needs converting to Python 3.", failure.line)
    when = " while loading" if failure.loading else ""
    values = f" There, {failure.values}." if failure.values else ""
    return Judgement(
        outcome=Outcome.CRASHED, sentence=f"Crashed{when}{where}: {cause}.{values}", line=failure.line
    )


def first_flaw(maze: Maze, cells: Sequence[Position]) -> Flaw | None:
    if cells[0] != maze.start:
        return cells[0], f"the path begins at {_place(cells[0])}, not at the start, {place(maze.start)}"
    problem = maze.problem
    states = problem.states_along([maze.cell(cell) for cell in takewhile(maze.holds, cells)])
    passed = {problem.position_of(problem.start)}
    for number, (here, there) in enumerate(pairwise(cells), 1):
        error = _move_error(maze, here, there)
        if not error and number == len(states):
            error = f"breaks the rules ({maze.rules})"
        if not error and problem.position_of(states[number]) in passed:
            error = "returns to a cell already on the path"
        if error:
            at = there if maze.holds(there) else here
            return at, f"move {grouped(number)}, from {place(here)} to {_place(there)}, {error}"
        passed.add(problem.position_of(states[number]))
    if cells[-1] not in maze.goals:
        return cells[-1], f"the path stops at {place(cells[-1])}, not at the goal, {place(maze.goals[0])}"
    if states[-1] not in problem.goals:
        return cells[-1], f"the rules ({maze.rules}) do not let it stop at the goal there"
    return None


def _move_error(maze: Maze, here: Position, there: Position) -> str | None:
    """What is wrong with one move, if anything."""
    if not maze.holds(there):
        return "leaves the maze"
    source, target = maze.cell(here), maze.cell(there)
    if target in maze.grid.neighbours(source):
        return None
    down, across = abs(there[0] - here[0]), abs(there[1] - here[1])
    if here == there:
        return "stays where it is"
    if max(down, across) > 1:
        return "jumps"
    if maze.tiles[target] == WALL:
        return "enters a wall"
    if down and across and not maze.diagonal:
        return "jumps diagonally, which needs --moves 8"
    if maze.tiles[source] in ARROWS and not maze.two_way:
        return "goes against an arrow, which the solver cannot see (--two-way ignores arrows)"
    if maze.tiles[target] == WATER:
        return "enters water, which the solver cannot see"
    return f"breaks the rules ({maze.rules})" if maze.rules else "cuts a corner"


def _hint(maze: Maze, cells: Sequence[Position]) -> str:
    """Name the common mistake, if any, that keeps these cells from being a route."""
    fixes = {
        " It is a route backwards: reverse it.": cells[::-1],
        " Only the start is missing.": [maze.start, *cells],
        " Only the goal is missing.": [*cells, maze.goals[0]],
        " Its cells are (column, row): swap them.": [(row, column) for column, row in cells],
    }
    return next((hint for hint, path in fixes.items() if not first_flaw(maze, path)), "")


def _place(position: Position) -> str:
    """Formats a cell, shortening huge coordinates."""
    return place(position) if max(map(abs, position)) < 10**9 else ",".join(map(shortened, position))
