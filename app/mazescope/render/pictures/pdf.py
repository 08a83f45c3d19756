"""Pages of mazes as a vector PDF."""

import struct
from collections.abc import Sequence
from io import BytesIO
from math import ceil
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from mazescope.maze import MazeError
from mazescope.render.pictures.layout import PictureContent
from mazescope.render.pictures.pdf_maze import FONT, Area, draw_maze

PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN, _GAP, _HEADING, _CAPTION = 42, 22, 24, 11  # points
_MOST_CELLS = 1_000_000


class Sheet(NamedTuple):
    heading: str
    mazes: Sequence[PictureContent]
    places: int = 1
    """How many it has room for, so that those on a last page are no larger than the rest."""


def pdf(sheets: Sequence[Sheet], paper: str = "a4", font_file: str | None = None) -> bytes:
    """The same bytes for the same sheets. `font_file` is a TrueType font for the headings."""
    if any(len(content.maze.tiles) > _MOST_CELLS for sheet in sheets for content in sheet.mazes):
        raise MazeError("a maze of over a million cells cannot be read on paper: draw it as a .png")
    file, font = BytesIO(), _font_for("".join(sheet.heading for sheet in sheets), font_file)
    canvas = Canvas(file, PAPERS[paper], invariant=True, pageCompression=True)
    canvas.setTitle(sheets[0].heading or "Maze")
    for sheet in sheets:
        _draw_sheet(canvas, sheet, font, *PAPERS[paper])
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _font_for(text: str, file: str | None) -> str:
    """Raises if it lacks a character, which would be printed as a box."""
    if file is None:
        name, missing = FONT, [each for each in text if not each.encode("cp1252", "ignore")]
    else:
        try:
            font = TTFont(name := "headings", file)
        except (TTFError, OSError, ValueError, struct.error):
            raise MazeError("it is not a TrueType font that can be read", file) from None
        registerFont(font)
        missing = [each for each in text if ord(each) not in font.face.charToGlyph]
    if missing:
        raise MazeError(f"the font has no '{missing[0]}': give --font a .ttf file that has")
    return name


def _draw_sheet(canvas: Canvas, sheet: Sheet, font: str, width: float, height: float) -> None:
    room = Area(_MARGIN, _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN)
    if sheet.heading:
        canvas.setFont(font, _HEADING * min(room.width / stringWidth(sheet.heading, font, _HEADING), 1))
        canvas.drawCentredString(width / 2, height - _MARGIN - _HEADING * 0.7, sheet.heading)
        room = room._replace(height=room.height - _HEADING - _GAP)
    caption_room = 2 * _CAPTION * any(content.caption for content in sheet.mazes)
    for content, area in zip(sheet.mazes, _areas(room, sheet), strict=False):
        top = draw_maze(canvas, content.maze, content.route, area._replace(height=area.height - caption_room))
        canvas.setFont(FONT, _CAPTION)
        canvas.drawCentredString(area.left + area.width / 2, top + _CAPTION, content.caption)


def _areas(room: Area, sheet: Sheet) -> list[Area]:
    """In reading order, in the grid that shows the first maze largest."""
    maze = sheet.mazes[0].maze

    def size_with(across: int) -> tuple[float, float]:
        return (room.width + _GAP) / across - _GAP, (room.height + _GAP) / ceil(sheet.places / across) - _GAP

    def scale(across: int) -> float:
        return min(size_with(across)[0] / maze.columns, size_with(across)[1] / maze.rows)

    across = max(range(1, sheet.places + 1), key=scale)
    width, height = size_with(across)
    return [
        Area(
            room.left + column * (width + _GAP),
            room.bottom + room.height - height - row * (height + _GAP),
            width,
            height,
        )
        for row, column in (divmod(place, across) for place in range(sheet.places))
    ]
