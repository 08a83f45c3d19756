"""The rows of a maze as text, with their places in the file and what is written beside them."""

from dataclasses import dataclass, field

from mazescope.formats.dialect import Place
from mazescope.formats.draft import Declarations
from mazescope.maze import MazeError


@dataclass(eq=False, repr=False)
class TextPage:
    rows: list[str]
    """Without the common indent or trailing spaces."""
    lines: range | list[int]
    """The line number of each row."""
    indent: int = 0
    title: str | None = None
    declared: Declarations = field(default_factory=Declarations)
    written: list[str] = field(default_factory=list)
    """The rows with their indent and trailing spaces, if they had any."""
    is_plain: bool = False
    """Whether it is a picture in Mazescope's own symbols, with nothing to infer about its layout."""

    def locate(self, row: int, column: int) -> Place:
        return self.lines[min(max(row, 0), len(self.lines) - 1)], self.indent + column + 1

    def error_at(self, row: int, column: int, cause: str) -> MazeError:
        return MazeError(cause, None, *self.locate(row, column))

    def rewrite(self, rows: list[str], cut: int) -> None:
        """Replace the rows by what is left of them once `cut` characters are taken from their left."""
        self.rows, self.written, self.indent = rows, [], self.indent + cut

    def keep(self, rows: list[int]) -> None:
        """Drop all but these rows."""
        self.rows, self.lines = [self.rows[row] for row in rows], [self.lines[row] for row in rows]
        self.written = [self.written[row] for row in rows] if self.written else []
