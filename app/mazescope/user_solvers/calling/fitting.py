"""Try guesses at a solver's convention on tiny mazes, and find the one that fits.

A guess fits if the solver gets through both corridors. The other probes only choose among the guesses that
fit, so a solver with a fault is still called rightly, and is then judged for that fault.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from mazescope.maze import Maze
from mazescope.user_solvers.calling import probes
from mazescope.user_solvers.calling.answers import (
    READINGS,
    AnswerFormat,
    NotUnderstoodError,
    Results,
    possible_formats,
)
from mazescope.user_solvers.calling.assumptions import LAYOUTS
from mazescope.user_solvers.calling.convention import (
    MOVES,
    RIGHT_AND_DOWN,
    Convention,
)
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.result import Judgement, Outcome
from mazescope.user_solvers.runner.messages import (
    PRINTED,
    RETURNED,
    TIMEOUT,
    Function,
    Style,
)

TRIAL_SECONDS = 0.15
# Limits on the search for one function, and for a whole script.
_MOST_TRIALS, _MOST_TIMEOUTS, _MOST_SECONDS = 1200, 10, 3
_FUNCTIONS_SEARCHED_IN_FULL = 2
_MOST_FITS = 8
_LARGEST_ANSWER = 20_000  # bytes
_BLOCKED = "blocked", "other blocked"
_WITHOUT_A_ROUTE = *_BLOCKED, "diagonal gap"
_DETOURS = "detour up", "detour left"


@dataclass(frozen=True)
class Fit:
    convention: Convention
    layout: str
    passed: frozenset[str]

    @property
    def score(self) -> tuple[int, int]:
        return len(self.passed & probes.TESTS.keys()), len(self.passed)

    @property
    def passes_the_tests(self) -> bool:
        return self.passed >= probes.TESTS.keys()

    @property
    def settles_the_symbols(self) -> bool:
        """A mere number may be right by chance, from a way through the walls."""
        answer = self.convention.answer
        return self.passes_the_tests or (answer is not None and READINGS[answer.reading].has_cells)

    @property
    def is_perfect(self) -> bool:
        return self.passes_the_tests and self.passed >= probes.VARIATIONS.keys()


class Fitter:
    def __init__(self, connection: Connection, sample: Maze | None) -> None:
        self._connection, self._sample = connection, sample
        self._trials = self._timeouts = 0
        self._has_died = False  # starting the runner again is slow
        self._seconds = 0.0  # of processor time, so that a busy machine gives the same result
        self.first_try: tuple[Convention, Results] | None = None
        self._ignoring_the_maze: set[tuple[str, str, type]] = set()

    async def best_fit(self, function: Function, guesses: Iterable[Convention]) -> Fit | None:
        fits: list[Fit] = []
        before = self._effort()
        for guess, layout in product(guesses, LAYOUTS):
            effort = self._effort()
            is_spent = max(now - then for now, then in zip(effort, before, strict=True)) > 1
            if is_spent or max(effort) > _FUNCTIONS_SEARCHED_IN_FULL or self._has_died:
                break
            if _form_of(guess) in self._ignoring_the_maze:
                continue
            alike = [fit for fit in fits if _has_same_symbols(guess.style, fit.convention.style)]
            if len(alike) == _MOST_FITS or (not alike and any(fit.settles_the_symbols for fit in fits)):
                continue
            if fit := await self._fit(function, guess, layout):
                fits.append(fit)
                if fit.is_perfect:
                    break
        if fits and fits[0].convention.is_documented and not fits[-1].is_perfect:
            fits = [fit for fit in fits if fit.convention.is_documented]
        return max(fits, key=lambda fit: fit.score, default=None)

    def _effort(self) -> tuple[float, float, float]:
        """The trials, time-outs and seconds so far, as shares of one function's limits."""
        return self._trials / _MOST_TRIALS, self._timeouts / _MOST_TIMEOUTS, self._seconds / _MOST_SECONDS

    async def attempt(self, guess: Convention, name: str, layout: str) -> Results:
        maze = probes.probe(name, layout)
        if self._sample and ("{text}" in guess.code or "{file}" in guess.code):
            maze = probes.in_symbols_of(maze, self._sample)
        seconds = min(TRIAL_SECONDS, self._connection.job.seconds)
        deaths = self._connection.deaths
        reply = await self._connection.run(guess.request(maze, trial_seconds=seconds, places=None))
        if reply.places:  # reading a large value in every way is slow, and it is no answer to so small a maze
            places = reply.places.items()
            reply = reply._replace(
                places={
                    name: value for name, value in places if len(value) < _LARGEST_ANSWER or name == PRINTED
                }
            )
        self._trials += 1
        self._seconds += reply.seconds
        self._has_died = self._has_died or self._connection.deaths > deaths
        if reply.failure and reply.failure.error == TIMEOUT:
            self._timeouts += 1
        return Results(reply)

    async def _fit(self, function: Function, guess: Convention, layout: str) -> Fit | None:
        """The best way to read the answers that this guess gives, if they make sense in any."""
        answers: dict[str, Results] = {}

        def judge(convention: Convention, name: str) -> Judgement:
            return convention.judge(probes.probe(name, layout), answers[name], TRIAL_SECONDS)

        def passes(convention: Convention, name: str) -> bool:
            return judge(convention, name).right

        readers: list[Convention] = []
        for name in probes.CORRIDORS:
            answers[name] = await self.attempt(guess, name, layout)
            self.first_try = self.first_try or (guess, answers[name])
            readers = readers or list(_readers(guess, answers[name], layout))
            readers = [reader for reader in readers if passes(reader, name)]
            if not readers:
                if not answers[name].reply.used_maze:  # so other symbols would change nothing
                    self._ignoring_the_maze.add(_form_of(guess))
                return None
        for name in _BLOCKED:
            answers[name] = await self.attempt(guess, name, layout)
        readers = [_with_sign_of_no_route(reader, [answers[name] for name in _BLOCKED]) for reader in readers]
        readers = [
            each for each in readers if not _is_yes_or_no(each) or all(passes(each, at) for at in _BLOCKED)
        ]
        if not readers:
            return None
        for name in [each for each in probes.TESTS | probes.VARIATIONS if each not in answers]:
            answers[name] = await self.attempt(guess, name, layout)
        fits = [
            Fit(each, layout, frozenset(name for name in answers if passes(each, name)))
            for each in readers
            # An answer such as 3 shows that an earlier 1 did not mean yes.
            if not _is_yes_or_no(each)
            or all(judge(each, name).outcome is not Outcome.UNFIT for name in answers)
        ]
        ranked = [(trust, fit) for fit in fits if (trust := _trust(fit, function, answers))]
        return max(ranked, key=lambda item: (item[0], item[1].score), default=(0, None))[1]


