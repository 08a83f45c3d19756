"""Read a list of rows in JSON or in source code of any language. The code is never run."""

import ast
import re
import warnings

from mazescope.formats.dialect import Place
from mazescope.formats.draft import Declarations, Draft, ReadContext, check_cells
from mazescope.formats.extras import extra_keys
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells, plain_digits
from mazescope.formats.matrix.lists import CELL, STRING, RowList, Span, error_at, likeliest_lists, place_in
from mazescope.formats.text.body import choose_lines
from mazescope.formats.text.declarations import declared_in, without_ends
from mazescope.formats.text.lines import title_from
from mazescope.formats.text.page import TextPage
from mazescope.maze.maze import MOST_CELLS

_LONG_STRING = r'''"""(?s:.*?)"""'''
_COMMENT = rf"#[^\n]*+|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|(?<!= )(?<![=(]){_LONG_STRING}"
_CODE_OR_COMMENT = re.compile(rf"""({_COMMENT})|[^"'#/]++|{_LONG_STRING}|{STRING}""")
# What a language puts before a row, and Python's `list("#..#")`.
_CONSTRUCTOR = re.compile(
    r"new (?:\w{1,9} ?)?\[\](?= ?\{)|vec!|\b(?:\w{0,9}Of|List\.of|Arrays\.asList)(?=\()"
)
_LISTED = re.compile(rf"list\(({STRING})\)")
_OPENING = re.compile(r"""[\[{]\s*+(?:(?:#|//).*+\s*+)?(?:[\[{("']|\d++[,;\s])|\(\s*+\(\s*+\d""")
# Three lines of a maze drawn in symbols, or a long string that is called one.
_DRAWN = re.compile(
    r"""(?:^[ \t]*+[#%X█+|*oS.][^\n,\[\]{}a-dh-nq-ru-z]{2,}+\n){3}"""
    r"""|(?i:maze|grid|map)\w*+ ?= ?r?(?:\"{3}|'{3})(?!\s*+\[)""",
    re.M,
)
_TOO_DEEP = re.compile(r"\[\s*+\[\s*+\[|\{\s*+\{\s*+\{|\(\s*+\(\s*+\(\s*+\(")
_CONSTANT = re.compile(rf"\b([^\W\d]\w*+) ?= ?(-?\d++|{STRING}) *+(?:;|$)", re.M)
_KEY = re.compile(r"""["']?+\b(\w++)["']?+\s*+:(?!\s*+\{)""")
_IMPORT = re.compile(r"(?:import|from|include|using|package)\b|\W")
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
    lists = likeliest_lists(code)
    if _DRAWN.search(head) and not any(each.outranks_drawing for each in lists):
        return None
    rows = _first_list(code, lists, context)
    before, after = code[: rows.start], code[rows.end :]
    context.extras += extras_round_list(before, after, comments)
    declared = declared_in(f"{before}\n{code[rows.end : lists[1].start] if lists[1:] else after}", comments)
    spans, title = rows.spans(comments), _title_above(text[: min(rows.start, _HEAD)])
    if rows.is_of_strings:
        line, column = place_in(code, spans[0][0])
        strings = [_unquoted(code[start - 1 : end + 1]).rstrip("\n") for start, end in spans]
        return TextPage(strings, range(line, line + len(strings)), column - 1, title, declared, strings)
    if not context.dialect.format.is_given:
        context.dialect.format.usual("json" if _is_json(code, before, comments) else "matrix")
    draft = _read_rows(code, spans, dict(_CONSTANT.findall(before)), declared, context)
    draft.title = title
    return draft


def _first_list(code: str, lists: list[RowList], context: ReadContext) -> RowList:
    """The list to read, whose lines the dialect is told."""
    if not lists and (deep := _TOO_DEEP.search(code)):
        raise error_at(code, deep.start(), "the lists are nested too deeply: a maze is one list of rows")
    if not lists:
        opening = _OPENING.search(code)
        cause = "expected rows written out in full, such as [[0, 1], [0, 0]], with every bracket closed"
        raise error_at(code, opening.start() if opening else 0, cause)
    if computed := re.compile(r" *+[*+]").match(code, lists[0].found.end()):
        raise error_at(code, computed.end() - 1, "the list is computed, and code is never run: write it out")
    mazes = [each.lines for each in lists[:100]]
    if mazes[1:] and (mazes[1][0] in mazes[0] or context.dialect.lines.is_given):
        raise error_at(code, lists[1].found.start(), _SECOND_MATRIX)
    choose_lines(mazes, context.dialect)
    return lists[0]


def _is_json(code: str, before: str, comments: str) -> bool:
    is_one_value = re.fullmatch(r"""\s*+(?:\[|\{\s*+".*)\s*+""", before, re.S)
    return bool(is_one_value) and "," in code and "'" not in code and not comments


def extras_round_list(before: str, after: str, comments: str) -> list[str]:
    """What a program or a JSON document holds besides its list of rows."""
    extras = ["the comments"] if comments.strip() else []
    if before.lstrip().startswith("{") and (keys := _KEY.findall(without_ends(before))):
        return (
            extra_keys(keys[:-1] + _KEY.findall(without_ends(after))) + extras
        )  # The last key is the list's.
    return ["the text round the maze", *extras] if re.search(r"\w", before + after) else extras


def _title_above(code: str) -> str | None:
    """The first line, if it is words."""
    title = title_from(code.lstrip().partition("\n")[0])
    return title if title and not _IMPORT.match(title) else None


def _read_rows(
    code: str, spans: list[Span], constants: dict[str, str], declared: Declarations, context: ReadContext
) -> Draft:
    def locate(row: int, column: int) -> Place:
        offsets = [cell.start() for cell in CELL.finditer(code, *spans[row])]
        return place_in(code, offsets[column] if column < len(offsets) else spans[row][1])

    def spelt_out(number: int) -> str:
        cells = [_unquoted(constants.get(cell, cell)) for cell in CELL.findall(code, *spans[number])]
        return codes.row_of(list(cells[0]) if len(cells) == 1 else cells, number, locate)

    codes, rows, count = CellCodes(), [], 0
    for number, (start, end) in enumerate(context.with_progress(spans)):
        rows.append(plain_digits(code[start:end], ",") or spelt_out(number))
        if (count := count + len(rows[-1])) > MOST_CELLS:
            check_cells(len(spans), count // len(rows) + 1)
    return draft_of_cells(rows, codes, declared, locate, context)


def _unquoted(cell: str) -> str:
    """The text of a string literal, with its escapes decoded. Anything else is returned as it is."""
    if len(cell) < 2 or cell[0] + cell[-1] not in ('""', "''"):
        return cell
    if "\\" not in cell:
        return cell[1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):
            # JSON writes an emoji as two surrogates, which UTF-16 joins.
            return str(ast.literal_eval(cell)).encode("utf-16", "surrogatepass").decode("utf-16")
    except (SyntaxError, ValueError):
        return cell[1:-1]


def _without_constructors(text: str) -> str:
    """The text with constructors such as `new int[]` and line continuations blanked, keeping every offset."""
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
        return re.sub(r"[^\n]", " ", found[1])

    has_comments = any(map(text.__contains__, ("#", "/", '"""')))
    return _CODE_OR_COMMENT.sub(blanked, text) if has_comments else text, "\n".join(comments)
