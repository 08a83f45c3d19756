"""What is written in the rooms of a thin-wall drawing: markers, letters, filled rooms, trails and labels."""

import re
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase, digits

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import Draft, ReadContext, distinct
from mazescope.formats.symbols.alphabet import FLOORS, GOALS, LETTERS, STARTS, TRAILS, WORDS
from mazescope.formats.symbols.doubts import settle_the_rest
from mazescope.formats.symbols.markers import take_lone_markers, take_usual_ends
from mazescope.formats.symbols.roles import read_symbols
from mazescope.formats.symbols.table import SymbolTable
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin.layout import BARS, BLOCKS, DASHES, ThinLayout

_ARROWS = "^vV<>←↑→↓↖↗↘↙"
_TRAILS = FLOORS + TRAILS + _ARROWS + "/\\xX@:,'●○"
_FIRST_CODE = 0x40000


def has_hash_trail(layout: ThinLayout, page: TextPage) -> bool:
    """Does `#` run from room to room as a trail, instead of filling rooms?"""
    for number, line in enumerate(page.rows):
        if "#" in line and not layout.is_level(number):
            rooms = [line[post + 1 : post + layout.across] for post in layout.posts]
            dotted = ["#" in room and " " in room for room in rooms]
            sides = zip(pairwise(dotted), line[layout.posts[1] :: layout.across], strict=False)
            if any(all(pair) and side in " #" for pair, side in sides):
                return True
    return False


def read_marks(
    draft: Draft, layout: ThinLayout, page: TextPage, is_hash_floor: bool, context: ReadContext
) -> Draft:
    """The draft with the markers, letters and filled rooms that the drawing shows."""
    _place_marks(draft, layout, page, context)
    table = SymbolTable(draft, context)
    if is_hash_floor:
        table.infer("#", SymbolRole.FLOOR, "like a route that is drawn in")
    take_lone_markers(table)
    take_usual_ends(table)
    table.assign(LETTERS, SymbolRole.LETTER)
    table.assign(BLOCKS, SymbolRole.WALL)
    table.assign(_TRAILS + digits, SymbolRole.FLOOR)
    if context.options.start and context.options.goals:
        table.infer(list(table.undecided), SymbolRole.FLOOR, "since both ends are given")
    settle_the_rest(table)
    read_symbols(draft, context.dialect)
    return replace(draft, symbols=None, floor=None, spellings={})


def _ignored_symbols(rows: list[str], present: set[str], context: ReadContext) -> str:
    """Strokes, trails and distance labels. A rare one could be a marker, and is not ignored."""
    counts = {symbol: sum(row.count(symbol) for row in rows) for symbol in present - set("-+| ")}
    ignored = [symbol for symbol in _TRAILS if counts.get(symbol, 0) > 2 or symbol in "-+_"]
    if not set(ignored).isdisjoint(_ARROWS):
        ignored += "*" + _ARROWS  # A route is drawn in, and these are its ends and turns.
    count = sum(counts.get(digit, 0) for digit in digits)
    if count > 2 or (count == 2 and any(re.search("[0-9]{2}", row) for row in rows)):
        ignored += digits
    # Distances in base 36 use the very letters that otherwise mark the ends.
    for letters in ascii_lowercase, ascii_uppercase:
        if {"8", "9", letters[0]} <= set(counts):
            ignored += letters + digits
    named = context.named_symbols(*SymbolRole)
    if any(symbol in counts and symbol not in named + "_.:,'" for symbol in ignored):
        context.extras.append("the trail or the labels in the rooms")
    return (
        "".join(symbol for symbol in ignored if symbol not in named)
        + DASHES
        + BARS
        + (context.options.wall or "")
    )


def _place_marks(draft: Draft, layout: ThinLayout, page: TextPage, context: ReadContext) -> None:
    """Set `draft.symbols` to each room's mark. One in or beside the border belongs to the nearest room."""
    present = {symbol for row in page.rows for symbol in distinct(row)}
    ignored = _ignored_symbols(page.rows, present, context)
    rooms: dict[int, str] = {}
    codes: dict[str, str] = {}
    marks = re.compile(rf"[^\s{re.escape(ignored)}\u2500-\u257f]\w*+")
    wanted = list(filter(marks.match, present))
    for number, line in enumerate(page.rows):
        if not any(symbol in line for symbol in wanted):
            continue  # Much quicker than the pattern, and most lines have no mark.
        for mark in marks.finditer(line):
            symbols = set(WORDS.get(mark[0].lower(), mark[0])).difference(ignored)
            is_level, is_upright = layout.is_level(number), mark.start() in layout.posts
            if is_level or is_upright:
                symbols -= set(
                    "I" + BLOCKS + context.named_symbols(SymbolRole.WALL) + ("oO.:*·" if is_upright else "")
                )
            if not symbols:
                continue
            symbol = (
                symbols.pop()
                if len(symbols) == 1
                else codes.setdefault(mark[0], chr(_FIRST_CODE + len(codes) % 0xFFFF))
            )
            row, column = layout.room_at(number, mark.start())
            cell = row * draft.columns + column
            if rooms.get(cell, " ") in _TRAILS + digits + symbol:
                rooms[cell] = symbol
            elif symbol in STARTS + GOALS:
                (draft.starts if symbol in STARTS else draft.goals).append((row, column))
            elif symbol not in _TRAILS + digits:
                if rooms[cell] in STARTS + GOALS:
                    (draft.starts if rooms[cell] in STARTS else draft.goals).append((row, column))
                rooms[cell] = symbol
    cells = sorted(rooms)
    gaps = (" " * (cell - before - 1) + rooms[cell] for before, cell in pairwise([-1, *cells]))
    draft.symbols = "".join(gaps).ljust(len(draft.tiles))
    draft.spellings = {code: word for word, code in codes.items()}
