"""The script of a user's own solver, from the trace that it left."""

from collections.abc import Iterator

from mazescope.maze import NOWHERE
from mazescope.playback.listing import Listing, Site
from mazescope.playback.script import BEGIN, Script
from mazescope.playback.states import Cue
from mazescope.playback.tally import Tally
from mazescope.solvers.events import Kind
from mazescope.tracing import Trace


class Replaying(Script):
    def __init__(self, name: str, trace: Trace) -> None:
        self._listing, self.trace = (
            Listing(name, trace.source, main_line=next(iter(trace.lines), trace.line or 1)),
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
                codes[line] = self._site_code(Site(self._listing, line))
            yield kinds[kind], cell, NOWHERE, codes[line] | kind
        yield Kind.END, NOWHERE, NOWHERE, self._site_code(Site(self._listing, trace.line)) | Kind.END

    def is_bad_news(self, tally: Tally) -> bool:
        return self.trace.wrong

    def counters(self, tally: Tally) -> dict[str, int]:
        return {"Reads": tally.of(Kind.READ), "Writes": tally.of(Kind.WRITE)}

    def closing(self, tally: Tally) -> str:
        return self.trace.sentence + " Its later steps were not recorded." * self.trace.truncated
