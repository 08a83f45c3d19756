"""Send a user's values to a process that does not have the user's classes."""

from __future__ import annotations

import io
import pickle
import queue
import sys
from collections import deque
from collections.abc import Mapping, Set
from enum import Enum
from types import ModuleType
from typing import Any

_SAFE_CLASSES = (list, tuple, dict, set, frozenset, int, float, str, bytearray, deque)
_DEEPEST_NESTING = 500


class Instance:
    """Stands for any object that is not plain data."""

    def __init__(self, class_name: str, name: str = "") -> None:
        self.class_name = class_name
        self.name = name
        """Set for a function, class, module or enum member."""
        self.attributes: dict[str, Any] = {}


def is_numpy(value: object) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, (numpy.ndarray, numpy.generic))


def is_code(value: object) -> bool:
    return isinstance(value, ModuleType) or (callable(value) and hasattr(value, "__name__"))


def attributes_of(value: object) -> dict[str, Any]:
    if isinstance(getattr(value, "__dict__", None), dict):
        return vars(value)
    return {name: getattr(value, name) for name in getattr(value, "__slots__", ()) if hasattr(value, name)}


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, 4)
        self.unfinished: list[object] = []

    def reducer_override(self, value: Any) -> Any:
        """Called for everything but exact built-in types."""
        if value is Instance or type(value) is deque or any(value is safe for safe in _SAFE_CLASSES):
            return NotImplemented
        if isinstance(value, Enum):
            return Instance, (type(value).__name__, value.name)
        if is_code(value):
            return Instance, ("function", str(value.__name__))
        if is_numpy(value):
            plain = value.tolist()
            return (type(plain), (plain,)) if not isinstance(plain, bool) else (int, (plain,))
        if isinstance(value, Mapping):
            return dict, (), None, None, iter(value.items())
        if isinstance(value, (list, deque)):
            return list, (), None, iter(value)
        if isinstance(value, Set):
            return set, (list(value),)
        if isinstance(value, tuple):
            return tuple, (list(value),)
        for plain_type in (int, float, str):
            if isinstance(value, plain_type):
                return plain_type, (plain_type(value),)
        # Attributes come later, so that a long chain of parent nodes does not nest.
        self.unfinished.append(value)
        return Instance, (type(value).__name__,)


def pack(value: object) -> bytes:
    """Objects that were one object are still one after `unpack`. Raises if the value nests too deeply."""
    file = io.BytesIO()
    packer = _Packer(file)
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(_depth() + _DEEPEST_NESTING)
    try:
        packer.dump(value)
        while packer.unfinished:
            instances, packer.unfinished = packer.unfinished, []
            packer.dump([(instance, _shown_attributes(instance)) for instance in instances])
        packer.dump(None)
    finally:
        sys.setrecursionlimit(limit)
    return file.getvalue()


def _shown_attributes(instance: object) -> dict[str, Any]:
    if isinstance(instance, queue.Queue):
        return {"queue": instance.queue}
    is_library = type(instance).__module__.partition(".")[0] in ("matplotlib", "pygame", "mazescope", "_io")
    return {} if is_library else attributes_of(instance)


def _depth() -> int:
    frame: Any = sys._getframe()
    depth = 0
    while frame:
        frame, depth = frame.f_back, depth + 1
    return depth


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        return {kind.__name__: kind for kind in (Instance, *_SAFE_CLASSES)}[name]


def unpack(packed: bytes) -> Any:
    unpacker = _Unpacker(io.BytesIO(packed))
    value = unpacker.load()
    while instances := unpacker.load():
        for instance, attributes in instances:
            instance.attributes = attributes
    return value
