"""Grade solvers, each in a process of its own. A guess may choose the call, but only a task can convict."""

import asyncio
import os
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import combinations

from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import counted, printable
from mazescope.user_solvers.calling.answers import WITH_CELLS
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.own_maze import OwnMaze
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.grading.examiner import Examiner
from mazescope.user_solvers.grading.hints import Trial, hints_for
from mazescope.user_solvers.result import NoAnswerError, Outcome
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.running import blocks_with_one_goal
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.solvers import AnyLearner, Solver, started
from mazescope.user_solvers.tasks import (
    ANY,
    FEWER_MOVES,
    FOUR_WAYS,
    Corners,
    MoveSet,
    Promise,
    Task,
)


class GradeVerdict(StrEnum):
    PASS = "pass"
    DEPENDS = "depends"
    FAIL = "fail"
    UNFIT = "unfit"


PASS, DEPENDS, FAIL, UNFIT = GradeVerdict


@dataclass(frozen=True)
class Exam:
    """What the user said of the grading, but for the promises of the task, which each solver carries."""

    moves: tuple[MoveSet, ...] = (FOUR_WAYS,)
    """Those of the task, and then any that a solver may prove to make beyond them."""
    own_mazes: Sequence[Maze] = ()
    shortest: bool = False
    seconds: float = 10


@dataclass(frozen=True)
class Grade:
    solver: Solver
    """As it is to be run to see the counterexample."""
    verdict: GradeVerdict
    sentence: str = ""
    """What went wrong on the counterexample, or why it is unfit."""
    mazes: int = 0
    failed: int = 0
    task: Task = field(default_factory=Task)
    """What the verdict assumes."""
    hints: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """How it was called."""
    counterexample: Maze | None = None


async def grade_all(solvers: Sequence[Solver], exam: Exam) -> AsyncGenerator[Grade, None]:
    """The grades in the solvers' order."""
    exam = replace(exam, own_mazes=[blocks_with_one_goal(maze) for maze in exam.own_mazes])
    slots = asyncio.Semaphore(min((os.cpu_count() or 1) + 1, 8))

    async def graded(solver: Solver) -> Grade:
        try:
            async with slots:
                grade = await _grade(solver, exam)
        except MazeError as error:
            grade = Grade(solver, UNFIT, f"Not judged: {error.cause}.")
        hints, notes = ([*map(printable, texts)] for texts in (grade.hints, grade.notes))
        return replace(grade, sentence=printable(grade.sentence), hints=hints, notes=notes)

    tasks = [asyncio.create_task(graded(solver)) for solver in solvers]
    try:
        for task in tasks:
            yield await task
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _grade(solver: Solver, exam: Exam) -> Grade:
    async with started(solver, exam.seconds, exam.moves) as (connection, learner):
        try:
            convention = await learner.learn()
        except NoAnswerError as error:
            return Grade(solver, FAIL if error.judgement.wrong else UNFIT, error.judgement.sentence)
        grade = await _Grading(solver, exam, connection, convention).grade(learner)
    return replace(grade, notes=learner.notes)


