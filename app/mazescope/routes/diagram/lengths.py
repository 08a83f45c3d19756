"""How many of a diagram's routes have each number of moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import gcd

import numpy as np

from mazescope.routes.budget import Meter
from mazescope.routes.diagram.decision_diagram import Diagram, least_weights
from mazescope.routes.diagram.sweep import DEAD, TAKE, Array, count_of

_SECONDS_PER_BYTE = 2e-9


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
    """Routes by detour. A node's counts are the digits of one integer, so that one shift moves them all."""
    digit = (count_of(meter.watch(part, 8)).bit_length() + 7) // 8
    packed: Array = np.array([0, 1], object)
    longest = 0
    for layer, extra in zip(reversed(part), detours, strict=True):
        size = layer.size * ((longest + int(extra.max()) + 1) * digit + 40)
        meter.check(size * _SECONDS_PER_BYTE, 2 * size)
        packed = (packed.take(layer) << (8 * digit * extra).astype(object)).sum(axis=0)
        longest = max(map(int.bit_length, packed)) // (8 * digit)
    digits = packed[1].to_bytes((longest + 1) * digit, "little")
    return [int.from_bytes(digits[at : at + digit], "little") for at in range(0, len(digits), digit)]


def _convolved(counts: Array, factors: list[int], meter: Meter) -> Array:
    if factors == [1]:
        return counts
    product = np.zeros(len(counts) + len(factors) - 1, object)
    for extra, factor in enumerate(factors):
        if factor:
            meter.check()
            product[extra : extra + len(counts)] += counts * factor
    return product
