"""What is written in the rooms of a thin-wall drawing: markers, letters, filled rooms, trails and labels."""

import re
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase, digits

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import Draft, Layout, ReadContext
from mazescope.formats.strings import distinct
from mazescope.formats.symbols.alphabet import GOALS, ROOM_TRAILS, STARTS, WORDS
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin.layout import BARS, BLOCKS, DASHES, ThinLayout
from mazescope.maze import Position

_FIRST_CODE = 0x40000
_LIKE_POSTS = "oO.:*·"
_LABEL = "0"
"""Stands for every number in a room, once there are too many for them to be markers."""


def has_hash_trail(layout: ThinLayout, page: TextPage) -> bool:
    """Whether `#` runs from room to room as a trail, instead of filling rooms."""
    for number, line in enumerate(page.rows):
        if "#" in line and not layout.is_level(number):
            rooms = [line[post + 1 : post + layout.across] for post in layout.posts]
            dotted = ["#" in room and " " in room for room in rooms]
            sides = zip(pairwise(dotted), line[layout.posts[1] :: layout.across], strict=False)
            if any(all(pair) and side in " #" for pair, side in sides):
                return True
    return False


def place_marks(draft: Draft, layout: ThinLayout, page: TextPage, context: ReadContext) -> None:
    """Give the draft a symbol for each room. Of two marks in one room, a trail gives way to any other."""
    rooms: dict[int, str] = {}
    codes: dict[str, str] = {}
    trails = ROOM_TRAILS + digits + "#" * (draft.declared.roles.get("#") is SymbolRole.FLOOR)
    for (row, column), mark in sorted(_marks(layout, page, context), key=lambda item: item[1] in trails):
        symbol = mark if len(mark) == 1 else codes.setdefault(mark, chr(_FIRST_CODE + len(codes) % 0xFFFF))
        held = rooms.setdefault(row * draft.columns + column, symbol)
        if held != symbol and symbol in STARTS + GOALS:
            (draft.starts if symbol in STARTS else draft.goals).append((row, column))
    gaps = (" " * (cell - before - 1) + rooms[cell] for before, cell in pairwise([-1, *sorted(rooms)]))
    draft.layout, draft.symbols = Layout.ROOMS, "".join(gaps).ljust(len(draft.tiles))
    draft.spellings = {code: word for word, code in codes.items()}


def _marks(layout: ThinLayout, page: TextPage, context: ReadContext) -> Iterator[tuple[Position, str]]:
    """Each mark with its room. One in or beside the border belongs to the nearest room."""
    present = set[str]().union(*map(distinct, page.rows))
    walls = context.named_symbols(SymbolRole.WALL)
    strokes = DASHES + BARS + "+_" + (context.options.wall or "")
    marks = re.compile(rf"[^\s{re.escape(strokes)}\u2500-\u257f][^\W_]*+")
    labels, wanted = _labels(page.rows, present), list(filter(marks.match, present))
    context.extras += ["the labels in the rooms"] * bool(labels)
    for number, line in enumerate(page.rows):
        if not any(map(line.__contains__, wanted)):
            continue  # Much quicker than the pattern, and most lines have no mark.
        for found in marks.finditer(line):
            mark, is_upright = _spelling(found[0], labels), found.start() in layout.posts
            is_on_line = is_upright or layout.is_level(number)
            if not (is_on_line and mark in "I" + BLOCKS + walls + _LIKE_POSTS * is_upright):
                yield layout.room_at(number, found.start()), mark


def _labels(rows: list[str], present: set[str]) -> str:
    """The symbols that write distances. In base 36, they include the letters that would mark the ends."""
    count = sum(row.count(digit) for digit in present & set(digits) for row in rows)
    letters = [letters for letters in (ascii_lowercase, ascii_uppercase) if {"8", "9", letters[0]} <= present]
    return "".join(letters) + digits * (count > 2 or bool(letters))


def _spelling(word: str, labels: str) -> str:
    """One symbol for a mark, if it is a label, a known word, or one symbol that is repeated or in a trail."""
    if not word.strip(labels):
        return _LABEL
    symbols = set(WORDS.get(word.lower(), word))
    symbols = symbols - set(ROOM_TRAILS) or {word[0]}
    return symbols.pop() if len(symbols) == 1 else word
