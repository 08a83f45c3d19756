"""The marks of a search over states, of which a cell may have many."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE
from mazescope.maze.state_space import StateSpace
from mazescope.playback.recording.cell_states import (
    DISTANCE_SHIFT,
    LINKS,
    MARK_BITS,
    MARKS,
    PARENT_SHIFT,
    CellState,
    CellStates,
    CodedEvent,
    Mark,
    untouched_zeros,
)
from mazescope.playback.recording.tape import Steps

MOST_STATES = 1_000_000
_NODE_BITS = 20
_NODE_MASK, _DISTANCE_SHIFT = (1 << _NODE_BITS) - 1, PARENT_SHIFT + _NODE_BITS
_FARTHEST, _DIAGONAL_GRAIN = (1 << 38) - 1, 1 << 16
# Which of a cell's marks is shown: the later one here.
_RANKS = np.zeros(MARK_BITS + 1, np.int64)
_RANKS[[Mark.BACKTRACKED, Mark.PATH, Mark.VISITED, Mark.FRONTIER]] = 1, 2, 3, 4


class RuledStates(CellStates):
    """A *node* numbers the states from 1 as they are met. It packs its mark, parent node and distance.

    What the cells show is derived from the nodes, so rewinding those rewinds it.
    """

    def __init__(self, space: StateSpace) -> None:
        self.grid, self._space, self.no_cell = space.grid, space, 0
        self.packed = untouched_zeros(1 << _NODE_BITS, np.int64)
        self.scalars = self.packed.data
        self._grain = _DIAGONAL_GRAIN if space.grid.diagonal else 1
        self._states, self._nodes = [NOWHERE], {NOWHERE: 0}
        self._cells = untouched_zeros(1 << _NODE_BITS, np.int32)
        self._cells[0] = NOWHERE

    @property
    def is_full(self) -> bool:
        return len(self._states) > MOST_STATES

    def state_of(self, node: int) -> int:
        return self._states[node]

    def cells_of(self, nodes: NDArray[np.int32]) -> NDArray[np.int32]:
        return self._cells[nodes]

    def is_backward(self, node: int) -> bool:
        return False

    def parent_state(self, node: int, undoing: int = 0) -> int:
        return self._states[self.scalars[node] - undoing >> PARENT_SHIFT & _NODE_MASK]

    def of(self, node: int, undoing: int = 0) -> CellState:
        value = self.scalars[node] - undoing
        parent = self._cells.item(value >> PARENT_SHIFT & _NODE_MASK)
        return CellState(Mark(value & MARK_BITS), parent, (value >> _DISTANCE_SHIFT) / self._grain)

    def states_to(self, state: int) -> list[int]:
        """The chain of parents from the start."""
        node, states = self._nodes[state], []
        while node:
            states.append(self._states[node])
            node = self.scalars[node] >> PARENT_SHIFT & _NODE_MASK
        return states[::-1]

    def node_at(self, cell: int) -> int:
        return int(self._shown[cell] & _NODE_MASK)

    def nodes_at(self, cell: int) -> list[int]:
        nodes = self._marked[self._cells[self._marked] == cell]
        return list(nodes[np.argsort(-self._priorities(nodes))].tolist())

    def layer(self, backward: bool = False) -> NDArray[np.int64]:
        return self._layer.reshape(self.grid.rows, self.grid.columns)

    def revisited(self) -> NDArray[np.bool_]:
        return self._revisited.reshape(self.grid.rows, self.grid.columns)

    @cached_property
    def _marked(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.packed[: len(self._states)])

    def _priorities(self, nodes: NDArray[np.intp]) -> NDArray[np.int64]:
        """The highest has the liveliest mark, and then the least distance. Each ends in its node."""
        values = self.packed[nodes]
        nearness = _FARTHEST - (values >> _DISTANCE_SHIFT)
        priorities: NDArray[np.int64] = (_RANKS[values & MARK_BITS] << 38 | nearness) << _NODE_BITS | nodes
        return priorities

    @cached_property
    def _shown(self) -> NDArray[np.int64]:
        shown = untouched_zeros(self.grid.size, np.int64)
        np.maximum.at(shown, self._cells[self._marked], self._priorities(self._marked))
        return shown

    @cached_property
    def _layer(self) -> NDArray[np.int64]:
        layer, cells = untouched_zeros(self.grid.size, np.int64), self._cells[self._marked]
        values = self.packed[self._shown[cells] & _NODE_MASK]
        layer[cells] = values >> _DISTANCE_SHIFT << DISTANCE_SHIFT | values & MARK_BITS
        return layer

    @cached_property
    def _revisited(self) -> NDArray[np.bool_]:
        nodes = self._marked[self.packed[self._marked] & MARK_BITS != Mark.FRONTIER]
        cells, last = self._cells[nodes], untouched_zeros(self.grid.size, np.int32)
        last[cells] = nodes
        revisited = untouched_zeros(self.grid.size, np.bool_)
        revisited[cells[last[cells] != nodes]] = True
        return revisited

    def _forget_cells(self) -> None:
        for name in "_marked", "_shown", "_layer", "_revisited":
            vars(self).pop(name, None)

    def apply(self, steps: Steps, sign: int) -> None:
        super().apply(steps, sign)
        self._forget_cells()

    def play(self, events: Iterable[CodedEvent]) -> Steps:
        packed, nodes, changes, codes = self.scalars, [], [], []
        for kind, state, parent, code in events:
            node = self.node_of(state)
            new = old = packed[node]
            if kind in LINKS:
                new = LINKS[kind] if parent == NOWHERE else LINKS[kind] | self._link_to(parent, state)
            elif kind in MARKS:
                new = old & ~MARK_BITS | MARKS[kind]
            packed[node] = new
            nodes.append(node)
            changes.append(new - old)
            codes.append(code)
        self._forget_cells()
        return Steps(np.array(nodes, np.int32), np.array(changes, np.int64), np.array(codes, np.uint16))

    def node_of(self, state: int) -> int:
        if state not in self._nodes:
            self._cells[len(self._states)] = state % self.grid.size
            self._nodes[state] = len(self._states)
            self._states.append(state)
        return self._nodes[state]

    def _link_to(self, parent: int, state: int) -> int:
        node = self._nodes[parent]
        distance = (self.scalars[node] >> _DISTANCE_SHIFT) + round(
            self._space.cost(parent, state) * self._grain
        )
        return min(distance, _FARTHEST) << _DISTANCE_SHIFT | node << PARENT_SHIFT
