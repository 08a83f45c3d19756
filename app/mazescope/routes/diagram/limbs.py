"""Arrays of exact counts of any size, in machine words, which are many times faster than Python's integers.

A count is a column of *limbs*: digits in base 2^48, the lowest first. A limb may grow past the base, and is
carried only when it might overflow.
"""

import numpy as np

from mazescope.routes.diagram.states import Array

_BITS = 48


def limbs_of(*counts: int) -> Array:
    return np.array([counts], np.uint64)


def with_room(limbs: Array, terms: int) -> Array:
    """The same counts, such that any `terms` of them can be added. That may be up to 2^15."""
    if int(limbs.max(initial=0)) * terms < 1 << 64:
        return limbs
    carries = limbs >> _BITS
    limbs &= (1 << _BITS) - 1
    limbs[1:] += carries[:-1]
    return np.concatenate([limbs, carries[-1:]]) if carries[-1].any() else limbs


def summed(limbs: Array, sources: Array, ends: Array) -> Array:
    """Gather the `sources` columns, and add up each stretch of them. `ends` has each stretch's last index."""
    if len(ends):
        limbs = with_room(limbs, int((ends[1:] - ends[:-1]).max(initial=ends[0] + 1)))
    # Running totals overflow, but their differences are still right. This is faster than `reduceat`.
    running = limbs.take(sources, axis=1)
    running = running.cumsum(axis=1, out=running).take(ends, axis=1)
    totals = np.empty_like(running)
    totals[:, :1] = running[:, :1]
    np.subtract(running[:, 1:], running[:, :-1], out=totals[:, 1:])
    return totals


def as_int(limbs: Array) -> int:
    """The sum of all the counts, of which there should be few."""
    return sum(sum(row) << _BITS * place for place, row in enumerate(limbs.tolist()))
