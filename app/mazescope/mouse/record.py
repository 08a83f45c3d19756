"""What a mouse did, kept so that any step of it can be shown."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from mazescope.mouse.score import Scorecard

HEADINGS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
COLOURS = "kbacgorwyBCAGRYOV"


class Marking(Enum):
    """What may be marked on a cell of the block grid."""

    SENSED = auto()
    OWN_WALL = auto()
    COLOUR = auto()
    TEXT = auto()


Changes = dict[tuple[Marking, int], tuple[str, str]]
"""By marking and cell: the value before and after, where "" is none."""


class MouseStep(NamedTuple):
    """A look at a wall, a move or a turn; with what the mouse then drew and logged."""

    sentence: str
    cell: int
    heading: int
    """In eighths of a turn, clockwise from north."""
    card: Scorecard
    changes: Changes
    log: list[str]


@dataclass(eq=False, repr=False)
class MouseRun:
    card: Scorecard
    ending: str
    is_faulty: bool = False
    """It hung, flooded or died, and did not just finish or use up its steps."""
    steps: list[MouseStep] = field(default_factory=list)


class Replay:
    """The marks and the log at one step."""

    def __init__(self, steps: list[MouseStep]) -> None:
        self._steps, self._applied = steps, 0
        self.marks: dict[Marking, dict[int, str]] = {marking: {} for marking in Marking}
        self.log: list[str] = []

    def go_to(self, step: int) -> MouseStep:
        wanted = min(step + 1, len(self._steps))
        for later in self._steps[self._applied : wanted]:
            self._mark(later.changes, 1)
            self.log += later.log
        for undone in reversed(self._steps[wanted : self._applied]):
            self._mark(undone.changes, 0)
            del self.log[len(self.log) - len(undone.log) :]
        self._applied = wanted
        return self._steps[wanted - 1]

    def _mark(self, changes: Changes, side: int) -> None:
        for (marking, cell), values in changes.items():
            if values[side]:
                self.marks[marking][cell] = values[side]
            else:
                del self.marks[marking][cell]
