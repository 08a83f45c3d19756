"""A command that runs a solver in any language."""

import re
from dataclasses import dataclass
from pathlib import Path

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.symbols.legend import legend_entries
from mazescope.maze import MazeError
from mazescope.user_solvers.runner.messages import Container, Style
from mazescope.user_solvers.tasks import Promises, task_options

_USUAL = {SymbolRole.WALL: "#", SymbolRole.FLOOR: ".", SymbolRole.START: "S", SymbolRole.GOAL: "E"}
_CONTAINERS = {" ": Container.SPACED_FILE, "space": Container.SPACED_FILE, ",": Container.COMMA_FILE}


@dataclass(frozen=True)
class Program:
    name: str
    """The command, for the system's shell."""
    legend: str | None = None
    separator: str | None = None
    task: Promises | None = None
    twice = False
    """Each run is a new process, so a second one would show nothing."""
    script = None

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise MazeError("--run takes a command, such as './solver' or 'java Solver'")

    @property
    def style(self) -> Style:
        """Each role has the first symbol that the legend gives it."""
        entries = reversed(legend_entries(self.legend or ""))
        symbols = _USUAL | {role: " " if value == "space" else value[0] for role, value in entries}
        wall, floor, start, goal = (symbols[role] for role in _USUAL)
        return Style(wall, floor, start, goal, _CONTAINERS.get(self.separator or "", Container.FILE))

    @property
    def path(self) -> Path:
        """A name for the files that are written about it."""
        return Path("-".join(re.findall(r"\w+", self.name.replace("{file}", "")))[-60:] or "program")

    def from_anywhere(self) -> "Program":
        """A command cannot be made independent of the current folder."""
        return self

    def options(self) -> list[str]:
        """The command-line words that name this solver."""
        words = ["--run", self.name, *task_options(self.task)]
        for option, value in ("--legend", self.legend), ("--separator", self.separator):
            words += [option, value] if value else []
        return words
