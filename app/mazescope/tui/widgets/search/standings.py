"""The standings of a race."""

from rich.text import Text
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from mazescope.maze import Route
from mazescope.maze.formatting import amount, grouped
from mazescope.playback.timeline import Timeline
from mazescope.solvers.events import Kind
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.legend import legend
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans

_COLUMNS = "moves", "cost", "expanded", "peak frontier"
_SECONDS_BETWEEN_UPDATES = 0.25  # during play; the table is too slow for every frame


class Standings(Pane):
    def __init__(self, state: ExplorerState) -> None:
        self._table = DataTable[Text](cursor_type="none")
        self._table.can_focus = False
        self._throttle = Throttle(_SECONDS_BETWEEN_UPDATES)
        super().__init__(state, self._table)

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return [Span("Standings", "heading", Solving.race)], []

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        return legend(self.state, width), []

    def show(self) -> None:
        super().show()
        self._throttle.run(self._fill_table, self.state.is_playing)

    def _fill_table(self) -> None:
        table, rows = self._table, [_row(lane) for lane in self.state.playback.timelines]
        if table.row_count != len(rows):
            table.clear(columns=True)
            table.add_column("algorithm", width=22)
            for title in _COLUMNS:
                table.add_column(Text(title, justify="right"), width=max(len(title), 10))
            table.add_rows(rows)
        for y, row in enumerate(rows):
            for x, text in enumerate(row):
                if table.get_cell_at(Coordinate(y, x)) != text:
                    table.update_cell_at(Coordinate(y, x), text)


def _row(lane: Timeline) -> list[Text]:
    if lane.step.kind is not Kind.END:
        result = "…", "…"
    elif lane.source.route and lane.source.result(lane.counters)[1]:
        route = Route(lane.maze, lane.source.route)
        result = grouped(route.moves), amount(route.cost)
    else:
        result = lane.source.result(lane.counters)[0], "-"
    peak = grouped(lane.counters.peak) if lane.source.algorithm else "-"
    figures = *result, grouped(lane.counters.expanded), peak
    return [Text(lane.source.name), *(Text(figure, justify="right") for figure in figures)]
