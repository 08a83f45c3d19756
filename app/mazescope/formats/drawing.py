"""Where the rooms and walls lie in a text that draws thin walls."""

from dataclasses import dataclass

from mazescope.maze import Position

DASHES = "-─━═┄┅┈┉╌╍—–="
BARS = "|│┃║┆┇┊┋╎╏¦"
BLOCKS = "#█"


@dataclass
class Drawing:
    rows: int
    columns: int
    left: int
    across: int
    down: int
    """A room and its wall take `across` characters and `down` lines."""
    top: int = 0
    shared: bool = False
    """Underscores share their line with the room above."""
    arms: tuple[str, str] | None = None
    """Where the lines hold nothing but posts: those with an arm to the right, and with one downwards."""

    @property
    def posts(self) -> range:
        return range(self.left, self.left + self.columns * self.across + 1, self.across)

    def is_level(self, line: int) -> bool:
        """Does this line hold only posts and the walls between them?"""
        return (line - self.top) % self.down == 0 and not self.shared

    def room_at(self, line: int, column: int) -> Position:
        """The room that holds this character, or the nearest to one in or beyond the border."""
        row = (line - self.top - self.shared) // self.down
        column = (column - self.left) // self.across
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)
