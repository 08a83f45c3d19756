"""The pane of solutions: which is chosen, the tabs, the list, tree or gallery, and notes on them."""

from collections.abc import Callable, Iterator

from textual.content import Content
from textual.widget import Widget
from textual.widgets import ProgressBar, Static

from mazescope.maze import Maze
from mazescope.maze.formatting import place, shortened
from mazescope.routes import Filter, Order
from mazescope.routes.tree.moves import moves_text
from mazescope.tui.commands.exporting import Exporting
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.commands.solutions.tree import BrowsingTree
from mazescope.tui.commands.solutions.walking import StartingWalk
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.solution_list import SolutionsTab
from mazescope.tui.state.solutions.wording import ORDER_WORDS
from mazescope.tui.widgets.base import CommandButton, LateRow, StateWidget, set_display
from mazescope.tui.widgets.labels import solution_label
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.solutions.gallery_view import GalleryView
from mazescope.tui.widgets.solutions.list_view import SolutionListView
from mazescope.tui.widgets.solutions.tree_view import TreeView
from mazescope.tui.widgets.text_lines import Span, Spans

_VIEWS = {SolutionsTab.LIST: SolutionListView, SolutionsTab.TREE: TreeView, SolutionsTab.GALLERY: GalleryView}
_LONGEST_VIA = 12  # characters


class TabContent(StateWidget):
    """Holds the view of each tab that has been shown, and reports how much room they have."""

    BLANK = True

    def __init__(self, state: ExplorerState) -> None:
        self._views = {state.solutions.tab: _VIEWS[state.solutions.tab](state)}
        super().__init__(state, *self._views.values())

    def show(self) -> None:
        shown = self.state.solutions.tab
        if shown not in self._views:
            self._views[shown] = _VIEWS[shown](self.state)
            self.mount(self._views[shown])
        for tab, view in self._views.items():
            set_display(view, tab is shown)
        self._views[shown].show()

    def on_resize(self) -> None:
        self.request(Browsing.resize_solutions, *self.size)


def _buttons(state: ExplorerState) -> Iterator[Widget]:
    def is_tab(tab: SolutionsTab) -> Callable[[], bool]:
        return lambda: state.solutions.tab is tab

    def has_columns(columns: int) -> Callable[[], bool]:
        return lambda: "solutions" in state.layout and state.layout["solutions"].width >= columns

    for tab in SolutionsTab:
        yield CommandButton(tab, Browsing.show_tab, tab, is_on=is_tab(tab))
    yield CommandButton("Walk", StartingWalk.walk, is_on=lambda: state.walk, is_shown=has_columns(34))
    yield CommandButton("Filter", Filtering.choose_filter, is_shown=has_columns(43))
    yield CommandButton("Sort", Browsing.choose_order, is_shown=has_columns(50))
    yield CommandButton(
        "Heat", Browsing.heat_map, is_on=lambda: state.solutions.shows_heat, is_shown=has_columns(57)
    )
    yield CommandButton("Export", Exporting.export_gallery, is_shown=is_tab(SolutionsTab.GALLERY))


class SolutionsPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        self._note, self._note_text = Static(id="note"), ""
        self._progress_row = LateRow(state, lambda _: [ProgressBar(1, show_eta=False)])
        self._note.display = self._progress_row.display = False
        super().__init__(state, LateRow(state, _buttons), TabContent(state), self._note, self._progress_row)

    def show(self) -> None:
        progress, text = self.state.solutions.client.progress, self._note_on_list()
        if text != self._note_text:
            self._note_text = text
            self._note.update(Content(text))
        self._note.tooltip = Content(limit) if (limit := self.state.solutions.client.limit) else None
        set_display(self._note, bool(text))
        set_display(self._progress_row, progress is not None)
        if progress is not None:
            for bar in self._progress_row.query(ProgressBar):
                bar.progress = progress
        super().show()

    def _note_on_list(self) -> str:
        state, client = self.state, self.state.solutions.client
        if client.problem:
            return client.problem
        if client.count.is_zero:
            if state.walk:
                return "No solution begins like this."
            if client.query.filter.cheapest and client.query.filter.via:
                return "The shortest routes are all down other branches. f changes or clears the filter."
            if client.query.filter:
                return "No route passes this filter. f changes or clears it."
            return "No route: no goal can be reached from the start. Press c to see why."
        uncounted = [row.branch for row in state.tree.rows if not row.branch.count.exact]
        if uncounted and state.shown_tab is SolutionsTab.TREE:
            why = "Too wide to count from here" if client.limit else "Not counted yet"
            marks = []
            if any(branch.estimate for branch in uncounted):
                marks.append("~ marks an estimate")
            if not all(branch.estimate for branch in uncounted):
                marks.append("✓ marks a branch that leads to a goal")
            return f"{why}: {', and '.join(marks)}."
        if client.estimate:
            return f"An estimate: {client.estimate}."
        if client.progress is not None:
            return "Counting…"
        return "Too wide to count exactly." if client.limit and not client.count.exact else ""

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return solution_label(self.state, width), []

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        solutions = self.state.solutions
        query, total = solutions.client.query, solutions.client.total
        if query.filter:
            words = Span(
                ", ".join(_filter_words(query.filter, self.state.maze)), "accent", Filtering.choose_filter
            )
            unfiltered = Span(f"of {shortened(total.value, 7)}" if total.exact else "", "muted")
            return [words], [
                unfiltered,
                Span(" ✗" if solutions.filter else "", "bad", Filtering.clear_filters),
            ]
        if solutions.tab is SolutionsTab.TREE:
            verb = "hide" if self.state.tree.shows_dead_ends else "show"
            return [Span(f"v {verb} dead ends", "muted", BrowsingTree.show_dead_ends)], []
        role = "muted" if query.order is Order.DFS else "accent"
        order = Span(ORDER_WORDS[query.order].label, role, Browsing.choose_order)
        return [order], [Span("★", "accent"), Span(" shortest", "muted")]


def _filter_words(wanted: Filter, maze: Maze) -> list[str]:
    words = [f"through {place(cell)}" for cell in sorted(wanted.through)]
    words += [f"not {place(cell)}" for cell in sorted(wanted.avoid)]
    if wanted.collect:
        words.append("every L")
    if wanted.limits_moves:
        words.append(f"{wanted.min_moves or 0}–{'' if wanted.max_moves is None else wanted.max_moves} moves")
    if wanted.cheapest:
        words.append("cheapest" if maze.costs or maze.diagonal else "shortest")
    if wanted.via:
        moves = moves_text(maze, wanted.via[-200:])
        words.append(f"via {moves}" if len(moves) <= _LONGEST_VIA else f"via …{moves[-_LONGEST_VIA:]}")
    return words
