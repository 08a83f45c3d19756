"""Mazescope's own text, which holds any maze exactly: see assets/manual/saving.md."""

import re
from dataclasses import replace

from mazescope.formats.draft import Draft, ReadContext, check_cells, excerpt
from mazescope.formats.lattice import rooms_of
from mazescope.formats.strings import positions_of
from mazescope.formats.text.page import TextPage
from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import FLOOR

SIGNATURE = re.compile(r"^[ \t]*+mazescope +(\d{1,9})[ \t]*+\n", re.M)
VERSION = 1

_PLAIN_SYMBOLS = b"#.SEL^v<>23456789"
_WIDE_ROWS = [re.compile(rf"(?:#{{{width}}}|[.SE]{{{width}}})*+[^#]{{0,{width - 1}}}") for width in (2, 3)]

_SETTING = re.compile(r"(start|goal) +(\d{1,9}), *(\d{1,9})|moves 8|two-way|")
_PICTURE = re.compile(r"(blocks|rooms) +([1-9]\d{0,8})x([1-9]\d{0,8})")
_COSTS = re.compile(r"(?: *+[1-9]\d{0,99}+)++")
_TILES = bytes.maketrans(b" SE123456789-|", b"............##")
_DIGIT_COSTS = bytes(byte - ord("0") if chr(byte) in "123456789" else 1 for byte in range(256))


def saved_text(maze: Maze) -> str:
    """Settings, the picture, and a table of the costs if digits in the picture cannot give them."""
    symbols, costs = bytearray(maze.tiles), maze.costs or ()
    tabled = any(cost > (9 if tile == FLOOR else 1) for cost, tile in zip(costs, symbols, strict=False))
    for cell, cost in enumerate(costs):
        if cost > 1 and not tabled:
            symbols[cell] = ord("0") + cost
    lines = [f"mazescope {VERSION}"]
    for role, marker, end in ("start", "S", maze.start), *(("goal", "E", goal) for goal in maze.goals):
        if symbols[maze.cell(end)] == FLOOR:
            symbols[maze.cell(end)] = ord(marker)
        else:
            lines.append(f"{role} {place(end)}")
    if maze.diagonal:
        lines.append("moves 8")
    if maze.two_way:
        lines.append("two-way")
    lines.append(f"{'blocks' if maze.walls is None else 'rooms'} {maze.rows}x{maze.columns}")
    lines.append(str(replace(maze, costs=None, symbols=symbols.decode())))
    if tabled:
        firsts = range(0, len(costs), maze.columns)
        lines += ["costs", *(" ".join(map(str, costs[first : first + maze.columns])) for first in firsts)]
    return "\n".join(lines) + "\n"


def is_plain(rows: list[str]) -> bool:
    """Whether these rows are a block picture that needs no header, since it has only one reading.

    That is a rectangle of the standard symbols with one start and a goal, whose cells cannot be wide ones.
    """
    columns = len(rows[0])
    for row in rows:
        if len(row) != columns or not row.isascii() or row.encode().translate(None, _PLAIN_SYMBOLS):
            return False
    cells = "".join(rows)
    has_one_start = 0 <= cells.find("S") == cells.rfind("S")
    if not has_one_start or "E" not in cells or not ("." in cells or "#" in cells):
        return False
    if len(rows) < 3 or columns < 10 or not any(row.startswith("#") for row in rows):
        return True
    return not any(all(map(pattern.fullmatch, rows)) for pattern in _WIDE_ROWS)


def plain_picture(text: str) -> TextPage | None:
    """The rows of a text that is nothing but a plain picture."""
    if text[0] not in _PLAIN_SYMBOLS.decode() or " " in text or "," in text:
        return None
    rows = text.rstrip("\n").split("\n")
    return TextPage(rows, range(1, len(rows) + 1), is_plain=True) if is_plain(rows) else None


def check_version(version: object) -> None:
    if not isinstance(version, int):
        raise MazeError(f'"mazescope" must be the version of the format, {VERSION}')
    if version != VERSION:
        raise MazeError(f"it was saved in version {version} of the format: a newer Mazescope opens it")


def read_saved(text: str, context: ReadContext) -> Draft:
    signature = SIGNATURE.search(text)
    if not signature:
        raise MazeError(f"a saved maze begins with 'mazescope {VERSION}'", None, 1)
    check_version(int(signature[1]))
    lines = [line.strip() for line in text.rstrip("`\n\t ").split("\n")]
    ends: dict[str, list[Position]] = {"start": [], "goal": []}
    for number in range(text.count("\n", 0, signature.end()), len(lines)):
        if size := _PICTURE.fullmatch(lines[number]):
            draft = _read_body(lines, number + 1, size[1] == "rooms", int(size[2]), int(size[3]))
            draft.starts += ends["start"]
            draft.goals += ends["goal"]
            draft.diagonal, draft.two_way = "moves 8" in lines[:number], "two-way" in lines[:number]
            return draft
        setting = _SETTING.fullmatch(lines[number])
        if not setting:
            raise MazeError(f"{excerpt(lines[number])} is not a setting of a saved maze", None, number + 1)
        if setting[1]:
            ends[setting[1]].append((int(setting[2]), int(setting[3])))
    raise MazeError("the saved maze has no 'blocks' or 'rooms' line: it is cut short", None, len(lines))


def _read_body(lines: list[str], first: int, thin: bool, rows: int, columns: int) -> Draft:
    check_cells(rows, columns)
    cell = "[#.LW^v<>SE1-9 ]"
    if thin:
        level = rf"\+(?:(?:---|   )\+){{{columns}}}+"
        picture = _matching(lines, first, 2 * rows + 1, level, rf"\|(?: {cell} [| ]){{{columns}}}+")
        draft = rooms_of([line[::2].encode().translate(_TILES) for line in picture])
        symbols = "".join(line[2::4] for line in picture[1::2])
    else:
        picture = _matching(lines, first, rows, f"{cell}{{{columns}}}")
        symbols = "".join(picture)
        draft = Draft(rows, columns, symbols.encode().translate(_TILES))
    draft.starts, draft.goals = positions_of(symbols, "S", columns), positions_of(symbols, "E", columns)
    if re.search("[2-9]", symbols):
        draft.costs = symbols.encode().translate(_DIGIT_COSTS)
    if (after := first + len(picture)) < len(lines):
        draft.costs = _read_costs(lines, after, rows, columns)
    return draft


def _matching(lines: list[str], first: int, count: int, *patterns: str) -> list[str]:
    """`count` lines that match the patterns in turn."""
    if len(lines) < first + count:
        raise MazeError("the saved maze is cut short", None, len(lines))
    for number in range(count):
        if not re.fullmatch(patterns[number % len(patterns)], lines[first + number]):
            cause = "this row has an unknown symbol, or is not of the size stated above the picture"
            raise MazeError(cause, None, first + number + 1)
    return lines[first : first + count]


def _read_costs(lines: list[str], first: int, rows: int, columns: int) -> list[int]:
    if lines[first] != "costs" or len(lines) != first + 1 + rows:
        raise MazeError(f"only 'costs' and {rows} rows of them may follow the picture", None, first + 1)
    costs: list[int] = []
    for number, line in enumerate(lines[first + 1 :], first + 2):
        if not _COSTS.fullmatch(line) or len(row := line.split()) != columns:
            raise MazeError(f"expected {columns} costs, each a whole number from 1", None, number)
        costs += map(int, row)
    return costs
