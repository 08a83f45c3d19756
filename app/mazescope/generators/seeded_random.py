"""A seeded random source that is stable across Python versions."""

from collections.abc import Iterator, MutableSequence, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Rng:
    """Uses only `random()`: Python keeps its sequence stable, but not that of `choice`."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def flip(self) -> bool:
        return self._random() < 0.5

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[int(self._random() * len(items))]

    def drain(self, items: MutableSequence[Item]) -> Iterator[Item]:
        """Remove and yield `items` in random order. More may be added meanwhile."""
        while items:
            chosen = int(self._random() * len(items))
            items[chosen], items[-1] = items[-1], items[chosen]
            yield items.pop()
