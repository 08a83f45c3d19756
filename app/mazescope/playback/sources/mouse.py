"""The steps of a micromouse's run."""

from collections.abc import Iterator

from mazescope.maze import NOWHERE, Maze
from mazescope.maze.blocks import as_blocks
from mazescope.maze.formatting import amount
from mazescope.mouse.record import MouseRun
from mazescope.playback.recording.cell_states import CodedEvent
from mazescope.playback.recording.counters import Counters
from mazescope.playback.sources.event_source import BEGIN, END, EventSource
from mazescope.solvers.events import Kind


class MouseSource(EventSource):
    def __init__(self, name: str, arena: Maze, run: MouseRun) -> None:
        super().__init__(name, as_blocks(arena))
        self._run = run
        result = f"It scores {amount(run.card.score)}." if run.card.best else "It never reaches the goal."
        self._last_sentence = f"{result} {run.ending}"
        self.first_sentence = f"{self._last_sentence} Press space to play it."

    def events(self) -> Iterator[CodedEvent]:
        yield BEGIN
        for step in self._run.steps[1:]:
            yield Kind.READ, step.cell, NOWHERE, Kind.READ
        yield END

    def describe(self, position: int) -> str:
        return self._run.steps[position].sentence

    def last_sentence(self, counters: Counters) -> str:
        return self._last_sentence

    def has_failed(self, counters: Counters) -> bool:
        return self._run.is_faulty or not self._run.card.best
