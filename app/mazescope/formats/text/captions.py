"""Tell the rows of a maze from the lines around them."""

import re

from mazescope.formats.draft import excerpt
from mazescope.formats.symbols.alphabet import FLOORS, GOALS, STARTS, TRAILS, WALLS, WORDS
from mazescope.maze import MazeError
from mazescope.maze.formatting import printable

PADDING = " \t,;"
_SIZE = re.compile(r"(0|[1-9]\d{0,8})(?:(?:\s*+[,;xX×]\s*+|\s++)(\d{1,9}))?")
# Lines to ignore: code fences, rules, the quotes and brackets of a program, and a printed route.
FENCE = re.compile(
    r"""`{3,}|~{3,}|={3,}|\w{0,9} ?=? ?r?(?:\"{3}|'{3})\\?|[\])};]+|/\*+|\*+/|\(\d+, \d+\)(?:->.*)?"""
)

_WORD = re.compile(r"[^\W\d_]{2,}+")
_COLUMN_NAMES = re.compile(r"""(?:[\s,;"]*+[A-Za-z_]++\d++(?=[\s,;"]|$)){2,}+"?""")
_TWO_CELLS = re.compile(r"\s*+(?:[^\s,;]++ *+[,;\t]\s*+[^\s,;]++|\w\s++\w)[\s,;]*+")
_FEW_NUMBERS = re.compile(r"\s*+(?:-?\d++\s*+){0,4}")
_BARE_NUMBERS = re.compile(r"(?:-?(?:0|[1-9][0-9]{0,8}+)(?:\s*+[,;xX×]\s*+|\s++|\Z)){1,6}")
_DIGIT = re.compile(r"\d")
_COMMENT = re.compile(r"# [^#]++")
_CELL_LETTERS = set(STARTS + GOALS + "XxOoLlvH")
_MOST_NOTES = 3
_SAMPLE = 200


def title_from(line: str) -> str | None:
    """A caption without its comment signs, unless it is a line of code."""
    title = line.strip(" \t#/*=-;%\"'")
    return printable(title) if title and not re.search(r"[=\[{]", title) else None


def bare_numbers(line: str) -> list[int]:
    """The numbers on a line that holds a few and nothing else."""
    if len(line) > 200 or not _BARE_NUMBERS.fullmatch(line.strip(PADDING)):
        return []
    return [int(number) for number in re.findall(r"-?[0-9]+", line)]


def not_a_maze(lines: list[str]) -> MazeError:
    number, line = next(entry for entry in enumerate(lines, 1) if entry[1].strip())
    cause = f"{excerpt(line)} is not a row of a maze, and no maze follows"
    return MazeError(f"{cause}: if it is one, say which lines are rows with --lines", None, number, 1)


def maze_lines(lines: list[str], walls: str) -> range:
    """The lines from the maze's first row to its last."""

    def is_row(number: int) -> bool:
        return bool(lines[number].strip(PADDING).strip()) and not _is_text(lines, number, walls)

    last = next(filter(is_row, reversed(range(len(lines)))), None)
    if last is None:
        raise not_a_maze(lines)
    last = _above_trailer(lines, _past_notes(lines, range(last, -1, -1), walls))
    first = next((n for n in range(last) if is_row(n) and not _is_header(lines[n], lines[last])), last)
    first = _past_notes(lines, range(first, last + 1), walls)
    while _is_odd_first_line(lines, range(first, last + 1)):
        first += 1
    # A row with a few strange symbols must be refused by its reader, not dropped as a caption.
    while _is_row_too(lines, first - 1, first):
        first -= 1
    while _is_row_too(lines, last + 1, last):
        last += 1
    return range(first, last + 1)


def is_caption(lines: list[str], number: int, walls: str) -> bool:
    """Is this line, which has rows somewhere above and below it, text between two blocks?"""
    is_like_neighbour = _is_row_too(lines, number, number - 1) or _is_row_too(lines, number, number + 1)
    return _is_text(lines, number, walls) and not (is_like_neighbour and " " not in lines[number].strip())


def _is_text(lines: list[str], number: int, walls: str) -> bool:
    """Is it words, a fence, or the line under a heading?"""
    line, cell_letters = lines[number].strip(PADDING), _CELL_LETTERS | set(walls)
    if number and set(line[:_SAMPLE]) == {"-"} and _is_prose(lines[number - 1], cell_letters):
        return len(line) == len(lines[number - 1].strip()) or not _is_as_long(lines, number, number + 1)
    return bool(FENCE.fullmatch(line)) or (
        _is_prose(line, cell_letters) and not _is_in_rectangle(lines, number)
    )


def _is_in_rectangle(lines: list[str], number: int) -> bool:
    """Is it one of three lines of one length in one small alphabet? Then its letters are cells, not words."""
    for first in range(max(number - 2, 0), min(number, len(lines) - 3) + 1):
        rows = [line.rstrip() for line in lines[first : first + 3]]
        if len(set(map(len, rows))) == 1:
            line = rows.pop(number - first)[:_SAMPLE]
            others = set(rows[0][:_SAMPLE] + rows[1][:_SAMPLE])
            is_plain = len(others | set(line)) <= 8 or "".join(rows).isalpha()
            if is_plain and sum(symbol in others for symbol in line) * 3 >= len(line) * 2:
                return True
    return False


