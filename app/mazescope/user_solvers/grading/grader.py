"""Grade solvers, each in a runner of its own."""

import asyncio
import os
import re
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import counted, printable
from mazescope.user_solvers.calling.answers import Results
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.learning import learn
from mazescope.user_solvers.connection import Connection, connected
from mazescope.user_solvers.grading.hints import Trial, hints_for, work_hint
from mazescope.user_solvers.grading.mazes import open_room, suite_for
from mazescope.user_solvers.grading.shrinking import shrink
from mazescope.user_solvers.result import Outcome
from mazescope.user_solvers.runner.messages import GIVEN_MAZE, PRINTED, RETURNED
from mazescope.user_solvers.running import blocks_with_one_goal
from mazescope.user_solvers.solver_file import SolverFile

_SHARE_FOR_A_SMALL_MAZE = 0.1
"""Of the time limit."""
_SECONDS_WHILE_SHRINKING = 0.05
_MOST_SHRINKING_TRIES, _MOST_SHRINKING_TIMEOUTS = 1000, 15
_MAZES_TRIED_TWICE = 5


@dataclass(frozen=True)
class Grade:
    solver: SolverFile
    """With `twice` set if only a second call fails."""
    verdict: Literal["pass", "fail", "unfit"]
    sentence: str = ""
    """What went wrong on the counterexample, or why it is unfit."""
    mazes: int = 0
    failed: int = 0
    hints: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """How it was called."""
    counterexample: Maze | None = None


async def grade_all(
    solvers: Sequence[SolverFile], own_mazes: Sequence[Maze] = (), shortest: bool = False, seconds: float = 10
) -> AsyncGenerator[Grade, None]:
    """The grades in the solvers' order. With `shortest`, a longer route fails."""
    own_mazes = [blocks_with_one_goal(maze) for maze in own_mazes]
    slots = asyncio.Semaphore(min((os.cpu_count() or 1) + 1, 8))

    async def graded(solver: SolverFile) -> Grade:
        try:
            async with slots, connected(solver, seconds) as connection:
                return await _grade(connection, own_mazes, shortest)
        except MazeError as error:
            return Grade(solver, "unfit", printable(f"Not judged: {error.cause}."))

    tasks = [asyncio.create_task(graded(solver)) for solver in solvers]
    try:
        for task in tasks:
            yield await task
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _grade(connection: Connection, own_mazes: Sequence[Maze], shortest: bool) -> Grade:
    learned = await learn(connection)
    if learned.convention:
        grade = await _Examiner(connection, learned.convention, shortest).grade(own_mazes)
    else:
        assert learned.judgement
        grade = Grade(
            connection.solver, "fail" if learned.judgement.wrong else "unfit", learned.judgement.sentence
        )
    return replace(
        grade, sentence=printable(grade.sentence), notes=[printable(note) for note in learned.notes]
    )


