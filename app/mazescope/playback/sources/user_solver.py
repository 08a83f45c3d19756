"""The steps of a user's own solver, read from its trace."""

from collections.abc import Iterator

from mazescope.maze import NOWHERE
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, EventSource
from mazescope.playback.sources.source_code import SourceCode, SourceLine
from mazescope.solvers.events import Kind
from mazescope.user_solvers import Trace


class UserSolverSource(EventSource):
    def __init__(self, name: str, trace: Trace) -> None:
        self.trace = trace
        self._listing = SourceCode(name, trace.source, main_line=next(iter(trace.lines), trace.line or 1))
        super().__init__(name, trace.maze, self._listing)
        self.route, self.fault, self.output = trace.path, trace.fault, trace.output
        self.first_sentence = f"{trace.sentence} Press space to play it." if trace.lines else trace.sentence

    def events(self) -> Iterator[CodedEvent]:
        trace, kinds = self.trace, list(Kind)
        codes: dict[int, int] = {}
        yield BEGIN
        for kind, cell, line in zip(trace.kinds, trace.cells, trace.lines, strict=True):
            if line not in codes:
                codes[line] = self._site_code(SourceLine(self._listing, line))
            yield kinds[kind], cell, NOWHERE, codes[line] | kind
        yield Kind.END, NOWHERE, NOWHERE, self._site_code(SourceLine(self._listing, trace.line)) | Kind.END

    def has_failed(self, counters: Counters) -> bool:
        return self.trace.wrong

    def figures(self, counters: Counters) -> dict[str, int]:
        return {"Reads": counters.of(Kind.READ), "Writes": counters.of(Kind.WRITE)}

    def last_sentence(self, counters: Counters) -> str:
        if self.trace.truncated:
            return f"{self.trace.sentence} Its later steps were not recorded."
        return self.trace.sentence
