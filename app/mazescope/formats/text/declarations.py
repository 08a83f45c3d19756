"""What a file says in words beside its maze: `start = (0, 0)`, `"goals": [[4, 4]]`, `0 = wall`."""

import re

from mazescope.formats.dialect import SymbolRole
from mazescope.formats.draft import Declarations
from mazescope.maze import Position

_START = (
    r"(?:start(?:ing)?|source|src|entrance|entry|begin|origin|initial|init(?!\()|in[ií]cio|origen|d[eé]part)"
)
_GOAL = r"(?:end(?:ing)?|goal|exit|finish|final|target|dest|destination|dst|fi[nm]|destino|arriv[eé]e)s?"
_SUFFIX = r"(?:[_ ]?(?:pos|position|point|cell|node|coords?|coordinates|location|loc|state)s?)?"
# A name may have a prefix such as `maze_`, but `dead_ends` and `weekend` are no goals.
_NAME_BEGINS = r"(?<![a-z_])(?<!dead[ -])(?:(?:maze|grid|the|my|default|player|agent|robot|m)?_?)"
_END = rf"{_NAME_BEGINS}(?:({_START})|{_GOAL}){_SUFFIX}"
# `endGame(3, 4)` and `findPath(0, 0)` are calls.
_NAME_ENDS = r"(?![^\W\d])"
_BECOMES = (
    r"""["']?(?:\[\d?\]|: *+[\w\[\], ]{1,30}+(?==))?"""
    r"\s{0,9}+[:=]?\s{0,40}+(?:new )?(?:\w{1,9}(?=\()|int\[\])?"
)
_OPEN, _CLOSE, _NUMBER = r"""[\[({\s"']{0,60}+""", r"[\])}\s]{0,60}+", r"-?\d{1,9}+(?:\.0*+)?+(?![.\d])"
_PAIR = rf"""{_NUMBER}["']?[,; ]\s{{0,40}}+["']?{_NUMBER}"""
_PAIRS = rf"{_OPEN}{_PAIR}(?:\s{{0,40}}+[\])}}],\s{{0,40}}+[\[({{]\s{{0,40}}+{_PAIR})*+"
_AXIS_NAME = r"(row|r|y|i|column|col|c|x|j)"
_AXIS = rf"""\b{_AXIS_NAME}["']?\s?[:=]\s?({_NUMBER})"""
_OBJECT = r"\{[^{}]{1,99}\}"

_ONE_END = re.compile(
    rf"{_END}{_NAME_ENDS}{_BECOMES}({_PAIRS}|{_OBJECT}|\[{_OBJECT}(?:,\s*+{_OBJECT})*+)", re.I
)
_ONE_AXIS = re.compile(rf"""{_END}[_. ]?{_AXIS_NAME}["']? ?[:=] ?({_NUMBER}) *+(?:[,;}}]|$)""", re.I | re.M)
_BOTH_ENDS = re.compile(
    rf"\b{_START}{_SUFFIX}, ?{_GOAL}{_SUFFIX} ?={_OPEN}({_PAIR}){_CLOSE},{_OPEN}({_PAIR})", re.I
)
_PRINTED_ROUTE = re.compile(r"^\((\d{1,9}), (\d{1,9})\)->", re.M)
_QUOTED_END = re.compile(rf""""{_END}"\s*+:(?!\s*+null)""", re.I)
_ANY_PAIR = re.compile(
    r"(?<![\w\])])[\[(] ?(\d{1,9}), ?(\d{1,9}) ?[\])]"
    r"|^[^\d\n(]{0,30}[^\W\d][ :=]++(\d{1,9})[ ,;]++(\d{1,9}) *+$",
    re.M,
)
_NOT_ABOUT_CELLS = re.compile(
    r"(?im)^.*(?:size|shape|dim|zeros|ones|dir|move|delta|path|route|dead|visit|expect|-1\b|\\robot).*+"
)

