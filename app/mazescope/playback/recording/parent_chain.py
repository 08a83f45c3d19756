"""The chain of parents from the root of a search to a cell."""

import numpy as np
from numpy.typing import NDArray

from mazescope.playback.recording.cell_states import MARK_BITS, PARENT_SHIFT, CellStates, untouched_zeros

Cells = NDArray[np.intp]
NO_CELLS: Cells = np.zeros(0, np.intp)


class ParentChain:
    """Chains run to millions of cells and change only at the tip, so each reuses the one before."""

    def __init__(self, states: CellStates) -> None:
        self._states = states
        self._chain = NO_CELLS
        self._depths = untouched_zeros(len(states.packed), np.int32)

    def to(self, node: int) -> Cells:
        packed, offsets, depths = self._states.scalars, self._states.offsets, self._depths.data
        kept = self._still_linked()
        known, fresh = kept.data, []
        while not (depths[node] < len(known) and known[depths[node]] == node):
            fresh.append(node)
            side = packed[node] >> PARENT_SHIFT & MARK_BITS
            if not side:
                kept = NO_CELLS
                break
            node += offsets[side]
        else:
            kept = kept[: depths[node] + 1]
        self._chain = np.concatenate((kept, np.array(fresh[::-1], np.intp)))
        self._depths[self._chain[len(kept) :]] = np.arange(len(kept), len(self._chain))
        size = self._states.grid.size
        return self._chain - size if self._chain[0] >= size else self._chain

    def _still_linked(self) -> Cells:
        """The last chain, up to the first cell whose parent has changed."""
        chain = self._chain
        to_parent = np.array(self._states.offsets)[self._states.packed[chain] >> PARENT_SHIFT & MARK_BITS]
        broken = np.flatnonzero(to_parent != -np.diff(chain, prepend=chain[:1]))
        return chain[: broken[0]] if len(broken) else chain
