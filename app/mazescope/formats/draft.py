"""What sniffers and readers are given (`ReadContext`), and what readers return (`Draft`)."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import AnyStr, TypeVar

from mazescope.formats.dialect import Dialect, Place, SymbolRole
from mazescope.formats.options import Problem, Progress, ReadOptions
from mazescope.formats.symbols.legend import legend_entries
from mazescope.maze import MazeError, Position
from mazescope.maze.maze import MOST_CELLS

Item = TypeVar("Item")
Locator = Callable[[int, int], Place]
"""From a cell's row and column to its line and column in the file."""

_REPORT_EVERY = 64
_PIECE = 1 << 18


@dataclass
class ReadContext:
    """The options, the dialect so far and the progress callback for reading one file."""

    options: ReadOptions
    dialect: Dialect
    progress: Progress | None = None
    path: Path | None = None
    extras: list[str] = field(default_factory=list)
    """The readers add what they pass over, for `Reading.extras`."""

    def named_symbols(self, *roles: SymbolRole) -> str:
        """The characters that the legend gives these roles."""
        entries = legend_entries(self.options.legend or "")
        return "".join(value for role, value in entries if role in roles and value != "space")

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
class Declarations:
    """What a file says beside its maze. The ends are as written: they may be x,y, or count from 1."""

    starts: list[Position] = field(default_factory=list)
    goals: list[Position] = field(default_factory=list)
    unnamed: list[Position] = field(default_factory=list)
    """Pairs of numbers after a word that is not known, such as `pos 1 33`. They could be ends."""
    cell_numbers: list[int] = field(default_factory=list)
    """Two numbers on lines of their own under the maze. They could count the cells up to its ends."""
    roles: dict[str, str] = field(default_factory=dict)
    """For a symbol, the role that a comment or a constant gives it."""
    unread: list[str] = field(default_factory=list)
    """`start` or `goal`, if the file gives that end in a form that is not understood."""
    numbers: list[int] = field(default_factory=list)
    """The bare numbers of a contest's header."""
    numbers_line: int | None = None


@dataclass
class Draft:
    """A maze whose ends are still to be chosen. `starts` and `goals` are those that the file marks.

    In a format with symbols, `tiles` is empty until their roles are known.
    """

    rows: int
    columns: int
    tiles: bytes = b""
    starts: list[Position] = field(default_factory=list)
    goals: list[Position] = field(default_factory=list)
    costs: Sequence[int] | None = None
    walls: bytes | None = None
    doors: bytes | None = None
    """With thin walls, the outer wall clockwise from the top left: one tile a room's side."""
    diagonal: bool = False
    two_way: bool = False
    symbols: str | None = None
    """One character a cell."""
    spellings: dict[str, str] = field(default_factory=dict)
    """For a character that stands for a longer cell, such as `255`, how the file spells it."""
    floor: str | None = None
    """The symbol that replaces a marker which is not used. None if `symbols` holds no markers."""
    declared: Declarations = field(default_factory=Declarations)
    locate: Locator | None = None
    title: str | None = None
    problem: Problem | None = None

    def place_of(self, position: Position) -> Place | None:
        return self.locate(*position) if self.locate else None

    def error_at(self, position: Position, cause: str) -> MazeError:
        if self.locate:
            return MazeError(cause, None, *self.locate(*position))
        return MazeError(f"at cell {position[0]},{position[1]}: {cause}")


def rows_of(cells: AnyStr, columns: int) -> list[AnyStr]:
    return [cells[first : first + columns] for first in range(0, len(cells), columns)]


def positions_of(symbols: str, wanted: str, columns: int) -> list[Position]:
    """Where any of the `wanted` symbols stand, in reading order."""
    cells = (found.start() for symbol in set(wanted) for found in re.finditer(re.escape(symbol), symbols))
    return [divmod(cell, columns) for cell in sorted(cells)]


def distinct(text: str) -> set[str]:
    """`set(text)`, many times faster for a long text of few symbols."""
    symbols, position = set(text[:256]), 0
    if text.isascii():
        for first in range(256, len(text), _PIECE):
            symbols.update(text[first : first + _PIECE].translate(dict.fromkeys(map(ord, symbols))))
        return symbols
    while 0 < len(symbols) < 64:
        fresh = re.compile(f"[^{re.escape(''.join(symbols))}]").search(text, position)
        if not fresh:
            return symbols
        position = fresh.start()
        symbols.update(text[position : position + 256])
    return symbols | set(text[position:])


def translated(text: str, tiles: dict[str, str]) -> bytes:
    """The tile for each symbol. It goes piece by piece, since each step makes a copy."""
    result = io.BytesIO()
    for first in range(0, len(text), _PIECE):
        result.write(_translated_piece(text[first : first + _PIECE], tiles))
    return result.getvalue()


def _translated_piece(text: str, tiles: dict[str, str]) -> bytes:
    """Outside ASCII, encoding by a table is many times faster than `translate`."""
    if text.isascii() or len(tiles) > 255 or max(tiles) > "\uffff" or "\0" in tiles:
        return text.translate(str.maketrans(tiles)).encode()
    table = codecs.charmap_build("".join(["\0", *tiles]).ljust(256, "\ufffe"))
    indexes = codecs.charmap_encode(text, "strict", table)[0]
    return indexes.translate("".join([".", *tiles.values()]).ljust(256).encode())


def counts_of(text: str) -> dict[str, int]:
    """How often each character occurs, in order of first appearance."""
    if len(text) < 1000:
        return dict(Counter(text))
    # Each count is a pass over the text, so the rarer symbols are counted without the commonest two.
    common = [symbol for symbol, _ in Counter(text[::101][:1000]).most_common(2)]
    rest = _without(text, common)
    symbols = distinct(rest)
    counts = Counter(rest) if len(symbols) > 40 else {symbol: rest.count(symbol) for symbol in symbols}
    if len(common) == 2:
        counts[common[1]] = text.count(common[1])
    counts[common[0]] = len(text) - sum(counts.values())
    return {symbol: counts[symbol] for symbol in sorted(counts, key=text.index)}


def _without(text: str, symbols: list[str]) -> str:
    if text.isascii():
        table = dict.fromkeys(map(ord, symbols))
        return "".join(text[first : first + _PIECE].translate(table) for first in range(0, len(text), _PIECE))
    return re.sub(f"[{re.escape(''.join(symbols))}]+", "", text)


def excerpt(text: str) -> str:
    """Some of the user's text, quoted and short enough for a message."""
    text = text.strip() or text
    return f"'{text[:40]}...'" if len(text) > 43 else f"'{text}'"


def check_cells(rows: int, columns: int, unit: str = "cells") -> None:
    if rows * columns > MOST_CELLS:
        raise MazeError(f"too big: {rows:,} x {columns:,} is past the limit of 30 million {unit}")
