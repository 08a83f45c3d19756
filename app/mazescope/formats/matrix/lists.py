"""Find the lists of rows in code by their brackets, and rank them by how likely each is to be the maze."""

import re
from dataclasses import dataclass
from functools import cached_property

from mazescope.formats.dialect import Place
from mazescope.maze import MazeError

Span = tuple[int, int]

STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
CELL = re.compile(rf"{STRING}|[^\s,;]++")
MAZE_NAME = re.compile(
    r"maze|grid|map|board|matrix|layout|lab[iy]r|laberint|level|dungeon|world|desc|walls", re.I
)
OTHER_NAME = re.compile(
    r"dir|move|delta|offset|neighbo|visit|seen|colou?r|path|route|solution|expected|^sol", re.I
)

_NAME_OF_CELLS = re.compile(r"wall|obstacle|goal|end|exit|start", re.I)
_FLAT = rf"""[\[{{(](?:[^\[\]{{}}()"']++|{STRING})*+[\]}})]"""
_ROW = re.compile(rf"{_FLAT}|{STRING}")
_ROWS = rf"(?:{_FLAT}[\s,;]*+)++"
_NESTED = re.compile(rf"[\[{{(]\s*+({_ROWS}|(?:(?:{STRING})[\s,]*+){{2,}}+)[\]}})]")
_BARE = re.compile(rf"\A[^\[{{]*+({_ROWS})(?![\s\S]*?[\[\]{{}}])")
# C lets an array of two dimensions go without its inner braces.
_FLAT_ARRAY = re.compile(r"(?=\[\w++\] ?\[)[^=;{]{1,60}+=\s*+(\{\s*+\d[\d\s,]*+\})")
_ZEROS = re.compile(r"[0\s,\[\]{}()]++")
_SAMPLE = 1 << 16


