"""The routes' lengths as the bars of a histogram."""

from math import ceil, gcd
from typing import NamedTuple

from mazescope.render.caching import cached_by_identity


class LengthBar(NamedTuple):
    moves: range
    routes: int


@cached_by_identity  # there may be thousands of lengths, and Python has one object for each small integer
def length_bars(lengths: dict[int, int], most_bars: int) -> list[LengthBar]:
    """Bars of equal span, from the fewest moves to the most. They skip the lengths that parity rules out."""
    fewest, most = min(lengths), max(lengths)
    stride = gcd(*(moves - fewest for moves in lengths)) or 1
    span = stride * ceil(((most - fewest) // stride + 1) / most_bars)
    spans = [range(low, min(low + span, most + 1), stride) for low in range(fewest, most + 1, span)]
    return [LengthBar(moves, sum(lengths.get(each, 0) for each in moves)) for moves in spans]
