"""Record how containers and objects change, so that their contents at any step can be rebuilt.

A history is a copy from before the first change, and the operations since. An object that never changes
needs none, which keeps a queue full of paths cheap.
"""

from __future__ import annotations

import queue
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from mazescope.user_solvers.runner.step_log import StepLog
from mazescope.user_solvers.runner.values import is_numpy

REPLACE = "replace"
"""The operation whose one argument is a copy of the whole new contents."""

# These have the same effect on a copy in another process. Any other operation is recorded as REPLACE.
_REPEATABLE = frozenset(("append", "appendleft", "popleft", "insert", "add", "__setitem__"))
_REPEATABLE_WITH_PLAIN_ARGUMENTS = frozenset(("pop", "remove", "discard", "__delitem__", "setdefault"))
_CONTAINERS = (list, dict, set, deque)

History = tuple[Any, Any, list[tuple[int, str, tuple[Any, ...]]]]
"""The container, its first contents, and its edits. An edit is the step that first shows it, the
operation's name and its arguments."""


class HistoryRecorder:
    """The hooks that see changes."""

    def __init__(self, log: StepLog) -> None:
        self._log = log
        self.histories: dict[int, History] = {}
        self.recording = True

    def hooks(self) -> dict[str, Callable[[Any], Any]]:
        names = ("change", "change_attribute", "change_argument", "remember", "update")
        return {name: getattr(self, name) for name in names}

    def remember(self, value: Any) -> None:
        """Begin the history of a container that is about to change."""
        if self.recording and id(value) not in self.histories and _has_contents(value):
            self.histories[id(value)] = value, _copy(value), []

    def update(self, value: Any) -> None:
        """Record all that a container now holds."""
        if self.recording and id(value) in self.histories:
            self.edit(value, REPLACE, _copy(value))

    def edit(self, container: Any, operation: str, *arguments: Any) -> None:
        self.histories[id(container)][2].append((self._log.count, operation, arguments))

    def change(self, value: Any) -> Any:
        if self.recording and (_has_contents(value) or isinstance(value, queue.Queue)):
            return _Container(self, value)
        return value

    def change_attribute(self, value: Any) -> Any:
        if self.recording and type(getattr(value, "__dict__", None)) is dict:
            return _Attributes(self, value)
        return value

    def change_argument(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            container = arguments[0] if arguments else None
            self.remember(container)
            result = function(*arguments, **options)
            self.update(container)
            return result

        return call if self.recording else function

    def apply(self, value: Any, operation: str, /, *arguments: Any, **options: Any) -> Any:
        """Call a method of a container, and record what that did."""
        if operation == "get" and isinstance(value, dict):
            return value.get(*arguments, **options)
        container = _owner(value)
        self.remember(container)
        result = getattr(value, operation)(*arguments, **options)
        if not self.recording:
            return result
        if isinstance(value, _CONTAINERS) and not options and _is_repeatable(value, operation, arguments):
            self.edit(value, operation, *arguments)
        elif (
            is_numpy(value) and value is container and (row := _row_written(operation, arguments)) is not None
        ):
            self.edit(value, "__setitem__", row, value[row].tolist())
        else:
            self.update(container)
        return result


def _has_contents(value: Any) -> bool:
    return isinstance(value, _CONTAINERS) or (type(value).__name__ == "ndarray" and value.ndim > 0)


def _owner(value: Any) -> Any:
    """The container that really holds the items: a Queue's list, or the array behind a row of an array."""
    if isinstance(value, queue.Queue):
        return value.queue
    if is_numpy(value) and is_numpy(value.base) and value.base.ndim > value.ndim:
        return value.base
    return value


def _copy(container: Any) -> Any:
    if is_numpy(container):
        return container.tolist()
    if isinstance(container, deque):
        return deque(container, container.maxlen)
    return next(kind(container) for kind in (list, dict, set) if isinstance(container, kind))


def _is_repeatable(container: Any, operation: str, arguments: tuple[Any, ...]) -> bool:
    if arguments and type(arguments[0]) is slice:
        return False
    if operation in _REPEATABLE:
        return True
    if operation == "pop" and isinstance(container, set):
        return False  # it takes any item
    is_plain = all(isinstance(argument, (int, str, tuple)) for argument in arguments[:1])
    return is_plain and operation in _REPEATABLE_WITH_PLAIN_ARGUMENTS


def _row_written(operation: str, arguments: tuple[Any, ...]) -> int | None:
    if operation != "__setitem__":
        return None
    row = arguments[0][0] if type(arguments[0]) is tuple and arguments[0] else arguments[0]
    return int(row) if hasattr(row, "__index__") and not hasattr(row, "__len__") else None


class _Container:
    __slots__ = ("_recorder", "_value")

    def __init__(self, recorder: HistoryRecorder, value: Any) -> None:
        self._recorder, self._value = recorder, value

    def __getattr__(self, operation: str) -> Any:
        getattr(self._value, operation)  # raises the usual AttributeError
        return partial(self._recorder.apply, self._value, operation)

    def __getitem__(self, key: Any) -> Any:
        return self._value[key]

    def __setitem__(self, key: Any, item: Any) -> None:
        self._recorder.apply(self._value, "__setitem__", key, item)

    def __delitem__(self, key: Any) -> None:
        self._recorder.apply(self._value, "__delitem__", key)


class _Attributes:
    """Every attribute belongs to the wrapped object, so the wrapper's own state is reached another way."""

    def __init__(self, recorder: HistoryRecorder, value: Any) -> None:
        object.__setattr__(self, "state", (recorder, value))

    def __getattribute__(self, name: str) -> Any:
        _, value = object.__getattribute__(self, "state")
        return getattr(value, name)

    def __setattr__(self, name: str, item: Any) -> None:
        recorder, value = object.__getattribute__(self, "state")
        attributes = vars(value)
        recorder.remember(attributes)
        setattr(value, name, item)
        if recorder.recording and name in attributes:
            recorder.edit(attributes, "__setitem__", name, attributes[name])
