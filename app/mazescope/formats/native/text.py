"""Mazescope's own text, which holds any maze exactly: see assets/manual/saving.md."""

import re
from dataclasses import replace
from string import ascii_letters

from mazescope.formats.draft import Draft, ReadContext, check_cells, excerpt
from mazescope.formats.lattice import rooms_of
from mazescope.formats.strings import positions_of
from mazescope.formats.text.lines import title_from
from mazescope.formats.text.page import TextPage
from mazescope.maze import Maze, MazeError, Position, Rules, rules_from
from mazescope.maze.formatting import place
from mazescope.maze.rules.statement import NO_RULES
from mazescope.maze.tiles import FLOOR

SIGNATURE = re.compile(r"^[ \t]*+mazescope +(\d{1,9})[ \t]*+\n", re.M)
_FIRST_VERSION, _VERSION_WITH_RULES = 1, 2

_PLAIN_SYMBOLS = b"#.SEL^v<>23456789"
_WIDE_ROWS = [re.compile(rf"(?:#{{{width}}}|[.SE]{{{width}}})*+[^#]{{0,{width - 1}}}") for width in (2, 3)]

_SETTING = re.compile(r"(start|goal) +(\d{1,9}), *(\d{1,9})|rules +(.*)|all-letters|moves 8|two-way|")
_PICTURE = re.compile(r"(blocks|rooms) +([1-9]\d{0,8})x([1-9]\d{0,8})")
_COSTS = re.compile(r"(?: *+[1-9]\d{0,99}+)++")
_TILES = bytes.maketrans(b" @SE123456789-|", b".............##")
_LETTERS = ascii_letters.encode()
_LETTERS_AS_FLOOR = bytes.maketrans(_LETTERS, b"." * len(_LETTERS))
_DIGIT_COSTS = bytes(byte - ord("0") if chr(byte) in "123456789" else 1 for byte in range(256))


def version_for(maze: Maze) -> int:
    """The earliest that can hold it, so that earlier releases open all that they can."""
    return _VERSION_WITH_RULES if maze.rules else _FIRST_VERSION


def saved_text(maze: Maze) -> str:
    """Settings, the picture, and a table of the costs if digits in the picture cannot give them."""
    symbols, costs = bytearray(maze.tiles), maze.costs or ()
    if maze.letters and maze.rules.letter_rule:
        symbols = bytearray(letter or tile for letter, tile in zip(maze.letters, symbols, strict=True))
    tabled = any(cost > (9 if tile == FLOOR else 1) for cost, tile in zip(costs, symbols, strict=False))
    for cell, cost in enumerate(costs):
        if cost > 1 and not tabled:
            symbols[cell] = ord("0") + cost
    lines = [f"mazescope {version_for(maze)}", *[f"rules {maze.rules}"] * bool(maze.rules)]
    lines += _mark_ends(maze, symbols)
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


def _mark_ends(maze: Maze, symbols: bytearray) -> list[str]:
    """Put the ends in the picture where they hide nothing. Returns the settings that give the others."""
    are_all_letters = b"S" in symbols or b"E" in symbols
    start, goal = ("@", "") if are_all_letters or not maze.goals else ("S", "E")
    hidden = {"S": "a", "E": "z"} if maze.rules.climb is not None else {}
    lines = ["all-letters"] * are_all_letters
    for role, marker, end in ("start", start, maze.start), *(("goal", goal, end) for end in maze.goals):
        if marker and chr(symbols[maze.cell(end)]) == hidden.get(marker, "."):
            symbols[maze.cell(end)] = ord(marker)
        else:
            lines.append(f"{role} {place(end)}")
    return lines


def is_plain(rows: list[str]) -> bool:
    """Whether these rows are a block picture that needs no header, since it has only one reading.

    That is a rectangle of the standard symbols with one start and a goal, whose cells cannot be wide ones.
    """
    columns = len(rows[0])
    for row in rows:
        if len(row) != columns or not row.isascii() or row.encode().translate(None, _PLAIN_SYMBOLS):
            return False
    has_ends = [row.count("S") for row in rows if "S" in row] == [1] and any("E" in row for row in rows)
    if not has_ends or not any("." in row or "#" in row for row in rows):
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
        raise MazeError(f'"mazescope" must be the version of the format, such as {_FIRST_VERSION}')
    if version not in (_FIRST_VERSION, _VERSION_WITH_RULES):
        raise MazeError(f"it was saved in version {version} of the format: a newer Mazescope opens it")


