"""What a timeline plays: a source of events, with the place in the source code of each."""

from collections.abc import Callable, Iterator, Sequence

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.recording.tape import MOST_SITES, SITE_SHIFT
from mazescope.playback.sources.source_code import (
    SourceCode,
    SourceLine,
)
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import Kind

BEGIN: CodedEvent = (Kind.BEGIN, NOWHERE, NOWHERE, Kind.BEGIN)
END: CodedEvent = (Kind.END, NOWHERE, NOWHERE, Kind.END)


class EventSource:
    algorithm: Algorithm | None = None
    first_sentence = "Ready. Space plays, → steps. Drag S or E, or right-click to toggle a wall."
    may_remark = False
    changes_walls = False
    fault: int | None = None
    """The cell at which its route goes wrong."""

    def __init__(self, name: str, maze: Maze, listing: SourceCode | None = None) -> None:
        self.name, self.maze = name, maze
        self.sites = [SourceLine(listing or SourceCode(name, ""))]
        self.estimate: Callable[[int], float] = maze.problem.estimate
        """Of a state: the one that the algorithm goes by."""
        self.route: Sequence[int] = ()
        """The cells that the run settles on, known by the time it ends."""

    def events(self) -> Iterator[CodedEvent]:
        """Every step from BEGIN to END."""
        return iter((BEGIN, END))

    def last_sentence(self, counters: Counters) -> str:
        """What to say at the end."""
        return self.first_sentence

    def has_failed(self, counters: Counters) -> bool:
        return False

    def ends_on_a_solution(self, counters: Counters) -> bool:
        """Is `route` a solution of the open maze?"""
        return bool(self.route)

    def result(self, counters: Counters) -> tuple[str, bool]:
        """A few words on how it ended, and whether it got to a goal."""
        if self.route:
            return Route(self.maze, self.route).measure(), True
        return "gave up" if counters.of(Kind.GIVE_UP) else "no route", False

    def describe(self, position: int) -> str:
        """A sentence on the step at a position, if the step's kind and cell do not say enough."""
        return ""

    def remark(self, counters: Counters) -> str:
        """What to add to the news of its route."""
        return ""

    def figures(self, counters: Counters) -> dict[str, int]:
        """The counters to show, by their labels."""
        return {}

    def _site_code(self, site: SourceLine) -> int:
        if site not in self.sites and len(self.sites) < MOST_SITES:
            self.sites.append(site)
        return self.sites.index(site) << SITE_SHIFT if site in self.sites else 0
