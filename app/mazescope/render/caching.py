"""A cache for arguments that are too large to hash or compare in every frame."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Argument = TypeVar("Argument")
Result = TypeVar("Result")


def cached_by_identity(function: Callable[[Argument], Result]) -> Callable[[Argument], Result]:
    """Remember the results for the last three objects, which must not change."""
    recent: deque[tuple[Argument, Result]] = deque(maxlen=3)

    @wraps(function)
    def cached(argument: Argument) -> Result:
        for known, result in tuple(recent):
            if known is argument:
                return result
        result = function(argument)
        recent.append((argument, result))
        return result

    return cached
