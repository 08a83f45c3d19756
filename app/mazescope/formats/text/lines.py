"""What one line of a text looks like, and whether it fits among the rows beside it."""

import re
from enum import Enum, auto

from mazescope.formats.symbols.alphabet import ARROWS, FLOORS, GOALS, STARTS, WALLS, WORDS
from mazescope.maze.formatting import printable

PADDING = " \t,;"
SAMPLE = 200
"""So many characters of a line, or lines of a block, are enough to judge it."""
# Code fences, the quotes and brackets of a program, and a printed route.
FENCE = re.compile(
    r"""`{3,}|~{3,}|={3,}|\w{0,9} ?=? ?r?(?:\"{3}|'{3})\\?|[\])};]+|/\*+|\*+/|\(\d+, \d+\)(?:->.*)?"""
)

_RULE = re.compile(r"([-_*])(?: ?\1){2,}+")
_NUMBERS = re.compile(r"(?:-?(?:0|[1-9][0-9]{0,4}+)(?:\s*+[,;xX×]\s*+|\s++|\Z)){1,6}")
_SPACED = re.compile(r"\S(?: \S)++|(?!.*(\d)\1\1)-?\d++(?: ++-?\d++)++")
_WORD = re.compile(r"[^\W\d_]{2,}+")
_HEADING = re.compile(r"""[^\W\d_]{2,}+:|\d++x\d++\D.*|(?:[\s,;"]*+[A-Za-z_]++\d++(?=[\s,;"]|$)){2,}+"?""")
_CELL_LETTERS = set(STARTS + GOALS + "XxOoLlvH")
_MARKERS = "SE23"
_USUAL = set(WALLS + FLOORS + STARTS + GOALS + ARROWS)
_MOST_SYMBOLS = 10


class LineKind(Enum):
    BLANK = auto()
    ROW = auto()
    """Nothing shows it to be anything else."""
    NUMBERS = auto()
    RULE = auto()
    TEXT = auto()


def kind_of(line: str, letters: str) -> LineKind:
    """What the line is when it is seen alone. `letters` are known to be cells."""
    core = line.strip(PADDING).strip()[:SAMPLE]
    if not core:
        return LineKind.BLANK
    if _NUMBERS.fullmatch(core):
        return LineKind.NUMBERS
    if _RULE.fullmatch(core):
        return LineKind.RULE
    is_text = FENCE.fullmatch(core) or _HEADING.fullmatch(core) or _has_words(core, letters)
    return LineKind.TEXT if is_text else LineKind.ROW


def _has_words(line: str, letters: str) -> bool:
    words = _WORD.findall(line)
    if len(words) > 1 and {word.lower() for word in words} <= WORDS.keys() and not re.search("[:=]", line):
        return False  # These are cells that are spelt out.
    return any(_is_word(word, _CELL_LETTERS.union(letters)) for word in words)


def _is_word(word: str, cell_letters: set[str]) -> bool:
    letters = set(word)
    if len(letters) < (3 if word.isascii() else 2):
        return False
    is_spelt_as_one = word.istitle() or word.islower() or len(letters) > 4
    return not letters <= cell_letters or (is_spelt_as_one and letters.isdisjoint("xX"))


def bare_numbers(line: str) -> list[int]:
    """The numbers on a line that holds a few and nothing else."""
    core = line.strip(PADDING)
    return list(map(int, re.findall(r"-?[0-9]+", core))) if _NUMBERS.fullmatch(core) else []


def title_from(line: str) -> str | None:
    """A caption without its comment signs, unless it is a line of code."""
    title = line.strip(" \t#/*=-;%\"'")
    return printable(title) if title and not re.search(r"[=\[{]", title) else None


def has_written_floor(rows: list[str]) -> bool:
    """Whether the floor is a symbol. If it is spaces, an editor may have stripped some from a line's end."""
    symbols = set("".join(row[:SAMPLE] for row in rows[:SAMPLE])) - set(STARTS + GOALS)
    return len(symbols) > 1 and not any(" " in row for row in rows)


def _separator_in(line: str) -> str:
    marks = [mark for mark in ";,\t" if mark in (line.strip() or line)]
    return marks[0] if marks else " " * bool(_SPACED.fullmatch(line.strip()[: SAMPLE - 1].rstrip(" -")))


def cells_in(line: str, separator: str) -> list[str]:
    if not separator:
        return list(line.strip())
    return line.split() if separator == " " else [cell.strip() for cell in line.split(separator)]


def has_shape_of(line: str, row: str) -> bool:
    """Whether it is as long as the row, or is split as the row is into as many cells."""
    separator = _separator_in(row)
    if separator.strip(" "):
        return line.count(separator) == row.count(separator)
    return len(line.rstrip()) == len(row.rstrip()) or (
        separator == " " and len(line.split()) == len(row.split())
    )


def _share_known(line: str, rows: list[str], separator: str, known: str = "") -> float:
    """How many of the line's cells are in the rows too, or are `known`."""
    seen = set(known).union(*(cells_in(row[:SAMPLE], separator) for row in rows))
    cells = list(filter(str.strip, cells_in(line[:SAMPLE], separator)))
    return sum(map(seen.__contains__, cells)) / max(len(cells), 1)


def text_fits(line: str, rows: list[str]) -> bool:
    """Whether what looks like words is cells: many are in nearby rows of its shape, or nearly all in any."""
    if re.search(r"\w\w \w\w", line[:SAMPLE]) and len(set(line[:SAMPLE])) > _MOST_SYMBOLS:
        return False
    if alike := [row for row in rows if has_shape_of(line, row)]:
        return _share_known(line, alike, _separator_in(alike[0])) >= 1 / 3
    return line.strip().isalpha() and _share_known(line, rows, "") >= 0.75


def numbers_fit(line: str, rows: list[str]) -> bool:
    """Whether a few numbers are a row: they fill the widest row nearby, or much of it with its own cells."""
    widest = max(rows, key=lambda row: len(cells_in(row, _separator_in(row))), default=line)
    separator = _separator_in(widest)
    cells, width = cells_in(line, separator), len(cells_in(widest, separator))
    wide = [row for row in rows if len(row) * 2 > len(widest)] or [line]
    known = _share_known(line, wide, separator, _MARKERS if separator else "")
    filled, is_made_of_them = list(filter(None, cells)), set(line) <= set("".join(wide) + _MARKERS)
    if len(cells) != width:
        return (
            known == 1 and is_made_of_them and (len(cells) >= max(3, width / 2) or len(line) == len(widest))
        )
    are_numbers = all(cell.lstrip("-").isdigit() for cell in filled) and len(filled) >= min(3, width - 1)
    return are_numbers or (known >= 0.5 and (is_made_of_them or bool(separator)))


def rule_fits(line: str, rows: list[str]) -> bool:
    """Whether a rule is a wall or a floor: the rows use its symbol, or have sides that it joins."""
    symbols = set("".join(row[:SAMPLE] for row in rows))
    return not symbols.isdisjoint(line.strip()[0] + "|│+")


def belongs_with(line: str, rows: list[str]) -> bool:
    """Whether a line at the edge of some rows is one of them: it has their shape, or mostly their symbols."""
    symbols = set(line[:SAMPLE]) - set(PADDING)
    known = _USUAL.union(*(row[:SAMPLE] for row in rows))
    return len(symbols & known) * 2 > len(symbols) or any(has_shape_of(line, row) for row in rows)
