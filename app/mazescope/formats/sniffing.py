"""Detect a text's format from its content, and call its reader."""

from collections.abc import Callable

from mazescope.formats import movingai
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.matrix import pyamaze
from mazescope.formats.matrix.code import is_lists, read_lists
from mazescope.formats.matrix.table import is_table, read_table
from mazescope.formats.native import json
from mazescope.formats.native import text as saved
from mazescope.formats.text.grid import read_block_text
from mazescope.formats.text.page import TextPage, page_of
from mazescope.formats.thin.layout import is_thin
from mazescope.formats.thin.rooms import read_thin

_HEAD = 4096

# Formats that name themselves in their first lines.
_SIGNED: dict[str, tuple[Callable[[str], object], Callable[[str, ReadContext], Draft]]] = {
    "movingai": (movingai.MAP.search, movingai.read_map),
    "scenario": (movingai.SCENARIO.search, movingai.read_scenario),
    "pyamaze": (pyamaze.HEADER.search, pyamaze.read_pyamaze),
}
_FAMILIES = {"chars": "text", "pacman": "text", "terrain": "matrix"}


def read_text(text: str, context: ReadContext) -> tuple[str, Draft]:
    """The name of the format, and the draft."""
    head, asked = text[:_HEAD], context.options.format
    family = _FAMILIES.get(asked or "", asked)
    if saved.SIGNATURE.search(head):
        return "saved", saved.read_saved(text, context)
    if "{" in head and json.SIGNATURE.search(head + text[-_HEAD:]):
        return "json", json.read_json(text, context)
    signed = next((name for name, (is_signed, _) in _SIGNED.items() if is_signed(head)), None)
    name = signed if signed and asked != "text" else asked
    if name in _SIGNED:
        return name, _SIGNED[name][1](text, context)
    if family in (None, "matrix") and is_lists(text):
        return "matrix", read_lists(text, context)
    page = page_of(text, context)
    family = family or _family_of(page, context.options.wall or "")
    reader = {"thin": read_thin, "matrix": read_table, "text": read_block_text}[family]
    return family, page.apply_to(reader(page, context), context)


def _family_of(page: TextPage, walls: str) -> str:
    if not set(walls).isdisjoint("+|,;"):
        return "text"
    if is_thin(page):
        return "thin"
    return "matrix" if is_table(page) else "text"
