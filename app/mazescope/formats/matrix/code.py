"""Lists of lists in Python, JSON, JavaScript, C or MATLAB. The code is never run."""

import re

from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.matrix.table import read_rows
from mazescope.formats.text.captions import title_from
from mazescope.formats.text.declarations import declared_in
from mazescope.formats.text.grid import read_block_text
from mazescope.formats.text.page import TextPage
from mazescope.formats.thin.layout import is_thin
from mazescope.formats.thin.rooms import read_thin
from mazescope.maze import MazeError

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_COMMENT = r"#[^\n]*+|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_CODE_OR_COMMENT = re.compile(rf"""(?:[^"'#/]++|{_STRING}|["']|/(?![/*]))++|({_COMMENT})""")

_FLAT = rf"""[\[{{(](?:[^\[\]{{}}()"']++|{_STRING})*+[\]}})]"""
_ROW = re.compile(rf"{_FLAT}|{_STRING}")
_ROWS = rf"(?:{_FLAT}[\s,;]*+)++"
_LIST_OF_ROWS = re.compile(rf"[\[{{(]\s*+({_ROWS}|(?:(?:{_STRING})[\s,]*+){{2,}}+)[\]}})]")
_BARE_ROWS = re.compile(rf"\A[^\[{{]*+({_ROWS})(?![\s\S]*?[\[\]{{}}])")

_OPENING = re.compile(r"""[\[{]\s*+(?:(?:#|//).*+\s*+)?(?:[\[{("']|\d++[,;\s])|\(\s*+\(\s*+\d""")
_NUMBERS = re.compile(r"[\[{] *+\d++, *+\d++, *+\d")
# Three lines of a maze drawn in symbols: then any list in the file is only a note on it.
_DRAWN = re.compile(r"(?:^[ \t]*+[#%X█+|*oS.][^\n,\[\]{}a-dh-nq-ru-z]{2,}+\n){3}", re.M)
_TOO_DEEP = re.compile(r"\[\s*+\[\s*+\[|\{\s*+\{\s*+\{|\(\s*+\(\s*+\(\s*+\(")
_NAMED = re.compile(r"(?:maze|grid|map|board|matrix|layout|labyrinth|level|dungeon)[^\n]*+\s*+\Z", re.I)
_IMPORT = re.compile(r"(?:import|from|include|using|package)\b|\W")
# What a language puts before a row, and Python's `list("#..#")`.
_CONSTRUCTOR = re.compile(
    r"new (?:\w{1,9} ?)?\[\](?= ?\{)|vec!|\b(?:\w{0,9}Of|List\.of|Arrays\.asList)(?=\()"
)
_LISTED = re.compile(rf"list\(({_STRING})\)")
_HEAD = 1 << 16


def is_lists(text: str) -> bool:
    head = _without_constructors(text[:_HEAD])
    return bool(_OPENING.search(head) and (_NUMBERS.search(head) or not _DRAWN.search(head)))


def read_lists(text: str, context: ReadContext) -> Draft:
    code, comments = _split_comments(_without_constructors(text))
    grid = _the_grid(code)
    spans = _row_spans(code, grid)
    texts = [code[start:end].replace("\n", " ") for start, end in spans]
    declared = declared_in(f"{code[: grid.start(1)]}\n{code[grid.end(1) :]}", comments)

    def locate(row: int, offset: int) -> tuple[int, int]:
        return _place(code, spans[row][0] + offset)

    if _is_of_strings(grid) and not re.fullmatch(r"[\d,; SE]*+", "".join(texts[:3])):
        line, column = locate(0, 0)
        page = TextPage(texts, range(line, line + len(texts)), column - 1)
        is_drawing = not context.options.wall and is_thin(page)
        draft = (read_thin if is_drawing else read_block_text)(page, context)
    else:
        draft = read_rows(texts, locate, context, declared)
    draft.starts += declared.starts
    draft.goals += declared.goals
    title = title_from(text[: grid.start(1)].lstrip().partition("\n")[0])
    draft.title = title if title and not _IMPORT.match(title) else None
    return draft


def _without_constructors(text: str) -> str:
    """Blank out constructors such as `new int[]`, keeping every offset."""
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


def _the_grid(code: str) -> re.Match[str]:
    if deep := _TOO_DEEP.search(code):
        raise _error_at(code, deep.start(), "the lists are nested too deeply: a maze is one list of rows")
    grids = _likeliest(code, _LIST_OF_ROWS) or _likeliest(code, _BARE_ROWS)
    if not grids:
        opening = _OPENING.search(code)
        cause = "expected rows written out in full, such as [[0, 1], [0, 0]], with every bracket closed"
        raise _error_at(code, opening.start() if opening else 0, cause)
    if len(grids) > 1:
        raise _error_at(code, grids[1].start(), "here is a second matrix: keep one maze in a file")
    if computed := re.compile(r"\s*+[*+]").match(code, grids[0].end()):
        raise _error_at(code, computed.end() - 1, "the list is computed, and code is never run: write it out")
    return grids[0]


def _likeliest(code: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """The lists that could be the maze, rather than its directions, goals or path."""
    grids = [grid for grid in pattern.finditer(code) if _could_be_rows(grid)]
    named = [grid for grid in grids if _NAMED.search(_before(grid))]
    not_pairs = [grid for grid in named or grids if len(re.findall(r"[^\s,]+", _first_row(grid))) != 2]
    if not_pairs or named:
        return not_pairs or named
    return grids if len(grids) == 1 and not _is_broken(code, grids[0]) else []


def _before(grid: re.Match[str]) -> str:
    return grid.string[max(grid.start() - 60, 0) : grid.start()].rstrip()


def _first_row(grid: re.Match[str]) -> str:
    row = _ROW.match(grid.string, grid.start(1))
    return row[0][1:-1][:200] if row else ""


def _is_of_strings(grid: re.Match[str]) -> bool:
    return grid.string[grid.start(1)] in "\"'"


def _could_be_rows(grid: re.Match[str]) -> bool:
    """Not a list of objects or of words, nor one row of a list that is never closed."""
    words = _is_of_strings(grid) and _before(grid) and re.fullmatch(r"[A-Za-z][a-z]*+|.", _first_row(grid))
    return not (words or ":" in _first_row(grid) or _before(grid).endswith(("[", "],", "},")))


def _is_broken(code: str, grid: re.Match[str]) -> bool:
    """Is this list of pairs all that is left of a file whose real matrix did not parse?"""
    return bool(re.search(r"[\[{]\s*+[\[{]", code[: grid.start()] + code[grid.end() :]))


def _row_spans(code: str, grid: re.Match[str]) -> list[tuple[int, int]]:
    spans = [(row.start() + 1, row.end() - 1) for row in _ROW.finditer(code, *grid.span(1))]
    if len(spans) == 1 and grid.re is _BARE_ROWS:
        # MATLAB has one pair of brackets, and ends a row with a semicolon or a line.
        spans = [row.span() for row in re.compile(r"[^\s;][^;\n]*+").finditer(code, *spans[0])]
        if len(spans) < 2:
            raise _error_at(code, grid.start(1), "this list is flat: a maze is a list of rows")
    return spans


def _place(code: str, offset: int) -> tuple[int, int]:
    return code.count("\n", 0, offset) + 1, offset - code.rfind("\n", 0, offset)


def _error_at(code: str, offset: int, cause: str) -> MazeError:
    return MazeError(cause, None, *_place(code, offset))
