"""The rules as they are stated and saved: `turn=1000 facing=R`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any, NamedTuple

from mazescope.maze.errors import MazeError
from mazescope.maze.tiles import DELTAS, DIRECTION_LETTERS

_LARGEST = 1_000_000
_DIRECTION = re.compile(r"[UDRL]|\([UD][RL]\)")


@dataclass(frozen=True)
class Rules:
    """It is false when there are none. `str()` gives the text that `rules_from` reads."""

    ways: tuple[int, ...] | None = None
    cut_corners: bool = False
    count_start: bool = False
    turn: int | None = None
    facing: int | None = None
    run: tuple[int, int] | None = None
    slide: bool = False
    keys: bool = False
    portals: bool = False
    climb: int | None = None
    breaks: int | None = None

    def __post_init__(self) -> None:
        for pair in combinations(self.names, 2):
            if reason := _CLASHES.get(pair):
                raise MazeError(f"the rules {pair[0]} and {pair[1]} do not combine: {reason}")
        if self.facing is not None and self.turn is None and not self.run:
            raise MazeError("the rule facing means nothing without turn or run")

    def __bool__(self) -> bool:
        return bool(self.names)

    def __str__(self) -> str:
        return " ".join(RULES[name].text(name, getattr(self, RULES[name].field)) for name in self.names)

    @property
    def names(self) -> list[str]:
        values = {name: getattr(self, rule.field) for name, rule in RULES.items()}
        return [name for name, value in values.items() if value is not None and value is not False]

    @property
    def letter_rule(self) -> str | None:
        """The rule, if any, under which letters lose their usual meanings."""
        return next((name for name in self.names if name in ("keys", "portals", "climb")), None)

    @property
    def beyond_the_grid(self) -> list[str]:
        """The rules that a cell's exits and cost cannot express, so that a search goes over states."""
        return (["turn"] if self.turn else []) + self.changing_the_routes

    @property
    def changing_the_routes(self) -> list[str]:
        """Those of them that change which routes there are, and not just what they cost."""
        values = {"run": self.run, "slide": self.slide, "keys": self.keys, "portals": self.portals}
        return [name for name, value in (values | {"break": self.breaks}).items() if value]

    @property
    def lets_routes_cross(self) -> bool:
        """May a route enter a cell that it has been in?"""
        return bool(self.keys or self.run or self.slide) and not self.never_return

    @property
    def never_return(self) -> bool:
        """Do all moves gain ground in one direction, so that no cell can be met again?"""
        if not self.ways or self.portals:
            return False
        moves = [DELTAS[way] for way in self.ways]
        aims = product(range(-2, 3), repeat=2)
        return any(all(down * y + across * x > 0 for down, across in moves) for y, x in aims)


class Value(NamedTuple):
    """What follows a rule's `=`. `read` returns None for text that is no such value."""

    description: str
    read: Callable[[str], Any]
    write: Callable[[Any], str]


class Rule(NamedTuple):
    field: str
    example: str
    meaning: str
    value: Value | None = None

    def text(self, name: str, value: object) -> str:
        return f"{name}={self.value.write(value)}" if self.value else name


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,7}", text) and int(text) <= _LARGEST else None


def _span(text: str) -> tuple[int, int] | None:
    first, _, last = text.partition("-")
    fewest, most = _number(first), _number(last)
    return (fewest, most) if fewest and most and fewest <= most else None


def _directions(text: str) -> tuple[int, ...] | None:
    words = _DIRECTION.findall(text.upper())
    is_whole = words and "".join(words) == text.upper()
    return tuple(sorted(set(map(DIRECTION_LETTERS.index, words)))) if is_whole else None


def _direction(text: str) -> int | None:
    ways = _directions(text) or ()
    return ways[0] if len(ways) == 1 else None


def _letters(ways: tuple[int, ...]) -> str:
    return "".join(DIRECTION_LETTERS[way] for way in ways)


_NUMBER = Value(f"a whole number from 0 to {_LARGEST}", _number, str)
_SPAN = Value("the fewest and the most moves, from 1", _span, lambda span: f"{span[0]}-{span[1]}")
_WAYS = Value("some of U, D, R, L and diagonals such as (UR)", _directions, _letters)
_HEADING = Value("U, D, R, L or a diagonal such as (UR)", _direction, DIRECTION_LETTERS.__getitem__)

RULES = {
    "ways": Rule("ways", "ways=DR", "Only these directions", _WAYS),
    "cut-corners": Rule("cut_corners", "cut-corners", "A diagonal may pass between walls"),
    "count-start": Rule("count_start", "count-start", "The start's own cost counts"),
    "turn": Rule("turn", "turn=10", "A quarter turn costs this much more", _NUMBER),
    "facing": Rule("facing", "facing=R", "The heading at the start", _HEADING),
    "run": Rule("run", "run=1-3", "Each straight stretch has so many moves", _SPAN),
    "slide": Rule("slide", "slide", "A move goes on until it is blocked"),
    "keys": Rule("keys", "keys", "Entering a opens every A"),
    "portals": Rule("portals", "portals", "A letter that stands twice joins its cells"),
    "climb": Rule("climb", "climb=1", "a to z are heights; rise by this at most", _NUMBER),
    "break": Rule("breaks", "break=1", "Enter up to so many walls", _NUMBER),
}
_CLASHES = {
    ("keys", "portals"): "each gives the letters a meaning",
    ("keys", "climb"): "each gives the letters a meaning",
    ("portals", "climb"): "each gives the letters a meaning",
    ("turn", "portals"): "a portal has no heading",
    ("run", "portals"): "a portal has no heading",
    ("slide", "portals"): "a slide could end at a portal, pass it or go on through it",
    ("run", "slide"): "each says how long a stretch is",
    ("slide", "break"): "a wall could stop a slide or be broken",
    ("climb", "break"): "a wall has no height",
}
_OTHER_WORDS = {"ice": "slide", "doors": "keys", "teleports": "portals", "heights": "climb", "walls": "break"}
NO_RULES = Rules()


def rules_from(text: str) -> Rules:
    """Read rules that spaces or commas separate. Nothing, or `none`, is no rules. Raises MazeError."""
    words = re.findall(r"[^\s,]+", re.sub(r"\s*=\s*", "=", text))
    fields: dict[str, Any] = {}
    for word in words if words != ["none"] else []:
        name, has_value, value = word.partition("=")
        rule = _rule_named(name)
        if rule.field in fields:
            raise MazeError(f"the rule {name} is given twice")
        fields[rule.field] = _value_of(rule, name, value if has_value else None)
    return Rules(**fields)


def _rule_named(name: str) -> Rule:
    if name.lower() in RULES:
        return RULES[name.lower()]
    from difflib import get_close_matches

    words = [*RULES, *_OTHER_WORDS]
    shuffled = [word for word in words if sorted(word) == sorted(name.lower())]  # `trun` is not `run`
    [close] = get_close_matches(name.lower(), shuffled or words, n=1, cutoff=0)
    nearest = RULES[_OTHER_WORDS.get(close, close)].example
    raise MazeError(f"there is no rule '{name}'; the nearest is {nearest}, and there are {', '.join(RULES)}")


def _value_of(rule: Rule, name: str, text: str | None) -> object:
    if rule.value is None:
        if text is not None:
            raise MazeError(f"the rule {name} takes no value: write just {rule.example}")
        return True
    if (value := rule.value.read(text or "")) is None:
        given = f", not '{text}'" if text else ""
        raise MazeError(f"the rule {name} takes {rule.value.description}, as in {rule.example}{given}")
    return value
