"""The moves out of many states at once, from the same tables that `StateSpace` reads one at a time."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mazescope.maze.grid import DIAGONAL, GRAIN
from mazescope.maze.state_space import StateSpace
from mazescope.maze.tiles import DELTAS, DIAGONALS

Numbers: TypeAlias = NDArray[Any]


class MoveBatch(NamedTuple):
    sources: Numbers
    """Indexes into the states that were asked about, which may wrap round."""
    targets: Numbers
    costs: Numbers
    """From the start to the target."""


class ArraySpace:
    """Costs are whole numbers: in multiples of 1 / GRAIN where there are diagonals."""

    def __init__(self, space: StateSpace, cost_type: type) -> None:
        grid, motions, loads = space.grid, space.motions, space.loads
        self._space, self._ways = space, 8 if grid.diagonal else 4
        self._exits = np.frombuffer(grid.exits, np.uint8)
        self._is_open = (np.arange(256)[:, None] >> np.arange(self._ways) & 1).astype(bool)
        self._offsets = np.array([down * grid.columns + across for down, across in DELTAS[: self._ways]])
        self._offsets_by_exits = (self._is_open * self._offsets).T.copy()
        costs = grid.costs or b"\1" * grid.size
        self._entry_costs = np.frombuffer(costs, np.uint8) if isinstance(costs, bytes) else np.array(costs)
        self._unit = unit = GRAIN if grid.diagonal else 1
        lengths = [DIAGONAL * unit if way in DIAGONALS else unit for way in range(self._ways)]
        self._lengths: Numbers = np.array(lengths, cost_type)
        self._turn_costs: Numbers = (np.array(motions.turn_costs) * unit).astype(cost_type)
        self._motion_exits, self._after = np.array(motions.exits, np.uint8), np.array(motions.after)
        self._blocked, self._may_end = np.array(motions.blocked), np.array(motions.may_end)
        self._marks = np.frombuffer(loads.marks, np.uint8)
        self._gives, self._needs, self._adds = map(np.array, (loads.gives, loads.needs, loads.adds))
        self._is_goal = np.zeros(grid.size, bool)
        self._goals = np.array(sorted(grid.goals), np.intp)
        self._is_goal[self._goals] = True
        self._twins = np.zeros(grid.size if grid.portals else 0, np.int32)
        """Each portal's other cell, plus 1."""
        self._twins[list(grid.portals)] = [twin + 1 for twin in grid.portals.values()]
        rules = space.maze.rules
        self._has_memory = len(motions.all) > 1 or bool(rules.keys or rules.breaks)

    def _parts(self, states: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        memories, cells = np.divmod(states, self._space.size)
        loads, motions = np.divmod(memories, len(self._after))
        return cells, motions, loads

    def goals_to_watch(self, states: Numbers) -> Numbers:
        """The goals among the states, and any others that it is quicker not to leave out."""
        if not self._has_memory and len(self._goals) < len(states):
            return self._goals
        cells, motions, loads = self._parts(states)
        has_every_key = self._space.loads.all_keys & ~loads == 0
        is_there = self._is_goal[cells] if self._space.grid.goals else has_every_key
        goals: Numbers = states[is_there & self._may_end[motions]]
        return goals

    def cheaper_moves(self, states: Numbers, costs: Numbers, known: Numbers) -> MoveBatch:
        """The moves from states, reached at these costs, that beat the `known` cost of their targets."""
        moves = (self._state_moves if self._has_memory else self._cell_moves)(states, costs, known)
        if not len(self._twins):
            return moves
        return MoveBatch(
            *map(np.concatenate, zip(moves, self._portal_moves(states, costs, known), strict=True))
        )

    def _cell_moves(self, cells: Numbers, costs: Numbers, known: Numbers) -> MoveBatch:
        # A closed way has the offset 0, and a move from a cell to itself is never cheaper.
        targets = self._offsets_by_exits.take(self._exits.take(cells), 1)
        targets += cells
        entering = self._entry_costs.take(targets)
        totals = (entering * self._lengths[:, None] if self._unit > 1 else entering) + costs
        cheaper = (totals < known.take(targets)).ravel().nonzero()[0]
        return MoveBatch(cheaper, targets.take(cheaper), totals.take(cheaper).astype(costs.dtype, copy=False))

    def _state_moves(self, states: Numbers, costs: Numbers, known: Numbers) -> MoveBatch:
        cells, motions, loads = self._parts(states)
        sources, ways = self._is_open.take(self._exits[cells] & self._motion_exits[motions], 0).nonzero()
        near, motions = cells[sources] + self._offsets[ways], motions[sources]
        totals = (
            costs[sources] + self._entry_costs[near] * self._lengths[ways] + self._turn_costs[motions, ways]
        )
        loads, may_enter = self._entering(near, loads[sources])
        motions = self._after[motions, ways]
        if self._space.maze.rules.slide:
            goes_on = self._is_open[self._exits[near], ways]
            goes_on &= self._entering(near + self._offsets[ways] * goes_on, loads)[1]
            motions = np.where(goes_on, motions, self._blocked[motions])
        targets = near + self._space.size * (motions + len(self._after) * loads)
        cheaper = (may_enter & (totals < known.take(targets, mode="clip"))).nonzero()[0]
        return MoveBatch(sources[cheaper], targets[cheaper], totals[cheaper].astype(costs.dtype))

    def _entering(self, cells: Numbers, loads: Numbers) -> tuple[Numbers, NDArray[np.bool_]]:
        """As `Loads.entering`, with whether each cell may be entered."""
        marks = self._marks[cells]
        after = (loads | self._gives[marks]) + self._adds[marks]
        return after, (after < self._space.loads.count) & (self._needs[marks] & ~loads == 0)

    def _portal_moves(self, states: Numbers, costs: Numbers, known: Numbers) -> MoveBatch:
        cells = states % self._space.size
        sources = self._twins[cells].nonzero()[0]
        twins = self._twins[cells[sources]] - 1
        targets = states[sources] - cells[sources] + twins
        totals = costs[sources] + self._entry_costs[twins].astype(costs.dtype) * self._unit
        cheaper = totals < known[targets]
        return MoveBatch(sources[cheaper], targets[cheaper], totals[cheaper])
