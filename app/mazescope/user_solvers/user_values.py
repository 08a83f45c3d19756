"""Make sense of a user's value, however large, deep or circular: as a cell, or as short text."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from mazescope.maze import Position
from mazescope.maze.formatting import printable, shortened
from mazescope.user_solvers.runner.values import Instance

_BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
_DEEPEST = 3
_COORDINATE_NAMES = (("row", "col"), ("row", "column"), ("r", "c"), ("i", "j"), ("x", "y"))
_CELL_NAMES = ("position", "pos", "state", "cell", "point", "location", "coords")


def cell_in(value: object) -> Position | None:
    """A pair of integers, or an object that holds one."""
    if isinstance(value, Instance):
        attributes = value.attributes
        pairs = [[attributes.get(name) for name in names] for names in _COORDINATE_NAMES]
        held = [attributes[name] for name in _CELL_NAMES if isinstance(attributes.get(name), list | tuple)]
        return next(filter(None, map(cell_in, pairs + held)), None)
    if isinstance(value, list | tuple) and len(value) == 2 and all(isinstance(each, int) for each in value):
        return int(value[0]), int(value[1])
    return None


def short_text(
    value: Any, width: int = 40, contents: Callable[[Any], Any] = lambda value: value, newest: bool = False
) -> str:
    """Like `repr`, in about `width` characters. `contents` gives what a container holds at some moment.

    With `newest`, a list that is too long loses its first items and not its last.
    """
    if newest and isinstance(items := contents(value), list) and items:
        pieces = [_text(item, width, contents, 1) for item in items[-width // 3 :]]
        while len(pieces) > 1 and len(", ".join(pieces)) + 5 > width:
            del pieces[0]
        return printable(f"[{'…, ' if len(pieces) < len(items) else ''}{', '.join(pieces)}]")
    return printable(_text(value, width, contents, 0))


def _text(value: Any, width: int, contents: Callable[[Any], Any], depth: int) -> str:
    if isinstance(value, int) and value.bit_length() > 60:
        return shortened(value) if value.bit_length() < 100_000 else "a huge number"
    if isinstance(value, float):
        return f"{value:.6g}"
    if isinstance(value, str | bytes | bytearray):
        return repr(value) if len(value) <= width else repr(value[: max(width - 3, 1)]) + "…"
    if isinstance(value, Instance) and value.name:
        return value.name if value.class_name == "function" else f"{value.class_name}.{value.name}"
    if not isinstance(value, Instance) and type(value) not in _BRACKETS:
        return repr(value)
    if depth == _DEEPEST:
        return "…"

    def inner(item: Any) -> str:
        return _text(item, width // 2 + 8, contents, depth + 1)

    if isinstance(value, Instance):
        attributes = (f"{name}={inner(item)}" for name, item in contents(value.attributes).items())
        return f"{value.class_name}({_joined(attributes, width - len(value.class_name))})"
    opening, closing = tuple(_BRACKETS[type(value)])
    value = contents(value)
    if isinstance(value, dict):
        return (
            opening
            + _joined((f"{inner(key)}: {inner(item)}" for key, item in value.items()), width)
            + closing
        )
    if isinstance(value, set | frozenset) and not value:
        return "set()"
    return opening + _joined(map(inner, value), width) + closing


def _joined(pieces: Iterable[str], width: int) -> str:
    text = ""
    for piece in pieces:
        if text and len(text) + len(piece) + 4 > width:
            return f"{text}, …"
        text += f", {piece}" if text else piece
    return text
