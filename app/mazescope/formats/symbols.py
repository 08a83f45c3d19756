"""The usual meanings of the symbols in a maze."""

from mazescope.formats.draft import ReadContext

EMOJI_WALLS = "⬛🧱🟫"
BLOCK_WALLS = "█▓▒■◼" + EMOJI_WALLS
WALLS = "#%Xx@" + BLOCK_WALLS
FLOORS = " .Oo_·•░□◻⬜\u3000"
TRAILS = "-+*－＊🟩"
STARTS = "SsAaPp🚩"
GOALS = "EeBbGgFf🏁"

WORDS = {
    "true": "1",
    "false": "0",
    "wall": "#",
    "start": "S",
    "entrance": "S",
    **dict.fromkeys(("path", "open", "empty", "free", "floor"), "."),
    **dict.fromkeys(("end", "goal", "exit", "finish"), "E"),
}
"""Whole words that stand for a cell in a matrix, or mark a room."""
_SURE_STARTS, _SURE_GOALS = "@🟢🐭🐁", "*🔴🟥🧀🎯"
_LONE_STARTS, _LONE_GOALS = _SURE_STARTS + "Oo🟩", _SURE_GOALS + "XxTtD$"


def lone_markers(cells: str, symbols: set[str], context: ReadContext) -> dict[str, str]:
    """Map to S or E the symbols that occur once and can be a missing end.

    An ambiguous one counts only if the other end is marked too.
    """

    def lone(candidates: str, usual: str) -> str:
        if not symbols.isdisjoint(usual):
            return ""
        once = [symbol for symbol in candidates if symbol in symbols and cells.count(symbol) == 1]
        return once[0] if len(once) == 1 else ""

    start, goal, markers = lone(_LONE_STARTS, STARTS), lone(_LONE_GOALS, GOALS), {}
    if start and (goal or start in _SURE_STARTS):
        markers[start] = "S"
        context.assume(f"reading the one '{start}' as the start")
    if goal and (start or goal in _SURE_GOALS or not symbols.isdisjoint(STARTS)):
        markers[goal] = "E"
        context.assume(f"reading the one '{goal}' as the goal")
    return markers