def _form_of(guess: Convention) -> tuple[str, str, type]:
    return guess.code, guess.style.container, type(guess.style.wall)


def _has_same_symbols(style: Style, other: Style) -> bool:
    return repr(style._replace(start=None, goal=None)) == repr(other._replace(start=None, goal=None))


def _readers(guess: Convention, answer: Results, layout: str) -> Iterator[Convention]:
    if answer.reply.failure:
        return
    maze = probes.probe("corridor", layout)
    for answer_format in possible_formats(answer, maze, *probes.corridor_cells(layout)):
        for moves in MOVES:
            if moves != RIGHT_AND_DOWN or not guess.is_documented:
                yield replace(guess, answer=answer_format, moves=moves)


def _is_yes_or_no(convention: Convention) -> bool:
    return convention.answer is not None and convention.answer.reading == "yes or no"


def _with_sign_of_no_route(convention: Convention, blocked: list[Results]) -> Convention:
    """Note how the solver says that there is no route, if it does so in a way of its own."""
    answer_format = convention.answer or AnswerFormat()
    failures = [answer.reply.failure for answer in blocked]
    if all(failure and failure.deliberate for failure in failures):
        return replace(convention, answer=replace(answer_format, raises=True))
    try:
        first, second = (answer.value(answer_format) for answer in blocked)
    except NotUnderstoodError:
        return convention
    least = 2 if answer_format.reading == "the number of cells" else 1
    is_sign = isinstance(first, str) or (type(first) is int and not least <= first < 99)
    if is_sign and type(first) is type(second) and first == second:
        return replace(convention, answer=replace(answer_format, no_route=first))
    return convention


def _trust(fit: Fit, function: Function, answers: dict[str, Results]) -> int:
    """How surely this reading is the solver's real answer, and not a by-product. 0 rules it out.

    In a corridor the visited cells look like a route, and many a number looks like its length.
    """
    answer_format = fit.convention.answer or AnswerFormat()
    has_cells, place = READINGS[answer_format.reading].has_cells, answer_format.place
    if fit.convention.moves == RIGHT_AND_DOWN and not fit.passed.issuperset(_DETOURS):
        return 0  # it can go up or left
    if answer_format.reading == "every shortest route" and not fit.passes_the_tests:
        return 0
    is_whole = place == RETURNED and answer_format.part is None
    knows_blocked = fit.passed.issuperset(_BLOCKED)
    if has_cells and (place == RETURNED or re.search("path|route|solution", place, re.I)):
        if is_whole or knows_blocked or all(answers[name].reply.failure for name in _BLOCKED):
            finds_all = answer_format.needs_every_route and re.search("all|paths|routes", function.name, re.I)
            return 4 if finds_all else 3
    elif place == RETURNED and not answer_format.needs_every_route:
        knows_detours = fit.passed.issuperset(_DETOURS)
        if (knows_blocked and knows_detours) or (is_whole and (knows_blocked or knows_detours)):
            return 2
    # A route speaks for itself, even from a solver that breaks down when there is none.
    excused = {
        name for name in _WITHOUT_A_ROUTE if has_cells and (place == RETURNED or answers[name].reply.failure)
    }
    if not fit.passed | excused >= probes.TESTS.keys():
        return 0
    if place == RETURNED:
        return 2
    return 3 if has_cells and place != PRINTED else 1
