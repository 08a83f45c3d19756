"""Read the walls and markers off a thin-wall drawing whose lattice is known."""

import re
from dataclasses import dataclass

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
_MARKS = re.compile(rf"[^\s{re.escape(_TRAILS + DASHES + BARS)}\u2500-\u257f]\w*+")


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
    height, width = drawing.rows * drawing.down + 1, drawing.columns * drawing.across + 1
    lines = page.rows[drawing.top : drawing.top + height]
    bottom = "_" if drawing.shared else DASHES + "┘┛╝╯"
    if len(lines) < height or not any(stroke in lines[-1] for stroke in bottom):
        raise page.error_at(drawing.top + len(lines) - 1, 0, "the bottom wall is missing: is it cut short?")
    for number, line in enumerate(lines):
        is_level = number % drawing.down == 0 and not drawing.shared
        on_lattice = line[drawing.left : drawing.left + width : drawing.across]
        for upright in BARS + "+" * is_level:
            if upright in line and line.count(upright) > on_lattice.count(upright):
                strays = (at for at, symbol in enumerate(line) if symbol == upright)
                off = [
                    at for at in strays if at not in range(drawing.left, drawing.left + width, drawing.across)
                ]
                cause = f"this '{upright}' is out of line with the posts, which are {drawing.across} apart"
                raise page.error_at(drawing.top + number, off[0], cause)
        if not is_level and not drawing.shared and on_lattice.count("+") > drawing.columns:
            raise page.error_at(
                drawing.top + number, drawing.left, "a line is missing above these posts, or added"
            )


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
    """Markers, letters and filled rooms. Trails and distance labels are floor."""
    symbols = distinct("".join(page.rows))
    # Distances in base 36 use the very letters that otherwise mark the ends.
    labels = next(
        (
            set(run)
            for run in ("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
            if set("89" + run[0]) <= symbols
        ),
        set(),
    )
    tiles = bytearray(draft.tiles)
    for number, line in enumerate(page.rows):
        for mark in _MARKS.finditer(line):
            word, room = (
                WORDS.get(mark[0].lower(), mark[0].rstrip(_TRAILS)),
                drawing.room_at(number, mark.start()),
            )
            in_wall = (mark.start() - drawing.left) % drawing.across == 0 or (
                (number - drawing.top) % drawing.down == 0 and not drawing.shared
            )
            letters = set(word) - set("0123456789") - labels
            if (
                not letters
                or letters <= set(context.options.wall or "")
                or (in_wall and letters <= set("I#█"))
            ):
                continue
            if len(letters) == 1 and letters <= set(STARTS + GOALS):
                (draft.starts if letters <= set(STARTS) else draft.goals).append(room)
            elif letters <= set("Ll" + _BLOCKS):
                tiles[room[0] * draft.columns + room[1]] = WALL if letters <= set(_BLOCKS) else LETTER
            elif not (context.options.start and context.options.goals):
                cause = (
                    f"unknown mark {excerpt(mark[0])}: to pass over such marks, give both --start and --goal"
                )
                raise page.error_at(number, mark.start(), cause)
    draft.tiles = bytes(tiles)