class _Grading:
    def __init__(self, solver: Solver, exam: Exam, connection: Connection, convention: Convention) -> None:
        self._solver, self._exam, self._convention = solver, exam, convention
        self._source = connection.job.source if isinstance(solver, SolverFile) else ""
        self._examiner = Examiner(connection, convention, exam.shortest)
        self._fixed = convention.assumptions.promises
        if solver.task is None:
            moves = convention.moves if convention.moves in exam.moves else exam.moves[0]
            self._task = Task(self._fixed - {Promise.CORNERS}, moves)
        else:
            self._task = Task(solver.task, exam.moves[0])
        # A maze's file may state moves of its own.
        self._own_mazes = [m if m.rules or m.diagonal else self._task.moves.on(m) for m in exam.own_mazes]

    async def grade(self, learner: AnyLearner) -> Grade:
        examiner, objection = self._examiner, self._convention.assumptions.objection
        own_trials = await examiner.try_own([maze for maze in self._own_mazes if not objection(maze)])
        trials = own_trials + await examiner.try_suite(self._task)
        if not any(trial.failed for trial in trials):
            return await self._passed(self._task, trials)
        if self._may_be_misread() and not await examiner.is_right_on_most_trivial_mazes():
            reason = "it is wrong on most trivial mazes, so the call or the task may not be what was guessed"
            return Grade(self._solver, UNFIT, f"Not judged: {reason}. State them with --call and --rules.")
        if self._solver.task is not None or any(trial.failed for trial in own_trials):
            return await self._with_failure(FAIL, self._task, trials)
        own = await learner.own_maze(self._convention)
        narrower, passed = await self._narrower_task([*filter(None, [own]), *map(OwnMaze, self._own_mazes)])
        if not passed:
            return await self._with_failure(FAIL, self._task, trials)
        if self._is_shown(narrower, own):
            return await self._passed(narrower, own_trials + passed)
        return await self._with_failure(DEPENDS, narrower, trials)

    def _may_be_misread(self) -> bool:
        """A route shows that the call was guessed rightly, but a number or a yes may be right by chance."""
        convention = self._convention
        is_guess = bool(convention.call.code) and not (convention.call.written or convention.is_documented)
        return is_guess and not any(each.kind in WITH_CELLS for each in convention.formats)

    async def _narrower_task(self, known: list[OwnMaze]) -> tuple[Task, list[Trial]]:
        """The widest task that the known mazes allow and that the solver passes, and the trials of it."""
        base = self._task
        is_free = len(self._exam.moves) > 1 and base.moves == FOUR_WAYS
        possible = [each for each in Promise if each not in base.promises | self._fixed]
        if self._fixed and self._convention.assumptions.corners is Corners.OUTER:
            possible.remove(Promise.WALLED)
        for moves in base.moves, *FEWER_MOVES * is_free:
            allowed = [p for p in possible if all(own.allows(Task(frozenset([p]), moves)) for own in known)]
            if not all(own.allows(Task(ANY, moves)) for own in known):
                continue
            if await self._examiner.passes(Task(base.promises.union(allowed), moves)):
                for chosen in (
                    each for size in range(len(allowed) + 1) for each in combinations(allowed, size)
                ):
                    if trials := await self._examiner.passes(
                        task := Task(base.promises.union(chosen), moves)
                    ):
                        return task, trials
        return base, []

    def _is_shown(self, task: Task, own: OwnMaze | None) -> bool:
        """Whether its own call or maze shows the task. A maze may be square or solvable by chance."""
        shown, call = set(self._task.promises), self._convention.call
        if own and own.is_walled:
            shown.add(Promise.WALLED)
        if call.supplies(Given.ROWS) != call.supplies(Given.COLUMNS):
            shown.add(Promise.SQUARE)
        return task.moves == self._task.moves and task.promises <= shown

    def _as_reported(self, task: Task) -> Task:
        return task if self._solver.task is not None else replace(task, promises=task.promises | self._fixed)

    async def _passed(self, task: Task, trials: list[Trial]) -> Grade:
        unjudged = [trial.judgement.sentence for trial in trials if trial.judgement.outcome is Outcome.UNFIT]
        grade = Grade(self._solver, PASS, mazes=len(trials) - len(unjudged), task=self._as_reported(task))
        if reason := self._why_not_whole(grade) or next(iter(unjudged), ""):
            return replace(grade, verdict=UNFIT, sentence=reason)
        return replace(grade, hints=await self._examiner.warnings(task))

    def _why_not_whole(self, grade: Grade) -> str:
        """Why some of the mazes that it should be right on could not be put to it."""
        if objections := [*filter(None, map(self._convention.assumptions.objection, self._own_mazes))]:
            return f"Not judged on {counted(len(objections), 'maze')} of yours: {objections[0]}"
        if self._fixed <= grade.task.promises and grade.mazes:
            return ""
        needed = Task(self._fixed).options()
        return f"Not judged: it is not given both ends, so it can be put only the mazes of {needed}."

    async def _with_failure(self, verdict: GradeVerdict, task: Task, trials: list[Trial]) -> Grade:
        judged = [trial for trial in trials if trial.judgement.outcome is not Outcome.UNFIT]
        failures = [trial for trial in trials if trial.failed]
        first = min(failures, key=lambda trial: (trial.maze not in self._own_mazes, len(trial.maze.tiles)))
        smallest = await self._examiner.shrunk(first, self._task)
        solver = self._solver
        if solver.task is None and (self._convention.needs or len(self._exam.moves) == 1):
            solver = replace(solver, task=ANY)  # or it would be given added walls, or other moves
        if smallest.twice and isinstance(solver, SolverFile):
            solver = replace(solver, twice=True)
        sentence, hints = smallest.judgement.sentence, hints_for(smallest, judged, self._source)
        grade = Grade(solver, verdict, sentence, len(judged), len(failures), self._as_reported(task), hints)
        return replace(grade, counterexample=smallest.maze)
