"""`turn`, `facing`, `run` and `slide`: what a search must remember of how it is moving."""

from typing import NamedTuple

from mazescope.maze.rules.statement import Rules
from mazescope.maze.tiles import DOWN, DOWN_LEFT, DOWN_RIGHT, LEFT, OPPOSITE, RIGHT, UP, UP_LEFT, UP_RIGHT

_COMPASS = (UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT)


class Motion(NamedTuple):
    heading: int | None = None
    stretch: int = 0
    """Under `run`, the moves made in a straight line."""
    is_sliding: bool = False


def turn_cost(rules: Rules, heading: int | None, way: int) -> float:
    if heading is None or not rules.turn:
        return 0
    eighths = abs(_COMPASS.index(heading) - _COMPASS.index(way))
    halves = min(eighths, 8 - eighths) * rules.turn
    return halves / 2 if halves % 2 else halves // 2


def _may_stop(rules: Rules, motion: Motion) -> bool:
    """May it turn here, or end here if this is a goal?"""
    is_too_early = rules.run and 0 < motion.stretch < rules.run[0]
    return not is_too_early and not motion.is_sliding


def _may_go(rules: Rules, motion: Motion, way: int, longest: int) -> bool:
    if way == motion.heading:
        return not rules.run or motion.stretch < min(rules.run[1], longest)
    is_about_turn = OPPOSITE[way] == motion.heading
    return _may_stop(rules, motion) and not (rules.run and is_about_turn)


def _after_move(rules: Rules, motion: Motion, way: int) -> Motion:
    if rules.run:
        return Motion(way, motion.stretch + 1 if way == motion.heading else 1)
    return Motion(way, is_sliding=rules.slide) if rules.turn or rules.slide else motion


def _at_rest(rules: Rules, motion: Motion) -> Motion:
    return Motion(motion.heading if rules.turn else None) if motion.is_sliding else motion


class Motions:
    """Every motion that can occur, numbered from the start's 0, as tables that NumPy can use too."""

    def __init__(self, rules: Rules, ways: int, longest: int) -> None:
        """There are 4 or 8 `ways`, and no straight line in the maze has more than `longest` moves."""
        self.all = [Motion(rules.facing if rules.turn or rules.run else None)]
        self._numbers = {self.all[0]: 0}
        self.exits: list[int] = []
        """A bit for each direction that it allows."""
        self.after: list[list[int]] = []
        """For each direction, the motion after a move that way."""
        self.blocked: list[int] = []
        """What it becomes if it cannot go straight on."""
        for motion in self.all:  # which grows meanwhile
            allowed = [way for way in range(ways) if _may_go(rules, motion, way, longest)]
            following = {way: self._number(_after_move(rules, motion, way)) for way in allowed}
            self.exits.append(sum(1 << way for way in allowed))
            self.after.append([following.get(way, 0) for way in range(ways)])
            self.blocked.append(self._number(_at_rest(rules, motion)))
        self.turn_costs = [[turn_cost(rules, each.heading, way) for way in range(ways)] for each in self.all]
        self.may_end = [_may_stop(rules, motion) for motion in self.all]
        self.in_position = [n if rules.run or each.is_sliding else 0 for n, each in enumerate(self.all)]
        """The motion as far as it is part of a position. A heading that only sets a cost is not."""

    def _number(self, motion: Motion) -> int:
        if motion not in self._numbers:
            self._numbers[motion] = len(self.all)
            self.all.append(motion)
        return self._numbers[motion]
