"""Every state that can be reached, with dead ends filled in and corridors joined into legs."""

from collections import defaultdict

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import breadth_first
from mazescope.routes.states.course import Course, Leg


class JunctionGraph:
    """A corridor is entered only from a junction, so a path that repeats no junction repeats nothing."""

    def __init__(self, course: Course, meter: Meter) -> None:
        space = course.space
        self._course, self._onward = course, dict[int, list[int]]()
        self._links: dict[int, set[int]] = defaultdict(set)
        """For each position, those that a move joins to it in either direction."""
        self.position: dict[int, int] = {}
        for state in meter.watch(breadth_first([space.start], self._explore)):
            self.position[state] = space.position_of(state)
        for state, onward in meter.watch(self._onward.items()):
            for near in onward:
                self._links[self.position[state]].add(self.position[near])
                self._links[self.position[near]].add(self.position[state])
        self.goals = set(filter(space.is_goal, meter.watch(self.position)))
        self._ends = {self.position[state] for state in (space.start, *self.goals)}
        self._fill_dead_ends(meter)
        self.legs: dict[int, list[Leg]] = {}
        """From each state at a junction, in DFS order."""
        for _ in meter.watch(breadth_first([space.start], self._find_legs)):
            pass
        self.position = {state: self.position[state] for state in self.legs}
        del self._onward, self._links

    def _explore(self, state: int) -> list[int]:
        self._onward[state] = self._course.onward(state)
        return self._onward[state]

    def _fill_dead_ends(self, meter: Meter) -> None:
        links = self._links
        tips = [position for position, beside in links.items() if len(beside) == 1]
        for tip in meter.watch(tips):
            if tip not in self._ends and len(links.get(tip, ())) == 1:
                [before] = links.pop(tip)
                links[before].remove(tip)
                tips.append(before)

    def _find_legs(self, state: int) -> list[int]:
        legs = (self._leg(state, near) for near in self._onward[state] if self.position[near] in self._links)
        self.legs[state] = list(filter(None, legs))
        return [leg.end for leg in self.legs[state]]

    def _leg(self, before: int, state: int) -> Leg | None:
        """None if a rule bars the way before the next junction."""
        course, position = self._course, self.position
        cells, cost = [course.space.cell_of(state)], course.cost(before, state)
        while len(beside := self._links[position[state]]) == 2 and position[state] not in self._ends:
            ahead = sum(beside) - position[before]
            following = next((near for near in self._onward[state] if position[near] == ahead), None)
            if following is None:
                return None
            before, state = state, following
            cells.append(course.space.cell_of(state))
            cost += course.cost(before, state)
        return Leg(tuple(cells), cost, state)
