"""The cheapest ways from key to key, each with the keys that it needs."""

from collections import defaultdict
from functools import cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from mazescope.maze import NOWHERE
from mazescope.maze.state_space import StateSpace
from mazescope.solvers.events import path_to
from mazescope.solvers.quick.result import Check

_STATES_PER_CHECK = 1024


class KeyLeg(NamedTuple):
    end: int
    cost: float
    doors: int
    passed: int
    """The keys on its way. It needs those too, since to take one of them is a leg of its own."""
    gives: int
    """The key at its end, or 0 if it ends at a goal."""
    stops: tuple[int, ...]
    """Its start, each key and door on the way, and its end."""


class KeyLegs:
    """Its states hold every key, so that they tell only the cell, the motion and the walls broken."""

    def __init__(self, space: StateSpace, check: Check) -> None:
        self._space, self._check, loads = space, check, space.loads
        cell, motion, _ = space.parts(space.start)
        self.start = space.state(cell, motion, loads.all_keys)
        self.wanted = loads.all_keys
        """The keys that matter. With a goal to reach, one that has no door does not."""
        if space.grid.goals:
            self.wanted &= sum({loads.needs[mark] for mark in set(loads.marks)})
        self._hops = cache(self._search_from)

    def _gives(self, state: int) -> int:
        return self._space.loads.gives[self._space.loads.marks[state % self._space.size]] & self.wanted

    def _needs(self, state: int) -> int:
        return self._space.loads.needs[self._space.loads.marks[state % self._space.size]]

    def _is_goal(self, state: int) -> bool:
        return state % self._space.size in self._space.grid.goals

    def _search_from(self, source: int) -> dict[int, tuple[float, list[int]]]:
        """The cost and the states of a way to each key, door and goal that has no other before it."""
        space, hops = self._space, {}
        heap, costs, parents = [(0.0, source)], {source: 0.0}, {source: NOWHERE}
        while heap:
            so_far, state = heappop(heap)
            if so_far > costs[state]:
                continue
            if state != source and (self._gives(state) or self._needs(state) or self._is_goal(state)):
                hops[state] = so_far, path_to(state, parents)
                continue
            for near in space.neighbours(state):
                if (new := so_far + space.cost(state, near)) < costs.get(near, inf):
                    costs[near], parents[near] = new, state
                    heappush(heap, (new, near))
                    if not len(costs) % _STATES_PER_CHECK:
                        self._check(0)
        return hops

    def legs_from(self, source: int) -> list[KeyLeg]:
        """Every way to a key or a goal, unless another as cheap passes only some of its doors."""
        legs, doors_to = [], defaultdict[int, list[int]](list)
        heap: list[tuple[float, int, int, tuple[int, ...]]] = [(0, 0, 0, (source,))]

        def is_beaten(state: int, doors: int) -> bool:
            return not all(map((~doors).__and__, doors_to[state]))

        while heap:
            cost, doors, passed, stops = heappop(heap)
            state = stops[-1]
            if is_beaten(state, doors):
                continue
            self._check(0)
            doors_to[state].append(doors)
            if self._is_goal(state):
                legs.append(KeyLeg(state, cost, doors, passed, 0, stops))
                continue
            if key := self._gives(state) & ~(doors | passed):
                legs.append(KeyLeg(state, cost, doors, passed, key, stops))
            for near, (more, _) in self._hops(state).items():
                if not is_beaten(near, later_doors := doors | self._needs(near)):
                    heappush(heap, (cost + more, later_doors, passed | key, (*stops, near)))
        return legs

    def cells_of(self, leg: KeyLeg) -> list[int]:
        """Those that it enters."""
        hops = (
            self._hops(source)[target][1] for source, target in zip(leg.stops, leg.stops[1:], strict=False)
        )
        return [state % self._space.size for states in hops for state in states[1:]]
