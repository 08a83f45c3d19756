"""The inspector's table: the queue, stack, heap or path, in the order in which it will empty."""

from time import perf_counter

from mazescope.maze.formatting import amount, grouped, place
from mazescope.playback.inspection import FrontierEntry, frontier
from mazescope.tui.widgets.panel import Line, Span, cut, heading
from mazescope.tui.widgets.session_panel import SessionPanel

_ROW = "{:<2}{:>9}{:>10}{:>10}{:>10}"
_SHARE_OF_TIME = 0.1  # ordering a huge heap at every frame would take the frame rate


class FrontierPanel(SessionPanel):
    _rested_at = 0.0

    def show(self) -> None:
        if (began := perf_counter()) > self._rested_at or not self.session.player.direction:
            super().show()
            self._rested_at = began + (perf_counter() - began) / _SHARE_OF_TIME

    def lines(self, width: int, height: int) -> list[Line]:
        timeline, is_folded = self.session.timeline, self.has_class("-folded")
        algorithm = timeline.source.algorithm
        name = (
            f"{algorithm.frontier.title()}: {grouped(timeline.counters.frontier)}"
            if algorithm
            else "Printed by the end"
        )
        title = heading(f"{'▸' if is_folded else '▾'} 2 {name}", width, "fold_frontier")
        if is_folded:
            return [title]
        if not algorithm:
            printed = timeline.source.output.splitlines()[1 - height :]
            return [title, *([Span(cut(row, width), "muted")] for row in printed)]
        columns = _ROW.format("", "cell", "distance", "estimate", "priority" if algorithm.rank else "")
        entries = frontier(timeline, max(height - 2, 1))
        return [
            title,
            [Span(columns, "muted")],
            *(self._row(entry, n == 0) for n, entry in enumerate(entries)),
        ]

    def _row(self, entry: FrontierEntry, is_next: bool) -> Line:
        figures = (
            place(self.session.run.maze.position(entry.cell)),
            amount(entry.distance),
            "from goal" if entry.backward else amount(entry.estimate),
            "" if entry.priority is None else amount(entry.priority),
        )
        return [
            Span(
                _ROW.format("▶" * is_next, *figures),
                "strong" if is_next else "plain",
                "point_at",
                (entry.cell,),
            )
        ]
