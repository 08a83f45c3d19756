"""Find the rows of a maze in a text, and read the captions and size header round them."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.symbols import STARTS, WALLS
from mazescope.formats.text.captions import FENCE, PADDING, SIZE, maze_lines, not_a_maze, title_from
from mazescope.formats.text.declarations import Declarations, declared_in
from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import counted, place
from mazescope.maze.tiles import WALL

_QUOTED = re.compile(r"""\s*+(["'])([^"']*+)\1\s*+[,;]?""")
_ONE_STRING = re.compile(r"""\w++ ?= ?r?(\"{3}|'{3})(?=[^\s\\])(.*?)\1\s*+""", re.S)
_TWO_POSITIONS = re.compile(r"\d{1,9}(?:[ ,]++\d{1,9}){3}")
_MOST_BLANK_LINES = 10**6


@dataclass
class SizeHeader:
    numbers: list[int] = field(default_factory=list)
    line: int | None = None

    def apply_to(self, draft: Draft, written: tuple[int, int], context: ReadContext) -> None:
        """Check the size against the draft, or its `written` lines and characters. Take any ends."""
        others, options = self._besides_size(draft, written), context.options
        if not others or ((options.start or draft.starts) and (options.goals or draft.goals)):
            return
        readings = _open_pairs(others, draft) if len(others) == 4 else set()
        if len(readings) != 1 or draft.starts or draft.goals:
            cause = "more numbers come with the size, and could count from 0 or 1: give --start and --goal"
            raise MazeError(cause, None, self.line)
        start, goal = readings.pop()
        draft.starts, draft.goals = [start], [goal]
        context.assume(f"reading the numbers with the size as the ends, {place(start)} and {place(goal)}")

    def _besides_size(self, draft: Draft, written: tuple[int, int]) -> list[int]:
        """The size may count cells, characters, or the rooms between a lattice of walls."""
        rows, columns = draft.rows, draft.columns
        sizes = [(rows, columns), written]
        if rows % 2 and columns % 2 and not draft.walls:
            sizes.append((rows // 2, columns // 2))

        def is_size(stated: list[int]) -> bool:
            return any(sorted(stated) in (sorted(size), [size[0]]) for size in sizes)

        # The number of cases, here 1, may come first.
        counts_cases = len(self.numbers) in (3, 7) and self.numbers[0] == 1
        numbers = self.numbers[1:] if counts_cases else self.numbers
        if is_size(numbers[:2]):
            return numbers[2:]
        if len(numbers) == 6 and is_size(numbers[4:]):
            return numbers[:4]
        stated = " by ".join(map(str, numbers[:2]))
        cause = f"the size header says {stated}, but the maze has {counted(rows, 'row')} of {columns:,}"
        raise MazeError(f"{cause}: correct the header or remove it", None, self.line)


@dataclass
class TextPage:
    rows: list[str]
    """Without the common indent or trailing spaces."""
    lines: range | list[int]
    """The line number of each row."""
    indent: int = 0
    title: str | None = None
    header: SizeHeader = field(default_factory=SizeHeader)
    declared: Declarations = field(default_factory=Declarations)

    def locate(self, row: int, column: int) -> tuple[int, int]:
        return self.lines[min(max(row, 0), len(self.lines) - 1)], self.indent + column + 1

    def error_at(self, row: int, column: int, cause: str) -> MazeError:
        return MazeError(cause, None, *self.locate(row, column))

    def apply_to(self, draft: Draft, context: ReadContext) -> Draft:
        """Check the size header against the draft, and add what the captions say."""
        draft.title = self.title
        draft.starts += self.declared.starts
        draft.goals += self.declared.goals
        if self.header.numbers:
            self.header.apply_to(draft, (len(self.rows), max(map(len, self.rows))), context)
        return draft


def page_of(text: str, context: ReadContext) -> TextPage:
    lines = _lines_of(text)
    body = maze_lines(lines, context.options.wall or "")
    written = lines[body.start : body.stop]
    page = TextPage([line.rstrip(" \t") for line in written], range(body.start + 1, body.stop + 1))
    captions = _read_captions(page, lines[: body.start], lines[body.stop :])
    if len(body) < min(len(captions) + 1, 3) and set("".join(written)).isdisjoint(STARTS + WALLS + "|"):
        raise not_a_maze(lines)
    if len(captions) > (1 if page.title else 0):
        context.assume(f"{counted(len(captions), 'line')} of text around the maze: not read as cells")
    is_rectangle = len(set(map(len, written))) == 1
    if is_rectangle and sorted(page.header.numbers) == sorted([len(body), len(written[0])]):
        page.rows = written  # The header shows that the spaces at either end are cells.
    else:
        _unquote(page)
        _dedent(page)
        _drop_double_spacing(page, context)
    return page


def _lines_of(text: str) -> list[str]:
    """Split into lines, refusing millions of blank ones, which would be slow to search."""
    if text.count("\n") > _MOST_BLANK_LINES:
        text = text.rstrip()
        for gap in re.finditer(rf"(?<!\s)\s{{{_MOST_BLANK_LINES},}}+", text):
            if text.count("\n", *gap.span()) > _MOST_BLANK_LINES:
                line = text.count("\n", 0, gap.start()) + 1
                raise MazeError("over a million blank lines follow: remove them", None, line)
    quoted = _ONE_STRING.fullmatch(text)
    return (quoted[2] if quoted else text).split("\n")


def _read_captions(page: TextPage, above: list[str], below: list[str]) -> list[str]:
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


def _unquote(page: TextPage) -> None:
    if all(map(_QUOTED.fullmatch, page.rows)):
        page.rows = [_QUOTED.sub(r"\2", row).rstrip() for row in page.rows]
        page.indent += 1


def _dedent(page: TextPage) -> None:
    if indent := min((len(row) - len(row.lstrip(" \t")) for row in page.rows if row), default=0):
        page.rows = [row[indent:] for row in page.rows]
        page.indent += indent


def _drop_double_spacing(page: TextPage, context: ReadContext) -> None:
    """Drop the blank lines of a text that has one after every row."""
    rows = page.rows
    if len(rows) > 3 and all(bool(row) != bool(below) for row, below in pairwise(rows)):
        page.rows, page.lines = rows[::2], page.lines[::2]
        context.assume("every second line is blank: not read as rows")


def _open_pairs(numbers: list[int], draft: Draft) -> set[tuple[Position, Position]]:
    """The two open cells that four numbers could mean: counted from 0 or 1, with the row or column first."""

    def is_open(position: Position) -> bool:
        row, column = position
        inside = 0 <= row < draft.rows and 0 <= column < draft.columns
        return inside and draft.tiles[row * draft.columns + column] != WALL

    pairs = set()
    for origin in 0, 1:
        a, b, c, d = (number - origin for number in numbers)
        pairs |= {((a, b), (c, d)), ((b, a), (d, c))}
    return {pair for pair in pairs if all(map(is_open, pair))}
