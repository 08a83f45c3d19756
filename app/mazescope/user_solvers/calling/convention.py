"""All that is needed to call one solver on any maze and to judge its answer."""

from dataclasses import dataclass, field, replace
from typing import Any

from mazescope.maze import Maze, Route
from mazescope.maze.tiles import ARROWS, FLOOR, WALL, WATER
from mazescope.user_solvers.calling.answers import (
    AnswerFormat,
    AnswerKind,
    Results,
    judge_answer,
    judge_other_part,
)
from mazescope.user_solvers.calling.assumptions import Assumptions
from mazescope.user_solvers.calling.call import SolverCall
from mazescope.user_solvers.calling.styles import describe
from mazescope.user_solvers.result import Judgement, Outcome, unfit
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.runner.messages import GIVEN_MAZE, PRINTED, RETURNED, CallRequest, Puzzle, Style
from mazescope.user_solvers.tasks import ANY, FOUR_WAYS, MoveSet, Promises

_IS_WALL = bytes(tile == WALL for tile in range(256))
_WITHOUT_ONE_WAY_CELLS = bytes(FLOOR if tile in ARROWS or tile == WATER else tile for tile in range(256))
_USUAL_KINDS = (
    AnswerKind.CELLS,
    AnswerKind.DIRECTIONS,
    AnswerKind.EVERY_ROUTE,
    AnswerKind.YES_OR_NO,
    AnswerKind.MOVE_COUNT,
    AnswerKind.CELL_COUNT,
)


@dataclass(frozen=True)
class Convention:
    function: str
    call: SolverCall
    style: Style = field(default_factory=Style)
    answer: AnswerFormat | None = field(default_factory=AnswerFormat)
    """None if `--call` gave the code and the trials showed nothing. Then any fitting reading will do."""
    other_parts: tuple[AnswerFormat, ...] = ()
    """What else it returns or prints about the route."""
    moves: MoveSet = FOUR_WAYS
    """Those by which it did best on the probes."""
    uses_costs: bool = False
    assumptions: Assumptions = field(default_factory=Assumptions)
    needs: Promises = ANY
    """What the probes show that it cannot do without, of the things that added walls can give it."""

    @property
    def is_documented(self) -> bool:
        """Whether it is `solve(maze, start, end)` on 0s and 1s, as the manual describes."""
        return self.call.code == SolverCall.plain("solve").code and repr(self.style) == repr(Style())

    @property
    def is_meant_for_reuse(self) -> bool:
        """A solver that keeps its maze or its answer in globals is written to be run once."""
        place = self.answer.place if self.answer else RETURNED
        is_own_place = place in (RETURNED, PRINTED, GIVEN_MAZE) or "." in place
        return is_own_place and bool(self.call.code) and not self.call.sets_globals

    @property
    def is_swapped(self) -> bool:
        """Whether it writes cells as (column, row)."""
        return any(each.swapped for each in self.call.supplied()) or bool(self.answer and self.answer.swapped)

    @property
    def formats(self) -> tuple[AnswerFormat, ...]:
        return (self.answer, *self.other_parts) if self.answer else ()

    def describe(self) -> list[str]:
        if self.is_documented and self.formats == (AnswerFormat(),):
            return []
        maze = f", where {{maze}} is {describe(self.style)}" if self.call.supplies(Given.MAZE) else ""
        notes = [f"Called as {self.call.code}{maze}.", *(each.describe() for each in self.formats)]
        if self.uses_costs:
            notes.append("It is given the costs, and is judged by them.")
        return notes + self.assumptions.describe(self.needs)

    def request(self, maze: Maze, **options: Any) -> CallRequest:
        text = str(maze) if self.call.supplies(Given.TEXT, Given.FILE) else ""
        costs = maze.costs if self.uses_costs else None
        walls, letters = maze.tiles.translate(_IS_WALL), maze.letters if maze.rules.letter_rule else None
        puzzle = Puzzle(maze.rows, maze.columns, walls, costs, maze.start, maze.goals[0], text, letters)
        options.setdefault("places", tuple(each.place for each in self.formats))
        return CallRequest(self.call.code, self.function, self.style, puzzle, **options)

    def judge(self, maze: Maze, answer: Results, seconds: float) -> Judgement:
        """`maze` is of blocks, with one goal, and has the moves that count."""
        judgement = self._judge(maze, answer, seconds)
        if judgement.wrong and not answer.reply.failure:
            tiles = maze.tiles.translate(_WITHOUT_ONE_WAY_CELLS)
            if tiles != maze.tiles and self._judge(replace(maze, tiles=tiles), answer, seconds).right:
                reason = "its answer is right but for arrows or water, which it cannot see. Try --two-way."
                return replace(unfit(reason), path=judgement.path, fault=judgement.fault)
        if judgement.route is None or self.uses_costs or not maze.costs:
            return judgement
        sentence = f"{judgement.sentence} Terrain is not counted, as the solver cannot see it."
        return replace(judgement, sentence=sentence, route=Route(maze, judgement.path))

    def _judge(self, maze: Maze, answer: Results, seconds: float) -> Judgement:
        if maze.costs and not self.uses_costs:
            maze = replace(maze, costs=None)
        if not self.answer:
            judgements = [judge_answer(maze, answer, AnswerFormat(kind), seconds) for kind in _USUAL_KINDS]
            return min(judgements, key=lambda each: (each.outcome is Outcome.UNFIT, each.wrong))
        judgement = judge_answer(maze, answer, self.answer, seconds)
        for part in self.other_parts:
            if judgement.right and not answer.reply.failure:
                judgement = judge_other_part(maze, answer, part, judgement)
        return judgement
