"""What a timeline plays: a source of events, with the place in the source code of each."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

from mazescope.maze import NOWHERE, Maze
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.recording.tape import MOST_SITES, SITE_SHIFT
from mazescope.playback.sources.source_code import SourceCode, SourceLine, paused_frame, source_code_of
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import Event, Kind

Result = TypeVar("Result")

BEGIN: CodedEvent = (Kind.BEGIN, NOWHERE, NOWHERE, Kind.BEGIN)
END: CodedEvent = (Kind.END, NOWHERE, NOWHERE, Kind.END)


class EventSource:
    algorithm: Algorithm | None = None
    first_sentence = "Ready. Press space to play, → to step, or ? for help."
    output = ""
    """What it printed."""
    fault: int | None = None
    """The cell at which its route goes wrong."""

    def __init__(self, name: str, maze: Maze, listing: SourceCode | None = None) -> None:
        self.name, self.maze = name, maze
        self.sites = [SourceLine(listing or SourceCode(name, ""))]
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

    def figures(self, counters: Counters) -> dict[str, int]:
        """The counters to show, by their labels."""
        return {}

    def _site_code(self, site: SourceLine) -> int:
        if site not in self.sites and len(self.sites) < MOST_SITES:
            self.sites.append(site)
        return self.sites.index(site) << SITE_SHIFT if site in self.sites else 0

    def _with_lines(self, events: Generator[Event, None, Result]) -> Generator[CodedEvent, None, Result]:
        """Each event with a code for its kind and for the line that yielded it."""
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
