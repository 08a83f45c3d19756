"""How a file is to be read: every choice that reading needs, and where each came from.

Options set theirs first. Reading proposes the rest, and cannot change what an option has set.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from mazescope.maze import Position, Rules

Value = TypeVar("Value")
Place = tuple[int, int]
"""A line and a column in the file, counted from 1."""


class Origin(StrEnum):
    OPTION = "option"
    FILE = "stated"
    USUAL = "usual"
    """The documented convention, with nothing against it."""
    INFERRED = "inferred"
    """A guess with evidence. It is reported in a note."""
    DOUBTFUL = "doubtful"
    """Only a suggestion. The file is refused until an option settles it."""


class SymbolRole(StrEnum):
    WALL = "wall"
    FLOOR = "floor"
    START = "start"
    GOAL = "goal"
    LETTER = "letter"
    COST = "cost"
    ARROW = "arrow"
    WATER = "water"
    KEY = "key"
    DOOR = "door"
    PORTAL = "portal"
    HEIGHT = "height"


@dataclass
class Setting(Generic[Value]):
    """One choice. Once an option has set it, reading cannot change it."""

    value: Value
    origin: Origin = Origin.USUAL
    reason: str = ""
    place: Place | None = None
    choices: tuple[Value, ...] = ()
    """If it is in doubt between a few values: all of them."""

    @property
    def is_given(self) -> bool:
        return self.origin is Origin.OPTION

    @property
    def is_certain(self) -> bool:
        return self.origin in (Origin.OPTION, Origin.FILE)

    def propose(self, value: Value, origin: Origin, reason: str = "", place: Place | None = None) -> None:
        if not self.is_given:
            self.value, self.origin, self.reason, self.place = value, origin, reason, place

    def usual(self, value: Value) -> None:
        self.propose(value, Origin.USUAL)

    def stated(self, value: Value) -> None:
        self.propose(value, Origin.FILE)

    def infer(self, value: Value, reason: str) -> None:
        self.propose(value, Origin.INFERRED, reason)

    def doubt(self, value: Value, reason: str, place: Place | None = None) -> None:
        self.propose(value, Origin.DOUBTFUL, reason, place)


def _unset() -> Setting[Any]:
    return Setting(None)


@dataclass
class Dialect:
    """A value of None means that the setting does not apply to this file."""

    encoding: Setting[str | None] = field(default_factory=_unset)
    format: Setting[str | None] = field(default_factory=_unset)
    problem: Setting[int | None] = field(default_factory=_unset)
    frame: Setting[int | None] = field(default_factory=_unset)
    """Which frame of an animation, from 1."""
    lines: Setting[range | None] = field(default_factory=_unset)
    """The numbers of the lines that hold the maze."""
    header: Setting[str | None] = field(default_factory=_unset)
    """What the bare numbers beside the maze are."""
    blank_lines: Setting[str | None] = field(default_factory=_unset)
    """`kept` if blank lines among the rows are rows, and `skipped` if they are not."""
    separator: Setting[str | None] = field(default_factory=_unset)
    cell_width: Setting[int | None] = field(default_factory=_unset)
    """Characters to a cell, or to a room and its wall."""
    cell_height: Setting[int | None] = field(default_factory=_unset)
    label_rows: Setting[int | None] = field(default_factory=_unset)
    label_columns: Setting[int | None] = field(default_factory=_unset)
    columns: Setting[int | None] = field(default_factory=_unset)
    """How many cells every row is padded or cut to."""
    padded_to: Setting[int | None] = field(default_factory=_unset)
    """Short rows get floor up to this many cells, and wall from there on."""
    margin: Setting[str | None] = field(default_factory=_unset)
    """`kept` if empty outer rows and columns are floor, and `cropped` if they are not cells."""
    picture_grid: Setting[str | None] = field(default_factory=_unset)
    wall_bits: Setting[str | None] = field(default_factory=_unset)
    """The sides for the bits 1, 2, 4 and 8: upper case if a set bit is a wall, lower case if it is open."""
    coordinates: Setting[str | None] = field(default_factory=_unset)
    """How the file writes a cell, such as `x,y from 1`."""
    rules: Setting[Rules | None] = field(default_factory=_unset)
    roles: dict[str, Setting[SymbolRole]] = field(default_factory=dict)
    """For each symbol in the maze, as the file spells it."""
    counts: dict[str, int] = field(default_factory=dict)
    """How often each symbol occurs."""
    start: Setting[Position | None] = field(default_factory=_unset)
    goals: Setting[tuple[Position, ...]] = field(default_factory=lambda: Setting(()))

    def symbols_with(self, *roles: SymbolRole) -> list[str]:
        return [symbol for symbol, role in self.roles.items() if role.value in roles]
