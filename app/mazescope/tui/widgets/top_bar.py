"""The top line: which maze this is, what is going on, and which solution is chosen."""

from typing import TYPE_CHECKING

from mazescope.formats import Problem
from mazescope.maze import Route
from mazescope.maze.formatting import amount, grouped
from mazescope.solvers.events import Kind
from mazescope.tui.widgets.panel import GAP, Line, Span, button, spread
from mazescope.tui.widgets.session_panel import SessionPanel

if TYPE_CHECKING:
    from mazescope.tui.stage import Stage

_ROOM_FOR_A_LOGO = 70


class TopBar(SessionPanel):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage.session)
        self.stage = stage

    def summary(self, width: int) -> Line:
        """Its right-hand end."""
        raise NotImplementedError

    def lines(self, width: int, height: int) -> list[Line]:
        logo = [Span("Mazescope  ", "accent", "menu")] if width >= _ROOM_FOR_A_LOGO else []
        logo *= width >= 2 * _ROOM_FOR_A_LOGO or not self.session.document.reading.problem
        if activity := self.stage.activity:
            about = [button("esc Cancel", "back"), GAP, Span(activity, "strong")]
        else:
            about = self._about()
        return [spread(logo + about, self.summary(width), width)]

    def _about(self) -> Line:
        document = self.session.document
        reading, maze = document.reading, document.maze
        name = [Span(" (unsaved)" * document.is_unsaved, "stop"), Span("  ")]
        if reading.problem:
            return [*self._problem(reading.problem), Span(document.title, "strong"), *name]
        size = f"{maze.rows}×{maze.columns}{' rooms' * (maze.walls is not None)}{', 8-way' * maze.diagonal}"
        facts = (Span(f"{fact}  ", "muted") for fact in (size, reading.title, *reading.notes) if fact)
        return [Span(document.title, "strong"), *name, *facts]

    def _problem(self, problem: Problem) -> Line:
        timeline, costs = self.session.timeline, ""
        if problem.published_cost is not None:
            costs = f" published {amount(problem.published_cost)}"
        if timeline.step.kind is Kind.END and timeline.source.algorithm and timeline.source.route:
            costs += f" found {amount(Route(timeline.maze, timeline.source.route).cost)}"
        place = Span(f"{grouped(problem.number)}/{grouped(problem.total)}")
        return [button("‹", "previous_problem"), place, button("›", "next_problem"), Span(f"{costs}  ")]


class ExplorerBar(TopBar):
    def summary(self, width: int) -> Line:
        browser, camera = self.session.browser, self.stage.viewpoints[0].camera
        role = "bad" if browser.catalogue.count == (0, True) else "good"
        if width < _ROOM_FOR_A_LOGO:
            return [Span(browser.heading(width), role, "go_to_solution")]
        fit = [button("0 Fit", "zoom_to_fit"), GAP] if camera.width and not camera.shows_all else []
        return [*fit, Span(browser.heading(width * 2 // 5), role, "go_to_solution")]


class EditorBar(TopBar):
    def summary(self, width: int) -> Line:
        return [Span("Editing", "accent", "done")]
