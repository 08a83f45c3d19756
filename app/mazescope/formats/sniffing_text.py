"""Know a text's format by its signature, or else find its rows and tell how they are set out."""

import re
from collections.abc import Callable

from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.extras import extra_lines, lines_outside
from mazescope.formats.files import tidied
from mazescope.formats.matrix.table import draft_of_table, is_table
from mazescope.formats.named import micromouse, movingai, pyamaze
from mazescope.formats.names import GRIDS, TABLES, WALL_LISTS
from mazescope.formats.native import json as saved_json
from mazescope.formats.native import text as saved_text
from mazescope.formats.text.body import cut_to_lines, sniff_page
from mazescope.formats.text.grid import draft_of_grid
from mazescope.formats.text.header import read_header
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin.digits import draft_of_hex, draft_of_wall_matrices
from mazescope.formats.thin.layout import is_thin
from mazescope.formats.thin.rooms import draft_of_drawing
from mazescope.maze import MazeError

Finder = Callable[[str, ReadContext], Draft | TextPage | None]

_HEAD = 4096
_LETTERED_ROW, _ROW_OF_HEIGHTS = re.compile("[#.@<>^1-9A-Za-z]++ *+$", re.M), re.compile("[a-zSE]{3,}+")

_SIGNED: dict[str, tuple[Callable[[str], object], Callable[[str, ReadContext], Draft]]] = {
    "saved": (saved_text.SIGNATURE.search, saved_text.read_saved),
    "movingai": (movingai.MAP.search, movingai.draft_of_map),
    "scenario": (movingai.SCENARIO.search, movingai.draft_of_scenario),
    "pyamaze": (pyamaze.HEADER.search, pyamaze.read_pyamaze),
    "num": (micromouse.is_num, micromouse.read_num),
}
"""Formats that name themselves: how to know each by the head of a text, and its reader."""


def draft_of_text(text: str, context: ReadContext) -> Draft:
    text, dialect = tidied(text), context.dialect
    if dialect.lines.is_given and dialect.lines.value:
        context.extras += lines_outside(text, dialect.lines.value)
        text = cut_to_lines(text, dialect.lines.value)
    if not text or text.isspace():
        raise MazeError("it is empty")
    finders = (find for find, formats in _FINDERS if not formats or dialect.format.value in (None, *formats))
    found = next(filter(None, (find(text, context) for find in finders)))
    return found if isinstance(found, Draft) else _draft_of_page(found, context)


def _saved_json(text: str, context: ReadContext) -> Draft | None:
    if "{" not in text[:_HEAD] or not saved_json.SIGNATURE.search(text[:_HEAD] + text[-_HEAD:]):
        return None
    context.dialect.format.stated("json")
    return saved_json.read_json(text, context)


def _signed(text: str, context: ReadContext) -> Draft | None:
    format, head = context.dialect.format, text[:_HEAD]
    for name, (is_signed, read) in _SIGNED.items():
        signature = is_signed(head)
        if format.value == name or (signature and not format.is_given):
            format.stated(name)
            if name != "scenario" and isinstance(signature, re.Match):
                context.extras += extra_lines(head[: signature.start()], "above")
            return read(text, context)
    return None


def _lettered_picture(text: str, context: ReadContext) -> TextPage | None:
    """Rows of keys or heights look like words, so a bare rectangle of them is taken as it stands."""
    is_marked = all(0 <= text.find(mark) == text.rfind(mark) for mark in "SE")
    if not (context.rules.letter_rule or is_marked) or not _LETTERED_ROW.match(text):
        return None
    rows = [row.rstrip(" ") for row in text.rstrip().split("\n")]
    symbols = _LETTERED_ROW if context.rules.letter_rule else _ROW_OF_HEIGHTS
    if len(set(map(len, rows))) > 1 or not all(map(symbols.fullmatch, rows)):
        return None
    return TextPage(rows, range(1, len(rows) + 1), is_plain=True)


def _in_code(text: str, context: ReadContext) -> Draft | TextPage | None:
    found = None
    if any(map(text.__contains__, "[{(")):
        from mazescope.formats.matrix.code import list_in_code
        from mazescope.formats.matrix.documents import draft_of_document

        found = draft_of_document(text, context) or list_in_code(text, context)
    if context.dialect.format.value in WALL_LISTS and not context.dialect.coordinates.value:
        raise MazeError('expected JSON with a size and a list of "walls"')
    return found


def _in_lines(text: str, context: ReadContext) -> TextPage:
    page = sniff_page(text, context)
    context.extras += lines_outside(text, context.dialect.lines.value or range(0))
    return page


_FINDERS: tuple[tuple[Finder, tuple[str, ...]], ...] = (
    (_saved_json, ("json", "saved")),
    (_signed, tuple(_SIGNED)),
    (lambda text, _: saved_text.plain_picture(text), GRIDS),
    (_lettered_picture, GRIDS),
    (draft_of_hex, ("hex",)),
    (draft_of_wall_matrices, ("wall-matrices",)),
    (_in_code, ()),
    (_in_lines, ()),
)
"""The ways to find a maze, the surest first, each with the values of --format that it is kept to, if any."""


def _draft_of_page(page: TextPage, context: ReadContext) -> Draft:
    """The rows of a text read as a drawing of thin walls, a table, or one symbol a cell."""
    dialect = context.dialect
    family = _family_of(page, context) if dialect.format.value in (None, "json") else dialect.format.value
    dialect.format.usual(family)
    written = len(page.rows), max(map(len, page.rows), default=0)
    draft = draft_of_drawing(page, context) if family == "thin" else None
    if not draft:
        is_split = family in (*TABLES, "hex") or (family in GRIDS and dialect.separator.is_given)
        draft = (draft_of_table if is_split else draft_of_grid)(page, context)
    draft.title, draft.declared = page.title, page.declared
    read_header(draft, written, dialect)
    return draft


def _family_of(page: TextPage, context: ReadContext) -> str:
    if context.dialect.separator.is_given:
        return "matrix"
    if page.is_plain or not set(context.options.wall or "").isdisjoint("+|,;"):
        return "text"
    if is_thin(page):
        return "thin"
    return "matrix" if is_table(page) else "text"