def _is_odd_first_line(lines: list[str], body: range) -> bool:
    """Is the first line of another length than all the rows below it, with symbols that none of them has?"""
    stated = re.match(r"([1-9]\d{0,8})[xX]\d", lines[body[0]])
    if stated and int(stated[1]) == len(body) - 1:
        return True  # a size, with the maze's own symbols after it
    rows = [lines[number].rstrip() for number in body[1:_SAMPLE]]
    if len(rows) < 3 or len(set(map(len, rows))) > 1 or _is_as_long(lines, body[0], body[1]):
        return False
    strange = (
        set(lines[body[0]]) - set("".join(row[:_SAMPLE] for row in rows)) - set(" _-+.#S" + STARTS + GOALS)
    )
    return len(strange) > 1 and any(symbol.isalnum() for symbol in strange) and not re.search("[|│]", rows[0])


def _is_prose(line: str, cell_letters: set[str]) -> bool:
    def is_word(word: str) -> bool:
        letters = set(word)
        if len(letters) < (3 if word.isascii() else 2):
            return False
        spelt = word.istitle() or word.islower() or (word.isupper() and len(letters) > 3)
        return not letters <= cell_letters or (spelt and letters.isdisjoint("xX"))

    words = _WORD.findall(line, 0, 1000)
    if len(line) >= 1000:
        words = words[:-1]  # The last may be cut short.
    if words and line.strip() == f"{words[0]}:":
        return True
    if len(words) > 1 and set(line).isdisjoint(":=") and all(word.lower() in WORDS for word in words):
        return False
    return any(map(is_word, words)) or bool(_COLUMN_NAMES.fullmatch(line))


def _past_notes(lines: list[str], inwards: range, walls: str) -> int:
    """Skip short notes outside the border that hold no word, such as `No 7` or `RRDD`."""
    walls, cells = (
        walls or WALLS.replace("x", ""),
        set(FLOORS + TRAILS + STARTS + GOALS + PADDING + "Ll^v<>|"),
    )
    nearby = inwards[: _MOST_NOTES + 1]
    border = next((n for n in nearby if sum(map(lines[n].count, walls)) * 2 > len(lines[n].strip())), None)
    if border is None:
        return inwards[0]
    notes = [number for number in nearby[: nearby.index(border)] if lines[number].strip()]
    is_note = (not (set(lines[n]) <= cells or _is_as_long(lines, n, border)) for n in notes)
    wall_free = set(walls).isdisjoint("".join(lines[number] for number in notes))
    return border if wall_free and all(is_note) else inwards[0]


def _above_trailer(lines: list[str], last: int) -> int:
    """The last row, where the first line counts the rows, and the ends or a closing `0 0` follow them."""
    if not _FEW_NUMBERS.fullmatch(lines[0]):
        return last
    for number in range(last, max(last - _MOST_NOTES, 0), -1):
        if not _FEW_NUMBERS.fullmatch(row := lines[number]):
            is_unlike_them = len(row.split()) > 4 or not _DIGIT.search(row)
            return number if is_unlike_them and str(number) in lines[0].split() else last
    return last


def _is_as_long(lines: list[str], number: int, other: int) -> bool:
    return other < len(lines) and len(lines[number].rstrip()) == len(lines[other].rstrip()) > 0


def _is_row_too(lines: list[str], number: int, neighbour: int) -> bool:
    if not 0 <= number < len(lines):
        return False
    line, row = lines[number].strip(), lines[neighbour].strip()
    separator = next((mark for mark in ",;\t" if mark in row), None)
    fields, cells = ([field.strip() for field in text.split(separator)] for text in (line, row))
    if len(fields) == len(cells) > 2:
        return sum(map((set(cells) - {""}).__contains__, fields)) * 2 > len(fields)
    if len(line) == len(row) + 1 > 5 and len(set(row)) > 1 and set(line[:-1]) <= set(row):
        return True  # with one stray symbol after it
    if not (row and _is_as_long(lines, number, neighbour)):
        return False
    framed = (line[0], line[-1]) == (row[0], row[-1]) and sum(map(str.isalpha, line)) * 2 < len(line)
    return (framed and " " not in line) or set(line) <= set(row) | set("SE")


def is_sparse_row(line: str, row: str) -> bool:
    """Is this a spreadsheet's row like `row`, with so many empty cells that it looks like a size?"""
    has_as_many_cells = any(line.count(mark) == row.count(mark) > 0 for mark in ",;\t")
    return has_as_many_cells and set(line) <= set(row + "123")


def _is_header(line: str, last_row: str) -> bool:
    """Is this a size or a comment, rather than a row of numbers or a ruler?"""
    if _COMMENT.fullmatch(line):
        return "#" not in last_row and last_row.lstrip()[:1].isdigit()
    if is_sparse_row(line, last_row):
        return False
    if size := _SIZE.fullmatch(line.strip(PADDING)):
        if size[2]:
            return not _TWO_CELLS.fullmatch(last_row)
        return len(size[1]) != len(last_row.strip(PADDING)) and not size[1].startswith("12345")
    # Contests add numbers of their own to the size.
    numbers, row = bare_numbers(line), last_row.strip(PADDING)
    if len(numbers) < 2 or re.search("[xX]", line):
        return False
    if not _DIGIT.search(row):
        return not re.search("[,;\t]", row)
    return len(re.split(r"[\s,;]+", row)) > len(numbers) + 1 or (row.isdigit() and len(row) > 2)
