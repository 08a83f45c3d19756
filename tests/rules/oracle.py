"""Puzzles with rules, and what brute force says of them. It shares no logic with the product."""

import math
from random import Random
from typing import NamedTuple

from mazescope import parse
from tests.support import ARROWS, MOVES

NAMES = dict(zip(["U", "D", "R", "L", "(UR)", "(UL)", "(DR)", "(DL)"], MOVES, strict=True))
SINGLES = [
    "ways=DR",
    "ways=UDR",
    "cut-corners",
    "count-start",
    "turn=3",
    "turn=3 facing=L",
    "run=1-2",
    "run=2-3",
    "slide",
    "keys",
    "portals",
    "climb=1",
    "break=1",
    "break=2",
]


class TooManyRoutesError(Exception):
    pass


class Walker(NamedTuple):
    cells: tuple
    cost: float
    heading: tuple | None
    stretch: int = 0
    keys: frozenset = frozenset()
    broken: int = 0


class Puzzle:
    def __init__(self, rows, rules, diagonal=False):
        self.rows, self.text, self.diagonal = rows, rules, diagonal
        self.rules = dict(word.partition("=")[::2] for word in rules.split())
        self.at = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
        self.start = next(cell for cell, symbol in self.at.items() if symbol in "S@")
        self.all_keys = {symbol for symbol in self.at.values() if symbol.islower()}
        self.fewest, self.most = map(int, self.rules.get("run", "0-99").split("-"))
        self._steps_left = 4000

    def __repr__(self):
        return f"Puzzle({self.rows}, {self.text!r}, {self.diagonal})"

    def maze(self):
        size = f"blocks {len(self.rows)}x{len(self.rows[0])}"
        return parse(
            "\n".join(["mazescope 2", f"rules {self.text}", "moves 8" * self.diagonal, size, *self.rows])
        )

    def _price(self, cell):
        return int(self.at[cell]) if self.at[cell].isdigit() else 1

    def _height(self, cell):
        return ord({"S": "a", "E": "z"}.get(self.at[cell], self.at[cell]))

    def _can_go(self, here, move):
        there = here[0] + move[0], here[1] + move[1]
        if there not in self.at or ARROWS.get(self.at[here], move) != move:
            return False
        if (
            all(move)
            and "cut-corners" not in self.rules
            and "#" in (self.at[here[0], there[1]], self.at[there[0], here[1]])
        ):
            return False
        if "ways" in self.rules and move not in [NAMES[letter] for letter in self.rules["ways"]]:
            return False
        rise = self.rules.get("climb")
        return not rise or self.at[there] == "#" or self._height(there) - self._height(here) <= int(rise)

    def _turning(self, heading, move):
        if heading is None:
            return 0
        angle = abs(math.atan2(*heading) - math.atan2(*move))
        return min(angle, 2 * math.pi - angle) / (math.pi / 2) * int(self.rules.get("turn", 0))

    def _step(self, walker, move):
        here = walker.cells[-1]
        if not self._can_go(here, move):
            return None
        there = here[0] + move[0], here[1] + move[1]
        symbol, keys = self.at[there], walker.keys
        if "keys" in self.rules and symbol in "ABC" and symbol.lower() not in keys:
            return None
        if "keys" in self.rules and symbol.islower():
            keys |= {symbol}
        broken = walker.broken + (symbol == "#")
        stretch = walker.stretch + 1 if move == walker.heading else 1
        if broken > int(self.rules.get("break", 0)) or stretch > self.most:
            return None
        is_turning = "run" in self.rules and walker.heading not in (None, move)
        if is_turning and (0 < walker.stretch < self.fewest or walker.heading == (-move[0], -move[1])):
            return None
        cost = walker.cost + self._price(there) * math.hypot(*move) + self._turning(walker.heading, move)
        return Walker((*walker.cells, there), cost, move, stretch, keys, broken)

    def _onward(self, walker):
        stepped = []
        for move in MOVES[: 8 if self.diagonal else 4]:
            after = self._step(walker, move)
            while "slide" in self.rules and after and self._step(after, move):
                after = self._step(after, move)
            stepped += [after] if after else []
        here = walker.cells[-1]
        twins = [cell for cell in self.at if cell != here and self.at[cell] == self.at[here]]
        if "portals" not in self.rules or not self.at[here].islower() or not twins:
            return stepped
        # Where a step leads to the twin too, only the cheaper of the two counts.
        if any(each.cells[-1] == twins[0] and not all(each.heading) for each in stepped):
            return stepped
        jump = walker._replace(cells=(*walker.cells, twins[0]), cost=walker.cost + 1)
        return [*(each for each in stepped if each.cells[-1] != twins[0]), jump]

    def _position(self, walker):
        return (
            walker.cells[-1],
            walker.keys,
            (walker.heading, walker.stretch) if "run" in self.rules else None,
        )

    def _has_arrived(self, walker):
        is_there = (
            self.at[walker.cells[-1]] == "E" if "E" in self.at.values() else walker.keys == self.all_keys
        )
        return is_there and walker.stretch >= self.fewest

    def routes(self):
        """Each as a Walker at its end, in DFS order."""
        first = self._price(self.start) if "count-start" in self.rules else 0
        walker = Walker((self.start,), first, NAMES.get(self.rules.get("facing")))
        return list(self._routes(walker, {self._position(walker)}))

    def _routes(self, walker, passed):
        self._steps_left -= 1
        if not self._steps_left:
            raise TooManyRoutesError
        if self._has_arrived(walker):
            yield walker._replace(cost=round(walker.cost, 6))
            return
        for after in self._onward(walker):
            if self._position(after) not in passed:
                yield from self._routes(after, passed | {self._position(after)})


def random_puzzle(rules, random):
    diagonal = "cut-corners" in rules or random.random() < 0.2
    rows, columns = random.choice([(2, 4), (3, 3)] if diagonal else [(3, 4), (4, 4), (2, 6), (3, 5)])
    floor = "xxyyyz" if "climb" in rules else "......" + random.choice(["", "25", "<>^"])
    cells = random.choices(floor + "##", k=rows * columns)
    marks = "SE" + random.choice(["", "", "E"])
    if "keys" in rules:
        marks = random.choice([marks + "aA", marks + "aAbBC", "@abB", "@aab", "@abcA"])
    if "portals" in rules:
        marks += random.choice(["aa", "aabb", "aac"])
    for cell, mark in zip(random.sample(range(len(cells)), len(marks)), marks, strict=True):
        cells[cell] = mark
    if "climb" in rules:  # the start is at `a`, so a rise of 1 could not leave it
        cells = [random.choice("abbcd") if symbol in "xyz" else symbol for symbol in cells]
        rules = rules.replace("climb=1", random.choice(["climb=1", "climb=22", "climb=23", "climb=24"]))
    text = "".join(cells)
    return Puzzle([text[first : first + columns] for first in range(0, len(text), columns)], rules, diagonal)


def puzzles(rules, wanted, seed=0):
    """Puzzles with their routes: `wanted` that have several, and the first few that have one or none."""
    random, dull = Random(f"{rules}{seed}"), 0
    for _ in range(300):
        puzzle = random_puzzle(rules, random)
        try:
            routes = puzzle.routes()
        except TooManyRoutesError:
            continue
        dull += len(routes) < 2
        if len(routes) <= 150 and (len(routes) > 1 or dull <= 2):
            yield puzzle, routes
            wanted -= len(routes) > 1
        if not wanted:
            return
    raise AssertionError(f"too few puzzles under {rules} have several routes")
