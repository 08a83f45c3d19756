"""The script of a maze being made."""

from collections.abc import Iterator

from mazescope.generators import GENERATORS, Plan
from mazescope.playback.recording.cell_states import Cue
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, END, EventSource
from mazescope.playback.sources.source_code import source_code_of
from mazescope.solvers.events import Kind


class GeneratorSource(EventSource):
    opening = "Ready to build. Press space to play."

    def __init__(self, plan: Plan) -> None:
        super().__init__(
            plan.generator, plan.blank(), source_code_of(GENERATORS[plan.generator].carve.__code__)
        )
        self._plan = plan

    def cues(self) -> Iterator[Cue]:
        yield BEGIN
        yield from self._located(self._plan.events())
        yield END

    def counters(self, tally: Counters) -> dict[str, int]:
        return {"Opened": tally.of(Kind.CARVE), "Walled up": tally.of(Kind.BUILD)}

    def closing(self, tally: Counters) -> str:
        return f"Built from seed {self._plan.seed}. Press a to solve it, or ctrl+s to save it."
