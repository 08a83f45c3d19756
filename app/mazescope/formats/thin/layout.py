"""Find the posts and rooms in a drawing of dashes, underscores or box characters."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, gcd

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import check_cells
from mazescope.formats.text.page import TextPage
from mazescope.maze import Position

DASHES = "-─━═┄┅┈┉╌╍—–="
BARS = "|│┃║┆┇┊┋╎╏¦"
BLOCKS = "#█"
_BOX = "".join(map(chr, range(0x2500, 0x2580)))
_JOINTS = "".join(symbol for symbol in _BOX if symbol not in DASHES + BARS)
_POSTS = "+oO.:*·"
_TOP = rf"[{_POSTS}{BARS[1:]} \w^<>↓↑]*+[{DASHES}{_JOINTS}][^#%█,;]*+"
_ROOF = re.compile(r"[ ._,]*_[ ._,SEv]*+")
_LABEL = re.compile(r"[0-9]*+[\w\s^<>↓↑→←|]*+")  # the first part passes a row of digits five times as fast


@dataclass(eq=False, repr=False)
class ThinLayout:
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
        """Whether this line holds only posts and the walls between them."""
        return (line - self.top) % self.down == 0 and not self.shared

    def room_at(self, line: int, column: int) -> Position:
        """The room that holds this character, or the nearest to one in or beyond the border."""
        row = (line - self.top - (1 if self.shared else 0)) // self.down
        column = (column - self.left) // self.across
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)


def is_thin(page: TextPage) -> bool:
    rows = page.rows[slice(*_extent(page.rows))]
    if len(rows) < 2:
        return False
    top, sample = rows[0].strip()[:2000], "".join(rows[1:6])
    upright = any(bar in sample for bar in BARS + _JOINTS) or (top[0] in ".:" and "I" in sample)
    return upright and bool(re.fullmatch(_TOP, top) or _ROOF.fullmatch(top))


def _extent(rows: list[str]) -> tuple[int, int]:
    """The lines from the top wall to the bottom one, without those that only label a door."""

    def is_label(row: str) -> bool:
        return bool(_LABEL.fullmatch(row)) and "_" not in row and row.count("|") < 2

    first = next((number for number, row in enumerate(rows) if not is_label(row)), len(rows))
    return first, next((n for n in range(len(rows), first, -1) if not is_label(rows[n - 1])), first)


def sniff_layout(page: TextPage, dialect: Dialect) -> ThinLayout | None:
    """Decide the size of a room, and return where the rooms lie. None if they are on no regular lattice."""
    first, last = _extent(page.rows)
    rows = page.rows[first:last]
    if len(rows) < 2:
        raise page.error_at(0, 0, "a thin-wall maze needs a top wall and a row of rooms: try --format text")
    layout = (_underscore_layout if _ROOF.fullmatch(rows[0]) else _post_layout)(rows, dialect)
    if not layout or min(layout.rows, layout.columns) < 1:
        dialect.cell_width.usual(None)
        dialect.cell_height.usual(None)
        return None
    check_cells(layout.rows, layout.columns)
    layout.top = first
    for setting, size in (dialect.cell_width, layout.across), (dialect.cell_height, layout.down):
        if setting.value is None:
            setting.usual(size)
    return layout


def _columns_of(symbols: str, rows: Iterable[str]) -> list[int]:
    """The columns in which any of the rows has one of the symbols."""
    marks, seen = re.compile(f"[^{re.escape(symbols)}]"), 0
    table = bytes(chr(byte) in symbols for byte in range(256))
    for row in rows:
        row = row if row.isascii() else marks.sub(" ", row).translate(dict.fromkeys(map(ord, symbols), "|"))
        seen |= int.from_bytes(row.encode().translate(table), "little")
    return [column for column, mark in enumerate(seen.to_bytes(seen.bit_length() // 8 + 1, "little")) if mark]


def _pitch(places: list[int]) -> int:
    return gcd(*(place - places[0] for place in places))


def _whole_walls_pitch(rows: list[str], posts: list[int], strokes: str, down: int, dialect: Dialect) -> int:
    """The room width that splits no horizontal wall and is nearest to square (two characters a line).

    With few vertical walls, their spacing alone would give too wide a room.
    """
    longest, lines = _pitch(posts), [row[posts[0] :][:200].ljust(200) for row in rows[:50]]

    def is_whole(pitch: int) -> bool:
        walls = {line[post + 1 : post + pitch] for line in lines for post in range(0, 200 - pitch, pitch)}
        return all(set(wall) <= set(strokes) or set(wall).isdisjoint(strokes) for wall in walls)

    whole = [pitch for pitch in range(min(longest, 12), 1, -1) if longest % pitch == 0 and is_whole(pitch)]
    pitch = min(whole, key=lambda pitch: abs(pitch - 2 * down), default=longest)
    if pitch != longest:
        dialect.cell_width.infer(pitch, "although few walls show how wide a room is")
    return dialect.cell_width.value or pitch


def _underscore_layout(rows: list[str], dialect: Dialect) -> ThinLayout | None:
    bars = _columns_of("|", rows[1:])
    # Wide rooms may be tall too, with lines of bars alone above each floor.
    floors = gcd(*(number for number, row in enumerate(rows) if "_" in row), len(rows) - 1)
    if len(bars) < 2 or (across := _whole_walls_pitch(rows, bars, "_", max(floors, 2), dialect)) < 2:
        return None
    down = dialect.cell_height.value or (floors if across > 3 else 1)
    columns = (bars[-1] - bars[0]) // across
    return ThinLayout((len(rows) - 1) // down, columns, bars[0], across, down, shared=True)


def _post_layout(rows: list[str], dialect: Dialect) -> ThinLayout | None:
    left = len(rows[0]) - len(rows[0].lstrip())
    post = rows[0][left] if rows[0][left] in _POSTS else "+"
    full = _full_posts(rows, left, post)
    posts, down = full or _any_posts(rows, post)
    across, is_box = _pitch(posts), not rows[0].isascii()
    if is_box and down > 3 and down % 2 == 0:
        down = 2
        dialect.cell_height.infer(down, "although few walls show how tall a room is")
    down = dialect.cell_height.value or down
    if not full and across > 5:
        across = _whole_walls_pitch(rows, posts, DASHES, down, dialect)
    across = dialect.cell_width.value or across
    if not across or not posts:
        return None
    rooms = ceil((len(rows) - 1) / down), (posts[-1] - posts[0]) // across
    if is_box and down == 1:
        return ThinLayout(
            *rooms,
            posts[0],
            across,
            down,
            arms=(_with_arm("RIGHT", "HORIZONTAL"), _with_arm("DOWN", "VERTICAL")),
        )
    is_frame = (rooms[0] == 1 and down > 3) or (rooms == (1, 1) and across > 6)
    return None if is_frame or min(across, down) < 2 else ThinLayout(*rooms, posts[0], across, down)


def _full_posts(rows: list[str], left: int, post: str) -> tuple[list[int], int] | None:
    """The posts' columns and the lines to a room, if every post is drawn. A trail cannot mislead this."""
    below = post + ":" * (post == ".")
    down = next(
        (number for number, row in enumerate(rows) if number and row.startswith(tuple(below), left)), 0
    )
    posts = _columns_of(post, rows[:1])
    repeated = down and _columns_of(below, [rows[down]])[: len(posts) - 1] == posts[:-1]
    evenly = len(posts) > 2 and len(posts) == (posts[-1] - posts[0]) // _pitch(posts) + 1
    return (posts, down) if repeated and evenly else None


def _any_posts(rows: list[str], post: str) -> tuple[list[int], int]:
    """As `_full_posts`, but from the walls, since posts may be blank or look like walls."""
    stroke = re.compile(f"[{DASHES}{_JOINTS}+]")
    levels = [number for number, row in enumerate(rows) if stroke.search(row)]
    return _columns_of(post + BARS + _JOINTS, rows), gcd(*levels, len(rows) - 1)


def _with_arm(*words: str) -> str:
    return "".join(symbol for symbol in _BOX if set(words) & set(unicodedata.name(symbol).split()))
