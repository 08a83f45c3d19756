"""The steps of a user's own solver or script, read from its trace."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from mazescope.maze import NOWHERE, Maze
from mazescope.maze.tiles import WALL
from mazescope.playback.debugger import Debugger
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, END, EventSource
from mazescope.playback.sources.source_code import SourceCode, SourceLine
from mazescope.solvers.events import Kind
from mazescope.user_solvers import Outcome, Trace
from mazescope.user_solvers.judging import first_flaw
from mazescope.user_solvers.runner.step_log import LINE, READ, RETURN, WRITE

_KINDS = {READ: Kind.READ, WRITE: Kind.WRITE, LINE: Kind.LINE, RETURN: Kind.RETURN}


class _TraceSource(EventSource):
    def __init__(self, name: str, trace: Trace, maze: Maze, listing: SourceCode | None = None) -> None:
        """`maze` is the open one. The solver may have been given it in another form."""
        self.trace = trace
        super().__init__(name, trace.maze, listing)
        self.route, self.fault = trace.path, trace.fault
        self.first_sentence = self._verdict = " ".join((trace.sentence, *trace.hints))
        if trace.steps.lines or trace.path:
            self.first_sentence += " Press space to play it."
        route = trace.route
        self._is_a_solution = bool(
            route and route.maze.shape == maze.shape and not first_flaw(maze, route.cells)
        )

    def has_failed(self, counters: Counters) -> bool:
        return self.trace.wrong or self.trace.is_mistaken

    def ends_on_a_solution(self, counters: Counters) -> bool:
        return self._is_a_solution

    def result(self, counters: Counters) -> tuple[str, bool]:
        trace = self.trace
        if trace.route:
            return trace.route.measure(), True
        words = {Outcome.NONE: "no route", Outcome.UNFIT: "not judged"}.get(trace.outcome, trace.outcome)
        return words, trace.found

    def last_sentence(self, counters: Counters) -> str:
        if self.trace.steps.truncated:
            return f"{self._verdict} Its later steps were not recorded."
        return self._verdict


class ProgramSource(_TraceSource):
    """Of a program in another language only the answer is seen, so its steps are those of its route."""

    def events(self) -> Iterator[CodedEvent]:
        yield BEGIN
        for parent, cell in pairwise((NOWHERE, *self.route)):
            if parent != NOWHERE and cell not in self.maze.grid.neighbours(parent):
                break
            yield Kind.ENTER, cell, parent, Kind.ENTER
        yield END


class UserSolverSource(_TraceSource):
    def __init__(self, name: str, trace: Trace, maze: Maze) -> None:
        first_line = next(iter(trace.steps.lines), trace.line or 1)
        self._listing = SourceCode(name, trace.source, main_line=first_line)
        super().__init__(name, trace, maze, self._listing)

    @cached_property
    def debugger(self) -> Debugger:
        return Debugger(self.trace)

    def __getstate__(self) -> dict[str, object]:
        # The debugger knows its values by their ids, which a copy would not keep.
        return {name: value for name, value in vars(self).items() if name != "debugger"}

    def events(self) -> Iterator[CodedEvent]:
        steps, tiles = self.trace.steps, self.maze.tiles
        codes: dict[int, int] = {}
        seen = bytearray(len(tiles))
        yield BEGIN
        for logged, cell, line in zip(steps.kinds, steps.cells, steps.lines, strict=True):
            if (kind := _KINDS.get(logged)) is None:
                continue  # a step on another grid
            if line not in codes:
                codes[line] = self._site_code(SourceLine(self._listing, line))
            if logged in (LINE, RETURN):
                yield kind, NOWHERE, NOWHERE, codes[line] | kind
            elif logged == READ and not seen[cell] and tiles[cell] != WALL:
                seen[cell] = True
                yield kind, cell, NOWHERE, codes[line] | Kind.FIRST_READ
            else:
                yield kind, cell, NOWHERE, codes[line] | kind
        yield (
            Kind.END,
            NOWHERE,
            NOWHERE,
            self._site_code(SourceLine(self._listing, self.trace.line)) | Kind.END,
        )

    def figures(self, counters: Counters) -> dict[str, int]:
        reads = counters.of(Kind.READ) + counters.of(Kind.FIRST_READ)
        return {"Lines": counters.of(Kind.LINE), "Reads": reads, "Writes": counters.of(Kind.WRITE)}

    def describe(self, position: int) -> str:
        return self.debugger.describe(position)
