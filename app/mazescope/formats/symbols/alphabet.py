"""The usual meanings of the symbols in a maze."""

import re
from collections.abc import Mapping

from mazescope.formats.dialect import SymbolRole

EMOJI_WALLS = "⬛🧱🟫"
# Û, ², ± and ° are the DOS blocks █, ▓, ▒ and ░ as Windows shows them.
BLOCK_WALLS = "█▓▒■◼Û²±" + EMOJI_WALLS
WALLS = "#%Xx@" + BLOCK_WALLS
FLOORS = " .Oo_·•░°□◻⬜\u3000"
TRAILS = "-+*－＊🟩"
ROOM_TRAILS = FLOORS + TRAILS + "^vV<>←↑→↓↖↗↘↙/\\xX@:,'●○"
PLAIN_TRAILS = " .-+_|·•░°"
"""These are not known to stand for an end or an obstacle beside other walls."""
STARTS = "SsAaPp🚩"
GOALS = "EeBbGgFf🏁"
LETTERS = "Ll"
ARROWS = "^vV<>"

USUAL_ROLES = {
    **dict.fromkeys(WALLS + "1", SymbolRole.WALL),
    **dict.fromkeys(FLOORS + TRAILS + "0", SymbolRole.FLOOR),
    **dict.fromkeys(STARTS, SymbolRole.START),
    **dict.fromkeys(GOALS, SymbolRole.GOAL),
    **dict.fromkeys(LETTERS, SymbolRole.LETTER),
    **dict.fromkeys(ARROWS, SymbolRole.ARROW),
    **dict.fromkeys("23456789", SymbolRole.COST),
}

WORDS = {
    "true": "1",
    "false": "0",
    **dict.fromkeys(("wall", "blocked", "obstacle"), "#"),
    **dict.fromkeys(("start", "entrance", "entry"), "S"),
    **dict.fromkeys(("path", "open", "empty", "free", "floor", "passage", "walkable", "traversable"), "."),
    **dict.fromkeys(("end", "goal", "exit", "finish", "target"), "E"),
}
"""Whole words that stand for a cell in a matrix, or mark a room."""

_NUMBER = re.compile(r"[+-]?\d{1,18}(?:[.,]\d{0,30})?(?:e[+-]?\d{1,2})?", re.I)
_HEX_NUMBER = re.compile(r"0x[0-9a-f]{1,8}", re.I)


def spelt(cell: str) -> str:
    """One spelling for each value in a matrix: `1` for `1.0`, `"1"` and `True`, and a space for nothing."""
    word = cell.strip()
    word = word.strip("\"'").strip() if len(word) > 1 else word
    if _HEX_NUMBER.fullmatch(word):
        return str(int(word, 16))
    if _NUMBER.fullmatch(word):
        number = int(word) if word.isdigit() else float(word.replace(",", "."))
        return str(int(number) if number == int(number) else number)
    return " " if word in ("", "null", "None") else WORDS.get(word.lower(), word)


def number_in(spelling: str) -> int | None:
    """The value of a cell that is a whole number."""
    return int(spelling) if re.fullmatch(r"-?[0-9]{1,120}", spelling) else None


def main_floor(floors: str, counts: Mapping[str, int]) -> str:
    """Of several symbols for floor, the one that is not drawn on it: the commonest of the plainest."""
    return max(floors, key=lambda floor: (floor in " .", floor not in TRAILS, counts[floor]), default="")
