"""Pick an answer out of what a solver printed."""

import re
from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise
from typing import Any

from mazescope.maze import Position

SAYS_NO = re.compile(r"\b(no|not|none|false|impossible|unsolvable|unreachable|cannot|fail\w*)\b|n't|-1", re.I)
SAYS_YES = re.compile(r"\b(yes|true|found|solved|possible|exists?)\b", re.I)
_CELL = re.compile(r"[(\[]\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[)\]]")
_ABOUT_THE_SEARCH = re.compile("visit|explor|expan|order|seen|closed|frontier|queue|stack", re.I)
_WORD = re.compile(r"([a-z])(?!\1)[a-z]")
_NARROWEST_GRID = 3  # a narrower one cannot be told from printed numbers or cells
_LENGTH = re.compile(r"(?:length|distance|cost)[a-z :=]{0,30}?(\d{1,18}(?:\.\d+)?)", re.I)


class Printed(Enum):
    LINES_OF_CELLS = auto()
    LAST_LINE_OF_CELLS = auto()
    CELLS = auto()
    WORDS = auto()
    LAST_WORD = auto()
    LENGTH = auto()
    LAST_NUMBER = auto()
    YES = auto()
    GRID = auto()

    def within(self, text: str) -> Any:
        return _PICKERS[self](text)


def _cells(text: str) -> list[Position]:
    return [(int(row), int(column)) for row, column in _CELL.findall(text)]


def _lines_of_cells(text: str) -> list[list[Position]]:
    """Without those that are labelled, on their line or by a heading, as a record of the search."""
    lines = []
    for above, line in pairwise(["", *text.splitlines()]):
        heading = above if above.rstrip().endswith(":") else ""
        if len(cells := _cells(line)) > 1 and not _ABOUT_THE_SEARCH.search(heading + line):
            lines.append(cells)
    return lines


def _words(text: str) -> list[str]:
    return re.findall(r"\b(?:[UDLR]+|[NSEW]+)\b", text)


def _last_number(text: str) -> int | None:
    numbers = re.findall(r"-?\d{1,18}", text)
    return int(numbers[-1]) if numbers and not SAYS_NO.search(text.strip().rpartition("\n")[2]) else None


def last_grid(text: str, rows: int, columns: int) -> list[list[str]] | None:
    """The last of this shape, with its cells side by side, spaced out, or in lists."""
    if min(rows, columns) < _NARROWEST_GRID:
        return None
    grid, run = None, list[list[str]]()
    for line in [*text.splitlines(), ""]:
        splittings = re.findall(r"[^\s,\[\]']+", line), list(line), list(line[::2])
        cells = next((each for each in splittings if len(each) == columns), None)
        if cells and not _WORD.search(line):
            run.append(cells)
        elif run:
            if len(run) % rows == 0:
                grid = run[-rows:]
            run = []
    return grid


_PICKERS: dict[Printed, Callable[[str], Any]] = {
    Printed.LINES_OF_CELLS: _lines_of_cells,
    Printed.LAST_LINE_OF_CELLS: lambda text: (_lines_of_cells(text) or [[]])[-1],
    Printed.CELLS: _cells,
    Printed.WORDS: _words,
    Printed.LAST_WORD: lambda text: (_words(text) or [""])[-1],
    Printed.LENGTH: lambda text: next(map(float, reversed(_LENGTH.findall(text))), None),
    Printed.LAST_NUMBER: _last_number,
    Printed.YES: lambda text: bool(text.strip()) and not SAYS_NO.search(text),
    Printed.GRID: str,
}
