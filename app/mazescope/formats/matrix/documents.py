"""JSON and Python files, parsed by `json` and `ast`: find the maze among their values. Nothing is run."""

import ast
import json
import re
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from mazescope.formats.draft import Declarations, Draft, ReadContext, check_cells
from mazescope.formats.extras import extra_keys
from mazescope.formats.matrix.cells import CellCodes, draft_of_cells
from mazescope.formats.matrix.code import (
    MAZE_NAME,
    OTHER_NAME,
    are_rows,
    extras_in_code,
    locator_in,
    title_above,
)
from mazescope.formats.matrix.objects import draft_of_objects, rows_of_objects
from mazescope.formats.matrix.wall_list import (
    WALL_LIST_NAME,
    draft_of_wall_list,
    in_rows,
    is_part_of_wall_list,
    is_wall_list,
)
from mazescope.formats.text.declarations import declared_in, end_named
from mazescope.formats.text.page import TextPage
from mazescope.maze import MazeError

Entry = tuple[str, Any]
"""A value, and the key or variable that names it."""

# A longer file of plain rows is left to the bracket scanner, which needs a fraction of the memory.
_MOST_PYTHON, _MOST_JSON_ROWS = 1 << 18, 1 << 21
_JSON_OPENING = re.compile(r"(?:[^\n\[{=,]{0,200}+\n){0,5}\s*+(?=[\[{])")
_JSON_WORDS: dict[str, object] = {"true": True, "false": False, "null": None}
_WRAPPERS = {"list", "tuple", "set", "array", "asarray", "matrix", "tensor"}
_NOT_A_VALUE = SyntaxError, ValueError, TypeError, RecursionError, MemoryError


def draft_of_document(text: str, context: ReadContext) -> Draft | TextPage | None:
    """A draft, or a page for a list of strings. None unless the text parses and holds exactly one maze."""
    entries, format = _json_entries(text), "json"
    if entries is None:
        entries, format = _python_entries(text), "matrix"
    entries = [(name, in_rows(value, entries)) for name, value in entries]
    grids = _likeliest([(name, rows) for name, value in entries if (rows := _rows_in(name, value))])
    asked = context.dialect.format.value
    if is_wall_list(entries) and (
        asked in ("walls-rc", "walls-xy") or (not grids and asked in (None, "json", "matrix"))
    ):
        context.extras += _extras(text, [entry for entry in entries if not is_part_of_wall_list(entry[0])])
        return draft_of_wall_list(entries, context.dialect)
    if format == "json" and not grids and any(isinstance(value, dict) for _, value in entries):
        raise MazeError(
            "this JSON holds no maze in a form that is read: give rows of cells, as in [[0, 1], [0, 0]], "
            'or "rows", "columns" and a list of the cells that are "walls"'
        )
    if len(grids) != 1 or asked in ("walls-rc", "walls-xy"):
        return None
    maze_name, rows = grids[0]
    others = [(name, value) for name, value in entries if name != maze_name or not _rows_in(name, value)]
    context.extras += _extras(text, others)
    check_cells(len(rows), max(map(len, rows)))
    declared = _declared(entries, text if format == "matrix" else "")
    locate, title = locator_in(text), title_above(text)
    if isinstance(rows[0], str):
        line, column = locate(0, 0)
        return TextPage(rows, range(line, line + len(rows)), column - 1, title, declared, rows)
    if not asked:
        context.dialect.format.usual(format)
    if isinstance(rows[0][0], dict | list):
        return draft_of_objects(rows, declared, context)
    codes = CellCodes()
    cells = [
        codes.row_of(list(map(str, row)), n, locate) for n, row in enumerate(context.with_progress(rows))
    ]
    draft = draft_of_cells(cells, codes, declared, locate, context)
    draft.title = title
    return draft


def _extras(text: str, others: list[Entry]) -> list[str]:
    """What a document holds besides its maze, given the entries that are not the maze."""
    if not text.lstrip().startswith(("[", "{")) and _json_entries(text) is None:
        return extras_in_code(text)
    return extra_keys(name for name, value in others if _is_extra(name, value)) + extras_in_code(text)


def _is_extra(name: str, value: object) -> bool:
    if end_named(name):
        return isinstance(value, dict) and len(value) > 2  # more than a row and a column
    has_own_entries = len(list(islice(_flattened(name, value), 2))) > 1
    return not has_own_entries


def _json_entries(text: str) -> list[Entry] | None:
    """The values of a JSON document, which may have a title, a comment or a code fence round it."""
    opening = _JSON_OPENING.match(text)
    if not opening:
        return None
    if (
        len(text) > _MOST_JSON_ROWS
        and text.count("{") < 100
        and not re.search(f'"{WALL_LIST_NAME.pattern}"', text)
    ):
        return None
    try:
        document, end = json.JSONDecoder().raw_decode(text, opening.end())
        return None if re.search(r"[\d\[\]{}#]", text[end:]) else list(_flattened("", document))
    except _NOT_A_VALUE:
        return None


