"""The share of routes that pass through each cell."""

from collections import Counter
from collections.abc import Iterable
from math import nextafter
from typing import TYPE_CHECKING, TypeAlias

from mazescope.routes.graph.passages import Passages, Run

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Heat: TypeAlias = "NDArray[np.float64]"
"""A share for each cell: exactly 0 only where no route goes, and exactly 1 only where all do."""

_NEARLY_NONE, _NEARLY_ALL = nextafter(0, 1), nextafter(1, 0)


def heat_of(passages: Passages, total: int, uses: Iterable[tuple[int, Run, int]]) -> Heat:
    """`uses` says how many routes take each run from a junction. A run may stand for its reverse too."""
    import numpy as np

    heat = np.zeros(len(passages.junctions))
    touches = Counter({passages.start: total})  # two for each route through a junction
    corridors: dict[int, tuple[Run, int]] = {}
    for junction, run, routes in uses:
        touches[junction] += routes
        touches[run[-1]] += routes * (2 if run[-1] in passages.goals else 1)
        if len(run) > 1:
            corridor = min(run[0], run[-2])
            corridors[corridor] = run, routes + corridors.get(corridor, (run, 0))[1]
    for run, routes in corridors.values():
        heat[run[:-1]] = _share(routes, total)
    for junction, twice in touches.items():
        heat[junction] = _share(twice, 2 * total)
    heat[passages.start] = bool(total)
    return heat


def _share(part: int, whole: int) -> float:
    if part in (0, whole):
        return 1.0 if part else 0.0
    return min(max(part / whole, _NEARLY_NONE), _NEARLY_ALL)
