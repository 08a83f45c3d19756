"""Breadth-first search without events, for when only the answer matters."""

from array import array
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from mazescope.maze import NOWHERE, Grid
from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import CLOCKWISE
from mazescope.solvers.events import path_to

UNREACHED = -2

_CELLS_PER_TURN, _BATCHES_PER_TURN, _LEAST_BATCH, _FEW_GOALS = 1024, 128, 28, 8
_WORTH_IMPORTING = 50_000
"""A search that ends sooner than this takes less time than importing NumPy."""


@dataclass(frozen=True)
class Flood:
    parent: "array[int]"
    """For each cell, the cell it was reached from: NOWHERE for the start, or UNREACHED."""
    goal: int
    """The goal at which the flood stopped, or NOWHERE."""
    expanded: int
    peak_frontier: int

    def path(self) -> list[int] | None:
        """A route of the fewest moves: the same one that `bfs` finds."""
        return path_to(self.goal, self.parent) or None


def flood(grid: Grid, goals: Collection[int] | None = None) -> Flood:
    """Search from the start until one of `goals` (by default the grid's) is expanded."""
    search = _FloodSearch(grid, grid.goals if goals is None else goals)
    goal = NOWHERE
    while search.queue and goal == NOWHERE:
        if search.expanded >= _WORTH_IMPORTING and len(search.queue) >= 2 * _LEAST_BATCH:
            while search.expand_in_batches():
                pass
        goal = search.expand_one_by_one()
    return Flood(search.parent, goal, search.expanded, search.peak)


class _FloodSearch:
    """Both ways of expanding cells give the same parents and counters, so they can take turns."""

    def __init__(self, grid: Grid, goals: Collection[int]) -> None:
        self._grid, self._goals, self._offsets = grid, frozenset(goals), offset_table(grid.columns, CLOCKWISE)
        self.parent = array("i", [UNREACHED]) * grid.size
        self.parent[grid.start] = NOWHERE
        self.queue, self.expanded, self.peak = [grid.start], 0, 1

    def expand_one_by_one(self) -> int:
        """Expand a limited number of cells. Returns the goal if one is met, or else NOWHERE."""
        exits, offsets, goals, parent = self._grid.exits, self._offsets, self._goals, self.parent
        queue, waiting, peak, goal = self.queue, len(self.queue), self.peak, NOWHERE
        for cell in islice(queue, _CELLS_PER_TURN):
            waiting -= 1
            if cell in goals:
                goal = cell
                break
            for offset in offsets[exits[cell]]:
                near = cell + offset
                if parent[near] == UNREACHED:
                    parent[near] = cell
                    queue.append(near)
                    waiting += 1
            if waiting > peak:
                peak = waiting
        done = len(queue) - waiting
        del queue[:done]
        self.expanded, self.peak = self.expanded + done, peak
        return goal

    @cached_property
    def _padded_offsets(self) -> Any:
        """The offsets for each exits byte, padded with zeros, which lead to a cell already reached."""
        import numpy as np

        ways = 8 if self._grid.diagonal else 4
        return np.array([(*offsets, *[0] * ways)[:ways] for offsets in self._offsets])

    def expand_in_batches(self) -> bool:
        """Expand the whole queue at once in NumPy, many times. False once it is short or holds a goal."""
        import numpy as np

        offsets, cells = self._padded_offsets, np.array(self.queue)
        exits, parent = np.frombuffer(self._grid.exits, np.uint8), np.frombuffer(self.parent, np.intc)
        unreached = np.array(UNREACHED, np.intc)  # compared faster than a Python int
        ways, sizes, discoveries = offsets.shape[1], list[int](), []
        while len(cells) >= _LEAST_BATCH and len(sizes) < _BATCHES_PER_TURN and not self._holds_goal(cells):
            sources = cells.repeat(ways)
            near = offsets.take(exits[cells], 0).ravel()
            near += sources
            moves = (parent[near] == unreached).nonzero()[0]
            near, sources = near[moves], sources[moves].astype(np.intc)
            parent[near[::-1]] = sources[::-1]  # the last write stands, so the first source wins
            if parent[near].tobytes() != sources.tobytes():
                is_first = parent[near] == sources
                near, moves = near[is_first], moves[is_first]
            sizes.append(len(cells))
            discoveries.append(moves)
            cells = near
        if sizes:
            # When a cell is added, the queue has grown by those added so far, less those taken out.
            earlier = np.repeat(np.cumsum(sizes) - sizes, [len(moves) for moves in discoveries])
            growth = np.arange(len(earlier)) - earlier - np.concatenate(discoveries) // ways
            self.peak = max(self.peak, sizes[0] + int(growth.max(initial=0)))
        self.queue, self.expanded = cells.tolist(), self.expanded + sum(sizes)
        return len(sizes) == _BATCHES_PER_TURN

    def _holds_goal(self, cells: Any) -> bool:
        if len(self._goals) > _FEW_GOALS:
            return not self._goals.isdisjoint(cells.tolist())
        return any(self.parent[goal] != UNREACHED for goal in self._goals)
