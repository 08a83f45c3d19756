"""The solver control panel: the step, what it did, the buttons, the timeline and the counters."""

from collections.abc import Callable, Iterator
from math import inf

from textual.widget import Widget

from mazescope.maze.formatting import shortened
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.base import CommandButton, LateRow
from mazescope.tui.widgets.labels import solution_label, state_label, step_label
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.search.narration import Narration
from mazescope.tui.widgets.search.timeline_bar import TimelineBar
from mazescope.tui.widgets.text_lines import Span, Spans, cut, cut_line, joined, width_of

_COLUMNS_FOR_EVERY_BUTTON, _COLUMNS_FOR_START_AND_END = 110, 60


class PlayButton(CommandButton):
    def __init__(self, state: ExplorerState) -> None:
        self._state = state
        super().__init__("▶ Play", Playing.play_or_pause, is_on=lambda: True)

    def show(self) -> None:
        super().show()
        label = "‖ Pause" if self._state.player.direction else "▶ Play"
        if str(self.label) != label:
            self.label = label


def _buttons_and_timeline(state: ExplorerState) -> Iterator[Widget]:
    def has_columns(columns: int) -> Callable[[], bool]:
        return lambda: state.view.terminal_size[0] >= columns

    yield CommandButton("Start", Playing.first_step, is_shown=has_columns(_COLUMNS_FOR_START_AND_END))
    yield CommandButton(
        "◀ Rewind",
        Playing.play_backwards,
        is_on=lambda: state.player.direction < 0,
        is_shown=has_columns(_COLUMNS_FOR_EVERY_BUTTON),
    )
    yield CommandButton("Back", Playing.step_back)
    yield PlayButton(state)
    yield CommandButton("Step", Playing.step_forward)
    yield CommandButton("End", Playing.last_step, is_shown=has_columns(_COLUMNS_FOR_START_AND_END))
    yield TimelineBar(state)


class Controls(Pane):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state, Narration(state), LateRow(state, _buttons_and_timeline))

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        speed = self.state.player.speed
        rate = "max" if speed == inf else f"{speed:,}/s".replace(",000", "k")
        right = [Span("− ", "heading", Playing.slower), Span(rate), Span(" +", "heading", Playing.faster)]
        step = step_label(self.state)
        room = width - width_of(step) - width_of(right) - 7
        name = Span(f"{cut(self.state.playback.name, max(room, 1))} ▾", "heading", Solving.choose_algorithm)
        title, timeline = [name, Span(" · ", "muted"), *step], self.state.timeline
        held = state_label(timeline.maze, timeline.step.current_state)
        return cut_line([*title, *held], width - width_of(right) - 2) if held else title, right

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        state, breakpoints = self.state, self.state.player.breakpoints
        right = (
            []
            if "solutions" in state.layout or "mouse" in state.layout or state.view.hides_unfound
            else solution_label(state, width // 2)
        )
        items = [
            [Span(f"{name} ", "muted"), Span(shortened(value))]
            for name, value in state.playback.counters().items()
        ]
        if breakpoints.solutions:
            items.append([Span("● solutions", "stop", Debugging.break_on_solutions)])
        if breakpoints.dead_ends:
            items.append([Span("● dead ends", "stop", Debugging.break_on_dead_ends)])
        if bar := state.layout.get("cell bar"):  # which covers the rest of this edge
            return joined(items, width - bar.width - 1), []
        return joined(items, width - width_of(right) - 2), right
