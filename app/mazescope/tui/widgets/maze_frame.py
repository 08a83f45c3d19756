"""The frame round a maze: its name and legend, or in a race the lane's algorithm and result."""

from mazescope.formats import Problem
from mazescope.maze.formatting import amount, grouped
from mazescope.playback.figures import figure_names, has_figures
from mazescope.playback.timeline import Timeline
from mazescope.tui.commands.mazes.opening import Opening
from mazescope.tui.commands.mazes.ruling import Ruling
from mazescope.tui.commands.mazes.touching import Undoing
from mazescope.tui.commands.search.debugging import InspectingRace
from mazescope.tui.commands.viewing import Viewing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Racing
from mazescope.tui.widgets.labels import lane_result
from mazescope.tui.widgets.legend import legend
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans, cut, joined, width_of


class MazeFrame(Pane):
    def __init__(self, state: ExplorerState, lane: int) -> None:
        super().__init__(state)
        self._lane = lane

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        state = self.state
        if race := self.state.shown_as(Racing):
            lane = race.timelines[self._lane % len(race.timelines)]
            name = f"▸ {lane.source.name}" if lane is race.timeline else lane.source.name
            facts = [[Span(f"{grouped(lane.counters.expanded)} expanded", "muted")], self._figures_key(lane)]
            heading = Span(name, "heading", InspectingRace.inspect_lane, (self._lane,))
            return [heading], joined(facts, width - len(name) - 2, " · ") or [
                Span(grouped(lane.counters.expanded), "muted")
            ]
        right = (
            [] if state.view.viewpoint.camera.shows_all else [Span("0 Fit", "keyword", Viewing.zoom_to_fit)]
        )
        if problem := state.document.reading.problem:
            right = joined([_problem_switch(problem), right], width)
        extras = (
            [self._figures_key(state.timeline, ", ← parent")] if state.shown_mode is state.playback else []
        )
        if state.can_be_touched and state.document.history.can_undo:
            extras.insert(0, [Span("u Undo", "keyword", Undoing.undo)])
        right = joined([right, *extras], max(width - len(state.document.title) - 12, width_of(right)))
        return self._title(width - width_of(right) - 2), right

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        if race := self.state.shown_as(Racing):
            if self.state.selection.is_over_search:  # the lane's own route is not the one drawn
                return [Span("the chosen solution", "muted")], []
            return lane_result(race.timelines[self._lane % len(race.timelines)]), []
        return legend(self.state, width), []

    def _figures_key(self, lane: Timeline, more: str = "") -> Spans:
        if not (self.state.view.shows_figures and has_figures(lane)):
            return []
        *terms, total = figure_names(lane)
        return [Span((f"{total} = {'+'.join(terms)}" if terms else total) + more, "muted")]

    def _title(self, width: int) -> Spans:
        document, maze = self.state.document, self.state.shown_mode.measured_maze or self.state.shown_maze
        unsaved = " (unsaved)" if document.is_unsaved else ""
        name = [
            Span(cut(document.title, width - len(unsaved)), "heading", Opening.open),
            Span(unsaved, "stop"),
        ]
        size = f"{maze.rows}×{maze.columns}" if maze.walls is None else f"{maze.rows}×{maze.columns} rooms"
        facts = [
            size,
            "8-way" if maze.diagonal else "",
            "" if self.state.view.hides_unfound else document.reading.title or "",
            *document.notes,
        ]
        rules = [Span(cut(f"{maze.rules} ▾", width), "accent", Ruling.change_rules)] if maze.rules else []
        return joined(
            [name, rules, *([Span(cut(fact, width), "muted")] for fact in facts if fact)], width, " · "
        )


def _problem_switch(problem: Problem) -> Spans:
    published = "" if problem.published_cost is None else f" published {amount(problem.published_cost)}"
    return [
        Span("‹ ", "heading", Opening.previous_problem),
        Span(f"{grouped(problem.number)}/{grouped(problem.total)}"),
        Span(" ›", "heading", Opening.next_problem),
        Span(published, "muted"),
    ]
