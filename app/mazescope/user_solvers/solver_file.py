"""A user's script, and what the user said about how to run it."""

import os
import shutil
import sys
from dataclasses import dataclass, replace
from importlib.util import decode_source
from pathlib import Path

from mazescope.bundled import example_solvers
from mazescope.maze import MazeError
from mazescope.user_solvers.tasks import Promises, task_options

_MOST_BYTES = 16 << 20


@dataclass(frozen=True)
class SolverFile:
    path: Path
    function: str | None = None
    """A function, a class or `Class.method`. None picks the evident one."""
    call: str | None = None
    """The code of `--call`."""
    python: str | None = None
    twice: bool = False
    """Call it twice on the maze, and judge the second call."""
    task: Promises | None = None
    """What it may assume, if that is stated."""
    script_arguments: tuple[str, ...] | None = None
    """Set for `watch`, which runs the whole script on its own maze."""
    standard_input: bytes | None = None
    wall: str | None = None
    """The symbols that are walls in a watched script's grid."""

    def __post_init__(self) -> None:
        vars(self)["path"] = Path(self.path)
        if self.python and not shutil.which(os.path.expanduser(self.python)):
            example = r".venv\Scripts\python.exe" if sys.platform == "win32" else ".venv/bin/python"
            raise MazeError(f"--python takes a Python program, such as {example}, not '{self.python}'")

    @classmethod
    def named(
        cls,
        text: str,
        call: str | None = None,
        python: str | None = None,
        twice: bool = False,
        task: Promises | None = None,
    ) -> "SolverFile":
        """From `FILE` or `FILE:FUNCTION`. FILE may name a bundled example, though a real file wins."""
        name, _, function = text.rpartition(":")
        if os.path.lexists(text) or not (name and all(map(str.isidentifier, function.split(".")))):
            name, function = text, ""
        path, examples = Path(os.path.expanduser(name)), example_solvers()
        if os.path.isfile(path):
            return cls(path, function or None, call, python, twice, task)
        if example := examples.get(name.removesuffix(".py")):
            return cls(example, function or None, call, python, twice, task)
        raise MazeError(f"there is no such file, and the example solvers are {', '.join(examples)}", name)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def script(self) -> "SolverFile | None":
        """Itself, if it is to be watched on its own maze."""
        return None if self.script_arguments is None else self

    def from_anywhere(self) -> "SolverFile":
        return replace(self, path=self.path.absolute())

    def options(self) -> list[str]:
        """The command-line words that name this solver."""
        words = ["--solver", f"{self.path}:{self.function}" if self.function else str(self.path)]
        if self.call:
            words += ["--call", self.call]
        if self.python:
            words += ["--python", self.python]
        if self.twice:
            words.append("--twice")
        return words + task_options(self.task)

    def source(self) -> str:
        """Read the file again."""
        try:
            with self.path.open("rb") as file:
                content = file.read(_MOST_BYTES + 1)
            if len(content) > _MOST_BYTES:
                raise MazeError(f"a solver may be at most {_MOST_BYTES >> 20} MB", str(self.path))
            return decode_source(content)
        except OSError as error:
            raise MazeError(f"cannot read it: {str(error.strerror).lower()}", str(self.path)) from None
        except (SyntaxError, UnicodeError):
            raise MazeError("it is not Python source in UTF-8", str(self.path)) from None
