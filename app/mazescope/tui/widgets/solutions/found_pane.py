"""In place of the list, while that is hidden: the solutions that the search has found by now."""

from functools import lru_cache

from mazescope.maze.formatting import grouped, shortened
from mazescope.playback.breakpoints import SOLUTIONS
from mazescope.playback.inspection import route_found_at
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.viewing import Arranging
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.labels import solution_label
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans

_SHARE_OF_TIME, _MOST_ROUTES_KEPT = 0.1, 200


class FoundPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._throttle = Throttle(share_of_time=_SHARE_OF_TIME)
        self._route_found_at = lru_cache(_MOST_ROUTES_KEPT)(route_found_at)

    def show(self) -> None:
        self._throttle.run(super().show, self.state.is_playing)

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return solution_label(self.state, width), []

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        return [], [Span("Show all", "keyword", Arranging.hide_unfound)]

    def body(self, width: int, height: int) -> list[Spans]:
        timeline, found = self.state.timeline, self.state.playback.solutions_found
        marked = timeline.marked_steps(SOLUTIONS)
        steps = marked[marked <= timeline.position][-max(height, 1) :].tolist()
        if not steps:
            return [[Span(" Each appears as it is found.", "muted")]]
        return [self._row(number, step) for number, step in enumerate(steps, found - len(steps) + 1)]

    def _row(self, number: int, step: int) -> Spans:
        parts = {
            f" #{shortened(number, 7)}  ": "good",
            self._route_found_at(self.state.timeline, step).measure(): "strong",
            f"  at step {grouped(step)}": "muted",
        }
        return [Span(text, role, Playing.seek, (step,)) for text, role in parts.items()]
