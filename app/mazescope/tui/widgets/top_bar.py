"""The top line: which maze this is, what is going on, and which solution is chosen."""

from collections.abc import Callable

from mazescope.maze.words import amount, grouped
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.panel import GAP, Line, Span, button, spread
from mazescope.tui.widgets.session_panel import SessionPanel

_ROOM_FOR_A_LOGO = 70


class TopBar(SessionPanel):
    def __init__(self, session: Session, activity: Callable[[], str], summary: Callable[[int], Line]) -> None:
        super().__init__(session)
        self._activity, self._summary = activity, summary

    def lines(self, width: int, height: int) -> list[Line]:
        logo = [Span("Mazescope  ", "accent", "menu")] if width >= _ROOM_FOR_A_LOGO else []
        if activity := self._activity():
            about = [button("esc Cancel", "back"), GAP, Span(activity, "strong")]
        else:
            about = self._about()
        return [spread(logo + about, self._summary(width), width)]

    def _about(self) -> Line:
        document = self.session.document
        reading, maze = document.reading, document.maze
        line = [Span(document.title, "strong"), Span(" (unsaved)" * document.is_unsaved, "stop"), Span("  ")]
        if problem := reading.problem:
            line += [
                button("‹", "previous_problem"),
                GAP,
                Span(f"{grouped(problem.number)}/{grouped(problem.total)}"),
            ]
            published = (
                "" if problem.published_cost is None else f" published {amount(problem.published_cost)}"
            )
            return [*line, GAP, button("›", "next_problem"), Span(published)]
        size = f"{maze.rows}×{maze.columns}{' rooms' * (maze.walls is not None)}{', 8-way' * maze.diagonal}"
        return [*line, Span("  ".join(filter(None, (size, reading.title, *reading.notes))), "muted")]
