"""Read the walls of a thin-wall drawing."""

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.lattice import rooms_of
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin.layout import BARS, BLOCKS, DASHES, ThinLayout, sniff_layout
from mazescope.formats.thin.marks import has_hash_trail, place_marks


class _Tiles(dict[int, str]):
    """A table for `str.translate` that makes walls of some symbols, and floor of all the rest."""

    def __init__(self, walls: str) -> None:
        super().__init__(dict.fromkeys(map(ord, walls), "#"))

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, ".")


def draft_of_drawing(page: TextPage, context: ReadContext) -> Draft | None:
    """None if the text turns out to be blocks inside a frame of lines."""
    format, layout = context.dialect.format, sniff_layout(page, context.dialect)
    if not layout and format.is_given:
        raise page.error_at(
            0, 0, "the walls are not on a regular lattice: if each is a cell, use --format text"
        )
    if not layout:
        format.infer("text", "since its lines are not on a lattice of rooms")
        return None
    _check_alignment(layout, page)
    is_hash_floor = "#" not in (context.options.wall or "") and has_hash_trail(layout, page)
    draft = rooms_of(_lattice(layout, page, "█" if is_hash_floor else BLOCKS, context))
    draft.declared = page.declared
    draft.locate = lambda row, column: page.locate(
        layout.top + row * layout.down + 1, layout.left + column * layout.across + layout.across // 2
    )
    if is_hash_floor:
        draft.declared.roles["#"] = SymbolRole.FLOOR
    place_marks(draft, layout, page, context)
    return draft


def _check_alignment(layout: ThinLayout, page: TextPage) -> None:
    """A wall off the lattice would otherwise be missed, and open a way."""
    height, posts = layout.rows * layout.down + 1, layout.posts
    lines = page.rows[layout.top : layout.top + height]
    for number, line in enumerate(lines, layout.top):
        is_level, at_posts = layout.is_level(number), line[posts.start : posts.stop : posts.step]
        for upright in BARS + "+" if is_level else BARS:
            if upright in line and line.count(upright) > at_posts.count(upright):
                stray = next(at for at, symbol in enumerate(line) if symbol == upright and at not in posts)
                cause = f"this '{upright}' is out of line with the posts, which are {layout.across} apart"
                raise page.error_at(number, stray, cause)
        if not is_level and len(at_posts) > 1 and at_posts.strip("+o") == "":
            raise page.error_at(
                number, layout.left, "a line is missing above these posts, or is one too many"
            )
    if len(lines) < height or set(lines[-1]).isdisjoint("_" if layout.shared else DASHES + "┘┛╝╯"):
        raise page.error_at(layout.top + len(lines) - 1, 0, "the bottom wall is missing: is it cut short?")


def _lattice(layout: ThinLayout, page: TextPage, blocks: str, context: ReadContext) -> list[bytes]:
    across, down, width = layout.across, layout.down, layout.columns * layout.across + 1
    named = context.named_symbols(SymbolRole.WALL)
    level, upright = layout.arms or ("_" if layout.shared else DASHES + blocks, BARS + "I" + blocks)
    levels, uprights = _Tiles(level + named), _Tiles(upright + named)

    def line(number: int) -> str:
        return page.rows[layout.top + number][layout.left :].ljust(width)[:width]

    def strip(between_posts: bytes, at_posts: bytes) -> bytes:
        tiles = bytearray(2 * layout.columns + 1)
        tiles[1::2], tiles[::2] = between_posts, at_posts
        return bytes(tiles)

    lattice, rooms, posts = [], b"." * layout.columns, b"#" * (layout.columns + 1)
    for row in context.with_progress(range(layout.rows + 1)):
        middles = line(row * down)[across // 2 : width - 1 : across]
        lattice.append(strip(middles.translate(levels).encode(), posts))
        if row < layout.rows:
            sides = line(row * down + (0 if layout.arms else (down + 1) // 2))[::across]
            lattice.append(strip(rooms, sides.translate(uprights).encode()))
    return lattice
