"""Detect the format of a text, and run that format's sniffers and reader."""

import re
from collections.abc import Callable

from mazescope.formats import movingai
from mazescope.formats.dialect import Origin
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.extras import extra_lines, lines_outside
from mazescope.formats.files import tidied
from mazescope.formats.matrix import pyamaze
from mazescope.formats.matrix.table import draft_of_table, is_table
from mazescope.formats.names import GRIDS, TABLES, WALL_LISTS
from mazescope.formats.native import json as saved_json
from mazescope.formats.native import text as saved_text
from mazescope.formats.text.body import cut_to_lines, sniff_page
from mazescope.formats.text.grid import draft_of_grid
from mazescope.formats.text.header import sniff_header
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin import bits
from mazescope.formats.thin.layout import is_thin
from mazescope.formats.thin.rooms import draft_of_drawing
from mazescope.maze import MazeError

_HEAD = 4096

# Formats that name themselves: how to recognise each in the head of a text, and its reader.
_SIGNED: dict[str, tuple[Callable[[str], object], Callable[[str, ReadContext], Draft]]] = {
    "saved": (saved_text.SIGNATURE.search, saved_text.read_saved),
    "movingai": (movingai.MAP.search, movingai.draft_of_map),
    "scenario": (movingai.SCENARIO.search, movingai.draft_of_scenario),
    "pyamaze": (pyamaze.HEADER.search, pyamaze.read_pyamaze),
    "num": (bits.is_num, bits.read_num),
}


def draft_of_text(text: str, context: ReadContext) -> Draft:
    text, lines = tidied(text), context.dialect.lines
    if lines.is_given and lines.value:
        context.extras += lines_outside(text, lines.value)
        text = cut_to_lines(text, lines.value)
    if not text or text.isspace():
        raise MazeError("it is empty")
    format, head = context.dialect.format, text[:_HEAD]
    is_saved_json = "{" in head and saved_json.SIGNATURE.search(head + text[-_HEAD:])
    if is_saved_json and format.value in (None, "json", "saved"):
        format.stated("json")
        return saved_json.read_json(text, context)
    if signed := next((name for name, (is_signed, _) in _SIGNED.items() if is_signed(head)), None):
        format.stated(signed)
    if format.value in _SIGNED:
        is_signed, read = _SIGNED[format.value]
        if format.value != "scenario" and isinstance(signature := is_signed(head), re.Match):
            context.extras += extra_lines(head[: signature.start()], "above")
        return read(text, context)
    if format.value in (None, *GRIDS) and (page := saved_text.plain_picture(text)):
        return _draft_of_page(page, context)
    could_be_hex = format.value == "hex" or (format.value is None and bits.is_hex(text))
    if could_be_hex and (draft := bits.draft_of_hex(text, context)):
        return draft
    if format.value in (None, "wall-matrices") and (draft := bits.draft_of_wall_matrices(text, context)):
        return draft
    found = _in_code(text, context)
    if isinstance(found, Draft):
        return found
    if format.value in WALL_LISTS:
        raise MazeError('expected JSON with a size and a list of "walls"')
    if not found:
        found = sniff_page(text, context)
        context.extras += lines_outside(text, lines.value or range(0))
    return _draft_of_page(found, context)


def _in_code(text: str, context: ReadContext) -> Draft | TextPage | None:
    if not any(sign in text for sign in "[{(="):
        return None
    from mazescope.formats.matrix.code import list_in_code
    from mazescope.formats.matrix.documents import draft_of_document

    return draft_of_document(text, context) or list_in_code(text, context)


def _draft_of_page(page: TextPage, context: ReadContext) -> Draft:
    """Read rows of text as a drawing of thin walls, a table, or one symbol a cell."""
    format = context.dialect.format
    if format.value in (None, "json"):
        family = _family_of(page, context)
        format.propose(family, Origin.USUAL)
    else:
        family = format.value
    written = len(page.rows), max(map(len, page.rows), default=0)
    draft = draft_of_drawing(page, context) if family == "thin" else None
    if not draft:
        is_split = family in (*TABLES, "hex") or (family in GRIDS and context.dialect.separator.is_given)
        draft = (draft_of_table if is_split else draft_of_grid)(page, context)
    draft.title = page.title
    sniff_header(draft, written, context.dialect)
    return draft


def _family_of(page: TextPage, context: ReadContext) -> str:
    if context.dialect.separator.is_given:
        return "matrix"
    if page.is_plain or not set(context.options.wall or "").isdisjoint("+|,;"):
        return "text"
    if is_thin(page):
        return "thin"
    return "matrix" if is_table(page) else "text"
