"""Learn how a program writes its answer, from what it prints for two corridors."""

from collections.abc import Sequence
from dataclasses import replace

from mazescope.user_solvers.calling import probes
from mazescope.user_solvers.calling.answers import (
    OF_EVERY_ROUTE,
    AnswerFormat,
    AnswerKind,
    Results,
    judge_answer,
    possible_formats,
)
from mazescope.user_solvers.calling.call import SolverCall
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.programs.output import LENGTH, PARTS, ROUTE
from mazescope.user_solvers.result import Judgement, NoAnswerError, unfit
from mazescope.user_solvers.runner.messages import RETURNED, TIMEOUT, Style
from mazescope.user_solvers.tasks import Corners, MoveSet, Promise


class ProgramLearner:
    def __init__(self, connection: Connection, style: Style, moves: Sequence[MoveSet]) -> None:
        self._connection = connection
        self._stated = Convention("", SolverCall(), style, moves=moves[0])
        self.notes: list[str] = []

    async def learn(self) -> Convention:
        """A program that answers neither an open corridor nor a walled one is not judged."""
        for corners in Corners.OUTER, Corners.INNER:
            answers = [await self._answer(name, corners) for name in probes.CORRIDORS]
            if formats := self._formats(answers, corners):
                needs = frozenset([Promise.WALLED] * (corners is Corners.INNER))
                self.notes.append(f"It prints {' and '.join(each.words() for each in formats)}.")
                return replace(self._stated, answer=formats[0], other_parts=formats[1:], needs=needs)
            if (failure := answers[0].reply.failure) and failure.error == TIMEOUT:
                break
        if not failure and answers[0].at(RETURNED) is False:  # it is understood, and wrong
            return replace(self._stated, answer=AnswerFormat(part=ROUTE))
        raise NoAnswerError(_why_not(answers[0]))

    async def own_maze(self, convention: Convention) -> None:
        """A program shows none."""

    async def _answer(self, name: str, corners: Corners) -> Results:
        request = self._stated.request(
            probes.probe(name, corners), trial_seconds=self._connection.job.seconds
        )
        return Results(await self._connection.run(request))

    def _formats(self, answers: list[Results], corners: Corners) -> tuple[AnswerFormat, ...]:
        """One for each part that it printed: the first that is right, or else the plainest."""
        parts = None if any(each.reply.failure for each in answers) else answers[0].at(RETURNED)
        if not isinstance(parts, dict):
            return ()
        mazes = [probes.probe(name, corners, self._stated.moves) for name in probes.CORRIDORS]
        right = [
            each
            for each in possible_formats(answers[0], mazes[0], *probes.corridor_cells(corners))
            if each.kind not in OF_EVERY_ROUTE
            if all(
                judge_answer(maze, answer, each).right for maze, answer in zip(mazes, answers, strict=True)
            )
        ]
        route = AnswerKind.DIRECTIONS if isinstance(parts[ROUTE], str) else AnswerKind.CELLS
        plainest = {ROUTE: route, LENGTH: AnswerKind.MOVE_COUNT}
        return tuple(
            next(
                (each for each in right if each.part == part),
                AnswerFormat(plainest.get(part, AnswerKind.YES_OR_NO), part=part),
            )
            for part in PARTS
            if parts[part] is not None
        )


def _why_not(answer: Results) -> Judgement:
    if failure := answer.reply.failure:
        what = failure.message or "it was still running at the time limit"
    else:
        what = f'it printed "{str(answer.at(RETURNED))[:60]}"'
    return unfit(
        f"given a plain corridor, {what}. It should read ROWS COLUMNS and the rows, and print a route, "
        "a length, or yes or no."
    )
