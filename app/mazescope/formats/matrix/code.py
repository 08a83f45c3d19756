"""Find a list of rows in source code of any language, by its brackets. The code is never run."""

import ast
import re
import warnings

from mazescope.formats.dialect import Place
from mazescope.formats.draft import Declarations, Draft, Locator, ReadContext, check_cells
from mazescope.formats.extras import extra_keys
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells
from mazescope.formats.matrix.table import plain_digits
from mazescope.formats.text.body import doubt_which_maze
from mazescope.formats.text.captions import title_from
from mazescope.formats.text.declarations import declared_in, end_named
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

_STRING = r""""(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'"""
_COMMENT = r"#[^\n]*+|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_CODE_OR_COMMENT = re.compile(rf"""(?:[^"'#/]++|{_STRING}|["']|/(?![/*]))++|({_COMMENT})""")

_FLAT = rf"""[\[{{(](?:[^\[\]{{}}()"']++|{_STRING})*+[\]}})]"""
_ROW = re.compile(rf"{_FLAT}|{_STRING}")
_ROWS = rf"(?:{_FLAT}[\s,;]*+)++"
_LIST_OF_ROWS = re.compile(rf"[\[{{(]\s*+({_ROWS}|(?:(?:{_STRING})[\s,]*+){{2,}}+)[\]}})]")
_BARE_ROWS = re.compile(rf"\A[^\[{{]*+({_ROWS})(?![\s\S]*?[\[\]{{}}])")
# C lets an array of two dimensions go without its inner braces.
_FLAT_ARRAY = re.compile(r"(?=\[\w++\] ?\[)[^=;{]{1,60}+=\s*+(\{\s*+\d[\d\s,]*+\})")

_OPENING = re.compile(r"""[\[{]\s*+(?:(?:#|//).*+\s*+)?(?:[\[{("']|\d++[,;\s])|\(\s*+\(\s*+\d""")

# Three lines of a maze drawn in symbols: then any list in the file is only a note on it.
_DRAWN = re.compile(r"(?:^[ \t]*+[#%X█+|*oS.][^\n,\[\]{}a-dh-nq-ru-z]{2,}+\n){3}", re.M)
_TOO_DEEP = re.compile(r"\[\s*+\[\s*+\[|\{\s*+\{\s*+\{|\(\s*+\(\s*+\(\s*+\(")
MAZE_NAME = re.compile(
    r"maze|grid|map|board|matrix|layout|lab[iy]r|laberint|level|dungeon|world|desc|walls", re.I
)
OTHER_NAME = re.compile(
    r"dir|move|delta|offset|neighbo|visit|seen|colou?r|path|route|solution|expected|^sol", re.I
)
_CELL = re.compile(rf"{_STRING}|[^\s,;]++")
# A table for the visited cells or the solution.
_ZEROS = re.compile(r"[0\s,\[\]{}()]++")
_KEY = re.compile(r"""["']?+\b(\w++)["']?+\s*+:""")
_IMPORT = re.compile(r"(?:import|from|include|using|package)\b|\W")
# What a language puts before a row, and Python's `list("#..#")`.
_CONSTRUCTOR = re.compile(
    r"new (?:\w{1,9} ?)?\[\](?= ?\{)|vec!|\b(?:\w{0,9}Of|List\.of|Arrays\.asList)(?=\()"
)
_LISTED = re.compile(rf"list\(({_STRING})\)")
_HEAD = 1 << 16
_SECOND_MATRIX = (
    "here is a second matrix: if it is another maze, keep one in a file. "
    "A maze that takes several matrices is not read in this form"
)


def list_in_code(text: str, context: ReadContext) -> Draft | TextPage | None:
    """A draft from a list of lists, or a page from a list of strings. None if the maze is not in a list."""
    head = _without_constructors(text[:_HEAD])
    if not _OPENING.search(head):
        return None
    code, comments = _split_comments(_without_constructors(text))
    is_drawn = bool(_DRAWN.search(head))
    grids = _likeliest(code, _LIST_OF_ROWS) or _likeliest(code, _BARE_ROWS) or _likeliest(code, _FLAT_ARRAY)
    if is_drawn and not any(map(_outranks_drawing, grids)):
        return None
    grid, dialect = _first_grid(code, grids), context.dialect
    spans = _row_spans(code, grid, comments)
    mazes = [range(_place(code, each.start())[0], _place(code, each.end())[0] + 1) for each in grids[:100]]
    dialect.lines.usual(mazes[0])
    if len(grids) > 1:
        if mazes[1][0] in mazes[0] or dialect.lines.is_given:
            raise _error_at(code, grids[1].start(), _SECOND_MATRIX)
        doubt_which_maze(mazes, dialect)
    context.extras += extras_round_list(code[: grid.start(1)], code[grid.end(1) :], comments)
    after = code[grid.end(1) : grids[1].start() if grids[1:] else None]
    declared, title = (
        declared_in(f"{code[: grid.start(1)]}\n{after}", comments),
        title_above(text[: grid.start(1)]),
    )
    if _is_of_strings(grid):
        line, column = _place(code, spans[0][0])
        rows = [_unquoted(code[start - 1 : end + 1]).rstrip("\n") for start, end in spans]
        return TextPage(rows, range(line, line + len(rows)), column - 1, title, declared, rows)
    draft = _read_rows(code, spans, declared, context)
    draft.title = title
    return draft


def extras_round_list(before: str, after: str, comments: str) -> list[str]:
    """What a program, or JSON that was not parsed, holds besides its list of rows."""
    extras = ["the comments"] if comments.strip() else []
    if before.lstrip().startswith("{") and (keys := _KEY.findall(before)):
        others = keys[:-1] + _KEY.findall(after)  # The last key before the list is its own.
        return extra_keys(key for key in others if not end_named(key)) + extras
    if re.search(r"\w", before + after):
        return ["the text round the maze", *extras]
    return extras


def extras_in_code(text: str) -> list[str]:
    """The code and comments of a text in which a parser has found the maze."""
    code, comments = _split_comments(text)
    extras = ["the comments"] if comments.strip() else []
    is_one_value = re.fullmatch(r"\s*+[\[{(].*[\]})][\s;,]*+", code, re.S)
    return extras if is_one_value else ["the text round the maze", *extras]


def title_above(code: str) -> str | None:
    """The first line, if it is words."""
    title = title_from(code[:_HEAD].lstrip().partition("\n")[0])
    return title if title and not _IMPORT.match(title) else None


def locator_in(text: str) -> Locator:
    """Locate the cells of a matrix that a parser has read. The text is searched only if that is needed."""

    def locate(row: int, column: int) -> Place:
        code = _split_comments(_without_constructors(text))[0]
        grids = _likeliest(code, _LIST_OF_ROWS)
        spans = _row_spans(code, grids[0]) if len(grids) == 1 else []
        if row >= len(spans):
            return _place(code, max(code.find("["), 0))
        if _is_of_strings(grids[0]):
            return _place(code, spans[row][0] + column)
        return _place_of_cell(code, spans[row], column)

    return locate


def _place_of_cell(code: str, span: tuple[int, int], column: int) -> Place:
    offsets = [cell.start() for cell in _CELL.finditer(code, *span)]
    return _place(code, offsets[column] if column < len(offsets) else span[1])


def _read_rows(
    code: str, spans: list[tuple[int, int]], declared: Declarations, context: ReadContext
) -> Draft:
    def locate(row: int, column: int) -> Place:
        return _place_of_cell(code, spans[row], column)

    codes, rows, count = CellCodes(), [], 0
    for number, (start, end) in enumerate(context.with_progress(spans)):
        row = plain_digits(code[start:end], ",")
        if not row:
            cells = [_unquoted(cell) for cell in _CELL.findall(code, start, end)]
            row = codes.row_of(list(cells[0]) if len(cells) == 1 else cells, number, locate)
        rows.append(row)
        if (count := count + len(row)) > MOST_CELLS:
            check_cells(len(spans), count // len(rows) + 1)
    if context.dialect.format.value in (None, "json"):
        context.dialect.format.usual("matrix")
    return draft_of_cells(rows, codes, declared, locate, context)


def _unquoted(cell: str) -> str:
    """The text of a string literal, with its escapes decoded. Anything else is returned as it is."""
    if len(cell) < 2 or cell[0] not in "\"'" or cell[-1] != cell[0]:
        return cell
    if "\\" not in cell:
        return cell[1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):
            return str(ast.literal_eval(cell))
    except (SyntaxError, ValueError):
        return cell[1:-1]


def _without_constructors(text: str) -> str:
    """Blank out constructors such as `new int[]` and line continuations, keeping every offset."""
    text = text.replace("\\\n", " \n")
    if _CONSTRUCTOR.search(text, 0, _HEAD):
        text = _CONSTRUCTOR.sub(lambda found: " " * len(found[0]), text)
    return _LISTED.sub(r"     \1 ", text)


def _split_comments(text: str) -> tuple[str, str]:
    """The code with its comments blanked, so that everything keeps its place; and the comments."""
    comments = []

    def blanked(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        comments.append(found[1])
        return "\n".join(" " * len(line) for line in found[1].split("\n"))

    return _CODE_OR_COMMENT.sub(blanked, text) if "#" in text or "/" in text else text, "\n".join(comments)


def _outranks_drawing(grid: re.Match[str]) -> bool:
    """Beside a maze drawn in symbols, a small or flat list is only a note on it."""
    if _is_of_strings(grid):
        return True
    rows = _ROW.findall(grid[1][:_HEAD])
    return len(_CELL.findall(_first_row(grid))) > 2 and len(rows) > (1 if _is_named(grid) else 2)


def _first_grid(code: str, grids: list[re.Match[str]]) -> re.Match[str]:
    if not grids and (deep := _TOO_DEEP.search(code)):
        raise _error_at(code, deep.start(), "the lists are nested too deeply: a maze is one list of rows")
    if not grids:
        opening = _OPENING.search(code)
        cause = "expected rows written out in full, such as [[0, 1], [0, 0]], with every bracket closed"
        raise _error_at(code, opening.start() if opening else 0, cause)
    if computed := re.compile(r" *+[*+]").match(code, grids[0].end()):
        raise _error_at(code, computed.end() - 1, "the list is computed, and code is never run: write it out")
    return grids[0]


def _likeliest(code: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """The lists that could be the maze, rather than its directions, goals or path."""
    grids = [grid for grid in pattern.finditer(code) if _could_be_rows(grid)]
    named = [grid for grid in grids if _is_named(grid)]
    not_pairs = [
        grid for grid in named or grids if _is_of_strings(grid) or len(_CELL.findall(_first_row(grid))) != 2
    ]
    if not_pairs or named:
        return [grid for grid in not_pairs if not _ZEROS.fullmatch(grid[1])] or not_pairs or named
    return grids if len(grids) == 1 and not _is_broken(code, grids[0]) else []


def _name_before(grid: re.Match[str]) -> str:
    """The statement that the list is part of, up to the list. A caption or a bare call is no name."""
    statement = _before(grid).rpartition("\n")[2].rpartition(";")[2]
    is_argument = re.fullmatch(r"[\w. ]*+\(", statement)
    return statement if re.search(r"[=:(\]>]", statement) and not is_argument else ""


def _is_named(grid: re.Match[str]) -> bool:
    return bool(MAZE_NAME.search(_name_before(grid)))


def _before(grid: re.Match[str]) -> str:
    return grid.string[max(grid.start() - 60, 0) : grid.start()].rstrip()


def _first_row(grid: re.Match[str]) -> str:
    row = _ROW.match(grid.string, grid.start(1))
    return row[0][1:-1][:200] if row else ""


def _is_of_strings(grid: re.Match[str]) -> bool:
    return grid.string[grid.start(1)] in "\"'"


def _could_be_rows(grid: re.Match[str]) -> bool:
    """Not a list of objects, words or moves, nor one row of a list that is never closed."""
    if (
        _is_of_strings(grid)
        and _before(grid)
        and not are_rows([row[1:-1] for row in _ROW.findall(grid[1][:_HEAD])])
    ):
        return False
    if OTHER_NAME.search(_name_before(grid)) and not _is_named(grid):
        return False
    if re.search("(?i)wall|obstacle", _name_before(grid)[-20:]) and len(_CELL.findall(_first_row(grid))) == 2:
        return False
    has_keys = ":" in re.sub(_STRING, "", _first_row(grid)) and not _is_of_strings(grid)
    return not (has_keys or _before(grid).endswith(("[", "],", "},")))


def are_rows(strings: list[str]) -> bool:
    """Could these strings be the rows of a maze, rather than words or messages?"""
    sample = strings[:50]
    longest = max(map(len, sample), default=0)
    are_words = (
        all(re.fullmatch(r"[A-Za-z][a-z_]*+|.", text) for text in sample) and len(set(map(len, sample))) > 1
    )
    is_even = sum(len(text) * 4 >= longest * 3 for text in sample) * 3 >= len(sample) * 2
    symbols = set("".join(text[:200] for text in sample))
    is_repetitive = (
        len(symbols) * 2 <= max(sum(map(len, sample)), 8) and len(symbols - set("0123456789")) <= 30
    )
    return longest > 1 and is_even and is_repetitive and not are_words


def _is_broken(code: str, grid: re.Match[str]) -> bool:
    """Is this list of pairs all that is left of a file whose real matrix did not parse?"""
    return bool(re.search(r"[\[{]\s*+[\[{]", code[: grid.start()] + code[grid.end() :]))


def _row_spans(code: str, grid: re.Match[str], comments: str = "") -> list[tuple[int, int]]:
    if grid.re is _FLAT_ARRAY:
        return _rows_of_flat_array(code, grid, comments)
    spans = [(row.start() + 1, row.end() - 1) for row in _ROW.finditer(code, *grid.span(1))]
    if len(spans) == 1 and grid.re is _BARE_ROWS:
        # MATLAB has one pair of brackets, and ends a row with a semicolon or a line.
        spans = [row.span() for row in re.compile(r"[^\s;][^;\n]*+").finditer(code, *spans[0])]
        if len(spans) < 2:
            raise _error_at(code, grid.start(1), "this list is flat: a maze is a list of rows")
    return spans


def _rows_of_flat_array(code: str, grid: re.Match[str], comments: str) -> list[tuple[int, int]]:
    """Cut the cells by the declared width, which may be a constant of the same file."""
    width = grid[0].partition("=")[0].rstrip().removesuffix("]").rpartition("[")[2]
    # A `#define` is among the comments.
    definition = rf"\b{re.escape(width)}(?: ++| ?= ?)([0-9]++) *+(?:;|$)"
    constant = re.search(definition, f"{comments}\n{code}", re.M)
    width = width if width.isdecimal() or not constant else constant[1]
    columns = int(width) if re.fullmatch("[1-9][0-9]{0,7}", width) else 0
    if not columns or len(_CELL.findall(grid[1][1:-1])) % columns:
        raise _error_at(
            code, grid.start(1), f"these cells do not fill rows of {width}: put each row in braces"
        )
    row = re.compile(rf"\d++(?:[\s,]++\d++){{{columns - 1}}}")
    return [found.span() for found in row.finditer(code, *grid.span(1))]


def _place(code: str, offset: int) -> Place:
    return code.count("\n", 0, offset) + 1, offset - code.rfind("\n", 0, offset)


def _error_at(code: str, offset: int, cause: str) -> MazeError:
    return MazeError(cause, None, *_place(code, offset))
