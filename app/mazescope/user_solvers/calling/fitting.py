"""Try guesses at a solver's convention on tiny mazes, and find the one that fits.

A guess fits if the solver gets through both corridors. The other probes only choose among the guesses that
fit, so a solver with a fault is still called rightly, and is then judged for that fault.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from mazescope.maze import Maze
from mazescope.user_solvers.calling import probes
from mazescope.user_solvers.calling.answers import (
    LENGTHS,
    OF_EVERY_ROUTE,
    ONE_ROUTE,
    WITH_CELLS,
    AnswerFormat,
    AnswerKind,
    NotUnderstoodError,
    Results,
    judge_answer,
    possible_formats,
)
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.printed import Printed
from mazescope.user_solvers.connection import Connection
from mazescope.user_solvers.result import Judgement, Outcome
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.runner.messages import PRINTED, RETURNED, TIMEOUT, Container, Function, Style
from mazescope.user_solvers.tasks import RIGHT_AND_DOWN, Corners, MoveSet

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
    corners: Corners
    passed: frozenset[str]
    answers: dict[str, Results]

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
        return self.passes_the_tests or (answer is not None and answer.kind in WITH_CELLS)

    @property
    def is_perfect(self) -> bool:
        return self.passes_the_tests and self.passed >= probes.VARIATIONS.keys()


class Fitter:
    def __init__(self, connection: Connection, sample: Maze | None, moves: Sequence[MoveSet]) -> None:
        """`moves` are those that the solver may prove to make."""
        self._connection, self._sample, self._moves = connection, sample, moves
        self._trials = self._timeouts = 0
        self._has_died = False  # starting the runner again is slow
        self._seconds = 0.0  # of processor time, so that a busy machine gives the same result
        self.first_try: tuple[Convention, Results] | None = None
        self._ignoring_the_maze: set[tuple[str, Container, type]] = set()

    async def best_fit(self, function: Function, guesses: Iterable[Convention]) -> Fit | None:
        fits: list[Fit] = []
        before = self._effort()
        for guess, corners in product(guesses, Corners):
            effort = self._effort()
            is_spent = max(now - then for now, then in zip(effort, before, strict=True)) > 1
            if is_spent or max(effort) > _FUNCTIONS_SEARCHED_IN_FULL or self._has_died:
                break
            if _form_of(guess) in self._ignoring_the_maze:
                continue
            alike = [fit for fit in fits if _has_same_symbols(guess.style, fit.convention.style)]
            if len(alike) == _MOST_FITS or (not alike and any(fit.settles_the_symbols for fit in fits)):
                continue
            if fit := await self._fit(function, guess, corners):
                fits.append(fit)
                if fit.is_perfect:
                    break
        if fits and fits[0].convention.is_documented and not fits[-1].is_perfect:
            fits = [fit for fit in fits if fit.convention.is_documented]
        return max(fits, key=lambda fit: fit.score, default=None)

    def _effort(self) -> tuple[float, float, float]:
        """The trials, time-outs and seconds so far, as shares of one function's limits."""
        return self._trials / _MOST_TRIALS, self._timeouts / _MOST_TIMEOUTS, self._seconds / _MOST_SECONDS

    async def attempt(self, guess: Convention, name: str, corners: Corners) -> Results:
        maze = probes.probe(name, corners)
        if self._sample and guess.call.supplies(Given.TEXT, Given.FILE):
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

    async def _fit(self, function: Function, guess: Convention, corners: Corners) -> Fit | None:
        """The best way to read the answers that this guess gives, if they make sense in any."""
        answers: dict[str, Results] = {}

        def judge(convention: Convention, name: str) -> Judgement:
            return convention.judge(
                probes.probe(name, corners, convention.moves), answers[name], TRIAL_SECONDS
            )

        def passes(convention: Convention, name: str) -> bool:
            return judge(convention, name).right

        readers: list[Convention] = []
        for name in probes.CORRIDORS:
            answers[name] = await self.attempt(guess, name, corners)
            self.first_try = self.first_try or (guess, answers[name])
            readers = readers or list(_readers(guess, answers[name], corners, self._moves))
            readers = [reader for reader in readers if passes(reader, name)]
            if not readers:
                if not answers[name].reply.used_maze:  # so other symbols would change nothing
                    self._ignoring_the_maze.add(_form_of(guess))
                return None
        for name in _BLOCKED:
            answers[name] = await self.attempt(guess, name, corners)
        readers = [_with_sign_of_no_route(reader, [answers[name] for name in _BLOCKED]) for reader in readers]
        readers = [
            each for each in readers if not _is_yes_or_no(each) or all(passes(each, at) for at in _BLOCKED)
        ]
        if not readers:
            return None
        for name in [each for each in probes.TESTS | probes.VARIATIONS if each not in answers]:
            answers[name] = await self.attempt(guess, name, corners)
        fits = [
            Fit(each, corners, frozenset(name for name in answers if passes(each, name)), answers)
            for each in readers
            # An answer such as 3 shows that an earlier 1 did not mean yes.
            if not _is_yes_or_no(each)
            or all(judge(each, name).outcome is not Outcome.UNFIT for name in answers)
        ]
        ranked = [
            (trust, fit) for fit in fits if self._has_its_moves(fit) and (trust := _trust(fit, function))
        ]
        return max(ranked, key=lambda item: (item[0], item[1].score), default=(0, None))[1]

    def _has_its_moves(self, fit: Fit) -> bool:
        """False for a guess of right and down at a solver that can go up or left."""
        is_guess = fit.convention.moves == RIGHT_AND_DOWN != self._moves[0]
        return not is_guess or fit.passed.issuperset(_DETOURS)


