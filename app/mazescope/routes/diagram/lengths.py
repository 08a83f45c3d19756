"""How many of a diagram's routes have each number of moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from mazescope.routes.budget import Meter
from mazescope.routes.diagram import limbs
from mazescope.routes.diagram.decision_diagram import Diagram, least_weights
from mazescope.routes.diagram.states import Array
from mazescope.routes.diagram.sweep import DEAD, SKIP, TAKE, Layer

_SECONDS_PER_BYTE = 5e-10


def lengths_of(diagram: Diagram, moves: Sequence[int], meter: Meter) -> dict[int, int]:
    if not diagram:
        return {}
    least = least_weights(diagram, moves, meter)
    stride = 0  # on a plain grid all lengths are odd, or all even
    for place in meter.watch(range(len(diagram)), 8):
        stride = gcd(stride, int(np.gcd.reduce(_detours(diagram, moves, least, place), axis=None)))
    stride = stride or 1

    counts: Array = np.ones(1, object)
    for part in _independent_parts(diagram):
        detours = (_detours(diagram, moves, least, place) // stride for place in reversed(part))
        counts = _convolved(counts, _counts_by_detour(diagram[part.start : part.stop], detours, meter), meter)
        meter.report(part.stop / len(diagram))
    return {int(least[0][1]) + stride * extra: count for extra, count in enumerate(counts) if count}


def _detours(diagram: Diagram, moves: Sequence[int], least: list[Array], place: int) -> Array:
    """How many moves each choice of a layer adds to the shortest route that could follow."""
    detours: Array = least[place + 1].take(diagram[place]) - least[place]
    detours[TAKE] += moves[place]
    detours[diagram[place] == DEAD] = 0
    return detours


def _independent_parts(diagram: Diagram) -> list[range]:
    """The stretches between layers that have only one node besides DEAD."""
    cuts = [place for place, layer in enumerate(diagram) if layer.shape[1] == 2]
    return [range(*ends) for ends in pairwise([*cuts, len(diagram)])]


def _counts_by_detour(part: Diagram, detours: Iterator[Array], meter: Meter) -> list[int]:
    """How many paths through a part have each total detour."""
    counts = limbs.limbs_of(0, 1)[:, :, None]  # [limb, node, detour]
    longest = np.zeros(2, np.int64)  # each node's greatest detour
    for layer, extra in zip(reversed(part), detours, strict=True):
        longest = (longest.take(layer) + extra).max(axis=0)
        columns = int(longest.max()) + 1
        size = len(counts) * layer.shape[1] * columns * counts.itemsize
        meter.check(size * _SECONDS_PER_BYTE, 4 * size)
        counts = _combined(limbs.with_room(counts, 2), layer, extra, columns)
    return [limbs.as_int(column[:, None]) for column in counts[:, 1].T]


def _combined(counts: Array, layer: Layer, detours: Array, columns: int) -> Array:
    """Each node's counts from those of its children. One child has no detour, and the other's are shifted."""
    skip_is_direct = (detours[SKIP] == 0) & (layer[SKIP] != DEAD)
    direct, other = np.where(skip_is_direct, layer, layer[::-1])
    nodes = other.nonzero()[0]
    shifts = detours.max(axis=0).take(nodes)
    margin, kept = int(shifts.max(initial=0)), min(columns, counts.shape[2])
    counts = _widened(counts[:, :, :kept], 0, columns) if counts.shape[2] != columns else counts
    combined: Array = counts.take(direct, axis=1)
    padded = _widened(counts.take(other.take(nodes), axis=1), margin, margin + columns)
    combined[:, nodes] += sliding_window_view(padded, columns, axis=2)[
        :, np.arange(len(nodes)), margin - shifts
    ]
    return combined


def _widened(counts: Array, margin: int, columns: int) -> Array:
    """The counts after `margin` zeros, and then more zeros to make so many columns."""
    wider = np.zeros((*counts.shape[:2], columns), counts.dtype)
    wider[:, :, margin : margin + counts.shape[2]] = counts
    return wider


def _convolved(counts: Array, factors: list[int], meter: Meter) -> Array:
    if factors == [1]:
        return counts
    product = np.zeros(len(counts) + len(factors) - 1, object)
    for extra, factor in enumerate(factors):
        if factor:
            meter.check()
            product[extra : extra + len(counts)] += counts * factor
    return product
