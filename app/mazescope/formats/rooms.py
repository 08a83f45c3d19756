"""Read the walls and markers off a thin-wall drawing whose lattice is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase, ascii_uppercase, digits

from mazescope.formats.draft import Context, Draft, distinct, excerpt
from mazescope.formats.lattice import rooms_of
from mazescope.formats.page import Page
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WORDS
from mazescope.maze import Position
from mazescope.maze.tiles import LETTER, WALL

DASHES = "-─━═┄┅┈┉╌╍—–="
BARS = "|│┃║┆┇┊┋╎╏¦"

_BLOCKS = "#█"
_TRAILS = FLOORS + TRAILS + "^vV<>←↑→↓↖↗↘↙/\\xX@:,'●○"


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


class _Tiles(dict[int, str]):
    """A table for `str.translate` that makes walls of some symbols, and floor of all the rest."""

    def __init__(self, walls: str) -> None:
        super().__init__(dict.fromkeys(map(ord, walls), "#"))

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, ".")


def read_drawing(drawing: Drawing, page: Page, context: Context) -> Draft:
    _check_alignment(drawing, page)
    draft = rooms_of(_lattice(drawing, page, context))
    draft.locate = lambda row, column: page.locate(
        drawing.top + row * drawing.down + 1, drawing.left + column * drawing.across + drawing.across // 2
    )
    _read_marks(draft, drawing, page, context)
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
    level, upright = drawing.arms or ("_" if drawing.shared else DASHES + _BLOCKS, BARS + "I" + _BLOCKS)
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


def _read_marks(draft: Draft, drawing: Drawing, page: Page, context: Context) -> None:
    """Markers, letters and filled rooms."""
    tiles = bytearray(draft.tiles)
    for line, mark, meaning in _marks(drawing, page, context):
        row, column = room = drawing.room_at(line, mark.start())
        if len(meaning) == 1 and meaning in STARTS + GOALS:
            (draft.starts if meaning in STARTS else draft.goals).append(room)
        elif meaning in ("L", "l", *_BLOCKS):
            tiles[row * draft.columns + column] = WALL if meaning in _BLOCKS else LETTER
        elif not (context.options.start and context.options.goals):
            cause = f"unknown mark {excerpt(mark[0])}: to pass over it, give both --start and --goal"
            raise page.error_at(line, mark.start(), cause)
    draft.tiles = bytes(tiles)


def _marks(drawing: Drawing, page: Page, context: Context) -> Iterator[tuple[int, re.Match[str], str]]:
    """Whatever is not a wall, a trail or a distance label: its line, its match, and its distinct symbols."""
    present = distinct("".join(page.rows))
    ignored = digits + _TRAILS + DASHES + BARS + (context.options.wall or "")
    # Distances in base 36 use the very letters that otherwise mark the ends.
    ignored += "".join(run for run in (ascii_lowercase, ascii_uppercase) if {"8", "9", run[0]} <= present)
    marks = re.compile(rf"[^\s{re.escape(ignored)}\u2500-\u257f]\w*+")
    for number, line in enumerate(page.rows):
        for mark in marks.finditer(line):
            symbols = set(WORDS.get(mark[0].lower(), mark[0])).difference(ignored)
            if drawing.is_level(number) or mark.start() in drawing.posts:
                symbols -= set("I" + _BLOCKS)
            if symbols:
                yield number, mark, "".join(symbols)
