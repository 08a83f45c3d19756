"""What is written in the rooms of a thin-wall drawing."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase, digits

from mazescope.formats.draft import Context, Draft, distinct, excerpt
from mazescope.formats.drawing import BARS, BLOCKS, DASHES, Drawing
from mazescope.formats.lone import lone_markers
from mazescope.formats.page import Page
from mazescope.formats.symbols import FLOORS, GOALS, STARTS, TRAILS, WORDS
from mazescope.maze.tiles import LETTER, WALL

_TRAILS = FLOORS + TRAILS + "^vV<>←↑→↓↖↗↘↙/\\xX@:,'●○"


def without_block_trail(drawing: Drawing, page: Page, context: Context) -> Page:
    """A `#` fills a room. But small ones that go from room to room, with no wall between, are a trail."""
    for number, line in enumerate(page.rows):
        if "#" in line and not drawing.is_level(number):
            rooms = [line[post + 1 : post + drawing.across] for post in drawing.posts]
            dotted = ["#" in room and " " in room for room in rooms]
            sides = zip(pairwise(dotted), line[drawing.posts[1] :: drawing.across], strict=False)
            if any(all(pair) and side in " #" for pair, side in sides):
                context.assume("reading # as a solution drawn in")
                return replace(page, rows=[row.replace("#", "*") for row in page.rows])
    return page


def read_marks(draft: Draft, drawing: Drawing, page: Page, context: Context) -> None:
    """Markers, letters and filled rooms."""
    tiles = bytearray(draft.tiles)
    for line, mark, meaning in _marks(drawing, page, context):
        row, column = room = drawing.room_at(line, mark.start())
        if len(meaning) == 1 and meaning in STARTS + GOALS:
            (draft.starts if meaning in STARTS else draft.goals).append(room)
        elif meaning in ("L", "l", *BLOCKS):
            tiles[row * draft.columns + column] = WALL if meaning in BLOCKS else LETTER
        elif not (context.options.start and context.options.goals):
            cause = f"unknown mark {excerpt(mark[0])}: to pass over it, give both --start and --goal"
            raise page.error_at(line, mark.start(), cause)
    draft.tiles = bytes(tiles)


def _marks(drawing: Drawing, page: Page, context: Context) -> Iterator[tuple[int, re.Match[str], str]]:
    """Whatever is not a wall, a trail or a distance label: its line, its match, and its distinct symbols."""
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
            if drawing.is_level(number) or mark.start() in drawing.posts:
                symbols -= set("I" + BLOCKS)
            if symbols:
                yield number, mark, "".join(symbols)
