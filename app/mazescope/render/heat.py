"""Spread the heat map's colours over the shares of routes that occur in a maze."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import HEAT, Ink

Shares = NDArray[np.float64]

# The percentages that a legend can print. Shares are rounded to these, so no two levels read alike.
_FIGURES = np.array([0.001, *np.arange(1, 10) / 100, *np.arange(1, 10) / 10, *range(1, 100)])
_BOUNDS = np.array([0.01, *(_FIGURES[1:-1] + _FIGURES[2:]) / 2]) / 100


class HeatLevel(NamedTuple):
    ink: Ink
    low: float
    """The least share, from 0 to 1, of the cells in this ink."""
    high: float
    label: str


@cached_by_identity
def heat_levels(heat: Shares) -> list[HeatLevel]:
    """The colours in use, least share first. Each covers about as many cells as the others."""
    shares = heat[(heat > 0) & (heat < 1)]
    figures = np.searchsorted(_BOUNDS, shares, "right")
    groups = _equal_groups(np.bincount(figures), len(HEAT))
    levels = []
    for number, (first, last) in enumerate(groups):
        ink = HEAT[(2 * number + 1) * len(HEAT) // (2 * len(groups))]
        own = shares[(figures >= first) & (figures <= last)]
        label = _figure(first) if first == last else f"{_figure(first)}–{_figure(last)}"
        levels.append(HeatLevel(ink, float(own.min()), float(own.max()), f"{label}%"))
    if (heat == 1).any():
        levels.append(HeatLevel(Ink.NEEDED, 1, 1, "all"))
    return levels


def heat_inks(shares: Shares, levels: list[HeatLevel]) -> NDArray[np.uint8]:
    inks = np.array([Ink.UNUSED, *(level.ink for level in levels)], np.uint8)
    return inks[np.searchsorted([level.low for level in levels], shares, "right")]


def _figure(index: int) -> str:
    return f"{_FIGURES[index]:g}" if index else "<0.01"


def _equal_groups(counts: NDArray[np.intp], most: int) -> list[tuple[int, int]]:
    """Split the indexes with a count into at most `most` ranges, of about equal total."""
    left, groups = np.flatnonzero(counts), []
    for remaining in range(min(most, len(left)), 0, -1):
        totals = np.cumsum(counts[left])
        size = int(np.abs(totals - totals[-1] / remaining).argmin()) + 1
        size = min(size, len(left) - remaining + 1)
        groups.append((int(left[0]), int(left[size - 1])))
        left = left[size:]
    return groups
