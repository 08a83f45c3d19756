"""How the pane of solutions divides its room: the header, and the rows of the list."""

from typing import NamedTuple

from mazescope.maze import Maze
from mazescope.render.thumbnails import GalleryLayout, row_picture

_COLUMNS_FOR_TABS_IN_TITLE = 52
_ROWS_FOR_WHOLE_SUMMARY, _ROWS_FOR_A_GAP = 14, 24
WHOLE_SUMMARY_ROWS = 4
_COLUMNS_FOR_ONE_LINE = 72
_COLUMNS_BESIDE_PICTURE = 22
_PICTURES_WANTED, _FEWEST_PICTURES = 6, 3
_LEAST_PICTURE_LINES, _MOST_PICTURE_LINES = 4, 9


class Header(NamedTuple):
    has_tab_row: bool
    """If not, the tabs are beside the title."""
    summary_rows: int

    @property
    def rows(self) -> int:
        return self.has_tab_row + self.summary_rows


class RowShape(NamedTuple):
    lines: int
    picture: GalleryLayout | None = None


def header_for(columns: int, rows: int, wants_whole_summary: bool) -> Header:
    """Otherwise the summary is one line, with a blank one below it if that can be spared."""
    is_whole = wants_whole_summary and rows >= _ROWS_FOR_WHOLE_SUMMARY
    short_rows = 2 if rows >= _ROWS_FOR_A_GAP else 1
    return Header(columns < _COLUMNS_FOR_TABS_IN_TITLE, WHOLE_SUMMARY_ROWS if is_whole else short_rows)


def row_shape(maze: Maze, columns: int, rows: int, count: int) -> RowShape:
    """With pictures if a few of the `count` rows fit with them, as many as six where they stay legible."""
    least = max(min(rows // min(count, _PICTURES_WANTED), _MOST_PICTURE_LINES), _LEAST_PICTURE_LINES)
    for lines in range(least, rows // min(count, _FEWEST_PICTURES) + 1):
        if picture := row_picture(maze, columns - _COLUMNS_BESIDE_PICTURE, lines - 1):
            return RowShape(max(picture.rows + 1, _LEAST_PICTURE_LINES), picture)
    return RowShape(1 if columns >= _COLUMNS_FOR_ONE_LINE else 2)
