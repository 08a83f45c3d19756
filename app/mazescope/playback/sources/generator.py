"""The steps of a maze generator."""

from collections.abc import Iterator

from mazescope.generators import GENERATORS, Plan
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, END, EventSource
from mazescope.playback.sources.source_code import source_code_of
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
        yield from self._with_lines(self._plan.events())
        yield END

    def figures(self, counters: Counters) -> dict[str, int]:
        return {"Opened": counters.of(Kind.CARVE), "Walled up": counters.of(Kind.BUILD)}

    def result(self, counters: Counters) -> tuple[str, bool]:
        return f"seed {self._plan.seed}", False

    def last_sentence(self, counters: Counters) -> str:
        return f"Built from seed {self._plan.seed}. Press a to solve it, or ctrl+s to save it."
