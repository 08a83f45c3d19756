"""The state of each cell in a search (its mark, parent and distance), packed into one integer."""

import mmap
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE, Grid
from mazescope.maze.grid import GRAIN
from mazescope.maze.tiles import DELTAS
from mazescope.playback.recording.tape import Steps
from mazescope.solvers.events import Kind


class Mark(IntEnum):
    NONE, FRONTIER, VISITED, PATH, BACKTRACKED, FILLED, READ, WRITTEN, CARVED, BUILT, PROBED = range(11)


MARK_BITS, PARENT_SHIFT, DISTANCE_SHIFT = 0b1111, 4, 8
_FARTHEST = (1 << 54) - 1

# These give a cell a new parent and distance as well as a mark.
LINKS = {
    **dict.fromkeys((Kind.ADD, Kind.IMPROVE, Kind.ADD_BACK, Kind.IMPROVE_BACK), Mark.FRONTIER),
    **dict.fromkeys((Kind.ENTER, Kind.ARRIVE), Mark.PATH),
}
MARKS = {
    **dict.fromkeys((Kind.EXPAND, Kind.EXPAND_BACK), Mark.VISITED),
    **dict.fromkeys((Kind.DEAD_END, Kind.LEAVE), Mark.BACKTRACKED),
    Kind.FILL: Mark.FILLED,
    Kind.READ: Mark.READ,
    Kind.WRITE: Mark.WRITTEN,
    Kind.CARVE: Mark.CARVED,
    Kind.BUILD: Mark.BUILT,
    Kind.PROBE: Mark.PROBED,
    Kind.RETRACT: Mark.NONE,
}
BACKWARD = frozenset({Kind.ADD_BACK, Kind.IMPROVE_BACK, Kind.EXPAND_BACK})

Number = TypeVar("Number", bound=np.generic)
CodedEvent = tuple[Kind, int, int, int]
"""An event, and the code to record with it."""


def untouched_zeros(length: int, dtype: type[Number]) -> NDArray[Number]:
    """Memory that costs nothing until it is used. On a large maze, `np.zeros` can take several frames."""
    return np.frombuffer(mmap.mmap(-1, length * np.dtype(dtype).itemsize, access=mmap.ACCESS_COPY), dtype)


class CellState(NamedTuple):
    mark: Mark
    parent: int
    distance: float


class CellStates:
    """A *node* is a cell, or `size + cell` for the search back from the goals. The last node is no cell."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.no_cell = 2 * grid.size
        self.packed = untouched_zeros(self.no_cell + 1, np.int64)
        self.scalars = self.packed.data  # far quicker than NumPy for one value at a time
        self.offsets = [0, *(down * grid.columns + across for down, across in DELTAS)]
        self._sides = {offset: side << PARENT_SHIFT for side, offset in enumerate(self.offsets) if side}
        self._grain = GRAIN if grid.diagonal else 1

    @property
    def is_full(self) -> bool:
        """Is there no room to record more of the search?"""
        return False

    def state_of(self, node: int) -> int:
        return NOWHERE if node == self.no_cell else node % self.grid.size

    def node_of(self, state: int) -> int:
        return state

    def cells_of(self, nodes: NDArray[np.int32]) -> NDArray[np.int32]:
        return np.where(nodes == self.no_cell, np.int32(NOWHERE), nodes % self.grid.size)

    def is_backward(self, node: int) -> bool:
        return node >= self.grid.size

    def node_at(self, cell: int) -> int:
        """The node whose mark and figures the cell shows."""
        return cell if self.scalars[cell] else self.grid.size + cell

    def nodes_at(self, cell: int) -> list[int]:
        """A node for each state of the cell that has a mark, the one that it shows first."""
        return [self.node_at(cell)] if self.scalars[self.node_at(cell)] else []

    def parent_state(self, node: int, undoing: int = 0) -> int:
        return self.of(node, undoing).parent

    def of(self, node: int, undoing: int = 0) -> CellState:
        """The node's state, or what it was before a change of `undoing`."""
        value = self.scalars[node] - undoing
        side = value >> PARENT_SHIFT & MARK_BITS
        parent = node % self.grid.size + self.offsets[side] if side else NOWHERE
        return CellState(Mark(value & MARK_BITS), parent, (value >> DISTANCE_SHIFT) / self._grain)

    def layer(self, backward: bool = False) -> NDArray[np.int64]:
        """One search's packed states, in rows and columns."""
        grid = self.grid
        first = grid.size if backward else 0
        return self.packed[first : first + grid.size].reshape(grid.rows, grid.columns)

    def revisited(self) -> NDArray[np.bool_] | None:
        """Which cells have been visited in more than one state, if any can be."""
        return None

    def apply(self, steps: Steps, sign: int) -> None:
        """Take recorded steps again, or with a `sign` of -1, undo them."""
        (np.add if sign > 0 else np.subtract).at(self.packed, steps.nodes, steps.changes)

    def distances(self, packed: NDArray[np.int64]) -> NDArray[np.float64]:
        return (packed >> DISTANCE_SHIFT) / self._grain

    def play(self, events: Iterable[CodedEvent]) -> Steps:
        """Apply each event, and return what changed."""
        packed, size = self.scalars, self.grid.size
        nodes, changes, codes = [], [], []
        for kind, cell, parent, code in events:
            if cell == NOWHERE:
                node = self.no_cell
            else:
                node = cell + size if kind in BACKWARD else cell
            new = old = packed[node]
            if kind in LINKS:
                new = LINKS[kind] if parent == NOWHERE else LINKS[kind] | self._link(node, cell, parent)
            elif kind in MARKS and not (kind is Kind.READ and old):  # a read leaves a write showing
                new = old & ~MARK_BITS | MARKS[kind]
            packed[node] = new
            nodes.append(node)
            changes.append(new - old)
            codes.append(code)
        return Steps(np.array(nodes, np.int32), np.array(changes, np.int64), np.array(codes, np.uint16))

    def _link(self, node: int, cell: int, parent: int) -> int:
        cost = self.grid.cost(parent, cell) if node == cell else self.grid.cost(cell, parent)
        distance = (self.scalars[node - cell + parent] >> DISTANCE_SHIFT) + int(cost * self._grain)
        return min(distance, _FARTHEST) << DISTANCE_SHIFT | self._sides[parent - cell]
