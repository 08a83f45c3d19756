"""Read the walls off a thin-wall drawing whose lattice is known."""

from mazescope.formats.draft import Context, Draft
from mazescope.formats.drawing import BARS, BLOCKS, DASHES, Drawing
from mazescope.formats.lattice import rooms_of
from mazescope.formats.marks import read_marks, without_block_trail
from mazescope.formats.page import Page


class _Tiles(dict[int, str]):
    """A table for `str.translate` that makes walls of some symbols, and floor of all the rest."""

    def __init__(self, walls: str) -> None:
        super().__init__(dict.fromkeys(map(ord, walls), "#"))

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, ".")


def read_drawing(drawing: Drawing, page: Page, context: Context) -> Draft:
    _check_alignment(drawing, page)
    page = without_block_trail(drawing, page, context)
    draft = rooms_of(_lattice(drawing, page, context))
    draft.locate = lambda row, column: page.locate(
        drawing.top + row * drawing.down + 1, drawing.left + column * drawing.across + drawing.across // 2
    )
    read_marks(draft, drawing, page, context)
    return draft


def _check_alignment(drawing: Drawing, page: Page) -> None:
    """A wall off the lattice would otherwise be missed, and open a way."""
    height, posts = drawing.rows * drawing.down + 1, drawing.posts
    lines = page.rows[drawing.top : drawing.top + height]
    for number, line in enumerate(lines, drawing.top):
        is_level, at_posts = drawing.is_level(number), line[posts.start : posts.stop : posts.step]
        for upright in BARS + "+" * is_level:
            if upright in line and line.count(upright) > at_posts.count(upright):
                stray = next(at for at, symbol in enumerate(line) if symbol == upright and at not in posts)
                cause = f"this '{upright}' is out of line with the posts, which are {drawing.across} apart"
                raise page.error_at(number, stray, cause)
        if not is_level and len(at_posts) > 1 and at_posts.strip("+o") == "":
            raise page.error_at(
                number, drawing.left, "a line is missing above these posts, or is one too many"
            )
    if len(lines) < height or set(lines[-1]).isdisjoint("_" if drawing.shared else DASHES + "┘┛╝╯"):
        raise page.error_at(drawing.top + len(lines) - 1, 0, "the bottom wall is missing: is it cut short?")


def _lattice(drawing: Drawing, page: Page, context: Context) -> list[bytes]:
    across, down, width = drawing.across, drawing.down, drawing.columns * drawing.across + 1
    named = context.options.wall or ""
    level, upright = drawing.arms or ("_" if drawing.shared else DASHES + BLOCKS, BARS + "I" + BLOCKS)
    levels, uprights = _Tiles(level + named), _Tiles(upright + named)

    def line(number: int) -> str:
        return page.rows[drawing.top + number][drawing.left :].ljust(width)[:width]

    def strip(between_posts: bytes, at_posts: bytes) -> bytes:
        tiles = bytearray(2 * drawing.columns + 1)
        tiles[1::2], tiles[::2] = between_posts, at_posts
        return bytes(tiles)

    lattice, rooms, posts = [], b"." * drawing.columns, b"#" * (drawing.columns + 1)
    for row in context.paced(range(drawing.rows + 1)):
        middles = line(row * down)[across // 2 : width - 1 : across]
        lattice.append(strip(middles.translate(levels).encode(), posts))
        if row < drawing.rows:
            sides = line(row * down + (0 if drawing.arms else (down + 1) // 2))[::across]
            lattice.append(strip(rooms, sides.translate(uprights).encode()))
    return lattice
