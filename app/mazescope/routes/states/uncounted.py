"""The tree of routes over states, where there is no index."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from mazescope.maze import NOWHERE
from mazescope.maze.problem import Passed
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Path, Run
from mazescope.routes.index.prefix_tree import Prefix, TreeEnds
from mazescope.routes.index.uncounted_tree import UncountedTree
from mazescope.routes.query import NO_ROUTE
from mazescope.routes.states.course import Course
from mazescope.solvers.events import path_to

_MOST_STATES_FOR_A_DETAIL = 200_000


class UncountedStates(UncountedTree):
    def __init__(self, course: Course, meter: Meter) -> None:
        self._course, self._space = course, course.space
        ends = TreeEnds(course.maze, course.space.start, course.space.goals)
        super().__init__(ends, course.filter, course.allows, meter)
        if course.is_shut:
            self.root.count = NO_ROUTE
        self._passed = self._passed_by(self.root)
        """The positions down to the node in focus."""
        self._states_by_depth: list[list[int]] = []

    def _enter(self, node: Prefix) -> None:
        self._states_by_depth.append(self._space.states_after(self._trail[-1].state, node.run))
        for state in self._states_by_depth[-1]:
            self._passed.add(state)
        super()._enter(node)

    def _leave(self) -> None:
        super()._leave()
        for state in self._states_by_depth.pop():
            self._passed.remove(state)

    def _passed_by(self, node: Prefix) -> Passed:
        passed = self._space.new_path()
        for state in self._space.states_along(node.path()):
            passed.add(state)
        return passed

    def _make_children(self, node: Prefix) -> list[Prefix]:
        children = []
        for first in self._course.onward(node.state):
            if first not in self._passed and (states := self._live_corridor(first)):
                children.append(self._child(node, tuple(map(self._space.cell_of, states)), states[-1]))
        return children

    def _live_corridor(self, first: int) -> list[int]:
        """The states from `first` on while there is no choice. Empty if no goal lies that way."""
        passed, states, onward = self._passed, [], [first]
        try:
            while len(onward) == 1:
                states += onward
                passed.add(states[-1])
                onward = [near for near in self._course.onward(states[-1]) if near not in passed]
            return (
                states
                if any(map(self._space.is_goal, self._reach(states[-1], passed, {}, is_deep=True)))
                else []
            )
        finally:
            for state in states:
                passed.remove(state)

    def _reach(
        self, source: int, passed: Passed, parents: dict[int, int], is_deep: bool = False
    ) -> Iterator[int]:
        """The states that can be reached round those passed: the nearest first, unless `is_deep`."""
        waiting = deque([source])
        parents[source] = NOWHERE
        for _ in self._meter.watch(iter(waiting.__len__, 0)):
            yield (state := waiting.pop() if is_deep else waiting.popleft())
            for near in self._course.onward(state):
                if near not in parents and near not in passed:
                    parents[near] = state
                    waiting.append(near)

    def _find_fewest(self, node: Prefix) -> int | None:
        path = None if self._is_hard else self.shortest(node)
        return None if path is None else len(path) - 1

    def shortest(self, node: Prefix) -> Path | None:
        parents: dict[int, int] = {}
        states = islice(self._reach(node.state, self._passed_by(node), parents), _MOST_STATES_FOR_A_DETAIL)
        if (goal := next(filter(self._space.is_goal, states), None)) is None:
            return None
        return (*node.path(), *map(self._space.cell_of, path_to(goal, parents)[1:]))

    def used_runs(self, node: Prefix) -> Iterator[tuple[int, Run]]:
        """All that can still be reached, which may include cells that no route takes."""
        for state in self._reach(node.state, self._passed_by(node), {}):
            yield self._space.cell_of(state), (self._space.cell_of(state),)
