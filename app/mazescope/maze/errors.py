"""The one error that users see."""

from mazescope.maze.formatting import printable


class MazeError(Exception):
    """Bad input or usage. Prints as `file, line 3, column 7: cause`, counting from 1."""

    def __init__(
        self, cause: str, file: str | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(cause, file, line, column)
        self.cause, self.file, self.line, self.column = cause, file, line, column

    def in_file(self, file: str) -> "MazeError":
        """The same error, naming `file` unless it already names one."""
        return MazeError(self.cause, self.file or file, self.line, self.column)

    def __str__(self) -> str:
        parts = (self.file, self.line and f"line {self.line}", self.column and f"column {self.column}")
        place = ", ".join(part for part in parts if part)
        return printable(f"{place}: {self.cause}" if place else self.cause)
