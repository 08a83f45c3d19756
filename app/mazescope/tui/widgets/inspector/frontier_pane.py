"""The inspector's table: the queue, stack, heap or calls, in the order in which it will empty."""

from collections.abc import Iterable

from mazescope.maze.formatting import amount, grouped
from mazescope.maze.rules.state_names import state_name
from mazescope.maze.tiles import DIRECTION_NAMES
from mazescope.playback.figures import figure_names, figures_of
from mazescope.playback.inspection import FrontierEntry, backtracking_calls, frontier
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans

_CELL_ROOM = 9
_SHARE_OF_TIME = 0.1  # ordering a huge heap at every frame would take the frame rate


def _row_text(mark: str, name: str, figures: Iterable[str], room: int) -> str:
    """A state's name takes its `room` from the gaps between the figures."""
    gap = max(10 - (room - _CELL_ROOM + 2) // 3, 6)
    return f"{mark:<2}{name:>{room}}" + "".join(f" {figure}".rjust(gap) for figure in figures)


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
            room = self._room_for(state for state, _ in calls)
            return [self._call_row(state, ways, state == calls[0][0], room) for state, ways in calls]
        entries = frontier(timeline, max(height - 1, 1))
        room = max(self._room_for(entry.state for entry in entries), _CELL_ROOM)
        columns = _row_text(
            "", "state" if timeline.maze.rules.beyond_the_grid else "cell", figure_names(timeline), room
        )
        return [[Span(columns, "muted")], *(self._row(entry, entry is entries[0], room) for entry in entries)]

    def _room_for(self, states: Iterable[int]) -> int:
        return max((len(state_name(self.state.timeline.maze, state)) for state in states), default=0)

    def _row(self, entry: FrontierEntry, is_next: bool, room: int) -> Spans:
        timeline = self.state.timeline
        figures = [amount(value) for value in figures_of(timeline, entry.state, entry.distance).values()]
        figures += ["from goal"] * entry.backward
        text = _row_text("▶" if is_next else "", state_name(timeline.maze, entry.state), figures, room)
        return [Span(text, "strong" if is_next else "plain", Debugging.point_at, (entry.cell,))]

    def _call_row(self, state: int, ways: list[int], is_innermost: bool, room: int) -> Spans:
        maze = self.state.timeline.maze
        cell, *beside = map(maze.problem.cell_of, (state, *ways))
        call = f"{'▶' if is_innermost else ' '} visit({state_name(maze, state)})".ljust(max(room + 9, 16))
        untried = ", ".join(DIRECTION_NAMES[maze.grid.direction(cell, near)] for near in beside)
        rest = [Span(" to try: ", "muted"), Span(untried)] if ways else [Span(" nothing left", "muted")]
        return [Span(call, "strong" if is_innermost else "plain", Debugging.point_at, (cell,)), *rest]
