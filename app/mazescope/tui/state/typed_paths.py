"""Paths as people type them, and as terminals spell a file that is dropped on them."""

import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from mazescope.maze import MazeError

_LONGEST_PATH = 4096
QUICK_BYTES = 30_000
_QUICK_SUFFIXES = (".txt", ".csv", ".json", ".lay", ".maz", ".py")


def path_meant(text: str) -> str:
    """The first reading of `text` that names something on disk. If none does, the text without quotes."""
    if len(text) > _LONGEST_PATH:
        return text
    bare = text.strip().removeprefix("& ")  # PowerShell's terminal adds the sign that runs a file
    unquoted = bare[1:-1] if len(bare) > 1 and bare[0] == bare[-1] and bare[0] in "'\"" else bare
    # Windows finds a file under its name and a space, though no name there ends in one.
    readings = [bare, unquoted] if sys.platform == "win32" else [text, bare, unquoted]
    with suppress(ValueError):  # unless it is one word to a Unix shell
        (unescaped,) = shlex.split(bare)
        readings.append(unescaped)
    if unquoted.startswith("file:///"):
        from urllib.request import url2pathname

        readings.append(url2pathname(unquoted.removeprefix("file://")))
    paths = [os.path.expanduser(reading) for reading in readings if "\0" not in reading]
    return next(filter(os.path.lexists, paths), unquoted)


def is_quick_to_read(name: str) -> bool:
    """If not, it is read in a child process, where it shows progress and can be cancelled."""
    if not os.path.lexists(name):
        return True
    return name.endswith(_QUICK_SUFFIXES) and os.path.isfile(name) and Path(name).stat().st_size < QUICK_BYTES


def path_to_write(text: str) -> Path:
    if not text or "\0" in text:
        raise MazeError("Give a file name.")
    return Path(os.path.expanduser(path_meant(text)))
