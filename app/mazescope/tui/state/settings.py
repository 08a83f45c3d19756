"""What the explorer remembers of the user's choices between runs."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from mazescope.maze import MazeError
from mazescope.storage import write_atomically


@dataclass
class Settings:
    dark: bool = True
    speed_notches: int = 0
    """Above or below the speed that suits the maze, since one speed cannot suit every size."""

    @classmethod
    def read(cls, file: Path) -> "Settings":
        """The usual ones if the file is missing or damaged."""
        with suppress(OSError, ValueError, LookupError, TypeError, OverflowError):
            saved = json.loads(file.read_bytes())
            return cls(bool(saved["dark"]), int(saved["speed_notches"]))
        return cls()

    def write(self, file: Path) -> None:
        """A failure is not worth a word: the next run only starts with the usual ones."""
        with suppress(OSError, MazeError):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(file, json.dumps(asdict(self)).encode())
