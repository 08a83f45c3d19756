"""The result of running a user's solver."""

from dataclasses import dataclass
from enum import StrEnum

from mazescope.maze import Maze, Route
from mazescope.user_solvers.runner.step_log import LoggedSteps


class Outcome(StrEnum):
    SHORTEST = "shortest"
    LONGER = "longer"  # a valid route, but not a shortest one
    INVALID = "invalid"  # what it returned is not a route
    MISSED = "missed"  # it found no route, although one exists
    NONE = "none"  # it rightly found no route
    RIGHT = "right"  # for an answer that is not one route: yes or no, a length, every route
    MISTAKEN = "mistaken"
    CRASHED = "crashed"
    TIMEOUT = "timeout"
    UNFIT = "unfit"  # it could not be called or understood, which is no fault of the solver
    FINISHED = "finished"  # a watched script, whatever its answer


_WRONG = (Outcome.INVALID, Outcome.MISSED, Outcome.MISTAKEN, Outcome.CRASHED, Outcome.TIMEOUT)


@dataclass(frozen=True, kw_only=True)
class Judgement:
    outcome: Outcome
    sentence: str
    path: tuple[int, ...] = ()
    """The cells that it returned, up to the first that is outside the maze."""
    route: Route | None = None
    """The same, if they are a valid route."""
    fault: int | None = None
    """The cell where the path first goes wrong."""
    line: int | None = None
    """The source line of a crash or a time-out."""
    found: bool = False
    """It rightly says that there is a route."""

    @property
    def wrong(self) -> bool:
        """A longer route is not wrong: depth-first search promises no better."""
        return self.outcome in _WRONG

    @property
    def right(self) -> bool:
        return not self.wrong and self.outcome is not Outcome.UNFIT


def unfit(reason: str, line: int | None = None) -> Judgement:
    return Judgement(outcome=Outcome.UNFIT, sentence=f"Not judged: {reason}", line=line)


class NoAnswerError(Exception):
    """The solver cannot be put to a maze. The judgement says why, and whether that is its own fault."""

    def __init__(self, judgement: Judgement) -> None:
        self.judgement = judgement


@dataclass(frozen=True, kw_only=True, repr=False)
class Trace(Judgement):
    source: str
    maze: Maze
    """The block maze that the solver got, whose only goal is `end`; or a watched script's grid."""
    steps: LoggedSteps
    expanded: int = 0
    """How many different open cells it read."""
    output: str = ""
    """The end of its output, without control characters."""
    notes: tuple[str, ...] = ()
    """What was concluded or assumed in order to run it."""
    call: str | None = None
    recording: bytes | None = None
    """Its calls, variables and prints, for `Recording`."""
    swapped: bool = False
    """It writes cells as (column, row)."""
    depth: int = 0
    """A watched script's deepest calls."""
    is_mistaken: bool = False
    """A watched script's answer is wrong for its own maze."""
    hints: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Trace of {len(self.steps.kinds)} steps: {self.sentence}>"
