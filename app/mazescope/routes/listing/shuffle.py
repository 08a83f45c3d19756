"""A random order for any number of things, which can be entered anywhere and needs no memory."""

from hashlib import blake2b
from random import Random

from mazescope.maze.formatting import digits

_ROUNDS = 64


class Shuffle:
    """The swap-or-not shuffle: each round pairs up all the places at random, and swaps half of the pairs."""

    def __init__(self, count: int, seed: int) -> None:
        random = Random(digits(seed))
        self._count, self._size = count, count.bit_length() // 8 + 1
        self._rounds = [(random.randrange(count), random.randbytes(16)) for _ in range(_ROUNDS)]

    def __getitem__(self, place: int) -> int:
        for pair_sum, key in self._rounds:
            partner = (pair_sum - place) % self._count
            pair = max(place, partner).to_bytes(self._size, "little")
            if blake2b(pair, digest_size=1, key=key).digest()[0] & 1:
                place = partner
        return place