def read_saved(text: str, context: ReadContext) -> Draft:
    signature = SIGNATURE.search(text)
    if not signature:
        raise MazeError(f"a saved maze begins with 'mazescope {_FIRST_VERSION}'", None, 1)
    check_version(int(signature[1]))
    lines = [line.strip() for line in text.rstrip("`\n\t ").split("\n")]
    ends: dict[str, list[Position]] = {"start": [], "goal": []}
    rules = NO_RULES
    for number in range(text.count("\n", 0, signature.end()), len(lines)):
        if size := _PICTURE.fullmatch(lines[number]):
            draft, symbols = _read_body(lines, number + 1, size, bool(rules.letter_rule))
            _read_marks(draft, symbols, rules, "all-letters" in lines[:number] or "@" in symbols)
            draft.title = title_from(text[: signature.start()].strip().partition("\n")[0])
            draft.starts += ends["start"]
            draft.goals += ends["goal"]
            draft.diagonal, draft.two_way = "moves 8" in lines[:number], "two-way" in lines[:number]
            return draft
        setting = _SETTING.fullmatch(lines[number])
        if not setting:
            raise MazeError(f"{excerpt(lines[number])} is not a setting of a saved maze", None, number + 1)
        if setting[1]:
            ends[setting[1]].append((int(setting[2]), int(setting[3])))
        if setting[4]:
            rules = saved_rules(setting[4], context, number + 1)
    raise MazeError("the saved maze has no 'blocks' or 'rooms' line: it is cut short", None, len(lines))


def saved_rules(text: str, context: ReadContext, line: int | None = None) -> Rules:
    """The file's own rules. They become the dialect's, unless an option replaces them."""
    try:
        rules = rules_from(text)
    except MazeError as error:
        raise MazeError(error.cause, None, line) from None
    context.dialect.rules.stated(rules)
    return rules


def _read_body(lines: list[str], first: int, size: re.Match[str], has_letters: bool) -> tuple[Draft, str]:
    """The walls and the costs, and the symbol in each cell."""
    rows, columns = int(size[2]), int(size[3])
    check_cells(rows, columns)
    cell = "[#.^<>1-9 @A-Za-z]" if has_letters else "[#.LW^v<>SE1-9 ]"
    tiles = _TILES.translate(_LETTERS_AS_FLOOR) if has_letters else _TILES
    if size[1] == "rooms":
        level = rf"\+(?:(?:---|   )\+){{{columns}}}+"
        picture = _matching(lines, first, 2 * rows + 1, level, rf"\|(?: {cell} [| ]){{{columns}}}+")
        draft = rooms_of([line[::2].encode().translate(tiles) for line in picture])
        symbols = "".join(line[2::4] for line in picture[1::2])
    else:
        picture = _matching(lines, first, rows, f"{cell}{{{columns}}}")
        symbols = "".join(picture)
        draft = Draft(rows, columns, symbols.encode().translate(tiles))
    if re.search("[2-9]", symbols):
        draft.costs = symbols.encode().translate(_DIGIT_COSTS)
    if (after := first + len(picture)) < len(lines):
        draft.costs = _read_costs(lines, after, rows, columns)
    return draft, symbols


def _read_marks(draft: Draft, symbols: str, rules: Rules, are_all_letters: bool) -> None:
    """The ends in the picture, and under a rule for letters, those."""
    start, goal = ("@", "") if are_all_letters else ("S", "E")
    draft.starts, draft.goals = (positions_of(symbols, end, draft.columns) for end in (start, goal))
    if rules.letter_rule:
        under_ends = "az" if rules.climb is not None else ".."
        letters = symbols if are_all_letters else symbols.translate(str.maketrans("SE", under_ends))
        draft.letters = re.sub("[^A-Za-z]", "\0", letters).encode()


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
