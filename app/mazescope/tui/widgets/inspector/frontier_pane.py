"""The inspector's table: the queue, stack, heap or calls, in the order in which it will empty."""

from collections.abc import Iterable

from mazescope.maze.formatting import amount, grouped, place
from mazescope.maze.tiles import DIRECTION_NAMES
from mazescope.playback.figures import figure_names, figures_of
from mazescope.playback.inspection import FrontierEntry, backtracking_calls, frontier
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans

_SHARE_OF_TIME = 0.1  # ordering a huge heap at every frame would take the frame rate


def _row_text(mark: str, cell: str, figures: Iterable[str]) -> str:
    return f"{mark:<2}{cell:>9}" + "".join(figure.rjust(10) for figure in figures)


class FrontierPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._throttle = Throttle(share_of_time=_SHARE_OF_TIME)

    def show(self) -> None:
        self._throttle.run(super().show, self.state.is_playing)

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        timeline, title = self.state.timeline, "Frontier"
        if algorithm := timeline.source.algorithm:
            name = "Calls" if algorithm.name == "backtrack" else algorithm.frontier.title()
            title = f"{name}: {grouped(timeline.counters.frontier)}"
        return [
            Span(
                f"{'▸' if self.state.view.folds_frontier else '▾'} {title}",
                "heading",
                Debugging.fold_frontier,
            )
        ], []

    def body(self, width: int, height: int) -> list[Spans]:
        timeline = self.state.timeline
        if not (algorithm := timeline.source.algorithm):
            return []
        if algorithm.name == "backtrack":
            calls = backtracking_calls(timeline, max(height, 1))
            return [self._call_row(cell, ways, cell == calls[0][0]) for cell, ways in calls]
        columns = _row_text("", "cell", figure_names(timeline))
        entries = frontier(timeline, max(height - 1, 1))
        return [[Span(columns, "muted")], *(self._row(entry, entry is entries[0]) for entry in entries)]

    def _row(self, entry: FrontierEntry, is_next: bool) -> Spans:
        timeline = self.state.timeline
        figures = [amount(value) for value in figures_of(timeline, entry.cell, entry.distance).values()]
        figures += ["from goal"] * entry.backward
        text = _row_text("▶" if is_next else "", place(timeline.maze.position(entry.cell)), figures)
        return [Span(text, "strong" if is_next else "plain", Debugging.point_at, (entry.cell,))]

    def _call_row(self, cell: int, ways: list[int], is_innermost: bool) -> Spans:
        maze = self.state.timeline.maze
        call = f"{'▶' if is_innermost else ' '} visit({place(maze.position(cell))})".ljust(16)
        untried = ", ".join(DIRECTION_NAMES[maze.grid.direction(cell, near)] for near in ways)
        rest = [Span(" to try: ", "muted"), Span(untried)] if ways else [Span(" nothing left", "muted")]
        return [Span(call, "strong" if is_innermost else "plain", Debugging.point_at, (cell,)), *rest]
