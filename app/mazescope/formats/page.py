"""Find the rows of a maze in a text: past blank lines, captions, a size header and the indent."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from mazescope.formats.declarations import Declarations, declared_in
from mazescope.formats.draft import Context, Draft, excerpt
from mazescope.formats.symbols import WORDS
from mazescope.maze import MazeError
from mazescope.maze.words import counted, printable

_WORD = re.compile(r"[^\W\d_]{2,}+")
_CELL_LETTERS = set("SsAaPpEeBbGgFfXxOoLlv")
_FENCE = re.compile(r"""`{3,}|~{3,}|={3,}|\w{0,9} ?=? ?r?(?:\"{3}|'{3})\\?|[\])};]+|\(\d+, \d+\)(?:->.*)?""")
_COLUMN_NAMES = re.compile(r"""(?:[\s,;"]*+[A-Za-z_]++\d++(?=[\s,;"]|$)){2,}+"?""")
_SIZE = re.compile(r"(0|[1-9]\d{0,8})(?:(?:\s*+[,;xX×]\s*+|\s++)(\d{1,9}))?")
_QUOTED = re.compile(r"""\s*+(["'])([^"']*+)\1\s*+[,;]?""")
_PADDING = " \t,;"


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
    first, last = _extent(lines, set(context.options.wall or "") | _CELL_LETTERS)
    page = Page([line.rstrip(" \t") for line in lines[first:last]], range(first + 1, last + 1))
    captions = []
    for number, line in enumerate(lines[:first] + lines[last:], 1):
        line = line.strip(_PADDING)
        if number <= first and (size := _SIZE.fullmatch(line)):
            page.size += [int(side) for side in size.groups() if side]
            page.size_line = page.size_line or number
        elif line.strip("-"):
            captions.append(line)
            if number <= first and not _FENCE.fullmatch(line):
                page.title = page.title or title_from(line)
    if len(words := [line for line in captions if not _FENCE.fullmatch(line)]) > bool(page.title):
        context.assume(f"{counted(len(words), 'line')} of text around the maze: not read as cells")
    page.declared = declared_in("\n".join(captions))
    _unquote(page)
    _dedent(page)
    _close_up(page, context)
    return page


def title_from(line: str) -> str | None:
    """A caption without its comment signs, unless it is a line of code."""
    title = line.strip(" \t#/*=-;%\"'")
    return printable(title) if title and not re.search(r"[=\[{]", title) else None


def _extent(lines: list[str], cell_letters: set[str]) -> tuple[int, int]:
    """The first line of the maze, and the line after its last."""

    def is_row(number: int) -> bool:
        line = lines[number].strip(_PADDING)
        if number and set(line) == {"-"} and _is_prose(lines[number - 1], cell_letters):
            return len(line) != len(lines[number - 1].strip()) and _is_shaped_like(lines, number, number + 1)
        return bool(line.strip()) and not _FENCE.fullmatch(line) and not _is_prose(line, cell_letters)

    last = next((number for number in reversed(range(len(lines))) if is_row(number)), None)
    if last is None:
        number, line = next(entry for entry in enumerate(lines, 1) if entry[1].strip())
        advice = "if letters are its walls, name them with --wall"
        raise MazeError(
            f"{excerpt(line)} is not a row of a maze, and none follows: {advice}", None, number, 1
        )
    first = next(
        n for n in range(last + 1) if n == last or (is_row(n) and not _is_size(lines[n], lines[last]))
    )
    # A row with a few strange symbols must be refused by its reader, not dropped as a caption.
    while _is_row_too(lines, first - 1, first):
        first -= 1
    while _is_row_too(lines, last + 1, last):
        last += 1
    return first, last + 1


def _is_prose(line: str, cell_letters: set[str]) -> bool:
    def is_word(word: str) -> bool:
        letters = set(word)
        if len(letters) < (3 if word.isascii() else 2):
            return False
        spelt = word.istitle() or word.islower() or (word.isupper() and len(letters) > 3)
        return not letters <= cell_letters or (spelt and letters.isdisjoint("xX"))

    words = _WORD.findall(line, 0, 1000)[: None if len(line) < 1000 else -1]
    if (
        len(words) > 1
        and ":" not in line
        and "=" not in line
        and all(word.lower() in WORDS for word in words)
    ):
        return False
    return any(map(is_word, words)) or bool(_COLUMN_NAMES.fullmatch(line))


def _is_shaped_like(lines: list[str], number: int, other: int) -> bool:
    inside = min(number, other) >= 0 and max(number, other) < len(lines)
    return inside and len(lines[number].rstrip()) == len(lines[other].rstrip()) > 0


def _is_row_too(lines: list[str], number: int, neighbour: int) -> bool:
    if not 0 <= number < len(lines):
        return False
    line, row = lines[number].strip(), lines[neighbour].strip()
    separator = next((mark for mark in ",;\t" if mark in row), None)
    fields, cells = ([field.strip() for field in text.split(separator)] for text in (line, row))
    if len(fields) == len(cells) > 2:
        return sum(bool(field) and field in cells for field in fields) * 2 > len(fields)
    if not _is_shaped_like(lines, number, neighbour):
        return False
    framed = (line[0], line[-1]) == (row[0], row[-1]) and sum(map(str.isalpha, line)) * 2 < len(line)
    return (framed and " " not in line) or set(line) <= set(row) | set("SE")


def _is_size(line: str, last_row: str) -> bool:
    """Is this a size header, rather than a row of a very narrow matrix?"""
    size = _SIZE.fullmatch(line.strip(_PADDING))
    if not size:
        return False
    if size[2]:
        return not re.fullmatch(r"\s*+(?:[^\s,;]++\s*+[,;\t]\s*+[^\s,;]++|\w\s++\w)[\s,;]*+", last_row)
    return len(size[1]) != len(last_row.strip(_PADDING))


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