@dataclass(frozen=True)
class RowList:
    found: re.Match[str]
    """Its first group is the rows."""

    @property
    def start(self) -> int:
        return self.found.start(1)

    @property
    def end(self) -> int:
        return self.found.end(1)

    @property
    def lines(self) -> range:
        code = self.found.string
        first = self.start if self.found.re is _BARE else self.found.start()
        return range(place_in(code, first)[0], place_in(code, self.found.end() - 1)[0] + 1)

    @property
    def is_of_strings(self) -> bool:
        return self.found.string[self.start] in "\"'"

    @cached_property
    def _before(self) -> str:
        return self.found.string[max(self.found.start() - 60, 0) : self.found.start()].rstrip()

    @cached_property
    def _name(self) -> str:
        """The statement or key that the list is part of, up to the list. A caption or a bare call is none."""
        statement = re.split(r"""[\n;]|,(?= ?["'])""", self._before)[-1]
        is_argument = re.fullmatch(r"[\w. ]*+\(", statement)
        return statement if re.search(r"[=:(\]>]", statement) and not is_argument else ""

    @cached_property
    def _first_rows(self) -> list[str]:
        first = _ROW.match(self.found.string, self.start)
        rest = (
            _ROW.findall(self.found.string, first.end(), min(first.end() + _SAMPLE, self.end))
            if first
            else []
        )
        return [row[1:-1][:200] for row in [first[0] if first else "", *rest[:50]]]

    @property
    def is_named(self) -> bool:
        return bool(MAZE_NAME.search(self._name))

    @property
    def is_of_pairs(self) -> bool:
        return not self.is_of_strings and len(CELL.findall(self._first_rows[0])) == 2

    @property
    def could_be_rows(self) -> bool:
        """It is no list of objects, words, moves or cells, nor part of a deeper list."""
        if self.is_of_strings and self._before and not _are_rows(self._first_rows):
            return False
        is_named_otherwise = OTHER_NAME.search(self._name) and not self.is_named
        is_of_cells = self.is_of_pairs and _NAME_OF_CELLS.search(self._name[-20:])
        has_keys = not self.is_of_strings and ":" in re.sub(STRING, "", self._first_rows[0])
        return not (is_named_otherwise or is_of_cells or has_keys or self._before.endswith(("[", "],", "},")))

    @property
    def rank(self) -> tuple[bool, bool, bool]:
        """Higher for a maze's name, then for more than pairs, then for more than a table of visited cells."""
        return (
            self.is_named,
            not self.is_of_pairs,
            not _ZEROS.fullmatch(self.found.string, self.start, self.end),
        )

    @property
    def outranks_drawing(self) -> bool:
        """Beside a maze drawn in symbols, a small or flat list is only a note on it."""
        is_wide = len(CELL.findall(self._first_rows[0])) > 2
        return self.is_of_strings or (is_wide and len(self._first_rows) + self.is_named > 2)

    def spans(self, comments: str) -> list[Span]:
        """Where in the code the cells of each row are."""
        code = self.found.string
        if self.found.re is _FLAT_ARRAY:
            return self._rows_of_flat_array(comments)
        spans = [(row.start() + 1, row.end() - 1) for row in _ROW.finditer(code, self.start, self.end)]
        if len(spans) > 1 or self.found.re is _NESTED:
            return spans
        # MATLAB has one pair of brackets, and ends a row with a semicolon or a line.
        spans = [row.span() for row in re.compile(r"[^\s;][^;\n]*+").finditer(code, *spans[0])]
        if len(spans) < 2:
            raise error_at(code, self.start, "this list is flat: a maze is a list of rows")
        return spans

    def _rows_of_flat_array(self, comments: str) -> list[Span]:
        """The cells cut by the declared width, which may be a constant. A `#define` is among the comments."""
        code, width = self.found.string, self.found[0].partition("=")[0].rstrip("] ").rpartition("[")[2]
        constant = re.search(
            rf"\b{re.escape(width)}(?: ++| ?= ?)([0-9]++) *+(?:;|$)", f"{comments}\n{code}", re.M
        )
        width = constant[1] if constant and not width.isdecimal() else width
        columns = int(width) if re.fullmatch("[1-9][0-9]{0,7}", width) else 0
        if not columns or len(CELL.findall(code, self.start + 1, self.end - 1)) % columns:
            raise error_at(
                code, self.start, f"these cells do not fill rows of {width}: put each row in braces"
            )
        row = re.compile(rf"\d++(?:[\s,]++\d++){{{columns - 1}}}")
        return [found.span() for found in row.finditer(code, self.start, self.end)]


def likeliest_lists(code: str) -> list[RowList]:
    """The lists that share the best rank. Nameless pairs count only if the code has no other nested list."""
    for pattern in _NESTED, _BARE, _FLAT_ARRAY:
        lists = [rows for rows in map(RowList, pattern.finditer(code)) if rows.could_be_rows]
        best = max((rows.rank for rows in lists), default=None)
        if best and (any(best[:2]) or _is_alone(code, lists[0])):
            return [rows for rows in lists if rows.rank == best]
    return []


def _is_alone(code: str, rows: RowList) -> bool:
    return not re.search(r"[\[{]\s*+[\[{(]", code[: rows.found.start()] + code[rows.found.end() :])


def _are_rows(strings: list[str]) -> bool:
    """Whether these strings could be the rows of a maze, rather than words or messages."""
    lengths, symbols = list(map(len, strings)), set("".join(strings))
    are_words = len(set(lengths)) > 1 and all(re.fullmatch(r"[A-Za-z][a-z_]*+|.", text) for text in strings)
    is_even = sum(length * 4 >= max(lengths) * 3 for length in lengths) * 3 >= len(strings) * 2
    is_repetitive = len(symbols) * 2 <= max(sum(lengths), 8) and len(symbols - set("0123456789")) <= 30
    return max(lengths) > 1 and is_even and is_repetitive and not are_words


def place_in(code: str, offset: int) -> Place:
    return code.count("\n", 0, offset) + 1, offset - code.rfind("\n", 0, offset)


def error_at(code: str, offset: int, cause: str) -> MazeError:
    return MazeError(cause, None, *place_in(code, offset))
