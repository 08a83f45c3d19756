"""A copy of the unsaved edits in the user's state folder, which outlives an explorer that is stopped."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from mazescope.formats import Reading, ReadOptions
from mazescope.maze import Maze, MazeError, rules_from
from mazescope.storage import write_atomically
from mazescope.tui.state.document import Document

_VERSIONS = 1, 2
"""The second adds the rules and the letters."""


class KeptEdits:
    """Each explorer keeps one file, whose name begins with its process id."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "unsaved"
        self._own_file = self._folder / f"{os.getpid()}-{os.urandom(4).hex()}.json"
        self._kept_maze: Maze | None = None

    def update(self, document: Document) -> None:
        """Keep the document's unsaved edits, or delete the copy if there are none."""
        if not document.is_unsaved:
            self.clear()
        elif document.maze is not self._kept_maze or not os.path.isfile(self._own_file):
            with suppress(OSError):  # the write then fails too, and names the cause
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._own_file, json.dumps(_record_of(document)).encode())
            self._kept_maze = document.maze

    def clear(self) -> None:
        if self._kept_maze:
            discard(self._own_file)
            self._kept_maze = None

    def left_behind(self) -> list[tuple[Path, datetime]]:
        """The files of explorers that are no longer running, with their times, newest first."""
        written = {}
        with suppress(OSError):
            for file in self._folder.glob("[0-9]*-*.json"):
                written[file] = file.stat().st_mtime
        written.pop(self._own_file, None)
        files = [file for file, time in written.items() if not _has_running_writer(file, time)]
        files.sort(key=written.__getitem__, reverse=True)
        return [(file, datetime.fromtimestamp(written[file])) for file in files]


def discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _has_running_writer(file: Path, written: float) -> bool:
    import psutil

    try:
        process = psutil.Process(int(file.name.partition("-")[0]))
        # Ids are used again, so a process that began after the file was written is another program.
        is_writer = process.pid != os.getpid() and process.create_time() <= written
        return is_writer and process.status() != psutil.STATUS_ZOMBIE
    except (psutil.Error, ValueError, OverflowError):
        return False


def _record_of(document: Document) -> dict[str, object]:
    reading = document.reading
    return {
        "version": _VERSIONS[-1],
        "name": reading.name,
        "path": reading.path and str(reading.path.absolute()),
        "stamp": document.stamp,
        "options": asdict(document.options),
        "format": reading.format,
        "extras": reading.extras,
        "original": _maze_record(reading.maze),
        "edited": _maze_record(document.maze),
    }


def _maze_record(maze: Maze) -> dict[str, object]:
    """The maze's own fields. No maze format is as quick, or holds every size of maze."""
    return {
        "rows": maze.rows,
        "columns": maze.columns,
        "tiles": maze.tiles.decode(),
        "start": maze.start,
        "goals": maze.goals,
        "costs": maze.costs and list(maze.costs),
        "walls": maze.walls and maze.walls.hex(),
        "diagonal": maze.diagonal,
        "two_way": maze.two_way,
        "rules": str(maze.rules),
        "letters": maze.letters and maze.letters.decode(),
    }


def restored(file: Path) -> Document:
    """The document that a kept file holds. Its edits are unsaved, and one undo takes them all back."""
    try:
        record = json.loads(file.read_bytes())
        if record["version"] not in _VERSIONS:
            raise ValueError("another version")
        path = record["path"] and Path(record["path"])
        original, extras = _maze_from(record["original"]), tuple(record["extras"])
        reading = Reading(original, record["name"], record["format"], path=path, extras=extras)
        options = ReadOptions(**{name: _tuples(value) for name, value in record["options"].items()})
        document = Document(reading, options)
        document.history.change(_maze_from(record["edited"]))
        document.expect_on_disk(_tuples(record["stamp"]))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, MazeError):
        raise MazeError("the edits kept in this file cannot be read", str(file)) from None
    return document


def _maze_from(record: dict[str, Any]) -> Maze:
    walls = record["walls"] and bytes.fromhex(record["walls"])
    fields: dict[str, Any] = {**record, "tiles": record["tiles"].encode(), "walls": walls}
    fields.update(
        rules=rules_from(record.get("rules", "")),
        letters=record.get("letters") and record["letters"].encode(),
    )
    return Maze(**fields)


def _tuples(value: Any) -> Any:
    """JSON gives tuples back as lists."""
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
