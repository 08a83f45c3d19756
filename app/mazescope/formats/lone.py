"""Symbols that are an end only when they stand once, in a maze that lacks that end."""

from mazescope.formats.draft import Context
from mazescope.formats.symbols import GOALS, STARTS

_SURE_STARTS, _SURE_GOALS = "@🟢🐭🐁", "*🔴🟥🧀🎯"
_STARTS, _GOALS = _SURE_STARTS + "Oo🟩", _SURE_GOALS + "XxTtD$"


def lone_markers(cells: str, symbols: set[str], context: Context) -> dict[str, str]:
    """Those of `symbols` that mark an end here, each with the usual letter for it.

    A doubtful one counts only if the other end is marked too.
    """

    def lone(candidates: str, usual: str) -> str:
        if not symbols.isdisjoint(usual):
            return ""
        once = [symbol for symbol in candidates if symbol in symbols and cells.count(symbol) == 1]
        return once[0] if len(once) == 1 else ""

    start, goal, markers = lone(_STARTS, STARTS), lone(_GOALS, GOALS), {}
    if start and (goal or start in _SURE_STARTS):
        markers[start] = "S"
        context.assume(f"reading the one '{start}' as the start")
    if goal and (start or goal in _SURE_GOALS or not symbols.isdisjoint(STARTS)):
        markers[goal] = "E"
        context.assume(f"reading the one '{goal}' as the goal")
    return markers
