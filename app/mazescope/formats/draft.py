"""What readers are given (`ReadContext`), and what they return (`Draft`)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from mazescope.formats.dialect import Dialect, Place, SymbolRole
from mazescope.formats.options import Problem, Progress, ReadOptions
from mazescope.formats.strings import positions_of
from mazescope.formats.symbols.legend import legend_entries
from mazescope.maze import MazeError, Position, Rules
from mazescope.maze.maze import MOST_CELLS
from mazescope.maze.rules.statement import NO_RULES
from mazescope.maze.tiles import WALL

Item = TypeVar("Item")
Locator = Callable[[int, int], Place]
"""From a cell's row and column to its line and column in the file."""

_REPORT_EVERY = 64


@dataclass(eq=False, repr=False)
class ReadContext:
    """The options, the dialect so far and the progress callback for reading one file."""

    options: ReadOptions
    dialect: Dialect
    progress: Progress | None = None
    path: Path | None = None
    extras: list[str] = field(default_factory=list)
    """The readers add what they pass over, for `Reading.extras`."""

    def named_symbols(self, *roles: SymbolRole) -> str:
        """The characters that the legend or --wall gives these roles."""
        entries = [*legend_entries(self.options.legend or ""), (SymbolRole.WALL, self.options.wall or "")]
        return "".join(value for role, value in entries if role in roles and value != "space")

    @property
    def rules(self) -> Rules:
        return self.dialect.rules.value or NO_RULES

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
    """What a file says beside its maze. Cells are as written: they may be x,y, or count from 1."""

    starts: list[Position] = field(default_factory=list)
    goals: list[Position] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """`start` or `goal`, if the file gives that end in a form that is not understood."""
    other_cells: list[Position] = field(default_factory=list)
    """Pairs of numbers under names that are not known, such as `ball = [2, 2]`."""
    roles: dict[str, SymbolRole] = field(default_factory=dict)
    """For a symbol, the role that a comment or a constant gives it."""
    numbers: dict[int, list[int]] = field(default_factory=dict)
    """For each line of bare numbers, as in a contest's header: those numbers."""
    spare_numbers: list[int] = field(default_factory=list)
    """Those of them that are not the size."""


class Custom(NamedTuple):
    """The ends that a format's mazes have without marking them."""

    start: Position
    goals: tuple[Position, ...]
    reason: str


class Layout(Enum):
    """How a file sets out its symbols."""

    DRAWING = auto()
    TABLE = auto()
    ROOMS = auto()


@dataclass
class Draft:
    """A maze whose ends are still to be chosen. `starts` and `goals` are those that the file marks.

    A reader of symbols gives `layout` and `symbols`, and the tiles follow once the symbols have roles.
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
    letters: bytes | None = None
    """As in `Maze`, from a reader that has no symbols."""
    diagonal: bool = False
    two_way: bool = False
    custom: Custom | None = None
    runs_first_to_last: bool = False
    """Whether the format runs from the first open cell to the last, wherever those are."""
    layout: Layout | None = None
    symbols: str = ""
    """One character a cell."""
    spellings: dict[str, str] = field(default_factory=dict)
    """For a character that stands for a longer cell, such as `255`, how the file spells it."""
    counts: dict[str, int] = field(default_factory=dict)
    roles: dict[str, SymbolRole] = field(default_factory=dict)
    padding: dict[int, int] = field(default_factory=dict)
    """For each row that is short for no known reason: its length."""
    declared: Declarations = field(default_factory=Declarations)
    locate: Locator | None = None
    title: str | None = None
    problem: Problem | None = None

    def spelling(self, symbol: str) -> str:
        return self.spellings.get(symbol, symbol)

    def having(self, *roles: SymbolRole) -> str:
        """The symbols that have any of these roles."""
        return "".join(symbol for symbol, role in self.roles.items() if role in roles)

    def count_of(self, symbols: str) -> int:
        return sum(self.counts.get(symbol, 0) for symbol in symbols)

    def cells_of(self, symbols: str) -> list[Position]:
        return positions_of(self.symbols, symbols, self.columns)

    def first_cell(self, symbol: str) -> Position:
        return divmod(self.symbols.index(symbol), self.columns)

    def is_open(self, position: Position) -> bool:
        row, column = position
        is_inside = row in range(self.rows) and column in range(self.columns)
        return is_inside and self.tiles[row * self.columns + column] != WALL

    def place_of(self, position: Position) -> Place | None:
        return self.locate(*position) if self.locate else None

    def error_at(self, position: Position, cause: str) -> MazeError:
        if self.locate:
            return MazeError(cause, None, *self.locate(*position))
        return MazeError(f"at cell {position[0]},{position[1]}: {cause}")


def excerpt(text: str) -> str:
    """Some of the user's text, quoted and short enough for a message."""
    text = text.strip() or text
    return f"'{text[:40]}...'" if len(text) > 43 else f"'{text}'"


def check_cells(rows: int, columns: int, unit: str = "cells") -> None:
    if rows * columns > MOST_CELLS:
        raise MazeError(f"too big: {rows:,} x {columns:,} is past the limit of 30 million {unit}")