def _python_entries(text: str) -> list[Entry]:
    """The literal values that a program assigns, wherever it does so."""
    if len(text) > _MOST_PYTHON or not re.search(r"[\[(=]", text):
        return []
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
    except _NOT_A_VALUE:
        return []
    entries: list[Entry] = []
    constants = dict(_JSON_WORDS)  # JSON with a comma too many is still Python.
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            name = _name_of(node.targets[0])
        elif isinstance(node, ast.AnnAssign):
            name = _name_of(node.target)
        elif isinstance(node, ast.keyword):
            name = node.arg or ""
        elif not isinstance(node, ast.Expr | ast.Return):
            continue
        else:
            name = ""
        with suppress(*_NOT_A_VALUE):
            value = _literal(node.value, constants)
            entries += _flattened(name, value)
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant):
                constants.setdefault(name, value)
    return entries


def _name_of(node: ast.expr) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _literal(node: ast.expr | None, constants: dict[str, object]) -> Any:
    """As `ast.literal_eval`, but giving lists, and seeing through `np.array(...)` and constants."""
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return [_literal(item, constants) for item in node.elts]
    if isinstance(node, ast.Dict):
        return {
            str(_literal(key, constants)): _literal(value, constants)
            for key, value in zip(node.keys, node.values, strict=True)
        }
    if isinstance(node, ast.Call) and node.args and _name_of(node.func) in _WRAPPERS:
        return _literal(node.args[0], constants)
    if isinstance(node, ast.Name):
        return constants.get(node.id, node.id)
    if node is None:
        raise ValueError("no value")
    return ast.literal_eval(node)


def _flattened(name: str, value: object) -> Iterator[Entry]:
    yield name, value
    if isinstance(value, dict) and not end_named(name):
        for key, inner in value.items():
            yield from _flattened(key, inner)
    elif isinstance(value, list) and len(value) == 1 and isinstance(value[0], dict):
        yield from _flattened(name, value[0])


def _rows_in(name: str, value: object) -> list[Any] | None:
    """The value as rows of cells, if it could be a maze."""
    if end_named(name) or (OTHER_NAME.search(name) and not MAZE_NAME.search(name)):
        return None
    if isinstance(value, str) and MAZE_NAME.search(name) and "\n" in value.strip() and "[" not in value:
        value = textwrap.dedent(value).strip("\n").splitlines()
    if not isinstance(value, list) or not value:
        return None
    if all(isinstance(row, dict) and len(row) == 1 for row in value):
        value = [next(iter(row.values())) for row in value]
    if all(isinstance(row, dict) for row in value):
        return rows_of_objects(value)
    if all(isinstance(row, list) and len(row) == 1 and len(str(row[0])) > 2 for row in value):
        value = [row[0] for row in value]
    if all(isinstance(row, str) for row in value):
        return value if len(value) > 1 and are_rows(value) else None
    if not all(isinstance(row, list) and row for row in value):
        return None
    first = value[0][0]
    if isinstance(first, list) and len(first) != 4:
        return None
    is_pairs = len(value[0]) == 2 and not isinstance(first, dict)
    return None if is_pairs and WALL_LIST_NAME.fullmatch(name) else value


def _likeliest(grids: list[Entry]) -> list[Entry]:
    """Those with a maze's name, if any, and not blank or lists of pairs, if there are others."""
    named = [(name, rows) for name, rows in grids if MAZE_NAME.search(name)]
    not_pairs = [(name, rows) for name, rows in named or grids if len(rows[0]) != 2]
    return [(name, rows) for name, rows in not_pairs if not _is_blank(rows)] or not_pairs or named


def _is_blank(rows: list[Any]) -> bool:
    """Is every cell the same, as in a table for the visited cells or the solution?"""
    return all(cell == rows[0][0] for row in rows for cell in row)


def _declared(entries: list[Entry], python: str) -> Declarations:
    """The ends and roles in the short values, or in the code and comments of a Python file."""
    if python:
        comments = re.findall(r"""(?m)(?:^|\s)#[^\n"']*+$""", python)
        return declared_in(re.sub(r"""(?m)(?:^|\s)#[^\n"']*+$""", "", python), "\n".join(comments))
    short = [
        (name, value) for name, value in entries if not isinstance(value, list | dict) or end_named(name)
    ]
    declared = declared_in("\n".join(f"{name} = {json.dumps(value)[:100_000]}" for name, value in short))
    found = {"start": declared.starts, "goal": declared.goals}
    for name, value in short:
        if (end := end_named(name)) and value is not None and not found[end]:
            declared.unread.append(end)
    if not (declared.starts or declared.goals):
        lists = (value for _, value in entries if isinstance(value, list) and len(value) == 2)
        declared.unnamed = [(a, b) for a, b in lists if type(a) is type(b) is int]
    return declared
