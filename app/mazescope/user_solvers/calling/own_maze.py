"""The maze on which a script calls its own solver, read as the guessed call would have written it."""

from typing import Any, NamedTuple

from mazescope.maze import Maze, Position
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.user_solvers.calling.call import Supplied
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.evidence import LINE_DRAWING, Evidence
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.runner.messages import Function
from mazescope.user_solvers.tasks import Corners, Promise, Task, gaps_in_border
from mazescope.user_solvers.user_values import cell_in

_MOST_DOORS = 2


class OwnMaze(NamedTuple):
    maze: Maze
    has_ends: bool = True
    """If not, the ends of `maze` are any two open cells."""
    has_ends_outside: bool = False
    """The script's call names a cell that the maze does not have, so it counts in another way."""

    def allows(self, task: Task) -> bool:
        """Whether it could be a maze of the task. One that has a route is meant to have one."""
        if Promise.WALLED in task.promises and not self.is_walled:
            return False
        promises = task.promises - {Promise.WALLED}
        if not self.has_ends:
            return Task(promises & {Promise.SQUARE, Promise.PERFECT}).covers(self.maze)
        solvable = Promise.SOLVABLE.holds_for
        keeps_its_route = solvable(task.moves.on(self.maze)) >= solvable(self.maze)
        return keeps_its_route and Task(promises, task.moves).covers(self.maze)

    @property
    def is_walled(self) -> bool:
        """But for a way in and a way out, which need not be the very ends that it is called with."""
        gaps = gaps_in_border(self.maze)
        return len(gaps) <= _MOST_DOORS and gaps.isdisjoint(Corners.OUTER.ends(*self.maze.shape))


def own_maze(convention: Convention, function: Function, evidence: Evidence) -> OwnMaze | None:
    example, style = evidence.example(function), convention.style
    if example is None or style.wall not in example.counts:
        return None
    rows, columns = example.shape
    symbols = [symbol for row in example.rows for symbol in (row + [style.wall] * columns)[:columns]]
    tiles = bytes(
        WALL if each == style.wall or each in LINE_DRAWING - {style.floor} else FLOOR for each in symbols
    )
    if FLOOR not in tiles:
        return None
    maze = Maze(
        rows, columns, tiles, divmod(tiles.index(FLOOR), columns), (divmod(tiles.rindex(FLOOR), columns),)
    )
    assumptions = convention.assumptions
    corners = assumptions.corners.ends(rows, columns)
    ends = []
    for end, mark, corner, is_fixed in (
        (Given.START, style.start, corners[0], assumptions.fixed_start),
        (Given.END, style.goal, corners[1], assumptions.fixed_goal),
    ):
        marked = divmod(symbols.index(mark), columns) if mark is not None and mark in symbols else None
        if cell := corner if is_fixed else _own_end(end, convention, function, evidence) or marked:
            ends.append(cell)
    if len(ends) == 2 and all(maze.holds(end) and tiles[maze.cell(end)] == FLOOR for end in ends):
        return OwnMaze(Maze(rows, columns, tiles, ends[0], (ends[1],)))
    is_outside = not all(maze.holds(end) or maze.holds(end[::-1]) for end in ends)
    return OwnMaze(maze, has_ends=False, has_ends_outside=is_outside)


def _own_end(end: Given, convention: Convention, function: Function, evidence: Evidence) -> Position | None:
    """What the script has in the places where the guessed call puts this end."""
    own, constructor, call = evidence.own_call(function), evidence.constructor(function), convention.call
    values: list[tuple[object, Any]] = [(each.value, own.variables.get(each.name)) for each in call.set_up]
    for invocation in call.invocations:
        callee = function if invocation is call.answer else constructor
        arguments = evidence.own_call(callee).arguments if callee else {}
        values += [(each.value, arguments.get(each.name)) for each in invocation.arguments]
    coordinates: list[Any] = [None, None]
    for supplied, value in values:
        if isinstance(supplied, Supplied) and supplied.given is end:
            if supplied.axis is not None:
                coordinates[supplied.axis] = value
            elif cell := cell_in(value):
                coordinates[:] = cell[::-1] if supplied.swapped else cell
    return cell_in(coordinates)
