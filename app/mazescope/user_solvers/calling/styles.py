"""Guess the symbols and the container in which a solver wants its maze."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from math import inf
from typing import Any

from mazescope.user_solvers.calling.evidence import Evidence
from mazescope.user_solvers.calling.uses import Use
from mazescope.user_solvers.runner.messages import FILES, GRAPHS, WITHOUT_SYMBOLS, Container, Function, Style

# In each row, the usual symbols come first.
_NUMBER_PAIRS = ((1, 0), (0, 1), (True, False), (False, True), (-1, 0), (-1, 1), (inf, 1))
_TEXT_PAIRS = (("#", "."), ("#", " "), ("1", "0"), ("0", "1"))
WALL_SYMBOLS = ("#", "█", "▓", "■", "X", "x", "W", "w", "%", "+", "*", "@", "|", "1", "0", 1, 0, -1)
_FLOOR_SYMBOLS = (".", " ", "0", "O", "o", "_", "-", "1", 0, 1)
_START_SYMBOLS = ("S", "s", "A", "P", "O", "o", "*", "@", "R", "2", 2, 3)
_GOAL_SYMBOLS = ("E", "e", "G", "g", "B", "F", "T", "D", "X", "x", "$", "9", "3", "2", 9, 3, 2, 4)
_MOST_SYMBOLS, _MOST_MARKS = 6, 6

# A word in a solver's parameters or names, and the containers that it suggests.
_CONTAINERS_BY_WORD: dict[str, Sequence[Container]] = {
    r"^(shape|np|numpy)$": [Container.ARRAY],
    r"^(open|readlines|read_text|loadtxt)$|file": FILES,
    r"^(split|splitlines)$": [Container.ONE_STRING],
    r"graph|adj": GRAPHS,
    r"^(walls|obstacles|barriers|blocked)$": [Container.WALL_SET],
}


def guess_styles(function: Function, evidence: Evidence) -> list[Style]:
    """The likeliest first."""
    example = evidence.example(function)
    constants = []
    for constant in evidence.constants(function):
        if not isinstance(constant, str) or len(constant) == 1:
            constants.append(constant)
        elif len(constant) <= 4 and _is_a_set_of_symbols(constant, evidence):
            constants.extend(constant)
    symbols = _symbols(example.counts if example else {}, constants, _named_pairs(evidence))
    styles = []
    for container, (wall, floor, others) in product(_containers(function, evidence), symbols):
        if container in WITHOUT_SYMBOLS:
            styles.append(Style(container=container))
        elif isinstance(wall, str) or container not in (Container.STRINGS, Container.ONE_STRING):
            styles += [Style(wall, floor, start, goal, container) for start, goal in _marks(others, example)]
    return list({repr(style): style for style in styles}.values())  # by repr, since True == 1


def _is_a_set_of_symbols(text: str, evidence: Evidence) -> bool:
    """As in `cell in ".SE"`, and unlike a word such as "DFS"."""
    if text.isalpha():
        return text.isupper() and (text, Use.SEARCHED_IN) in evidence.uses
    return not re.search("[a-z]{2}", text)


def _containers(function: Function, evidence: Evidence) -> list[Container]:
    constructor = evidence.constructor(function)
    parameters = (*function.parameters, *(constructor.parameters if constructor else ()))
    words = {*parameters, *evidence.names(function)}
    suggested = [
        container
        for pattern, containers in _CONTAINERS_BY_WORD.items()
        if any(re.search(pattern, word, re.I) for word in words)
        for container in containers
    ]
    example = evidence.example(function)
    first = [example.container] if example else []
    arguments = evidence.own_call(function)
    if any("file" in name.lower() for name in parameters):
        first = [Container.FILE]
    elif "ndarray" in arguments.classes.values():
        first = [Container.ARRAY]
    elif any(isinstance(value, dict) for value in arguments.arguments.values()):
        first = [Container.BY_CELL, *GRAPHS]
    return list(dict.fromkeys([*first, Container.LISTS, *suggested, Container.STRINGS, Container.ARRAY]))


def _named_pairs(evidence: Evidence) -> list[tuple[Any, Any]]:
    """Walls and floors from globals such as `WALL = "▓"` and `EMPTY = " "`."""
    symbols = {
        name: value
        for name, value in evidence.loaded.items()
        if type(value) is int or (type(value) is str and len(value) == 1)
    }
    walls, floors = (
        [symbols[name] for name in symbols if re.match(words, name, re.I)]
        for words in ("wall|obstacle|block", "open|empty|floor|free|space|path")
    )
    return [(wall, floor) for wall, floor in product(walls, floors) if wall != floor]


def _symbols(
    counts: dict[Any, int], constants: list[Any], named: list[tuple[Any, Any]]
) -> Iterator[tuple[Any, Any, list[Any]]]:
    """A wall, a floor, and the other symbols, which may mark the ends."""
    common = sorted((symbol for symbol in counts if counts[symbol] > 1), key=lambda symbol: -counts[symbol])[
        :3
    ]
    letters = list(dict.fromkeys(each for each in constants if isinstance(each, str) and each != "\n"))
    known = [
        each
        for each in _by_habit(letters, WALL_SYMBOLS + _FLOOR_SYMBOLS)
        if each in WALL_SYMBOLS + _FLOOR_SYMBOLS
    ]
    usual = (*_NUMBER_PAIRS, *_TEXT_PAIRS)
    guessed = list(permutations(list(dict.fromkeys(known + letters))[:_MOST_SYMBOLS], 2))
    guessed += [
        pair for each in known for pair in ((each, "."), (each, " "), ("#", each)) if len(set(pair)) == 2
    ]
    for wall, floor in (*_by_wall_habit(permutations(common, 2)), *named, *usual, *_by_wall_habit(guessed)):
        rare = [symbol for symbol in counts if counts[symbol] == 1]
        others = [each for each in dict.fromkeys([*rare, *constants]) if each not in (wall, floor)]
        if isinstance(wall, str):
            yield wall, floor, [each for each in others if isinstance(each, str) and each.strip()]
        else:
            yield (
                wall,
                floor,
                [each for each in others if each in rare or each in _START_SYMBOLS + _GOAL_SYMBOLS],
            )


def _by_habit(symbols: Iterable[Any], habit: tuple[Any, ...]) -> list[Any]:
    return sorted(symbols, key=lambda symbol: _habit_rank(symbol, habit))


def _habit_rank(symbol: object, habit: tuple[Any, ...]) -> int:
    return habit.index(symbol) if symbol in habit else len(habit)


def _by_wall_habit(pairs: Iterable[tuple[Any, Any]]) -> list[tuple[Any, Any]]:
    return sorted(
        pairs, key=lambda pair: _habit_rank(pair[0], WALL_SYMBOLS) + _habit_rank(pair[1], _FLOOR_SYMBOLS)
    )


def _marks(others: list[Any], example: Any) -> list[tuple[Any, Any]]:
    """Pairs of a start's mark and a goal's mark, where None is no mark."""
    rare = [symbol for symbol in others if example and example.counts[symbol] == 1]
    pool = rare if 0 < len(rare) <= 3 else others
    pairs = sorted(
        permutations(pool, 2),
        key=lambda pair: _habit_rank(pair[0], _START_SYMBOLS) + _habit_rank(pair[1], _GOAL_SYMBOLS),
    )
    goals = [(None, goal) for goal in _by_habit(pool, _GOAL_SYMBOLS)[:2]]
    starts = [(start, None) for start in _by_habit(pool, _START_SYMBOLS)[:1]]
    if pool is rare:  # its own maze is marked, so it probably looks for the marks
        marks = [*pairs[:3], *goals, *starts][:_MOST_MARKS]
        return [*marks[:1], (None, None), *marks[1:]]
    return [(None, None), *goals[:1], *pairs[:3], *goals[1:], *starts][: _MOST_MARKS + 1]


def describe(style: Style) -> str:
    if style.container in WITHOUT_SYMBOLS:
        return style.container.value
    roles = {"a wall": style.wall, "the floor": style.floor, "the start": style.start, "the goal": style.goal}
    symbols = [f"{symbol!r} for {role}" for role, symbol in roles.items() if symbol is not None]
    return f"{style.container.value}, with {', '.join(symbols[:-1])} and {symbols[-1]}"
