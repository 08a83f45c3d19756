"""Take the rows out of their lines: without comment signs, quotes, an indent or blank lines."""

import re
from itertools import chain, pairwise

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Declarations
from mazescope.formats.text.lines import has_written_floor
from mazescope.formats.text.page import TextPage

_COMMENT_SIGN = re.compile(r"\s*+(//+|--|;+|>|[#*%]) ")
_WRAPPERS = (
    re.compile(r"\[(?P<row>.*, .*)\]"),
    re.compile(r"(?P<row>[^,]{3,}+),"),  # a CSV of one column
    re.compile(r"""\s*+\+?\s*+(["'])(?P<row>[^"']*?)(?:\\n)?\1\s*+[,;+]?"""),
)
"""What may be round every row."""


def page_of_lines(lines: list[str], declared: Declarations, dialect: Dialect) -> TextPage:
    """The rows on the dialect's lines."""
    numbers = dialect.lines.value or range(0)
    written = lines[numbers.start - 1 : numbers.stop - 1]
    page = TextPage([line.rstrip(" \t") for line in written], numbers, declared=declared, written=written)
    header = list(chain(*declared.numbers.values()))
    if {(len(written), len(line)) for line in written} in ({tuple(header)}, {tuple(header[::-1])}):
        page.rows = written  # The header shows that the spaces at either end are cells.
    elif any(page.rows):
        _uncomment(page)
        _unwrap(page)
        _read_margin(page, lines, dialect)
        _skip_blank_lines(page, header[:2], dialect)
    return page


def _uncomment(page: TextPage) -> None:
    """Remove a comment sign that begins every row, unless it could be the maze's left wall."""
    sign = _COMMENT_SIGN.match(page.rows[0])
    if not sign or len(page.rows) < 3 or not all(row.startswith(sign[0]) for row in page.rows):
        return
    rows = [row[sign.end() :] for row in page.rows]
    top = rows[0].strip()
    has_own_wall = len(top) > 2 and len(set(top) | {row.lstrip()[:1] for row in rows}) == 1
    is_foreign = sign[1][0] not in "".join(rows) and (len(sign[1]) > 1 or top[:1] in "+┌╔┏01")
    if has_own_wall or is_foreign:
        page.rewrite(rows, sign.end())


def _unwrap(page: TextPage) -> None:
    for wrapper in _WRAPPERS:
        if all(map(wrapper.fullmatch, page.rows)):
            matches = list(filter(None, map(wrapper.fullmatch, page.rows)))
            page.rewrite([match["row"].rstrip() for match in matches], matches[0].start("row"))


def _read_margin(page: TextPage, lines: list[str], dialect: Dialect) -> None:
    """Spaces that fill out the lines round a maze with no border are floor. Any others are an indent."""
    padded = _with_rows_of_spaces(lines, range(page.lines[0], page.lines[-1] + 1))
    indent = min((len(row) - len(row.lstrip(" \t")) for row in page.rows if row), default=0)
    has_even_margin = len(set(map(len, page.written))) == 1 and len(page.written[0]) + indent > max(
        map(len, page.rows)
    )
    if (
        page.written
        and (has_even_margin or len(padded) > len(page.rows))
        and _lacks_border(page.rows, indent)
    ):
        dialect.margin.infer("kept", "since no border shuts it out")
    if dialect.margin.value == "kept" and page.written:
        page.rows = page.written = lines[padded.start - 1 : padded.stop - 1]
        page.lines = padded
    elif indent:
        page.rows = [row[indent:] for row in page.rows]
        page.indent += indent


def _with_rows_of_spaces(lines: list[str], numbers: range) -> range:
    """These line numbers, with the lines above and below that are all spaces and as long as some row."""
    first, last = numbers[0], numbers[-1]
    spaces = {" " * length for length in set(map(len, lines[first - 1 : last]))} - {""}
    while first > 1 and lines[first - 2] in spaces:
        first -= 1
    while last < len(lines) and lines[last] in spaces:
        last += 1
    return range(first, last + 1)


def _lacks_border(rows: list[str], indent: int) -> bool:
    """Whether blocks leave the left or right side open in many rows, or most of the top and the bottom."""
    if not set("".join(rows[:3])).isdisjoint("|_│─,;\t"):
        return False
    longest = max(map(len, rows))
    gaps = max(sum(row[column : column + 1] in ("", " ") for row in rows) for column in (indent, longest - 1))
    top, bottom = (row.ljust(longest)[indent:] for row in (rows[0], rows[-1]))
    return gaps > max(1, len(rows) / 4) or min(top.count(" "), bottom.count(" ")) * 2 > len(top) > 3


def _skip_blank_lines(page: TextPage, sizes: list[int], dialect: Dialect) -> None:
    """A blank line is a row of floor only where floor is spaces, and nothing else accounts for it."""
    rows, blanks = page.rows, page.rows.count("")
    if 0 < blanks < len(rows) and dialect.format.value != "chars":
        reasons = {
            "since one follows every row": len(rows) > 3
            and all(bool(a) != bool(b) for a, b in pairwise(rows)),
            "since the size header does not count them": len(rows) - blanks in sizes
            and len(rows) not in sizes,
            "since the floor is not spaces": has_written_floor(rows) and "\t" not in "".join(page.written),
        }
        if reason := next(filter(reasons.get, reasons), None):
            dialect.blank_lines.infer("skipped", reason)
    if dialect.blank_lines.value == "skipped":
        page.keep([number for number, row in enumerate(rows) if row])
