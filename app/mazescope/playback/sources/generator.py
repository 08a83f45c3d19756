"""The steps of a maze generator."""

from collections.abc import Iterator
from functools import cache
from types import CodeType

from mazescope.generators import GENERATORS, Plan
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, END, EventSource
from mazescope.playback.sources.source_code import SourceLine, paused_frame, source_code_of
from mazescope.solvers.events import Kind


class GeneratorSource(EventSource):
    first_sentence = "Ready to build. Press space to play."
    changes_walls = True

    def __init__(self, plan: Plan) -> None:
        super().__init__(
            plan.generator, plan.blank(), source_code_of(GENERATORS[plan.generator].carve.__code__)
        )
        self._plan = plan

    def events(self) -> Iterator[CodedEvent]:
        yield BEGIN
        events, code_of = self._plan.events(), cache(self._code_of)
        for kind, cell, parent in events:
            frame = paused_frame(events)
            yield kind, cell, parent, code_of(frame.f_code, frame.f_lineno) | kind
        yield END

    def _code_of(self, code: CodeType, line: int) -> int:
        return self._site_code(SourceLine(source_code_of(code), line))

    def figures(self, counters: Counters) -> dict[str, int]:
        return {"Opened": counters.of(Kind.CARVE), "Walled up": counters.of(Kind.BUILD)}

    def result(self, counters: Counters) -> tuple[str, bool]:
        return f"seed {self._plan.seed}", False

    def last_sentence(self, counters: Counters) -> str:
        return f"Built from seed {self._plan.seed}. Press a to solve it, or ctrl+s to save it."
