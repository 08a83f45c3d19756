"""Lists of lists in Python, JSON, JavaScript, C or MATLAB. They are matched as text, and never run."""

import re
from dataclasses import replace

from mazescope.formats.blocktext import read_block_text
from mazescope.formats.declarations import declared_in
from mazescope.formats.draft import Context, Draft
from mazescope.formats.page import Page, title_from
from mazescope.formats.table import read_rows
from mazescope.maze import MazeError

_STRING = r""""[^"\n]*+"|'[^'\n]*+'"""
_CODE_OR_COMMENT = re.compile(
    rf"""(?:[^"'#/]++|{_STRING}|["']|/(?![/*]))++|(#[^\n]*+|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)"""
)
_FLAT = rf"""[\[{{(](?:[^\[\]{{}}()"']++|{_STRING})*+[\]}})]"""
_ROW = re.compile(rf"{_FLAT}|{_STRING}")
_GRIDS = [
    re.compile(rf"[\[{{(]\s*+((?:{_FLAT}[\s,;]*+)++|(?:(?:{_STRING})[\s,]*+){{2,}}+)[\]}})]"),
    re.compile(rf"\A[^\[{{]*+((?:{_FLAT}[\s,;]*+)++)(?![\s\S]*?[\[\]{{}}])"),
]
_OPENING = re.compile(r"""[\[{]\s*+(?:(?:#|//).*+\s*+)?(?:[\[{("']|\d++[,;\s])|\(\s*+\(\s*+\d""")
_DRAWN = re.compile(r"(?:^[ \t]*+[#%X█+|*oS.][^\n,\[\]{}a-dh-nq-ru-z]{2,}+\n){3}", re.M)
_TOO_DEEP = re.compile(r"\[\s*+\[\s*+\[|\{\s*+\{\s*+\{|\(\s*+\(\s*+\(\s*+\(")
_NAMED = re.compile(r"(?:maze|grid|map|board|matrix|layout|labyrinth|level|dungeon)[^\n]*+\s*+\Z", re.I)
_HEAD = 1 << 16


def is_lists(text: str) -> bool:
    head = text[:_HEAD]
    return (
        ("[" in head or "{" in head or "(" in head)
        and bool(_OPENING.search(head))
        and not _DRAWN.search(head)
    )


def read_lists(text: str, context: Context) -> Draft:
    code, comments = _split_comments(text)
    if deep := _TOO_DEEP.search(code):
        raise _error_at(code, deep.start(), "the lists are nested too deeply: a maze is one list of rows")
    grid = _the_grid(code)
    if computed := re.compile(r"\s*+[*+]").match(code, grid.end()):
        raise _error_at(code, computed.end() - 1, "the list is computed, and code is never run: write it out")
    spans = _row_spans(code, grid)
    texts = [code[start:end].replace("\n", " ") for start, end in spans]
    declared = declared_in(f"{code[: grid.start(1)]}\n{code[grid.end(1) :]}", comments)

    def locate(row: int, offset: int) -> tuple[int, int]:
        return _place(code, spans[min(row, len(spans) - 1)][0] + offset)

    if code[grid.start(1)] in "\"'" and not re.fullmatch(r"[\d,; SE]*+", "".join(texts[:3])):
        line, column = locate(0, 0)
        draft = read_block_text(Page(texts, range(line, line + len(texts)), column - 1), context)
    else:
        draft = read_rows(texts, locate, context, declared)
    title = title_from(text[: grid.start(1)].lstrip().partition("\n")[0])
    title = title if title and re.match(r"(?!import |from |include)\w.*\w", title) else None
    return replace(
        draft, starts=draft.starts + declared.starts, goals=draft.goals + declared.goals, title=title
    )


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
    """The one list of rows that is the maze, among lists of directions, goals or path cells."""
    for pattern in _GRIDS:
        grids = [grid for grid in pattern.finditer(code) if _could_be_rows(code, grid)]
        named = [grid for grid in grids if _NAMED.search(code[max(grid.start() - 60, 0) : grid.start()])]
        wide = [grid for grid in named or grids if len(re.findall(r"[^\s,]+", _first_row(code, grid))) != 2]
        grids = wide or named or (grids if len(grids) == 1 and not _is_broken(code, grids[0]) else [])
        if len(grids) > 1:
            raise _error_at(code, grids[1].start(), "here is a second matrix: keep one maze in a file")
        if grids:
            return grids[0]
    opening = _OPENING.search(code)
    cause = "expected a list of rows written out in full, such as [[0, 1], [0, 0]], with every bracket closed"
    raise _error_at(code, opening.start() if opening else 0, cause)


def _first_row(code: str, grid: re.Match[str]) -> str:
    row = _ROW.match(code, grid.start(1))
    return row[0][1:-1][:200] if row else ""


def _could_be_rows(code: str, grid: re.Match[str]) -> bool:
    """Not a call's argument list, an object, a list of words, or one row in a list that is not closed."""
    before = code[max(grid.start() - 200, 0) : grid.start()].rstrip()
    return (
        ":" not in _first_row(code, grid)
        and not before.endswith(("[", "],", "},"))
        and not (
            code[grid.start(1)] in "\"'"
            and re.fullmatch(r"[A-Za-z][a-z]*+|.", _first_row(code, grid))
            and before
        )
    )


def _is_broken(code: str, grid: re.Match[str]) -> bool:
    """Is this list of pairs all that is left of a file whose real matrix did not parse?"""
    return bool(re.search(r"[\[{]\s*+[\[{]", code[: grid.start()] + code[grid.end() :]))


def _row_spans(code: str, grid: re.Match[str]) -> list[tuple[int, int]]:
    spans = [(row.start() + 1, row.end() - 1) for row in _ROW.finditer(code, *grid.span(1))]
    if len(spans) == 1 and grid.re is _GRIDS[1]:
        # MATLAB has one pair of brackets, and ends a row with a semicolon or a line.
        spans = [row.span() for row in re.compile(r"[^\s;][^;\n]*+").finditer(code, *spans[0])]
        if len(spans) < 2:
            raise _error_at(code, grid.start(1), "this list is flat: a maze is a list of rows")
    return spans


def _place(code: str, offset: int) -> tuple[int, int]:
    return code.count("\n", 0, offset) + 1, offset - code.rfind("\n", 0, offset)


def _error_at(code: str, offset: int, cause: str) -> MazeError:
    return MazeError(cause, None, *_place(code, offset))
