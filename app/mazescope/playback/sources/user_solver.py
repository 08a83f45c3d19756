"""The script of a user's own solver, from the trace that it left."""

from collections.abc import Iterator

from mazescope.maze import NOWHERE
from mazescope.playback.recording.cell_states import Cue
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, EventSource
from mazescope.playback.sources.source_code import SourceCode, SourceLine
from mazescope.solvers.events import Kind
from mazescope.user_solvers import Trace


class UserSolverSource(EventSource):
    def __init__(self, name: str, trace: Trace) -> None:
        self._listing, self.trace = (
            SourceCode(name, trace.source, main_line=next(iter(trace.lines), trace.line or 1)),
            trace,
        )
        super().__init__(name, trace.maze, self._listing)
        self.route, self.fault, self.output = trace.path, trace.fault, trace.output
        self.opening = trace.sentence + " Press space to play it." * bool(trace.lines)

    def cues(self) -> Iterator[Cue]:
        trace, kinds = self.trace, list(Kind)
        codes: dict[int, int] = {}
        yield BEGIN
        for kind, cell, line in zip(trace.kinds, trace.cells, trace.lines, strict=True):
            if line not in codes:
                codes[line] = self._site_code(SourceLine(self._listing, line))
            yield kinds[kind], cell, NOWHERE, codes[line] | kind
        yield Kind.END, NOWHERE, NOWHERE, self._site_code(SourceLine(self._listing, trace.line)) | Kind.END

    def is_bad_news(self, tally: Counters) -> bool:
        return self.trace.wrong

    def counters(self, tally: Counters) -> dict[str, int]:
        return {"Reads": tally.of(Kind.READ), "Writes": tally.of(Kind.WRITE)}

    def closing(self, tally: Counters) -> str:
        return self.trace.sentence + " Its later steps were not recorded." * self.trace.truncated
