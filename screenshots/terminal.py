"""Paint rows of styled text as a terminal would."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len

WIDTH, HEIGHT, _SIZE = 10, 20, 16.6

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # indexed by a bit for each quarter
# Terminals draw blocks and lines themselves, to meet their neighbours: (left, top, right, bottom) of a cell.
_BLOCKS = {
    "━": (0, 0.4, 1, 0.6),
    "▐": (0.5, 0, 1, 1),
    **{glyph: (0, 0, eighths / 8, 1) for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1)},
    **{glyph: (0, 1 - eighths / 8, 1, 1) for eighths, glyph in enumerate("▁▂▃▄▅▆▇", 1)},
}
# Thin lines, as the points that they pass through.
_LINES = {
    "─": ((0, 0.5), (1, 0.5)),
    "│": ((0.5, 0), (0.5, 1)),
    "╭": ((1, 0.5), (0.75, 0.53), (0.55, 0.62), (0.5, 0.75), (0.5, 1)),
    "╮": ((0, 0.5), (0.25, 0.53), (0.45, 0.62), (0.5, 0.75), (0.5, 1)),
    "╰": ((1, 0.5), (0.75, 0.47), (0.55, 0.38), (0.5, 0.25), (0.5, 0)),
    "╯": ((0, 0.5), (0.25, 0.47), (0.45, 0.38), (0.5, 0.25), (0.5, 0)),
}


@cache
def _font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", _SIZE)


def painted(rows, columns):
    """`rows` are lists of Rich segments."""
    image = Image.new("RGB", (columns * WIDTH, len(rows) * HEIGHT))
    pen = ImageDraw.Draw(image)
    for row, segments in enumerate(rows):
        x, y = 0, row * HEIGHT
        for text, style, _ in segments:
            front = style.color.get_truecolor() if style and style.color else (220, 220, 220)
            back = style.bgcolor.get_truecolor(foreground=False) if style and style.bgcolor else (0, 0, 0)
            front, back = (back, front) if style and style.reverse else (front, back)
            if text:
                pen.rectangle((x, y, x + cell_len(text) * WIDTH, y + HEIGHT - 1), tuple(back))
            for glyph in text:
                _paint_glyph(pen, x, y, glyph, tuple(front), bool(style and style.bold))
                x += cell_len(glyph) * WIDTH
    return image


def _paint_glyph(pen, x, y, glyph, colour, bold):
    if glyph in _QUADRANTS:
        for quarter in range(4):
            if _QUADRANTS.index(glyph) >> quarter & 1:
                left, top = x + quarter % 2 * WIDTH // 2, y + quarter // 2 * HEIGHT // 2
                pen.rectangle((left, top, left + WIDTH // 2 - 1, top + HEIGHT // 2 - 1), colour)
    elif glyph in _BLOCKS:
        left, top, right, bottom = _BLOCKS[glyph]
        pen.rectangle(
            (x + left * WIDTH, y + top * HEIGHT, x + right * WIDTH - 1, y + bottom * HEIGHT - 1), colour
        )
    elif glyph in _LINES:
        pen.line([(x + across * WIDTH, y + down * HEIGHT) for across, down in _LINES[glyph]], colour)
    elif glyph != " ":
        pen.text((x, y), glyph, colour, _font(bold))
