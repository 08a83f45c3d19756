"""Read the walls and the markers of a thin-wall drawing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase, digits

from mazescope.formats.draft import Draft, ReadContext, distinct, excerpt
from mazescope.formats.lattice import rooms_of
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WORDS, lone_markers
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin.layout import BARS, BLOCKS, DASHES, ThinLayout, find_layout
from mazescope.maze.tiles import LETTER, WALL

_TRAILS = FLOORS + TRAILS + "^vV<>←↑→↓↖↗↘↙/\\xX@:,'●○"


class _Tiles(dict[int, str]):
    """A table for `str.translate` that makes walls of some symbols, and floor of all the rest."""

    def __init__(self, walls: str) -> None:
        super().__init__(dict.fromkeys(map(ord, walls), "#"))

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, ".")


def read_thin(page: TextPage, context: ReadContext) -> Draft:
    layout = find_layout(page, context)
    _check_alignment(layout, page)
    page = _without_block_trail(layout, page, context)
    draft = rooms_of(_lattice(layout, page, context))
    draft.locate = lambda row, column: page.locate(
        layout.top + row * layout.down + 1, layout.left + column * layout.across + layout.across // 2
    )
    _read_marks(draft, layout, page, context)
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


def _lattice(layout: ThinLayout, page: TextPage, context: ReadContext) -> list[bytes]:
    across, down, width = layout.across, layout.down, layout.columns * layout.across + 1
    named = context.options.wall or ""
    level, upright = layout.arms or ("_" if layout.shared else DASHES + BLOCKS, BARS + "I" + BLOCKS)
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


def _without_block_trail(layout: ThinLayout, page: TextPage, context: ReadContext) -> TextPage:
    """Replace `#` by `*` if it runs from room to room as a trail, instead of filling rooms."""
    for number, line in enumerate(page.rows):
        if "#" in line and not layout.is_level(number):
            rooms = [line[post + 1 : post + layout.across] for post in layout.posts]
            dotted = ["#" in room and " " in room for room in rooms]
            sides = zip(pairwise(dotted), line[layout.posts[1] :: layout.across], strict=False)
            if any(all(pair) and side in " #" for pair, side in sides):
                context.assume("reading # as a solution drawn in")
                return replace(page, rows=[row.replace("#", "*") for row in page.rows])
    return page


def _read_marks(draft: Draft, layout: ThinLayout, page: TextPage, context: ReadContext) -> None:
    """Add the markers, letters and filled rooms to the draft."""
    tiles = bytearray(draft.tiles)
    for line, mark, meaning in _marks(layout, page, context):
        row, column = room = layout.room_at(line, mark.start())
        if len(meaning) == 1 and meaning in STARTS + GOALS:
            (draft.starts if meaning in STARTS else draft.goals).append(room)
        elif meaning in ("L", "l", *BLOCKS):
            tiles[row * draft.columns + column] = WALL if meaning in BLOCKS else LETTER
        elif not (context.options.start and context.options.goals):
            cause = f"unknown mark {excerpt(mark[0])}: to pass over it, give both --start and --goal"
            raise page.error_at(line, mark.start(), cause)
    draft.tiles = bytes(tiles)


def _marks(
    layout: ThinLayout, page: TextPage, context: ReadContext
) -> Iterator[tuple[int, re.Match[str], str]]:
    """The line, match and symbols of each mark that is not a wall, trail or distance label."""
    present = distinct(text := "".join(page.rows))
    ignored = digits + _TRAILS + DASHES + BARS + (context.options.wall or "")
    # Distances in base 36 use the very letters that otherwise mark the ends.
    ignored += "".join(run for run in (ascii_lowercase, ascii_uppercase) if {"8", "9", run[0]} <= present)
    lone = lone_markers(text, present - set(ignored).difference("@Xx"), context)
    ignored = "".join(symbol for symbol in ignored if symbol not in lone)
    marks = re.compile(rf"[^\s{re.escape(ignored)}\u2500-\u257f]\w*+")
    for number, line in enumerate(page.rows):
        for mark in marks.finditer(line):
            symbols = set(lone.get(mark[0]) or WORDS.get(mark[0].lower(), mark[0])).difference(ignored)
            if layout.is_level(number) or mark.start() in layout.posts:
                symbols -= set("I" + BLOCKS)
            if symbols:
                yield number, mark, "".join(symbols)
