"""What a file says in words beside its maze: `start = (0, 0)`, `"goals": [[4, 4]]`, `0 = wall`."""

import re
from dataclasses import dataclass, field

from mazescope.maze import Position

_START = r"(?:start|source|src|entrance|entry|begin|origin)"
_GOAL = r"(?:end|goal|exit|finish|target|dest|destination|dst)s?"
_SUFFIX = r"(?:[_ ]?(?:pos|position|point|cell|node|coords?|coordinates|location|loc|state)s?)?"
_BECOMES = (
    r"""["']?(?:\[\d?\]|: *+[\w\[\], ]{1,30}+(?==))?\s{0,9}+[:=]?\s{0,40}+(?:new )?(?:\w{1,9}(?=\())?"""
)
_OPEN, _CLOSE, _NUMBER = r"[\[({\s]{0,60}+", r"[\])}\s]{0,60}+", r"-?\d{1,9}+"
_PAIR = rf"{_NUMBER}[,; ]\s{{0,40}}+{_NUMBER}"
_PAIRS = rf"{_OPEN}{_PAIR}(?:\s{{0,40}}+[\])}}],\s{{0,40}}+[\[({{]\s{{0,40}}+{_PAIR})*+"
_AXIS = rf"""["']?(row|r|y|column|col|c|x)["']?\s?[:=]\s?({_NUMBER})"""

_ONE_END = re.compile(
    rf"(?<![a-z])(?:({_START})|{_GOAL}){_SUFFIX}{_BECOMES}({_PAIRS}|\{{[^{{}}]{{1,99}}\}})", re.I
)
_BOTH_ENDS = re.compile(
    rf"\b{_START}{_SUFFIX}, ?{_GOAL}{_SUFFIX} ?={_OPEN}({_PAIR}){_CLOSE},{_OPEN}({_PAIR})", re.I
)
_WALL = r"(?:an? )?(?:walls?|blocked|obstacles?)"
_MEANS = r"(?:[=:]|->?|is|are|means|for|represents?|denotes?|marks?)"
_LEGEND = re.compile(rf"\b([01])'?s? ?{_MEANS} ?{_WALL}\b|\b{_WALL} ?(?:=|is|are) ?([01])\b(?! ?[=:])", re.I)
_PRINTED_ROUTE = re.compile(r"^\((\d{1,9}), (\d{1,9})\)->", re.M)


@dataclass
class Declarations:
    starts: list[Position] = field(default_factory=list)
    goals: list[Position] = field(default_factory=list)
    wall: int | None = None
    """Which of 0 and 1 a legend calls the wall."""


def declared_in(code: str, comments: str = "") -> Declarations:
    """The ends that `code` states, and the legend, which may also be in the comments."""
    declared = Declarations()
    for both in _BOTH_ENDS.finditer(code):
        declared.starts += _positions(both[1])
        declared.goals += _positions(both[2])
    for end in _ONE_END.finditer(_BOTH_ENDS.sub("", code)):
        (declared.starts if end[1] else declared.goals).extend(_positions(end[2]))
    # `mazescope solve` draws its trail over the start, and then lists the cells.
    if route := _PRINTED_ROUTE.search(code):
        declared.starts.append((int(route[1]), int(route[2])))
    if len(legend := {int("".join(found)) for found in _LEGEND.findall(f"{code}\n{comments}")}) == 1:
        declared.wall = legend.pop()
    return declared


def _positions(text: str) -> list[Position]:
    if ":" in text or "=" in text:
        axes = {name[0].lower() in "ry": int(number) for name, number in re.findall(_AXIS, text, re.I)}
        return [(axes[True], axes[False])] if len(axes) == 2 else []
    numbers = [int(number) for number in re.findall(_NUMBER, text)]
    return list(zip(numbers[::2], numbers[1::2], strict=False))
