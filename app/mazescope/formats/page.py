"""Find the rows of a maze in a text: past blank lines, captions, a size header and the indent."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from mazescope.formats.captions import FENCE, PADDING, SIZE, maze_lines, not_a_maze, title_from
from mazescope.formats.declarations import Declarations, declared_in
from mazescope.formats.draft import Context, Draft
from mazescope.formats.header import Header
from mazescope.formats.symbols import STARTS, WALLS
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

_QUOTED = re.compile(r"""\s*+(["'])([^"']*+)\1\s*+[,;]?""")
_ONE_STRING = re.compile(r"""\w++ ?= ?r?(\"{3}|'{3})(?=[^\s\\])(.*?)\1\s*+""", re.S)
_TWO_POSITIONS = re.compile(r"\d{1,9}(?:[ ,]++\d{1,9}){3}")
_MOST_BLANK_LINES = 10**6


@dataclass
class Page:
    rows: list[str]
    """Without the common indent or trailing spaces."""
    lines: range | list[int]
    """The line number of each row."""
    indent: int = 0
    title: str | None = None
    header: Header = field(default_factory=Header)
    declared: Declarations = field(default_factory=Declarations)

    def locate(self, row: int, column: int) -> tuple[int, int]:
        return self.lines[min(max(row, 0), len(self.lines) - 1)], self.indent + column + 1

    def error_at(self, row: int, column: int, cause: str) -> MazeError:
        return MazeError(cause, None, *self.locate(row, column))

    def sign(self, draft: Draft, context: Context) -> Draft:
        """Check the size header against the draft, and add what the captions say."""
        draft.title = self.title
        draft.starts += self.declared.starts
        draft.goals += self.declared.goals
        if self.header.numbers:
            self.header.apply_to(draft, (len(self.rows), max(map(len, self.rows))), context)
        return draft


def page_of(text: str, context: Context) -> Page:
    lines = _lines_of(text)
    body = maze_lines(lines, context.options.wall or "")
    written = lines[body.start : body.stop]
    page = Page([line.rstrip(" \t") for line in written], range(body.start + 1, body.stop + 1))
    captions = _read_captions(page, lines[: body.start], lines[body.stop :])
    if len(body) < min(len(captions) + 1, 3) and set("".join(written)).isdisjoint(STARTS + WALLS + "|"):
        raise not_a_maze(lines)
    if len(captions) > bool(page.title):
        context.assume(f"{counted(len(captions), 'line')} of text around the maze: not read as cells")
    is_oblong = len(set(map(len, written))) == 1
    if is_oblong and sorted(page.header.numbers) == sorted([len(body), len(written[0])]):
        page.rows = written  # The header shows that the spaces at either end are cells.
    else:
        _unquote(page)
        _dedent(page)
        _close_up(page, context)
    return page


def _lines_of(text: str) -> list[str]:
    """Millions of blank lines would take long to look through, and hold no maze."""
    if text.count("\n") > _MOST_BLANK_LINES:
        text = text.rstrip()
        for gap in re.finditer(rf"(?<!\s)\s{{{_MOST_BLANK_LINES},}}+", text):
            if text.count("\n", *gap.span()) > _MOST_BLANK_LINES:
                line = text.count("\n", 0, gap.start()) + 1
                raise MazeError("over a million blank lines follow: remove them", None, line)
    quoted = _ONE_STRING.fullmatch(text)
    return (quoted[2] if quoted else text).split("\n")


def _read_captions(page: Page, above: list[str], below: list[str]) -> list[str]:
    """Take the size, the title and any stated ends. Returns the lines that have words."""
    captions = []
    for number, line in enumerate(above + below, 1):
        line = line.strip(PADDING)
        if number <= len(above) and (size := SIZE.fullmatch(line)):
            page.header.numbers += [int(side) for side in size.groups() if side]
            page.header.line = page.header.line or number
        elif line.strip("-"):
            captions.append(line)
            if number <= len(above) and not FENCE.fullmatch(line):
                page.title = page.title or title_from(line)
    if page.header.numbers and _TWO_POSITIONS.fullmatch(after := " ".join(captions)):
        page.header.numbers += map(int, re.findall(r"\d+", after))
        return []
    page.declared = declared_in("\n".join(captions))
    return [line for line in captions if not FENCE.fullmatch(line)]


def _unquote(page: Page) -> None:
    if all(map(_QUOTED.fullmatch, page.rows)):
        page.rows = [_QUOTED.sub(r"\2", row).rstrip() for row in page.rows]
        page.indent += 1


def _dedent(page: Page) -> None:
    if indent := min((len(row) - len(row.lstrip(" \t")) for row in page.rows if row), default=0):
        page.rows = [row[indent:] for row in page.rows]
        page.indent += indent


def _close_up(page: Page, context: Context) -> None:
    """Drop the blank lines of a text that has one after every row."""
    rows = page.rows
    if len(rows) > 3 and all(bool(row) != bool(below) for row, below in pairwise(rows)):
        page.rows, page.lines = rows[::2], page.lines[::2]
        context.assume("every second line is blank: not read as rows")
