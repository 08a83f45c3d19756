"""Dijkstra's search in NumPy, which expands the cheaper part of the whole frontier at once.

A state may thus be expanded before its cheapest way is known. It then rejoins the frontier, so the result is
exact, and the little work that is done twice buys batches large enough for NumPy.
"""

import numpy as np

from mazescope.maze.state_space import StateSpace
from mazescope.solvers.quick.moves import ArraySpace, MoveBatch, Numbers
from mazescope.solvers.quick.result import Check, QuickResult

_SMALL_FRONTIER = 64
_SHARE_TAKEN = 0.72
"""Of the frontier's range of costs. Above this, the work that is done twice grows quickly."""
_ROUNDS_PER_CHECK = 8


def batched_search(space: StateSpace, dearest_route: int, check: Check) -> QuickResult:
    """`dearest_route` bounds the cost of any route, in the units of `ArraySpace`."""
    search = _BatchedSearch(space, dearest_route)
    rounds = 0
    while len(search.states):
        if not (rounds := (rounds + 1) % _ROUNDS_PER_CHECK):
            check(0)
        search.expand_cheaper_part()
    return QuickResult(search.path(), search.expanded, search.peak)


class _BatchedSearch:
    """Costs count up from a negative number, so that memory which was never touched means "not reached"."""

    def __init__(self, space: StateSpace, dearest_route: int) -> None:
        cost_type = np.int32 if dearest_route < 2**31 else np.int64
        self._space, self._arrays = space, ArraySpace(space, cost_type)
        self._known = np.zeros(space.count, cost_type)
        self._parents = np.zeros(space.count, np.int32)
        self._known[space.start] = -dearest_route
        self.states: Numbers = np.array([space.start])
        self._costs: Numbers = self._known[self.states]
        """Of the frontier's states when they joined it. An entry that has been beaten since is outdated."""
        self._goal, self._least = None, 0
        self.expanded, self.peak = 0, 1

    def expand_cheaper_part(self) -> None:
        states, costs = self._take_cheaper_part()
        self.expanded += len(states)
        self._note_goals(self._arrays.goals_to_watch(states))
        targets, totals = self._relax(states, self._arrays.cheaper_moves(states, costs, self._known))
        self.states, self._costs = (
            np.concatenate((self.states, targets)),
            np.concatenate((self._costs, totals)),
        )
        if self._goal is not None:
            may_be_cheaper = self._costs < self._least
            self.states, self._costs = self.states[may_be_cheaper], self._costs[may_be_cheaper]
        self.peak = max(self.peak, len(self.states))

    def _take_cheaper_part(self) -> tuple[Numbers, Numbers]:
        states, costs = self.states, self._costs
        if len(states) > _SMALL_FRONTIER:
            least, most = costs.item(costs.argmin()), costs.item(costs.argmax())  # quicker than min and max
            is_cheap = costs <= least + int((most - least) * _SHARE_TAKEN)
            taken, left = is_cheap.nonzero()[0], (~is_cheap).nonzero()[0]
            self.states, self._costs = states.take(left), costs.take(left)
            states, costs = states.take(taken), costs.take(taken)
        else:
            self.states, self._costs = states[:0], costs[:0]
        current = (self._known.take(states) == costs).nonzero()[0]
        return (states, costs) if len(current) == len(states) else (states.take(current), costs.take(current))

    def _note_goals(self, goals: Numbers) -> None:
        costs = self._known.take(goals)
        if len(goals) and costs[best := costs.argmin()] < self._least:
            self._goal, self._least = goals[best], costs[best]

    def _relax(self, states: Numbers, moves: MoveBatch) -> tuple[Numbers, Numbers]:
        """Record the best move to each target, and return the targets with their costs."""
        np.minimum.at(self._known, moves.targets, moves.costs)
        best = (self._known.take(moves.targets) == moves.costs).nonzero()[0]
        targets, parents = (
            moves.targets.take(best),
            states.take(moves.sources.take(best), mode="wrap").astype(np.int32),
        )
        self._parents[targets] = parents
        kept = (self._parents.take(targets) == parents).nonzero()[0]  # one of each that tie
        return targets.take(kept), moves.costs.take(best.take(kept))

    def path(self) -> list[int] | None:
        if self._goal is None:
            return None
        states, parents = [int(self._goal)], self._parents.data
        while states[-1] != self._space.start:
            states.append(parents[states[-1]])
        return [state % self._space.size for state in reversed(states)]
