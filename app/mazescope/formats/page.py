"""Find the rows of a maze in a text: past blank lines, captions, a size header and the indent."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from mazescope.formats.captions import FENCE, PADDING, SIZE, maze_lines, not_a_maze, title_from
from mazescope.formats.declarations import Declarations, declared_in
from mazescope.formats.draft import Context, Draft
from mazescope.formats.symbols import STARTS, WALLS
from mazescope.maze import MazeError
from mazescope.maze.words import counted

_QUOTED = re.compile(r"""\s*+(["'])([^"']*+)\1\s*+[,;]?""")


@dataclass
class Page:
    rows: list[str]
    """Without the common indent or trailing spaces."""
    lines: range | list[int]
    """The line number of each row."""
    indent: int = 0
    title: str | None = None
    size: list[int] = field(default_factory=list)
    size_line: int | None = None
    declared: Declarations = field(default_factory=Declarations)

    def locate(self, row: int, column: int) -> tuple[int, int]:
        return self.lines[min(max(row, 0), len(self.lines) - 1)], self.indent + column + 1

    def error_at(self, row: int, column: int, cause: str) -> MazeError:
        return MazeError(cause, None, *self.locate(row, column))

    def sign(self, draft: Draft, context: Context) -> Draft:
        """Check the size header against the draft, and add what the captions say."""
        if self.size:
            self._check_size(draft, context)
        draft.title = self.title
        draft.starts += self.declared.starts
        draft.goals += self.declared.goals
        return draft

    def _check_size(self, draft: Draft, context: Context) -> None:
        """A header may count cells, characters, or the rooms between a lattice of walls."""
        rows, columns = draft.rows, draft.columns
        sizes = [(rows, columns), (len(self.rows), max(map(len, self.rows)))]
        if rows % 2 and columns % 2 and not draft.walls:
            sizes.append((rows // 2, columns // 2))
        # Contests put the number of cases, here 1, before the size, and sometimes the ends after it.
        size = self.size[1:] if len(self.size) == 3 and self.size[0] == 1 else self.size
        if not any(sorted(size[:2]) in (sorted(fit), [fit[0]]) for fit in sizes):
            stated = " by ".join(map(str, size[:2]))
            cause = f"the size header says {stated}, but the maze has {counted(rows, 'row')} of {columns:,}"
            raise MazeError(f"{cause}: correct the header or remove it", None, self.size_line)
        if size[2:] and not (context.options.start and context.options.goals):
            cause = "more numbers follow the size, and could count from 0 or 1: give --start and --goal"
            raise MazeError(cause, None, self.size_line)


def page_of(text: str, context: Context) -> Page:
    lines = text.split("\n")
    body = maze_lines(lines, context.options.wall or "")
    written = lines[body.start : body.stop]
    page = Page([line.rstrip(" \t") for line in written], range(body.start + 1, body.stop + 1))
    captions = _read_captions(page, lines[: body.start], lines[body.stop :])
    if len(body) < min(len(captions) + 1, 3) and set("".join(written)).isdisjoint(STARTS + WALLS + "|"):
        raise not_a_maze(lines)
    if len(captions) > bool(page.title):
        context.assume(f"{counted(len(captions), 'line')} of text around the maze: not read as cells")
    if sorted(page.size) == sorted([len(body), len(written[0])]) and len(set(map(len, written))) == 1:
        page.rows = written  # The header shows that the spaces at either end are cells.
    else:
        _unquote(page)
        _dedent(page)
        _close_up(page, context)
    return page


def _read_captions(page: Page, above: list[str], below: list[str]) -> list[str]:
    """Take the size, the title and any stated ends. Returns the lines that have words."""
    captions = []
    for number, line in enumerate(above + below, 1):
        line = line.strip(PADDING)
        if number <= len(above) and (size := SIZE.fullmatch(line)):
            page.size += [int(side) for side in size.groups() if side]
            page.size_line = page.size_line or number
        elif line.strip("-"):
            captions.append(line)
            if number <= len(above) and not FENCE.fullmatch(line):
                page.title = page.title or title_from(line)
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
