"""Read what a program printed: a route, a length, yes or no, or several of those."""

import re
from typing import Any

from mazescope.user_solvers.calling.printed import SAYS_NO, SAYS_YES

ROUTE, LENGTH, YES = PARTS = "route", "length", "yes"
_CELL = re.compile(r"[(\[]\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*[)\]]")
_MOVES = re.compile(r"\b(?:[UDLR]+|[NSEW]+)\b")
_NUMBER = re.compile(r"\d{1,18}(?:\.\d+)?")


def answer_in(text: str) -> Any:
    """Each of PARTS, or None where it is left out. False for no route; the text, if it has no answer."""
    rest = _CELL.sub(" ", text)
    if not text.strip() or SAYS_NO.search(rest):
        return False
    route: Any = [(int(row), int(column)) for row, column in _CELL.findall(text)]
    route = route or "".join(_MOVES.findall(rest))
    lines = [numbers for line in rest.splitlines() if (numbers := [*map(float, _NUMBER.findall(line))])]
    numbers = [number for line in lines for number in line]
    if not route and len(numbers) > 1:  # cells without brackets, and perhaps a length before or after them
        is_length_last = len(lines[-1]) == 1 != len(lines[0])
        length = [numbers.pop(-1 if is_length_last else 0)] if len(numbers) % 2 else []
        route = [(int(row), int(column)) for row, column in zip(numbers[::2], numbers[1::2], strict=True)]
        numbers = length
    parts = {ROUTE: route or None, LENGTH: None, YES: True if SAYS_YES.search(rest) else None}
    if numbers:
        parts[LENGTH] = int(numbers[-1]) if numbers[-1].is_integer() else numbers[-1]
    return parts if any(part is not None for part in parts.values()) else text.strip()
