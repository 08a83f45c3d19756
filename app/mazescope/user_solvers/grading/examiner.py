"""Put mazes to one solver, and judge its answers."""

from collections.abc import Sequence
from dataclasses import replace

from mazescope.maze import Maze
from mazescope.user_solvers.calling.answers import OF_EVERY_ROUTE, ONE_ROUTE, Results
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.grading.hints import Trial, work_hint
from mazescope.user_solvers.grading.mazes import Suite
from mazescope.user_solvers.grading.shrinking import shrink
from mazescope.user_solvers.result import Outcome
from mazescope.user_solvers.tasks import Corners, Promise, Task

_SHARE_FOR_A_SMALL_MAZE = 0.1
"""Of the time limit."""
_SECONDS_WHILE_SHRINKING = 0.05
_MOST_SHRINKING_TRIES, _MOST_SHRINKING_TIMEOUTS, _MOST_DEATHS = 1000, 15, 2
_MAZES_TRIED_TWICE, _TRIVIAL_MAZES = 5, 9


class Examiner:
    def __init__(self, connection: Connection, convention: Convention, shortest: bool) -> None:
        """With `shortest`, a longer route fails."""
        self._connection, self._convention, self._shortest = connection, convention, shortest
        self._seconds = connection.job.seconds * _SHARE_FOR_A_SMALL_MAZE
        self._failures: list[Trial] = []

    def suite(self, task: Task) -> Suite:
        return Suite(task, self._convention.assumptions, self._convention.uses_costs)

    async def try_maze(self, maze: Maze, seconds: float, twice: bool = False) -> Trial:
        reply = await self._connection.run(self._convention.request(maze, trial_seconds=seconds, twice=twice))
        trial = self._judged(maze, Results(reply), seconds, twice)
        if trial.failed:
            self._failures.append(trial)
        return trial

    def _judged(self, maze: Maze, results: Results, seconds: float, twice: bool) -> Trial:
        judgement = self._convention.judge(maze, results, seconds)
        failed = judgement.wrong or (self._shortest and judgement.outcome is Outcome.LONGER)
        return Trial(maze, judgement, results.reply, failed, twice)

    async def try_own(self, mazes: Sequence[Maze]) -> list[Trial]:
        return await self._try_each(mazes, self._connection.job.seconds)

    async def try_suite(self, task: Task, until_failure: bool = False) -> list[Trial]:
        trials = await self._try_each(self.suite(task).mazes(), self._seconds, until_failure)
        if self._convention.is_meant_for_reuse and not any(trial.failed for trial in trials):
            solved = [trial.maze for trial in trials if trial.judgement.found]
            some = solved[:: len(solved) // _MAZES_TRIED_TWICE + 1]
            trials += await self._try_each(some, self._seconds, until_failure, twice=True)
        return trials

    async def _try_each(
        self, mazes: Sequence[Maze], seconds: float, until_failure: bool = False, twice: bool = False
    ) -> list[Trial]:
        """Stops at the first time-out, or once it has killed its process a few times, as both are slow."""
        trials, deaths = [], self._connection.deaths
        for maze in mazes:
            trials.append(trial := await self.try_maze(maze, seconds, twice))
            is_slow = (
                trial.judgement.outcome is Outcome.TIMEOUT or self._connection.deaths > deaths + _MOST_DEATHS
            )
            if is_slow or (until_failure and trial.failed):
                break
        return trials

    async def passes(self, task: Task) -> list[Trial]:
        """The trials that show it right on the task, or none. Earlier failures count, if they are of it."""
        for earlier in self._failures:
            maze = task.moves.on(earlier.maze)
            if task.covers(maze) and self._judged(maze, Results(earlier.reply), 0, earlier.twice).failed:
                return []
        trials = await self.try_suite(task, until_failure=True)
        return trials if all(trial.judgement.right and not trial.failed for trial in trials) else []

    async def is_right_on_most_trivial_mazes(self) -> bool:
        convention = self._convention
        walled = {Promise.WALLED} if convention.assumptions.corners is not Corners.OUTER else set()
        task = Task(frozenset({Promise.SQUARE, Promise.CORNERS, Promise.SOLVABLE, *walled}), convention.moves)
        trials = await self._try_each(self.suite(task).mazes()[:_TRIVIAL_MAZES], self._seconds)
        return 2 * sum(trial.judgement.right for trial in trials) >= len(trials)

    async def shrunk(self, failure: Trial, task: Task) -> Trial:
        """The smallest maze found that fails likewise, and keeps the promises that the failing one keeps."""
        kept = replace(
            task, promises=frozenset(each for each in task.promises if each.holds_for(failure.maze))
        )
        outcome, found, timeouts = failure.judgement.outcome, {failure.maze: failure}, 0
        seconds = _SECONDS_WHILE_SHRINKING if outcome is Outcome.TIMEOUT else self._seconds / 4
        deaths, failures = self._connection.deaths, list(self._failures)

        async def still_fails(maze: Maze) -> bool:
            nonlocal timeouts
            is_too_slow = (
                timeouts > _MOST_SHRINKING_TIMEOUTS or self._connection.deaths > deaths + _MOST_DEATHS
            )
            if is_too_slow or self._convention.assumptions.objection(maze) or not kept.covers(maze):
                return False
            trial = found[maze] = await self.try_maze(maze, seconds, failure.twice)
            timeouts += trial.judgement.outcome is Outcome.TIMEOUT
            if trial.judgement.outcome is not outcome:
                return False
            return not failure.twice or not (await self.try_maze(maze, seconds)).failed

        smallest = found[await shrink(failure.maze, still_fails, _MOST_SHRINKING_TRIES)]
        self._failures = failures  # those since had too little time to count
        if outcome is Outcome.TIMEOUT and smallest is not failure:  # make sure with the full time
            smallest = await self.try_maze(smallest.maze, self._seconds, failure.twice)
        return smallest if smallest.failed else failure

    async def warnings(self, task: Task) -> list[str]:
        convention, warnings = self._convention, []
        suite, kind = self.suite(task), convention.answer and convention.answer.kind
        room = suite.open_room()
        if kind not in OF_EVERY_ROUTE and suite.may_have(room):
            warnings += work_hint(await self.try_maze(room, self._seconds / 2))
        on_the_goal = replace(room, goals=(room.start,))
        has_marks = convention.style.start is not None or convention.style.goal is not None
        if kind in ONE_ROUTE and not has_marks and suite.may_have(on_the_goal):
            trial = await self.try_maze(on_the_goal, self._seconds / 2)
            if trial.failed and trial.judgement.outcome is not Outcome.MISSED:  # an empty path is fair here
                warnings.append(f"When the start is the goal: {trial.judgement.sentence}")
        return warnings
