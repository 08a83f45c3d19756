"""How many steps of each kind a run has taken."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mazescope.playback.recording.tape import NEW_PEAK, Steps
from mazescope.solvers.events import EXPANSIONS, GROWTH, Kind

_BINS = 2 * NEW_PEAK


def kind_table(kinds: Iterable[Kind]) -> NDArray[np.bool_]:
    """An array, indexed by kind, that is true for these kinds."""
    return np.isin(np.arange(NEW_PEAK), list(kinds))


IS_EXPANSION = kind_table(EXPANSIONS)
IS_SOLUTION = kind_table((Kind.FOUND, Kind.ARRIVE))
GROWTH_BY_KIND = np.array([GROWTH.get(kind, 0) for kind in range(NEW_PEAK)])  # type: ignore[call-overload]


@dataclass(frozen=True, eq=False, repr=False)
class Counters:
    """Counts run from step 0, so they are negative before it."""

    first_frontier: int = 0
    _counts: NDArray[np.intp] = field(default_factory=lambda: np.zeros(_BINS, np.intp))

    def after(self, steps: Steps, sign: int = 1) -> "Counters":
        counts = np.bincount(steps.codes % _BINS, minlength=_BINS)
        return Counters(self.first_frontier, self._counts + sign * counts)

    def flag_peaks(self, steps: Steps) -> None:
        """In the `steps` that come next, mark each that takes the frontier to a new peak."""
        peaks = np.maximum.accumulate(
            np.maximum(self.frontier + GROWTH_BY_KIND[steps.kinds].cumsum(), self.peak)
        )
        steps.codes[np.diff(peaks, prepend=self.peak) > 0] |= NEW_PEAK

    @property
    def _by_kind(self) -> NDArray[np.intp]:
        return self._counts[:NEW_PEAK] + self._counts[NEW_PEAK:]

    def of(self, kind: Kind) -> int:
        return int(self._by_kind[kind])

    @property
    def expanded(self) -> int:
        return int(self._by_kind @ IS_EXPANSION)

    @property
    def solutions(self) -> int:
        return int(self._by_kind @ IS_SOLUTION)

    @property
    def frontier(self) -> int:
        return self.first_frontier + int(self._by_kind @ GROWTH_BY_KIND)

    @property
    def peak(self) -> int:
        return self.first_frontier + int(self._counts[NEW_PEAK:].sum())
