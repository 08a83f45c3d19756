"""The script of a maze being made."""

from collections.abc import Iterator

from mazescope.generators import GENERATORS, Plan
from mazescope.playback.listing import listing_of
from mazescope.playback.script import BEGIN, END, Script
from mazescope.playback.states import Cue
from mazescope.playback.tally import Tally
from mazescope.solvers.events import Kind


class Generating(Script):
    opening = "Ready to build. Press space to play."

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan.generator, plan.blank(), listing_of(GENERATORS[plan.generator].carve.__code__))
        self._plan = plan

    def cues(self) -> Iterator[Cue]:
        yield BEGIN
        yield from self._located(self._plan.events())
        yield END

    def counters(self, tally: Tally) -> dict[str, int]:
        return {"Opened": tally.of(Kind.CARVE), "Walled up": tally.of(Kind.BUILD)}

    def closing(self, tally: Tally) -> str:
        return f"Built from seed {self._plan.seed}. Press a to solve it, or ctrl+s to save it."
