"""A user's solver: a file and a function name."""

import os
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from mazescope.bundled import example_solvers
from mazescope.maze import MazeError

_MOST_BYTES = 16 << 20


@dataclass(frozen=True)
class SolverFile:
    path: Path
    function: str = "solve"

    def __post_init__(self) -> None:
        vars(self)["path"] = Path(self.path)

    @classmethod
    def named(cls, text: str) -> "SolverFile":
        """From `FILE` or `FILE:FUNCTION`. FILE may name a bundled example, though a real file wins."""
        name, _, function = text.rpartition(":")
        if os.path.lexists(text) or not (name and function.isidentifier()):
            name, function = text, cls.function
        path, examples = Path(os.path.expanduser(name)), example_solvers()
        if os.path.isfile(path):
            return cls(path, function)
        if example := examples.get(name.removesuffix(".py")):
            return cls(example, function)
        raise MazeError(f"there is no such file, and the example solvers are {', '.join(examples)}", name)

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
