"""What every reader is given (`ReadContext`) and what it returns (`Draft`)."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import AnyStr, TypeVar

from mazescope.formats.options import Problem, Progress, ReadOptions
from mazescope.maze import MazeError, Position
from mazescope.maze.maze import MOST_CELLS

Item = TypeVar("Item")
Locator = Callable[[int, int], tuple[int, int]]
"""From a cell's row and column to its line and column in the file."""

_REPORT_EVERY = 64


@dataclass
class ReadContext:
    """The options, progress callback and notes for reading one file."""

    options: ReadOptions
    progress: Progress | None = None
    path: Path | None = None
    notes: list[str] = field(default_factory=list)

    def assume(self, note: str) -> None:
        self.notes.append(note)

    def report(self, share: float) -> None:
        if self.progress:
            self.progress(share)

    def with_progress(self, items: Sequence[Item]) -> Iterator[Item]:
        """The items of a reader's main loop, reporting progress on the way."""
        for done, item in enumerate(items):
            if done % _REPORT_EVERY == 0:
                self.report(0.1 + 0.8 * done / len(items))
            yield item


@dataclass
class Draft:
    """A maze whose ends are still to be chosen. `starts` and `goals` are those that the file marks."""

    rows: int
    columns: int
    tiles: bytes
    starts: list[Position] = field(default_factory=list)
    goals: list[Position] = field(default_factory=list)
    costs: Sequence[int] | None = None
    walls: bytes | None = None
    doors: bytes | None = None
    """With thin walls, the outer wall clockwise from the top left: one tile a room's side."""
    diagonal: bool = False
    two_way: bool = False
    symbols: str | None = None
    floor: str | None = None
    """The symbol that replaces a marker which is not used. None if `symbols` holds no markers."""
    locate: Locator | None = None
    title: str | None = None
    problem: Problem | None = None

    def error_at(self, position: Position, cause: str) -> MazeError:
        return MazeError(cause, None, *self.locate(*position)) if self.locate else MazeError(cause)


def rows_of(cells: AnyStr, columns: int) -> list[AnyStr]:
    return [cells[first : first + columns] for first in range(0, len(cells), columns)]


def positions_of(symbols: str, wanted: str, columns: int) -> list[Position]:
    """Where any of the `wanted` symbols stand, in reading order."""
    cells = (found.start() for symbol in set(wanted) for found in re.finditer(re.escape(symbol), symbols))
    return [divmod(cell, columns) for cell in sorted(cells)]


def distinct(text: str) -> set[str]:
    """`set(text)`, many times faster for a long text of few symbols."""
    symbols, position = set(text[:256]), 0
    while 0 < len(symbols) < 64:
        fresh = re.compile(f"[^{re.escape(''.join(symbols))}]").search(text, position)
        if not fresh:
            return symbols
        position = fresh.start()
        symbols.update(text[position : position + 256])
    return symbols | set(text[position:])


def excerpt(text: str) -> str:
    """Some of the user's text, quoted and short enough for a message."""
    text = text.strip() or text
    return f"'{text[:40]}...'" if len(text) > 43 else f"'{text}'"


def check_cells(rows: int, columns: int, unit: str = "cells") -> None:
    if rows * columns > MOST_CELLS:
        raise MazeError(f"too big: {rows:,} x {columns:,} is past the limit of 30 million {unit}")
