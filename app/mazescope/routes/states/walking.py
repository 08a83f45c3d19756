"""Routes one after another in DFS order, over states that are made only as they are met.

As in `listing/dfs_routes.py`, a state from which no goal could be reached stays blocked until the path that
cut it off retreats, so the wait for the next route is never exponential.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Path
from mazescope.routes.states.course import Course


@dataclass(slots=True)
class _Visit:
    state: int
    untried: Iterator[int]
    blocked_before: int
    """How many states were blocked when it began."""
    may_lead_on: bool = False
    """Has it led to a goal, or been cut short? Then another path may find it worth a visit."""


def state_walk(
    course: Course, meter: Meter, after: Path | None = None, backwards: bool = False
) -> Iterator[Path]:
    """The routes of the course's filter: all of them, or those that follow (or precede) the route `after`."""
    space = course.space
    if course.is_shut:
        return iter(())
    if space.is_goal(space.start):
        return filter(course.allows, [] if after else [(course.maze.grid.start,)])
    return filter(course.allows, _Backtracking(course, backwards).routes(meter, after))


class _Backtracking:
    def __init__(self, course: Course, backwards: bool) -> None:
        self._course, self._space, self._step = course, course.space, -1 if backwards else 1
        self._calls: list[_Visit] = []
        self._passed = self._space.new_path()
        self._blocked: dict[int, None] = {}

    def routes(self, meter: Meter, after: Path | None) -> Iterator[Path]:
        space, calls = self._space, self._calls
        self._enter(space.start)
        if after:
            self._descend_along(space.states_along(after))
        for _ in meter.watch(iter(calls.__len__, 0)):
            near = next(calls[-1].untried, None)
            if near is None:
                self._leave()
            elif space.is_goal(near):
                calls[-1].may_lead_on = True
                yield tuple(map(space.cell_of, (*(call.state for call in calls), near)))
            elif near not in self._blocked and near not in self._passed:
                self._enter(near)

    def _enter(self, state: int) -> None:
        course, moves = self._course, len(self._calls)
        onward = course.onward(state)[:: self._step]
        if course.filter.via:
            onward = [near for near in onward if course.keeps_to_via(moves, [self._space.cell_of(near)])]
        is_too_long = moves == course.filter.max_moves
        self._calls.append(
            _Visit(state, iter(() if is_too_long else onward), len(self._blocked), is_too_long)
        )
        self._passed.add(state)

    def _leave(self) -> None:
        call = self._calls.pop()
        self._passed.remove(call.state)
        if not call.may_lead_on:
            self._blocked[call.state] = None
            return
        while len(self._blocked) > call.blocked_before:
            self._blocked.popitem()
        if self._calls:
            self._calls[-1].may_lead_on = True

    def _descend_along(self, route: list[int]) -> None:
        """Set up the calls as they are when the search finds `route`."""
        for state in route[1:]:
            call = self._calls[-1]
            call.may_lead_on = state in call.untried  # which uses up the ways as far as that one
            if state != route[-1]:
                self._enter(state)
