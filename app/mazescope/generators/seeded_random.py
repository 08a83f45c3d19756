"""Chance that falls the same way for the same seed."""

from collections.abc import Iterator, MutableSequence, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class SeededRandom:
    """Built on `random()` alone: Python promises its sequence across versions, but not that of `choice`."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def flip(self) -> bool:
        return self._random() < 0.5

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[int(self._random() * len(items))]

    def take(self, items: MutableSequence[Item]) -> Item:
        """Remove any one of `items`, in constant time."""
        chosen = int(self._random() * len(items))
        items[chosen], items[-1] = items[-1], items[chosen]
        return items.pop()

    def deal(self, items: MutableSequence[Item]) -> Iterator[Item]:
        """Take all of `items`, in random order."""
        while items:
            yield self.take(items)
