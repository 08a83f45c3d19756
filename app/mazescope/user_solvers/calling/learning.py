"""Learn a solver's convention: pick the function, fit a call to it, and note what it assumes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from mazescope.maze import Maze, MazeError
from mazescope.user_solvers.calling import probes
from mazescope.user_solvers.calling.assumptions import Assumptions
from mazescope.user_solvers.calling.calls import guess_calls, takes_plain_arguments
from mazescope.user_solvers.calling.convention import (
    FOUR_WAYS,
    PLAIN_ARGUMENTS,
    Convention,
)
from mazescope.user_solvers.calling.evidence import Evidence, is_named_as_a_solver
from mazescope.user_solvers.calling.fitting import TRIAL_SECONDS, Fit, Fitter
from mazescope.user_solvers.calling.styles import WALL_SYMBOLS, guess_styles
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.judging import judge_failure
from mazescope.user_solvers.result import Judgement, Outcome, unfit
from mazescope.user_solvers.runner.messages import (
    PRINTED,
    Failure,
    Function,
    Style,
    Survey,
)
from mazescope.user_solvers.runner.server import compiled_call
from mazescope.user_solvers.user_values import cell_in

_MOST_CANDIDATES, _MOST_OTHER_GUESSES = 8, 30
_ROLLS = "it stops only at walls, like a rolling ball, and routes here go a cell at a time."
_BOUNDS_CHECK = re.compile(r"(<|>=)\s*(len\(|[\w.]*(row|col|height|width))", re.I)


@dataclass(frozen=True)
class Learned:
    convention: Convention | None
    notes: list[str]
    judgement: Judgement | None = None
    """Why there is no convention."""


async def learn(connection: Connection, sample: Maze | None = None) -> Learned:
    """`sample` is a maze in whose symbols `{text}` is to be written."""
    return await _Learner(connection, sample).learn()


class _Learner:
    def __init__(self, connection: Connection, sample: Maze | None) -> None:
        self._connection, self._solver = connection, connection.solver
        self._fitter = Fitter(connection, sample)

    async def learn(self) -> Learned:
        survey = await self._connection.survey(demonstrate=False)
        if survey.failure:
            return Learned(None, [], judge_failure(survey.failure, self._connection.job.seconds))
        evidence = Evidence(survey, self._connection.job.source)
        notes = _skipped_note(survey)
        if self._solver.call:
            convention = await self._learn_call(self._solver.call, evidence)
            return Learned(convention, notes + convention.describe())
        self._check_name(evidence)
        # The usual case is settled without running the script's own demonstration.
        if (solve := evidence.functions.get("solve")) and solve in evidence.candidates(self._solver.function):
            fit = await self._fitter.best_fit(solve, [Convention("solve", "solve" + PLAIN_ARGUMENTS)])
            if fit and fit.is_perfect:
                convention = await self._conclude(fit, solve, evidence)
                return Learned(convention, notes + convention.describe())
        if evidence.functions:
            evidence = Evidence(await self._connection.survey(demonstrate=True), evidence.source)
        candidates = evidence.candidates(self._solver.function)
        if found := await self._search(candidates, evidence):
            if await self._rolls(found):
                return Learned(None, [], unfit(_ROLLS))
            return Learned(found, notes + found.describe() + self._others_note(found, evidence))
        return Learned(None, [], self._explain(survey))

    async def _rolls(self, convention: Convention) -> bool:
        """In one well-known exercise, a ball can stop only at a wall."""
        if convention.is_documented or convention.assumptions.fixed_goal or not convention.answer:
            return False
        layout, found = convention.assumptions.layout, []
        for name in probes.ROLLING:
            answer = await self._fitter.attempt(convention, name, layout)
            found.append(convention.judge(probes.probe(name, layout), answer, TRIAL_SECONDS).found)
        return found == [True, False]

    def _check_name(self, evidence: Evidence) -> None:
        name = self._solver.function
        if name and not evidence.candidates(name):
            names = [each.removesuffix(".__init__") for each in evidence.functions]
            choice = f"; name one of {', '.join(names)} with --solver FILE:FUNCTION" if names else ""
            raise MazeError(f"it has no function called {name}{choice}")

    async def _search(self, candidates: list[Function], evidence: Evidence) -> Convention | None:
        self._fitter.first_try, printed_only = None, None
        for function in candidates[:_MOST_CANDIDATES]:
            guesses = _guesses(function, evidence)
            plain = Convention(function.name, function.name + PLAIN_ARGUMENTS)
            if is_plain := self._is_plain(function, evidence):
                guesses = chain([plain], islice(guesses, _MOST_OTHER_GUESSES))
            fit = await self._fitter.best_fit(function, guesses)
            if fit is None:
                if is_plain:
                    return plain
                continue
            convention = await self._conclude(fit, function, evidence)
            if convention.answer and convention.answer.place != PRINTED:
                return convention
            printed_only = printed_only or convention
        return printed_only

    def _is_plain(self, function: Function, evidence: Evidence) -> bool:
        """Is it surely called with 0s and 1s and two cells, even if it cannot get through a corridor?"""
        if function.name not in ("solve", self._solver.function) or not takes_plain_arguments(function):
            return False
        example = evidence.example(function)
        if example is None:
            letters = [each for each in evidence.constants(function) if isinstance(each, str)]
            return not set(letters) & {*WALL_SYMBOLS, "."}
        arguments = list(evidence.own_call(function).arguments.values())
        start = cell_in(arguments[1]) if len(arguments) > 1 else None
        if start is None or set(example.counts) != {0, 1}:
            return False
        is_zero_open = [row[start[1] : start[1] + 1] for row in example.rows[start[0] : start[0] + 1]] == [
            [0]
        ]
        return is_zero_open and (function.name == "solve" or not example.is_enclosed(1))

    async def _learn_call(self, code: str, evidence: Evidence) -> Convention:
        try:
            compiled_call(code)
        except (SyntaxError, ValueError) as error:
            raise MazeError(f"--call is not Python: {error.args[0]}") from None
        words = re.findall(r"\w+(?=\()", code)
        named = [each for each in evidence.candidates(None) if each.name.rpartition(".")[2] in words]
        function = named[0] if named else Function("")
        styles = guess_styles(function, evidence) if "{maze}" in code else [Style()]
        guesses = [Convention(function.name, code, style, uses_costs="{costs}" in code) for style in styles]
        fit = await self._fitter.best_fit(function, guesses)
        return await self._conclude(fit, function, evidence) if fit else replace(guesses[0], answer=None)

    async def _conclude(self, fit: Fit, function: Function, evidence: Evidence) -> Convention:
        """Add what the solver assumes, and whether it goes by costs."""
        convention = fit.convention
        if convention.is_documented and convention.answer:
            # The manual says what this one returns, so a path that runs backwards is a fault.
            as_is = replace(convention.answer, backwards=False, without_start=False, without_goal=False)
            return replace(convention, answer=as_is, moves=FOUR_WAYS)
        convention = replace(convention, assumptions=_assumptions(fit, function, evidence))
        if convention.uses_costs or (
            convention.style.floor not in (1, "1") and "cost" not in convention.style.container
        ):
            return convention
        with_costs = replace(convention, uses_costs=True)
        for name in probes.TERRAIN:
            answer = await self._fitter.attempt(with_costs, name, fit.layout)
            judgement = with_costs.judge(probes.probe(name, fit.layout), answer, TRIAL_SECONDS)
            if not judgement.right or judgement.outcome is Outcome.LONGER:
                return convention
        return with_costs if convention.answer and convention.answer.has_a_length else convention

    def _others_note(self, chosen: Convention, evidence: Evidence) -> list[str]:
        function = evidence.functions[chosen.function]
        others = [
            each.name
            for each in evidence.candidates(None)
            if each.parameters == function.parameters and each not in evidence.reachable(function)
            if is_named_as_a_solver(each)
        ]
        if self._solver.function or not others:
            return []
        return [f"For {' or '.join(others)}, name it: {self._solver.path.name}:{others[0]}."]

    def _explain(self, survey: Survey) -> Judgement:
        if survey.skipped and survey.skipped.error in ("ModuleNotFoundError", "ImportError"):
            return judge_failure(survey.skipped, 0)
        watch = f"`mazescope watch {self._solver.path.name}` runs it on its own maze"
        if not self._fitter.first_try:
            return unfit(f"it has no function that takes a maze. {watch}, and --call says how to call one.")
        guess, answer = self._fitter.first_try
        maze = probes.probe("corridor", "corners")
        result = (
            replace(guess, answer=None)
            .judge(maze, answer, TRIAL_SECONDS)
            .sentence.removeprefix("Not judged: ")
        )
        result = result.partition(" With --call")[0]
        return unfit(
            f"no way of calling {guess.function} gave sound answers on the simplest mazes. In a corridor, "
            f'the guess {guess.code} gave "{result}" Say how to call it with --call, or {watch}.'
        )


def _skipped_note(survey: Survey) -> list[str]:
    skipped: Failure | None = survey.skipped
    return [f"Line {skipped.line} was skipped: {skipped.error}: {skipped.message}."] if skipped else []


def _guesses(function: Function, evidence: Evidence) -> Iterator[Convention]:
    calls = guess_calls(function, evidence)
    for style in guess_styles(function, evidence) if calls else []:
        for code in calls:
            yield Convention(function.name, code, style, uses_costs="{costs}" in code)


def _is_given(end: str, convention: Convention) -> bool:
    """Is this end an argument of the solver or of its class? A global or a mark may be ignored."""
    return any(
        end in statement and "(" in statement.partition(end)[0] for statement in convention.code.split("; ")
    )


def _assumptions(fit: Fit, function: Function, evidence: Evidence) -> Assumptions:
    convention, example, source = fit.convention, evidence.example(function), evidence.source_of(function)
    fixed_start = "moved start" not in fit.passed and not _is_given("{start}", convention)
    fixed_goal = "moved goal" not in fit.passed and not _is_given("{end}", convention)
    measures_width = "{columns}" in convention.code.replace("* {columns}", "") or re.search(
        r"len\([\w.]+\[\w+\]\)|\.shape(?!\[0\])", source
    )
    has_square_in_mind = (
        fixed_goal
        or "{rows}" in convention.code
        or re.search(r"\b[nN] = (len\(|\w+\.shape)", source)
        or (example and len(set(example.shape)) == 1)
    )
    square = not {"wide", "tall"} <= fit.passed and not measures_width and bool(has_square_in_mind)
    enclosed, shape, assigned = False, None, set(re.findall(r"(\w+) = ", convention.code))
    if example and fit.layout != "corners":
        enclosed = example.is_enclosed(convention.style.wall)
        limits = {size - less for size in example.shape for less in (0, 1) if size > 5}
        shape = example.shape if limits.intersection(evidence.constants(function, assigned)) else None
    # Most mazes in text have a wall all round, but a solver that checks one bound means to check them all.
    trusts_walls = not example and isinstance(convention.style.wall, str)
    if _BOUNDS_CHECK.search(source) and "file" not in convention.style.container:
        trusts_walls = False
    if fit.layout != "corners" and (fixed_start or fixed_goal or trusts_walls):
        enclosed = True
    tables = [evidence.loaded.get(name) for name in evidence.global_names(function) - assigned]
    largest = min(filter(None, map(_table_shape, tables)), default=None)
    return Assumptions(fit.layout, fixed_start, fixed_goal, square, enclosed, shape, largest)


def _table_shape(value: object) -> tuple[int, int] | None:
    """None unless it is a table that the corridors fit in."""
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return None
    shape = len(value), min(map(len, value), default=0)
    return shape if min(shape) >= probes.probe("other corridor", "corners").rows else None
