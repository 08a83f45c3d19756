"""Tell a text's format from its content, and hand it to its reader."""

from collections.abc import Callable

from mazescope.formats import movingai, pyamaze, record, saved
from mazescope.formats.blocktext import read_block_text
from mazescope.formats.draft import Context, Draft
from mazescope.formats.lists import is_lists, read_lists
from mazescope.formats.page import Page, page_of
from mazescope.formats.table import is_table, read_table
from mazescope.formats.thinwall import is_thin, read_thin

_HEAD = 4096

# Formats that name themselves in their first lines.
_SIGNED: dict[str, tuple[Callable[[str], object], Callable[[str, Context], Draft]]] = {
    "movingai": (movingai.MAP.search, movingai.read_map),
    "scenario": (movingai.SCENARIO.search, movingai.read_scenario),
    "pyamaze": (pyamaze.HEADER.search, pyamaze.read_pyamaze),
}
_FAMILIES = {"chars": "text", "pacman": "text", "terrain": "matrix"}


def read_text(text: str, context: Context) -> tuple[str, Draft]:
    """The name of the format, and the draft."""
    head, asked = text[:_HEAD], context.options.format
    family = _FAMILIES.get(asked or "", asked)
    if saved.SIGNATURE.search(head):
        return "saved", saved.read_saved(text, context)
    if "{" in head and record.SIGNATURE.search(head + text[-_HEAD:]):
        return "json", record.read_record(text, context)
    signed = next((name for name, (is_signed, _) in _SIGNED.items() if is_signed(head)), None)
    if name := (signed if signed and asked != "text" else asked if asked in _SIGNED else None):
        return name, _SIGNED[name][1](text, context)
    if family in (None, "matrix") and is_lists(text):
        return "matrix", read_lists(text, context)
    page = page_of(text, context)
    family = family or _family_of(page, context.options.wall or "")
    reader = {"thin": read_thin, "matrix": read_table, "text": read_block_text}[family]
    return family, page.sign(reader(page, context), context)


def _family_of(page: Page, walls: str) -> str:
    if not set(walls).isdisjoint("+|,;"):
        return "text"
    return "thin" if is_thin(page) else "matrix" if is_table(page) else "text"
