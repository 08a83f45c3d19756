"""Where recorded steps are kept: 14 bytes each, in a ring that forgets the oldest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CAPACITY = 10_500_000

# A step's code is its kind, whether it took the frontier to a new peak, and where in the source it happened.
KIND_BITS, NEW_PEAK, SITE_SHIFT = 0b11111, 0b100000, 6
MOST_SITES = 1 << (16 - SITE_SHIFT)

_FIRST_CHUNK, _LONGEST_CHUNK = 1 << 10, 1 << 17


class Steps(NamedTuple):
    """Consecutive steps. Each adds its change to one node's state, so subtracting undoes it."""

    nodes: NDArray[np.int32]
    changes: NDArray[np.int64]
    codes: NDArray[np.uint16]

    @property
    def kinds(self) -> NDArray[np.uint16]:
        return self.codes & np.uint16(KIND_BITS)


Matcher = Callable[[Steps], NDArray[np.bool_]]


class Tape:
    """Holds the steps numbered `first` to `last`, which may be negative."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self.capacity, self.first, self.last = capacity, 0, -1
        # The system hands over memory only as it is written to.
        self._ring = [np.empty(capacity, kind) for kind in (np.int32, np.int64, np.uint16)]

    @property
    def room(self) -> int:
        return self.capacity - (self.last - self.first + 1)

    def append(self, steps: Steps) -> None:
        self._write(self.last + 1, steps)
        self.last += len(steps.nodes)
        self.first = max(self.first, self.last + 1 - self.capacity)

    def prepend(self, steps: Steps) -> None:
        self.first -= len(steps.nodes)
        self._write(self.first, steps)

    def _write(self, first: int, steps: Steps) -> None:
        slots = np.arange(first, first + len(steps.nodes)) % self.capacity
        nodes, changes, codes = self._ring
        nodes[slots], changes[slots], codes[slots] = steps

    def __getitem__(self, step: int) -> tuple[int, int, int]:
        node, change, code = (int(column[step % self.capacity]) for column in self._ring)
        return node, change, code

    def chunks(self, steps: range) -> Iterator[tuple[range, Steps]]:
        """`steps`, upwards or downwards, in pieces that start small so that a short search is cheap."""
        length = _FIRST_CHUNK
        while steps:
            slot = steps[0] % self.capacity
            taken = min(length, len(steps), self.capacity - slot if steps.step > 0 else slot + 1)
            low = slot if steps.step > 0 else slot + 1 - taken
            yield (
                steps[:taken],
                Steps._make(column[low : low + taken][:: steps.step] for column in self._ring),
            )
            steps, length = steps[taken:], min(2 * length, _LONGEST_CHUNK)

    def find(self, matches: Matcher, steps: range, skip: int = 0) -> int | None:
        """The first of `steps` that matches, once `skip` matches are passed over."""
        for numbers, chunk in self.chunks(steps):
            hits = np.flatnonzero(matches(chunk))
            if skip < len(hits):
                return numbers[int(hits[skip])]
            skip -= len(hits)
        return None
