"""The open maze: where it came from, its edits, and whether they are saved."""

from pathlib import Path

from mazescope.bundled import example_mazes
from mazescope.formats import Reading, ReadOptions
from mazescope.maze import Maze
from mazescope.maze.undo import History


def stamp_of(path: Path | None) -> tuple[int, int] | None:
    """The file's time and size, which change when it does."""
    try:
        status = path.stat() if path and path.is_file() else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None


class Document:
    def __init__(self, reading: Reading, options: ReadOptions) -> None:
        self.reading, self.options = reading, options
        self.history = History(reading.maze)
        self.was_saved = False
        self.recipe = ""
        """For a generated maze, the arguments of `generate` that make it again."""
        self._known = self._seen = stamp_of(reading.path)

    @classmethod
    def without_file(cls, maze: Maze, name: str) -> "Document":
        return cls(Reading(maze, name, "text"), ReadOptions())

    @property
    def maze(self) -> Maze:
        return self.history.maze

    @property
    def title(self) -> str:
        return self.reading.path.name if self.reading.path else self.reading.name

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed in reading it. The bundled examples are known to be read rightly."""
        is_example = not self.reading.path and self.reading.name in example_mazes()
        return () if is_example else self.reading.notes

    @property
    def is_unsaved(self) -> bool:
        return self.maze is not self.reading.maze and self.maze != self.reading.maze

    @property
    def suggested_path(self) -> str:
        """The maze's own file if that can be written as text, and otherwise a text file beside it."""
        path = self.reading.path or Path(self.reading.name.replace(" ", "-"))
        is_fit = self.was_saved or path.suffix in (".txt", ".json")
        return str(path if is_fit else path.with_name(f"{path.stem}.txt"))

    @property
    def stamp(self) -> tuple[int, int] | None:
        """The file's time and size when it was read or last saved."""
        return self._known

    def expect_on_disk(self, stamp: tuple[int, int] | None) -> None:
        self._known = self._seen = stamp

    def ignore_change_on_disk(self) -> None:
        self._seen = stamp_of(self.reading.path)

    def saved_as(self, path: Path, maze: Maze) -> None:
        self.reading = Reading(maze, path.name, self.reading.format, path=path)
        self.was_saved = True
        self.options = ReadOptions()  # the file now says all that they did
        self._known = self._seen = stamp_of(path)

    def owns(self, path: Path) -> bool:
        """Is that the open file, just as it was read or last saved?"""
        own = self.reading.path
        return bool(own and own.resolve() == path.resolve() and stamp_of(own) == self._known)

    def has_changed_on_disk(self) -> bool:
        """A file that is gone, perhaps while another program saves it, has not changed."""
        return stamp_of(self.reading.path) not in (None, self._seen)