_ROLE_WORDS = {
    "wall": "walls?|blocked|obstacles?|barriers?",
    "floor": "paths?|open|free|empty|floor|passages?|walkable",
    "start": "start|entrance|entry",
    "goal": "end|goal|exit|finish|target|destination",
}
_ROLE = "(?:" + "|".join(f"(?P<{role}>{words})" for role, words in _ROLE_WORDS.items()) + ")"
_SYMBOL = r"""(?:["'](?P<quoted>.)["']|(?<![\w.])(?P<number>-?\d{1,3})(?:'?s)?(?![\w.]))"""
_MEANS = r"(?:[=:]|[-=]>?|is|are|means?|for|represents?|denotes?|marks?|indicates?)"
_SYMBOL_IS_ROLE = re.compile(rf"{_SYMBOL} ?{_MEANS} ?(?:an? |the )?{_ROLE}\b(?! ?[=:(\[.])", re.I)
_ROLE_IS_SYMBOL = re.compile(
    rf"""(?<![\w.]){_ROLE}(?:_?(?:char|symbol|value|cell))?["']?"""
    rf""" ?(?:[=:]|is|are) ?{_SYMBOL}(?! ?[=:,] ?\d| ?[=:])""",
    re.I,
)


def declared_in(code: str, comments: str = "") -> Declarations:
    """The ends that `code` states, and the roles of symbols, which may also be in the comments."""
    declared = Declarations(roles=_roles_in(f"{code}\n{comments}"))
    for both in _BOTH_ENDS.finditer(code):
        declared.starts += _positions(both[1])
        declared.goals += _positions(both[2])
    for end in _ONE_END.finditer(_BOTH_ENDS.sub("", code)):
        (declared.starts if end[1] else declared.goals).extend(_positions(end[2]))
    for is_start, ends in (True, declared.starts), (False, declared.goals):
        axes = [(found[2], found[3]) for found in _ONE_AXIS.finditer(code) if bool(found[1]) == is_start]
        if len(axes) == 2 and not ends:
            ends += _position_from(axes)
    # `mazescope solve` draws its trail over the start, and then lists the cells.
    if route := _PRINTED_ROUTE.search(code):
        declared.starts.append((int(route[1]), int(route[2])))
        declared.roles["-"] = SymbolRole.FLOOR
    declared.unread = ["start" if key[1] else "goal" for key in _QUOTED_END.finditer(code)]
    declared.other_cells = _other_cells(without_ends(code))
    return declared


def without_ends(code: str) -> str:
    """The code without the statements that give the ends."""
    for pattern in _BOTH_ENDS, _ONE_END, _ONE_AXIS:
        code = pattern.sub("", code)
    return code


def _other_cells(code: str) -> list[Position]:
    """The pairs of numbers that could be cells. A program that steps by -1 also steps by 0 and 1."""
    pairs = [(int(a or c), int(b or d)) for a, b, c, d in _ANY_PAIR.findall(_NOT_ABOUT_CELLS.sub("", code))]
    has_steps = re.search(r"-1, ?0|0, ?-1", code)
    return [pair for pair in dict.fromkeys(pairs) if not has_steps or max(pair) > 1]


def end_named(name: str) -> str | None:
    """`start` or `goal`, if a variable or key of this name holds that end."""
    found = re.fullmatch(_END, name, re.I)
    if not found:
        return None
    return "start" if found[1] else "goal"


def _positions(text: str) -> list[Position]:
    if ":" in text or "=" in text:
        objects = (re.findall(_AXIS, part, re.I) for part in text.split("}"))
        return [position for axes in objects for position in _position_from(axes)]
    numbers = [int(float(number)) for number in re.findall(_NUMBER, text)]
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def _position_from(axes: list[tuple[str, str]]) -> list[Position]:
    """The cell that a named row and column give, if there is one of each."""
    values = {name[0].lower() in "ryi": int(float(number)) for name, number in axes}
    return [(values[True], values[False])] if len(values) == 2 else []


def _roles_in(text: str) -> dict[str, SymbolRole]:
    """The symbols that are given exactly one role."""
    roles: dict[str, set[str]] = {}
    for found in (*_SYMBOL_IS_ROLE.finditer(text), *_ROLE_IS_SYMBOL.finditer(_SYMBOL_IS_ROLE.sub("", text))):
        role = next(role for role in _ROLE_WORDS if found[role])
        # A variable `path = 0` or `open = 1` is more often a counter or a flag.
        if found.re is _SYMBOL_IS_ROLE or role != "floor" or found["quoted"] or found[role].isupper():
            roles.setdefault(found["quoted"] or found["number"], set()).add(role)
    return {symbol: SymbolRole(named.pop()) for symbol, named in roles.items() if len(named) == 1}
