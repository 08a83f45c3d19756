"""A cache for arguments that are too large to hash or compare in every frame."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

_KEPT = 3


def cached_by_identity(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """Remember the results of the last three calls, whose arguments must not change."""
    recent: dict[tuple[int, ...], tuple[Result, object]] = {}

    @wraps(function)
    def cached(*arguments: *Arguments) -> Result:
        key = tuple(map(id, arguments))
        if known := recent.get(key):
            return known[0]
        result = function(*arguments)
        recent[key] = result, arguments  # which keeps them alive, so that no id is used again
        for oldest in list(recent)[:-_KEPT]:
            recent.pop(oldest, None)
        return result

    return cached
