"""Mazescope's own JSON: a 0/1 matrix that any program can use, and keys for all the rest."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from mazescope.formats.draft import Draft, ReadContext, check_cells
from mazescope.formats.extras import extra_keys, extra_lines
from mazescope.formats.native.text import check_version, saved_rules, version_for
from mazescope.formats.strings import positions_of, rows_of
from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.rules.statement import NO_RULES
from mazescope.maze.tiles import FLOOR, WALL

SIGNATURE = re.compile(r'"mazescope"\s*:')

_SPECIAL_TILES = {"letters": "L", "water": "W", "up": "^", "down": "v", "left": "<", "right": ">"}
_KEYS = {"mazescope", "maze", "start", "goals", "diagonal", "two_way", "walls", "costs", *_SPECIAL_TILES}
_KEYS |= {"rules", "lettering"}
_AS_BITS = bytes(tile == WALL for tile in range(256))
_AS_TILES = bytes.maketrans(b"\0\1", bytes([FLOOR, WALL]))


def json_text(maze: Maze) -> str:
    def matrix(cells: Sequence[int]) -> str:
        rows = (list(cells[first : first + maze.columns]) for first in range(0, len(cells), maze.columns))
        return "[\n" + ",\n".join(f"    {json.dumps(row, separators=(',', ':'))}" for row in rows) + "\n  ]"

    settings: dict[str, object] = {"mazescope": version_for(maze), "rules": str(maze.rules)}
    settings |= {"start": maze.start, "goals": maze.goals, "diagonal": maze.diagonal, "two_way": maze.two_way}
    for key, tile in _SPECIAL_TILES.items():
        settings[key] = positions_of(maze.tiles.decode(), tile, maze.columns)
    layers = {"maze": maze.tiles.translate(_AS_BITS), "walls": maze.walls, "costs": maze.costs}
    entries = [f'  "{key}": {json.dumps(value)}' for key, value in settings.items() if value]
    entries += [f'  "{key}": {matrix(cells)}' for key, cells in layers.items() if cells]
    if maze.letters and maze.rules.letter_rule:
        rows = rows_of(maze.letters.replace(b"\0", b".").decode(), maze.columns)
        entries.append('  "lettering": [\n' + ",\n".join(f'    "{row}"' for row in rows) + "\n  ]")
    return "{\n" + ",\n".join(entries) + "\n}\n"


def read_json(text: str, context: ReadContext) -> Draft:
    record, end = _parsed(text)
    context.extras += extra_keys(key for key in record if key not in _KEYS)
    context.extras += extra_lines(text[: text.find("{")], "above") + extra_lines(text[end:], "under")
    check_version(record.get("mazescope"))
    grid = record.get("maze")
    if not (isinstance(grid, list) and grid and isinstance(grid[0], list) and grid[0]):
        raise MazeError('"maze" must be a list of rows')
    draft = Draft(len(grid), len(grid[0]), b"")
    check_cells(draft.rows, draft.columns)
    tiles = bytearray(_layer(record, "maze", draft, range(2))).translate(_AS_TILES)
    for key, tile in _SPECIAL_TILES.items():
        for row, column in _cells(record.get(key, []), key, draft):
            tiles[row * draft.columns + column] = ord(tile)
    draft.tiles = bytes(tiles)
    draft.starts = _cells([record["start"]] if "start" in record else [], "start", draft)
    draft.goals = _cells(record.get("goals", []), "goals", draft)
    draft.diagonal, draft.two_way = record.get("diagonal") is True, record.get("two_way") is True
    if "walls" in record:
        draft.walls, draft.doors = bytes(_layer(record, "walls", draft, range(4))), b""
    if "costs" in record:
        draft.costs = list(_layer(record, "costs", draft, range(1, 10**100)))
    _read_rules(record, draft, context)
    return draft


def _read_rules(record: dict[str, Any], draft: Draft, context: ReadContext) -> None:
    if not isinstance(text := record.get("rules", ""), str):
        raise MazeError('"rules" must be text, such as "turn=10 facing=R"')
    rules = saved_rules(text, context) if text else NO_RULES
    if "lettering" in record:
        if not (rules.letter_rule or context.rules.letter_rule):
            raise MazeError('"lettering" needs keys, portals or climb among the "rules"')
        draft.letters = _letters(record["lettering"], draft)


def _letters(rows: object, draft: Draft) -> bytes:
    pattern = re.compile(f"[.A-Za-z]{{{draft.columns}}}")
    if not (
        isinstance(rows, list)
        and len(rows) == draft.rows
        and all(isinstance(row, str) and pattern.fullmatch(row) for row in rows)
    ):
        raise MazeError(f'"lettering" must be {draft.rows} strings, each of {draft.columns} letters or dots')
    return "".join(rows).replace(".", "\0").encode()


def _parsed(text: str) -> tuple[dict[str, Any], int]:
    """The object, and where in the text it ends."""
    try:
        return json.JSONDecoder().raw_decode(text, text.find("{"))
    except json.JSONDecodeError as error:
        raise MazeError(f"this is not JSON: {error.msg.lower()}", None, error.lineno, error.colno) from None
    except (RecursionError, ValueError):
        raise MazeError("the lists are nested too deeply, or a number is too long") from None


def _layer(record: dict[str, Any], key: str, draft: Draft, allowed: range) -> Iterator[int]:
    """The cells of a matrix, in reading order."""
    rows = record[key]
    if not isinstance(rows, list) or len(rows) != draft.rows:
        raise MazeError(f'"{key}" must have {draft.rows} rows')
    for number, row in enumerate(rows):
        whole = isinstance(row, list) and len(row) == draft.columns and set(map(type, row)) == {int}
        if not whole or not all(value in allowed for value in set(row)):
            raise MazeError(f'row {number} of "{key}" is not {draft.columns} whole numbers in range')
    return chain.from_iterable(rows)


def _cells(pairs: object, key: str, draft: Draft) -> list[Position]:
    def is_cell(pair: object) -> bool:
        if not isinstance(pair, list) or list(map(type, pair)) != [int, int]:
            return False
        return pair[0] in range(draft.rows) and pair[1] in range(draft.columns)

    if not isinstance(pairs, list) or not all(map(is_cell, pairs)):
        raise MazeError(f'"{key}" must give cells of the maze as [row, column]')
    return [(row, column) for row, column in pairs]
