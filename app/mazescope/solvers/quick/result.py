"""What a quick search is given besides its maze, and what it returns."""

from collections.abc import Callable
from typing import NamedTuple

Check = Callable[[int], None]
"""Called often, with the bytes that are about to be taken. It raises to end the search."""


class QuickResult(NamedTuple):
    path: list[int] | None
    expanded: int
    peak_frontier: int
