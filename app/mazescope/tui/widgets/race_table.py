"""The standings of a race."""

from mazescope.maze import Route
from mazescope.maze.formatting import amount, grouped
from mazescope.playback.timeline import Timeline
from mazescope.solvers.events import Kind
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.panel import Line, Span
from mazescope.tui.widgets.session_panel import SessionPanel

_ROW = "{:<14}{:>9}{:>11}{:>11}{:>15}"


class RaceTable(SessionPanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._results: dict[Timeline, tuple[str, str]] = {}

    def lines(self, width: int, height: int) -> list[Line]:
        lanes, margin = self.session.timelines, Span(" " * ((width - len(_ROW.format(*"     "))) // 2))
        ended = [lane for lane in lanes if lane.step.kind is Kind.END]
        self._results = {lane: self._results.get(lane) or _result(lane) for lane in ended}
        lines = [
            [margin, Span(_ROW.format("algorithm", "moves", "cost", "expanded", "peak frontier"), "muted")]
        ]
        for lane in lanes:
            result, counters = self._results.get(lane, ("…", "…")), lane.counters
            row = _ROW.format(lane.source.name, *result, grouped(counters.expanded), grouped(counters.peak))
            lines.append(
                [margin, Span(row, "plain" if lane not in ended else "good" if lane.source.route else "bad")]
            )
        return lines


def _result(lane: Timeline) -> tuple[str, str]:
    if not lane.source.route:
        return "gave up" if lane.counters.of(Kind.GIVE_UP) else "no route", "-"
    route = Route(lane.maze, lane.source.route)
    return grouped(route.moves), amount(route.cost)
