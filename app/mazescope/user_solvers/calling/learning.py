"""Learn a solver's convention: pick the function, fit a call to it, and note what it assumes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from mazescope.maze import Maze, MazeError
from mazescope.user_solvers.calling import probes
from mazescope.user_solvers.calling.answers import WITH_A_LENGTH, NotUnderstoodError, Results
from mazescope.user_solvers.calling.assumptions import Assumptions
from mazescope.user_solvers.calling.call import SolverCall
from mazescope.user_solvers.calling.calls import guess_calls, takes_plain_arguments
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.evidence import Evidence, is_named_as_a_solver
from mazescope.user_solvers.calling.fitting import TRIAL_SECONDS, Fit, Fitter, other_parts
from mazescope.user_solvers.calling.own_maze import OwnMaze, own_maze
from mazescope.user_solvers.calling.styles import WALL_SYMBOLS, guess_styles
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.judging import judge_failure
from mazescope.user_solvers.result import Judgement, NoAnswerError, Outcome, unfit
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.runner.messages import PRINTED, RETURNED, WEIGHTED_GRAPHS, Function, Style, Survey
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.tasks import Corners, MoveSet, Promise, Promises, Task
from mazescope.user_solvers.user_values import short_text

_MOST_CANDIDATES, _MOST_OTHER_GUESSES = 8, 30


class Learner:
    def __init__(
        self, connection: Connection, solver: SolverFile, moves: Sequence[MoveSet], sample: Maze | None = None
    ) -> None:
        """`moves` are those that it may make. `sample` is a maze in whose symbols `{text}` is written."""
        self._connection, self._solver, self._moves = connection, solver, moves
        self._fitter = Fitter(connection, sample, moves)
        self._demonstrated: Evidence | None = None
        self.notes: list[str] = []
        """What it has concluded, for the user."""

    async def learn(self) -> Convention:
        """Raises NoAnswerError if it finds none."""
        survey = await self._connection.survey(self._solver.function, demonstrate=False)
        if survey.failure:
            raise NoAnswerError(judge_failure(survey.failure, self._connection.job.seconds))
        convention = await self._find(Evidence(survey, self._connection.job.source))
        if convention is None:
            raise NoAnswerError(self._explain(survey))
        if skipped := survey.skipped:
            self.notes.append(f"Line {skipped.line} was skipped: {skipped.error}: {skipped.message}.")
        self.notes += convention.describe() + self._others_note(convention)
        return convention

    async def _find(self, evidence: Evidence) -> Convention | None:
        if self._solver.call:
            return await self._learn_call(self._solver.call, evidence)
        self._check_name(evidence)
        # The usual case is settled without running the script's own demonstration.
        if (solve := evidence.functions.get("solve")) and solve in evidence.candidates(self._solver.function):
            fit = await self._fitter.best_fit(solve, [_plain(solve, self._moves[0])])
            if fit and fit.is_perfect:
                return await self._conclude(fit, solve, evidence)
        return await self._search(await self._with_demonstration() if evidence.functions else evidence)

    async def own_maze(self, convention: Convention) -> OwnMaze | None:
        evidence = await self._with_demonstration()
        function = evidence.functions.get(convention.function)
        return function and own_maze(convention, function, evidence)

    async def _with_demonstration(self) -> Evidence:
        if self._demonstrated is None:
            survey = await self._connection.survey(self._solver.function, demonstrate=True)
            self._demonstrated = Evidence(survey, self._connection.job.source)
        return self._demonstrated

    def _check_name(self, evidence: Evidence) -> None:
        name = self._solver.function
        if name and not evidence.candidates(name):
            names = [each.removesuffix(".__init__") for each in evidence.functions]
            choice = f"; name one of {', '.join(names)} with --solver FILE:FUNCTION" if names else ""
            raise MazeError(f"it has no function called {name}{choice}")

    async def _search(self, evidence: Evidence) -> Convention | None:
        self._fitter.first_try, printed_only = None, None
        for function in evidence.candidates(self._solver.function)[:_MOST_CANDIDATES]:
            if printed_only and function.name.rpartition(".")[2].startswith("_"):
                continue
            guesses, plain = _guesses(function, evidence), _plain(function, self._moves[0])
            if is_plain := self._is_plain(function, evidence):
                guesses = chain([plain], islice(guesses, _MOST_OTHER_GUESSES))
            fit = await self._fitter.best_fit(function, guesses)
            if fit is None:
                if is_plain:
                    return plain
                continue
            convention = await self._conclude(fit, function, evidence)
            own = own_maze(convention, function, evidence)
            if own and own.has_ends_outside and not fit.passes_the_tests:
                continue  # the script's own call disagrees with this one
            if convention.answer and convention.answer.place != PRINTED:
                return convention
            printed_only = printed_only or convention
        return printed_only

    def _is_plain(self, function: Function, evidence: Evidence) -> bool:
        """Whether it surely takes 0s and 1s and two cells, even if it cannot get through a corridor."""
        if function.name not in ("solve", self._solver.function) or not takes_plain_arguments(function):
            return False
        example = evidence.example(function)
        if example is None:
            letters = [each for each in evidence.constants(function) if isinstance(each, str)]
            return not set(letters) & {*WALL_SYMBOLS, "."}
        own = own_maze(_plain(function, self._moves[0]), function, evidence)
        if own is None or not own.has_ends or set(example.counts) != {0, 1}:
            return False
        return function.name == "solve" or not own.is_walled

    async def _learn_call(self, code: str, evidence: Evidence) -> Convention:
        call, words = SolverCall.from_code(code), re.findall(r"\w+(?=\()", code)
        named = [each for each in evidence.candidates(None) if each.name.rpartition(".")[2] in words]
        function = named[0] if named else Function("")
        styles = guess_styles(function, evidence) if call.supplies(Given.MAZE) else [Style()]
        stated = Convention(function.name, call, moves=self._moves[0], uses_costs=call.supplies(Given.COSTS))
        fit = await self._fitter.best_fit(function, [replace(stated, style=style) for style in styles])
        if fit is None:
            return replace(stated, style=styles[0], answer=None)
        return await self._conclude(fit, function, evidence)

    async def _conclude(self, fit: Fit, function: Function, evidence: Evidence) -> Convention:
        """Add the other parts of its answer, what it assumes, and whether it goes by costs."""
        convention = replace(fit.convention, other_parts=other_parts(fit))
        if convention.is_documented and convention.answer:
            # The manual says what this one returns, so a path that runs backwards is a fault.
            as_is = replace(convention.answer, backwards=False, without_start=False, without_goal=False)
            return replace(convention, answer=as_is)
        convention = replace(convention, assumptions=_assumptions(fit, function, evidence))
        convention = replace(
            convention, needs=await self._needs(fit, own_maze(convention, function, evidence))
        )
        return replace(convention, uses_costs=convention.uses_costs or await self._goes_by_costs(fit))

    async def _needs(self, fit: Fit, own: OwnMaze | None) -> Promises:
        needs = set()
        if fit.passes_the_tests and not {"wide", "tall"} <= fit.passed:
            needs.add(Promise.SQUARE)
        if fit.corners is not Corners.OUTER:
            in_the_open = await self._fitter.attempt(fit.convention, "corridor", Corners.OUTER)
            if own or in_the_open.reply.failure:
                needs.add(Promise.WALLED)
        return frozenset(need for need in needs if not own or own.allows(Task(frozenset([need]))))

    async def _goes_by_costs(self, fit: Fit) -> bool:
        style, answer = fit.convention.style, fit.convention.answer
        has_room_for_costs = style.floor in (1, "1") or style.container in WEIGHTED_GRAPHS
        if not (has_room_for_costs and answer and answer.kind in WITH_A_LENGTH):
            return False
        with_costs = replace(fit.convention, uses_costs=True)
        for name in probes.TERRAIN:
            results = await self._fitter.attempt(with_costs, name, fit.corners)
            maze = probes.probe(name, fit.corners, with_costs.moves)
            judgement = with_costs.judge(maze, results, TRIAL_SECONDS)
            if not judgement.found or judgement.outcome is Outcome.LONGER:
                return False
        return True

    def _others_note(self, chosen: Convention) -> list[str]:
        if self._solver.function or not (evidence := self._demonstrated):
            return []
        function = evidence.functions[chosen.function]
        others = [
            each.name
            for each in evidence.candidates(None)
            if each.parameters == function.parameters and each not in evidence.reachable(function)
            if is_named_as_a_solver(each)
        ]
        return [f"For {' or '.join(others)}, name it: {self._solver.name}:{others[0]}."] if others else []

    def _explain(self, survey: Survey) -> Judgement:
        if survey.skipped and survey.skipped.error in ("ModuleNotFoundError", "ImportError"):
            return judge_failure(survey.skipped, 0)
        watch = f"`mazescope watch {self._solver.name}` runs it on its own maze"
        if not self._fitter.first_try:
            return unfit(f"it has no function that takes a maze. {watch}, and --call says how to call one.")
        guess, answer = self._fitter.first_try
        return unfit(
            f"no way of calling {guess.function} gave sound answers on the simplest mazes, with a route and "
            f"without. In a corridor, the guess {guess.call.code} {_what_it_did(answer)} "
            f"Say how to call it with --call, or {watch}."
        )


def _what_it_did(answer: Results) -> str:
    if failure := answer.reply.failure:
        return f'ended with "{judge_failure(failure, TRIAL_SECONDS).sentence.removeprefix("Not judged: ")}"'
    try:
        return f"returned {short_text(answer.at(RETURNED))}."
    except NotUnderstoodError:
        return "returned something that could not be read."


def _plain(function: Function, moves: MoveSet) -> Convention:
    return Convention(function.name, SolverCall.plain(function.name, function.parameters), moves=moves)


def _guesses(function: Function, evidence: Evidence) -> Iterator[Convention]:
    calls = guess_calls(function, evidence)
    for style in guess_styles(function, evidence) if calls else []:
        for call in calls:
            yield Convention(function.name, call, style, uses_costs=call.supplies(Given.COSTS))


def _assumptions(fit: Fit, function: Function, evidence: Evidence) -> Assumptions:
    call, style, example = fit.convention.call, fit.convention.style, evidence.example(function)

    def is_fixed(end: Given, mark: object, probe: str) -> bool:
        """An end that is only marked, or put in a variable, may be ignored, and its probe shows that."""
        is_offered = mark is not None or call.supplies(end, Given.TEXT, Given.FILE)
        return not call.passes(end) and not (is_offered and probe in fit.passed)

    fixed_start = is_fixed(Given.START, style.start, "moved start")
    fixed_goal = is_fixed(Given.END, style.goal, "moved goal")
    shape = None
    if example and fit.corners is not Corners.OUTER:
        limits = {size - less for size in example.shape for less in (0, 1) if size > 5}
        shape = example.shape if limits.intersection(evidence.constants(function, call.assigned)) else None
    tables = [evidence.loaded.get(name) for name in evidence.global_names(function) - call.assigned]
    largest = min(filter(None, map(_table_shape, tables)), default=None)
    return Assumptions(fit.corners, fixed_start, fixed_goal, shape, largest)


def _table_shape(value: object) -> tuple[int, int] | None:
    """None unless it is a table that the corridors fit in."""
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return None
    shape = len(value), min(map(len, value), default=0)
    return shape if min(shape) >= probes.probe("other corridor", Corners.OUTER).rows else None
