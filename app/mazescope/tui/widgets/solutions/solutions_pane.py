"""The pane beside the maze: which solution is chosen, the buttons, the list, and notes on it."""

from textual.content import Content
from textual.widgets import ProgressBar, Static

from mazescope.maze.formatting import place, shortened
from mazescope.routes import Filter, Order
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.base import CommandButton, Row, set_display
from mazescope.tui.widgets.labels import solution_label
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.solutions.list_view import SolutionListView
from mazescope.tui.widgets.text_lines import Span, Spans


class SolutionsPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        buttons = (
            CommandButton(
                "Sort", "choose_order", is_on=lambda: state.solutions.client.query.order is not Order.DFS
            ),
            CommandButton("Filter", "choose_filter", is_on=lambda: state.solutions.filter),
            CommandButton("Heat", "heat_map", is_on=lambda: state.solutions.shows_heat),
        )
        self._note, self._note_text = Static(id="note"), ""
        self._progress = ProgressBar(1, show_eta=False)
        self._note.display = self._progress.display = False
        super().__init__(state, Row(state, *buttons), SolutionListView(state), self._note, self._progress)

    def show(self) -> None:
        progress, text = self.state.solutions.client.progress, self._note_on_list()
        if text != self._note_text:
            self._note_text = text
            self._note.update(Content(text))
        set_display(self._note, bool(text))
        set_display(self._progress, progress is not None)
        self._progress.progress = progress or 0
        super().show()

    def _note_on_list(self) -> str:
        client = self.state.solutions.client
        if client.problem:
            return client.problem
        if client.count != (0, True):
            return client.limit or ("" if client.progress is None else "Counting…")
        if client.query.filter:
            return "No route passes this filter."
        return "No route: no goal can be reached from the start. Press c to see why."

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return solution_label(self.state, width), []

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        client = self.state.solutions.client
        order, total = client.query.order, client.total
        if not client.query.filter:
            return [
                Span("DFS order" if order is Order.DFS else f"{order} first", "muted", "choose_order")
            ], []
        unfiltered = f"of {shortened(total.value, 7)}{'' if total.exact else '+'} "
        words = Span(", ".join(_filter_words(client.query.filter)), "accent", "choose_filter")
        return [words], [Span(unfiltered, "muted"), Span("✗", "bad", "clear_filters")]


def _filter_words(wanted: Filter) -> list[str]:
    words = [f"through {place(cell)}" for cell in sorted(wanted.through)]
    words += [f"not {place(cell)}" for cell in sorted(wanted.avoid)]
    if wanted.collect:
        words.append("every L")
    if wanted.limits_moves:
        words.append(f"{wanted.min_moves or 0}–{'' if wanted.max_moves is None else wanted.max_moves} moves")
    if wanted.cheapest:
        words.append("shortest")
    return words
