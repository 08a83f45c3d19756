"""Judge whether the cells that a solver returned are a shortest route."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from mazescope.maze import Maze, Position, Route
from mazescope.maze.formatting import counted, grouped, place, shortened
from mazescope.maze.tiles import ARROWS, WALL, WATER
from mazescope.solvers.astar import astar
from mazescope.solvers.events import outcome_of
from mazescope.solvers.flood import flood
from mazescope.user_solvers.result import Judgement, Outcome

Flaw = tuple[Position, str]
"""Where a path first goes wrong, and a sentence that says how."""


def judge(maze: Maze, cells: Sequence[Position]) -> Judgement:
    """`cells` is empty when the solver found no route."""
    shortest = flood(maze.grid).path()
    if not cells and not shortest:
        return Judgement(outcome=Outcome.NONE, sentence="Right: it found no route, and there is none.")
    if not cells:
        assert shortest
        sentence = f"Wrong: it found no route, but there is one of {counted(len(shortest) - 1, 'move')}."
        return Judgement(outcome=Outcome.MISSED, sentence=sentence)
    path = tuple(map(maze.cell, takewhile(maze.holds, cells)))
    if flaw := _first_flaw(maze, cells):
        position, sentence = flaw
        return Judgement(
            outcome=Outcome.INVALID,
            sentence=f"Wrong: {sentence}.{_hint(maze, cells)}",
            path=path,
            fault=maze.cell(position) if maze.holds(position) else None,
        )
    assert shortest
    return _judge_length(Route(maze, path), len(shortest) - 1)


def _judge_length(route: Route, fewest: int) -> Judgement:
    moves = counted(route.moves, "move")
    if route.moves == fewest or _is_least_distance(route):
        outcome, sentence = Outcome.SHORTEST, f"Valid and shortest: {moves}."
    else:
        extra = counted(route.moves - fewest, "move")
        outcome = Outcome.LONGER
        sentence = f"Valid, but {extra} longer than the shortest: {moves}, not {grouped(fewest)}."
    if route.maze.costs:
        sentence += " Terrain is not counted, as the solver cannot see it."
    return Judgement(outcome=outcome, sentence=sentence, path=tuple(route.path), route=route)


def _is_least_distance(route: Route) -> bool:
    """With diagonals, the shortest distance may not have the fewest moves."""
    if not route.maze.diagonal:
        return False
    level = replace(route.maze, costs=None)
    return Route(level, route.path).cost == Route(level, outcome_of(astar(level.grid)) or ()).cost


def _first_flaw(maze: Maze, cells: Sequence[Position]) -> Flaw | None:
    if cells[0] != maze.start:
        return cells[0], f"the path begins at {_place(cells[0])}, not at the start, {place(maze.start)}"
    visited = {maze.start}
    for number, (here, there) in enumerate(pairwise(cells), 1):
        error = _move_error(maze, here, there)
        if not error and there in visited:
            error = "returns to a cell already on the path"
        if error:
            at = there if maze.holds(there) else here
            return at, f"move {grouped(number)}, from {place(here)} to {_place(there)}, {error}"
        visited.add(there)
    if cells[-1] not in maze.goals:
        return cells[-1], f"the path stops at {place(cells[-1])}, not at the goal, {place(maze.goals[0])}"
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
    return "enters water, which the solver cannot see" if maze.tiles[target] == WATER else "cuts a corner"


def _hint(maze: Maze, cells: Sequence[Position]) -> str:
    """Name the common mistake, if any, that keeps these cells from being a route."""
    fixes = {
        " It is a route backwards: reverse it.": cells[::-1],
        " Only the start is missing.": [maze.start, *cells],
        " Only the goal is missing.": [*cells, maze.goals[0]],
        " Its cells are (column, row): swap them.": [(row, column) for column, row in cells],
    }
    return next((hint for hint, path in fixes.items() if not _first_flaw(maze, path)), "")


def _place(position: Position) -> str:
    """Formats a cell, shortening huge coordinates."""
    return place(position) if max(map(abs, position)) < 10**9 else ",".join(map(shortened, position))
