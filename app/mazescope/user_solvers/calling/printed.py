"""Pick an answer out of what a solver printed."""

import re
from collections.abc import Callable
from typing import Any

from mazescope.maze import Position

SAYS_NO = re.compile(r"\b(no|not|none|false|impossible|unsolvable|unreachable|cannot|fail\w*)\b|n't|-1", re.I)
_PRINTED_CELL = re.compile(r"[(\[]\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[)\]]")


def _printed_cells(text: str) -> list[Position]:
    return [(int(row), int(column)) for row, column in _PRINTED_CELL.findall(text)]


def _printed_lines_of_cells(text: str) -> list[list[Position]]:
    return [cells for cells in map(_printed_cells, text.splitlines()) if len(cells) > 1]


def _printed_words(text: str) -> list[str]:
    return re.findall(r"\b(?:[UDLR]+|[NSEW]+)\b", text)


def _printed_number(text: str) -> int | None:
    numbers = re.findall(r"-?\d{1,18}", text)
    return int(numbers[-1]) if numbers and not SAYS_NO.search(text.strip().rpartition("\n")[2]) else None


PRINTED_PARTS: dict[str, Callable[[str], Any]] = {
    "lines": _printed_lines_of_cells,
    "last line": lambda text: (_printed_lines_of_cells(text) or [[]])[-1],
    "cells": _printed_cells,
    "words": _printed_words,
    "last word": lambda text: (_printed_words(text) or [""])[-1],
    "number": _printed_number,
    "yes": lambda text: bool(text.strip()) and not SAYS_NO.search(text),
}
