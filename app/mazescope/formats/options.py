"""The options for reading a maze, and the result of reading one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mazescope.formats.dialect import Dialect
from mazescope.maze import Maze, MazeError, Position

Progress = Callable[[float], None]
"""Called with the share of a job that is done. It may raise to cancel the job."""


@dataclass(frozen=True)
class ReadOptions:
    """The user's options. Each overrides what the file states or implies."""

    start: Position | None = None
    goals: tuple[Position, ...] = ()
    format: str | None = None
    wall: str | None = None
    moves: int | None = None
    two_way: bool = False
    problem: int | None = None
    legend: str | None = None
    encoding: str | None = None
    lines: tuple[int, int] | None = None
    """The first and the last line of the maze, from 1."""
    separator: str | None = None
    cell_width: int | None = None
    margin: str | None = None
    """`kept` or `cropped`."""
    dialect: str | None = None
    """The rarer settings by name, such as `frame=2 blank-lines=kept`."""
    rules: str | None = None
    """They replace any that the file has."""
    sides: tuple[str, ...] = ()
    """Every open cell along these is a goal: `border`, `top`, `bottom`, `left` or `right`."""


class Problem(NamedTuple):
    """Which problem of a MovingAI scenario was opened."""

    number: int
    total: int
    published_cost: float | None
    """None if options changed the problem."""


@dataclass(frozen=True)
class Reading:
    maze: Maze
    name: str
    """What to call it: the file's name, the example's, or `standard input`."""
    format: str
    notes: tuple[str, ...] = ()
    """Every assumption that was made, as the user should read it."""
    path: Path | None = None
    """The user's file. None for an example, standard input or pasted text."""
    problem: Problem | None = None
    title: str | None = None
    """A line above the maze that was not part of it."""
    dialect: Dialect = field(default_factory=Dialect)
    content: str | bytes | None = field(default=None, compare=False, repr=False)
    """What was read, unless a file holds it and can be read again."""
    extras: tuple[str, ...] = ()
    """Phrases for what the source holds besides the maze, such as other keys or lines of text."""


class DoubtError(MazeError):
    """The file can be read in more than one way. The message gives options that settle it."""

    def in_file(self, file: str) -> "DoubtError":
        return DoubtError(self.cause, self.file or file, self.line, self.column)