class _Examiner:
    def __init__(self, connection: Connection, convention: Convention, shortest: bool) -> None:
        self._connection, self._convention, self._shortest = connection, convention, shortest
        self._seconds = connection.job.seconds * _SHARE_FOR_A_SMALL_MAZE

    async def grade(self, own_mazes: Sequence[Maze]) -> Grade:
        solver, assumptions = self._connection.solver, self._convention.assumptions
        own_mazes = [assumptions.suited(maze)[0] for maze in own_mazes]
        suitable = [maze for maze in own_mazes if not assumptions.objection(maze)]
        trials = await self._try_all(suite_for(self._convention), suitable)
        judged = [trial for trial in trials if trial.judgement.outcome is not Outcome.UNFIT]
        failures = [trial for trial in trials if trial.failed]
        if failures:
            smallest = await self._shrunk(min(failures, key=lambda trial: len(trial.maze.tiles)))
            hints = hints_for(smallest, judged, self._connection.job.source)
            solver, sentence = replace(solver, twice=smallest.twice), smallest.judgement.sentence
            return Grade(solver, "fail", sentence, len(judged), len(failures), hints, [], smallest.maze)
        if left_out := [maze for maze in own_mazes if maze not in suitable]:
            objection = assumptions.objection(left_out[0])
            sentence = f"Not judged on {counted(len(left_out), 'maze')} of yours: {objection}"
            return Grade(solver, "unfit", sentence, len(judged))
        if len(judged) < len(trials):
            unjudged = next(trial for trial in trials if trial.judgement.outcome is Outcome.UNFIT)
            return Grade(solver, "unfit", unjudged.judgement.sentence, len(judged))
        return Grade(solver, "pass", mazes=len(trials), hints=await self._warnings())

    async def _try(self, maze: Maze, seconds: float, twice: bool = False) -> Trial:
        convention = self._convention
        reply = await self._connection.run(convention.request(maze, trial_seconds=seconds, twice=twice))
        judgement = convention.judge(maze, Results(reply), seconds)
        failed = judgement.wrong or (self._shortest and judgement.outcome is Outcome.LONGER)
        return Trial(maze, judgement, reply, failed, twice)

    async def _try_all(self, suite: Sequence[Maze], own_mazes: Sequence[Maze]) -> list[Trial]:
        """Stops at the first time-out, or once it has killed its process a few times, as both are slow."""
        trials, deaths = [], self._connection.deaths
        for maze in (*suite, *own_mazes):
            trials.append(
                await self._try(maze, self._seconds if maze in suite else self._connection.job.seconds)
            )
            if trials[-1].judgement.outcome is Outcome.TIMEOUT or self._connection.deaths > deaths + 2:
                return trials
        if self._is_meant_for_reuse() and not any(trial.failed for trial in trials):
            solved = [trial.maze for trial in trials[: len(suite)] if trial.judgement.found]
            for maze in solved[:: len(solved) // _MAZES_TRIED_TWICE + 1]:
                trials.append(await self._try(maze, self._seconds, twice=True))
                if trials[-1].judgement.outcome is Outcome.TIMEOUT:
                    break
        return trials

    def _is_meant_for_reuse(self) -> bool:
        """A solver that keeps its maze or its answer in globals is written to be run once."""
        answer, statements = self._convention.answer, self._convention.code.split("; ")
        sets_globals = any(re.match(r"\w+ = \{", each) for each in statements)
        is_own_place = not answer or answer.place in (RETURNED, PRINTED, GIVEN_MAZE) or "." in answer.place
        return is_own_place and not sets_globals

    async def _shrunk(self, failure: Trial) -> Trial:
        outcome, found, timeouts = failure.judgement.outcome, {failure.maze: failure}, 0
        seconds = _SECONDS_WHILE_SHRINKING if outcome is Outcome.TIMEOUT else self._seconds / 4
        deaths = self._connection.deaths

        async def still_fails(maze: Maze) -> bool:
            nonlocal timeouts
            is_too_slow = timeouts > _MOST_SHRINKING_TIMEOUTS or self._connection.deaths > deaths + 2
            if is_too_slow or self._convention.assumptions.objection(maze):
                return False
            trial = found[maze] = await self._try(maze, seconds, failure.twice)
            if trial.judgement.outcome is Outcome.TIMEOUT:
                timeouts += 1
            if trial.judgement.outcome is not outcome:
                return False
            return not failure.twice or not (await self._try(maze, seconds)).failed

        smallest = found[await shrink(failure.maze, still_fails, _MOST_SHRINKING_TRIES)]
        if outcome is Outcome.TIMEOUT and smallest is not failure:  # make sure with the full time
            smallest = await self._try(smallest.maze, self._seconds, failure.twice)
        return smallest if smallest.failed else failure

    async def _warnings(self) -> list[str]:
        convention, warnings = self._convention, []
        room = open_room(convention.assumptions)
        tries_every_route = convention.answer and convention.answer.needs_every_route
        if not tries_every_route and not convention.assumptions.objection(room):
            warnings += work_hint(await self._try(room, self._seconds / 2))
        on_the_goal = replace(room, goals=(room.start,))
        has_marks = convention.style.start is not None or convention.style.goal is not None
        returns_cells = convention.answer and convention.answer.is_one_route
        if returns_cells and not has_marks and not convention.assumptions.objection(on_the_goal):
            trial = await self._try(on_the_goal, self._seconds / 2)
            if trial.failed and trial.judgement.outcome is not Outcome.MISSED:  # an empty path is fair here
                warnings.append(printable(f"When the start is the goal: {trial.judgement.sentence}"))
        return warnings
