"""What a timeline plays: a source of events, with the place in the source code of each."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

from mazescope.maze import NOWHERE, Maze
from mazescope.playback.recording.cell_states import Cue
from mazescope.playback.recording.counters import Counters
from mazescope.playback.recording.tape import MOST_SITES, SITE_SHIFT
from mazescope.playback.sources.source_code import SourceCode, SourceLine, paused_frame, source_code_of
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import Event, Kind

Result = TypeVar("Result")

BEGIN: Cue = (Kind.BEGIN, NOWHERE, NOWHERE, Kind.BEGIN)
END: Cue = (Kind.END, NOWHERE, NOWHERE, Kind.END)


class EventSource:
    algorithm: Algorithm | None = None
    opening = "Ready. Press space to play, → to step, or ? for help."
    output = ""
    """What it printed."""
    fault: int | None = None
    """The cell at which its route goes wrong."""
    lead_in = 0
    """How many cues only set the scene for step 0."""

    def __init__(self, name: str, maze: Maze, listing: SourceCode) -> None:
        self.name, self.maze = name, maze
        self.sites = [SourceLine(listing)]
        self.route: Sequence[int] = ()
        """The cells that the run settles on, known by the time it ends."""

    def cues(self) -> Iterator[Cue]:
        """Every step from BEGIN to END."""
        raise NotImplementedError

    def closing(self, tally: Counters) -> str:
        """What to say at the end."""
        raise NotImplementedError

    def is_bad_news(self, tally: Counters) -> bool:
        """Does the run end in failure?"""
        return False

    def counters(self, tally: Counters) -> dict[str, int]:
        raise NotImplementedError

    def earlier_cues(self) -> Iterator[Cue]:
        """After a lead-in: cues that undo step 0, step -1 and so on, each with the code of that step."""
        return iter(())

    def _site_code(self, site: SourceLine) -> int:
        if site not in self.sites and len(self.sites) < MOST_SITES:
            self.sites.append(site)
        return self.sites.index(site) << SITE_SHIFT if site in self.sites else 0

    def _located(self, events: Generator[Event, None, Result]) -> Generator[Cue, None, Result]:
        """Each event as a cue, with the line that yielded it."""
        codes: dict[tuple[str, int], int] = {}
        while True:
            try:
                kind, cell, parent = next(events)
            except StopIteration as stop:
                result: Result = stop.value
                return result
            frame = paused_frame(events)
            key = frame.f_code.co_qualname, frame.f_lasti
            if key not in codes:
                codes[key] = self._site_code(SourceLine(source_code_of(frame.f_code), frame.f_lineno))
            yield kind, cell, parent, codes[key] | kind
