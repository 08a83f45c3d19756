"""The share of routes that pass through each cell, and along each move."""

from collections import Counter
from collections.abc import Iterable
from math import nextafter
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from mazescope.routes.graph.passages import Passages, Run

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Heat: TypeAlias = "NDArray[np.float64]"
"""A share for each cell: exactly 0 only where no route goes, and exactly 1 only where all do."""
RunUses = Iterable[tuple[int, Run, int]]
"""How many routes take each run from a junction. A run may stand for its reverse too."""

_NEARLY_NONE, _NEARLY_ALL = nextafter(0, 1), nextafter(1, 0)


class Traffic(NamedTuple):
    """The heat, and each move that some route makes, with the share that make it in either direction."""

    heat: "Heat"
    sources: "NDArray[np.intp]"
    targets: "NDArray[np.intp]"
    shares: "NDArray[np.float64]"


def traffic_of(passages: Passages, total: int, uses: RunUses) -> Traffic:
    import numpy as np

    heat = np.zeros(len(passages.junctions))
    touches = Counter({passages.start: total})  # two for each route through a junction
    sources: list[int] = []
    targets: list[int] = []
    shares: list[float] = []
    for junction, run, routes in _either_way(uses):
        touches[junction] += routes
        touches[run[-1]] += routes
        heat[list(run[:-1])] = share = share_of(routes, total)
        sources += junction, *run[:-1]
        targets += run
        shares += [share] * len(run)
    for junction, twice in touches.items():
        heat[junction] = share_of(twice, total if junction in passages.goals else 2 * total)
    heat[passages.start] = bool(total)
    return Traffic(heat, np.array(sources, np.intp), np.array(targets, np.intp), np.array(shares))


def _either_way(uses: RunUses) -> RunUses:
    """The runs that are used, with each one's two directions added up."""
    merged: dict[tuple[int, int], tuple[int, Run, int]] = {}
    for junction, run, routes in uses:
        name = min((junction, run[0]), (run[-1], run[-2] if len(run) > 1 else junction))
        if routes:
            merged[name] = junction, run, routes + (merged[name][2] if name in merged else 0)
    return merged.values()


def share_of(part: int, whole: int) -> float:
    if part in (0, whole):
        return 1.0 if part else 0.0
    return min(max(part / whole, _NEARLY_NONE), _NEARLY_ALL)