def _form_of(guess: Convention) -> tuple[str, Container, type]:
    return guess.call.code, guess.style.container, type(guess.style.wall)


def _has_same_symbols(style: Style, other: Style) -> bool:
    return repr(style._replace(start=None, goal=None)) == repr(other._replace(start=None, goal=None))


def _readers(
    guess: Convention, answer: Results, corners: Corners, moves: Sequence[MoveSet]
) -> Iterator[Convention]:
    if answer.reply.failure:
        return
    maze = probes.probe("corridor", corners)
    for answer_format in possible_formats(answer, maze, *probes.corridor_cells(corners)):
        for each in moves[:1] if guess.is_documented else moves:
            yield replace(guess, answer=answer_format, moves=each)


def _is_yes_or_no(convention: Convention) -> bool:
    return convention.answer is not None and convention.answer.kind is AnswerKind.YES_OR_NO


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
    least = 2 if answer_format.kind is AnswerKind.CELL_COUNT else 1
    is_sign = isinstance(first, str) or (type(first) is int and not least <= first < 99)
    if is_sign and type(first) is type(second) and first == second:
        return replace(convention, answer=replace(answer_format, no_route=first))
    return convention


def _trust(fit: Fit, function: Function) -> int:
    """How surely this reading is the solver's real answer, and not a by-product. 0 rules it out.

    In a corridor the visited cells look like a route, and many a number looks like its length.
    """
    answer_format = fit.convention.answer or AnswerFormat()
    has_cells, place, answers = answer_format.kind in WITH_CELLS, answer_format.place, fit.answers
    if answer_format.kind is AnswerKind.EVERY_SHORTEST and not fit.passes_the_tests:
        return 0
    is_whole = place == RETURNED and answer_format.part is None
    knows_blocked = fit.passed.issuperset(_BLOCKED)
    if has_cells and (place == RETURNED or re.search("path|route|solution", place, re.I)):
        if is_whole or knows_blocked or all(answers[name].reply.failure for name in _BLOCKED):
            finds_all = answer_format.kind in OF_EVERY_ROUTE and re.search(
                "all|paths|routes", function.name, re.I
            )
            return 4 if finds_all else 3
    elif place == RETURNED and answer_format.kind not in OF_EVERY_ROUTE:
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


def other_parts(fit: Fit) -> tuple[AnswerFormat, ...]:
    """What else the solver returns or prints that is surely about its route, and so must be right too."""
    main, corridor = fit.convention.answer, probes.probe("corridor", fit.corners)
    if main is None or main.kind in OF_EVERY_ROUTE:
        return ()
    found: dict[tuple[str, bool, bool], AnswerFormat] = {}
    for part in possible_formats(fit.answers["corridor"], corridor, *probes.corridor_cells(fit.corners)):
        key = part.place, part.kind in ONE_ROUTE, part.kind is AnswerKind.MARKS
        is_new = (part.place, part.part) != (main.place, main.part) and key not in found
        if is_new and part.place in (RETURNED, PRINTED) and _is_about_the_route(part, main, fit):
            found[key] = part
    return tuple(sorted(found.values(), key=lambda part: part.kind not in ONE_ROUTE))


def _is_about_the_route(part: AnswerFormat, main: AnswerFormat, fit: Fit) -> bool:
    """A record of the search looks like a route in a corridor, but it is there when there is no route too."""

    def is_right(*names: str) -> bool:
        mazes = {name: probes.probe(name, fit.corners, fit.convention.moves) for name in names}
        answered = [name for name in names if not fit.answers[name].reply.failure]
        return all(judge_answer(mazes[name], fit.answers[name], part).right for name in answered)

    if not is_right(*probes.CORRIDORS):
        return False
    if part.kind in (AnswerKind.CELLS, AnswerKind.DIRECTIONS):
        is_second_route = main.kind in ONE_ROUTE and (part.place == main.place or part.part is Printed.CELLS)
        return not is_second_route and is_right(*_BLOCKED)
    if part.kind in LENGTHS:  # a count of the cells that were tried is right in a corridor, too
        is_labelled = part.part in (Printed.LENGTH, "length", "distance", "cost")
        with_length = replace(fit.convention, other_parts=(part,))
        return main.kind in ONE_ROUTE and (
            is_labelled or (part.place == RETURNED and _fits_as_well(with_length, fit))
        )
    is_returned_yes = part.kind is AnswerKind.YES_OR_NO and part.place == RETURNED
    return (is_returned_yes or part.kind is AnswerKind.MARKS) and is_right(*_BLOCKED)


def _fits_as_well(convention: Convention, fit: Fit) -> bool:
    mazes = {name: probes.probe(name, fit.corners, convention.moves) for name in fit.passed}
    return all(convention.judge(mazes[name], fit.answers[name], TRIAL_SECONDS).right for name in mazes)
