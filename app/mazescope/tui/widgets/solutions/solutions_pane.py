"""The pane of solutions: which is chosen, the tabs, the list, tree or gallery, and notes on them."""

from collections.abc import Callable

from textual import widgets  # each is imported when it is first named
from textual.content import Content

from mazescope.maze import Maze
from mazescope.maze.formatting import place, shortened
from mazescope.routes import Filter, Order
from mazescope.routes.tree.moves import moves_text
from mazescope.tui.commands.exporting import Exporting
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.commands.solutions.sorting import Sorting
from mazescope.tui.commands.solutions.tree import BrowsingTree
from mazescope.tui.commands.viewing import Arranging
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.solution_list import SolutionsTab
from mazescope.tui.state.solutions.wording import ORDER_WORDS, ordinal
from mazescope.tui.state.throttle import Throttle
from mazescope.tui.widgets.base import LateRow, StateWidget, imported_later, set_display
from mazescope.tui.widgets.labels import solution_label
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.solutions.list_view import SolutionListView
from mazescope.tui.widgets.solutions.summary import summary
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, joined, width_of

_VIEWS: dict[SolutionsTab, Callable[[ExplorerState], StateWidget]] = {
    SolutionsTab.LIST: SolutionListView,
    SolutionsTab.TREE: imported_later("solutions.tree_view", "TreeView"),
    SolutionsTab.GALLERY: imported_later("solutions.gallery_view", "GalleryView"),
}
_SECONDS_BETWEEN_SUMMARIES = 0.12  # during play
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


class PaneHeader(TextLines):
    """The summary, below the tabs if the title has no room for them."""

    def __init__(self, state: ExplorerState) -> None:
        super().__init__(state)
        self._rows = self.styles.height = state.solutions.header.rows
        self._throttle = Throttle(_SECONDS_BETWEEN_SUMMARIES)

    def show(self) -> None:
        if self._rows != self.state.solutions.header.rows:
            self._rows = self.styles.height = self.state.solutions.header.rows
        self._throttle.run(super().show, self.state.is_playing)

    def lines(self, width: int, height: int) -> list[Spans]:
        header = self.state.solutions.header
        return [_tabs(self.state)] * header.has_tab_row + summary(self.state, width, header.summary_rows)


def _tabs(state: ExplorerState) -> Spans:
    return [
        Span(f" {tab} ", "on" if tab is state.solutions.tab else "plain", Browsing.show_tab, (tab,))
        for tab in SolutionsTab
    ]


class SolutionsPane(Pane):
    def __init__(self, state: ExplorerState) -> None:
        self._note, self._note_text = widgets.Static(id="note"), ""
        self._progress_row = LateRow(state, lambda _: [widgets.ProgressBar(1, show_eta=False)])
        self._note.display = self._progress_row.display = False
        super().__init__(state, PaneHeader(state), TabContent(state))

    def show(self) -> None:
        progress, text = self.state.solutions.client.progress, self._note_on_list()
        if (text or progress is not None) and self.is_attached and not self._note.parent:
            self.mount(self._note, self._progress_row)  # not at the start, as few first screens have them
        if text != self._note_text:
            self._note_text = text
            self._note.update(Content(text))
        self._note.tooltip = Content(limit) if (limit := self.state.solutions.client.limit) else None
        set_display(self._note, bool(text))
        set_display(self._progress_row, progress is not None)
        if progress is not None:
            for bar in self._progress_row.query(widgets.ProgressBar):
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
            if not state.maze.goals:
                return "No route: not every key can be reached. Press c to see why."
            return "No route: no goal can be reached from the start. Press c to see why, or N to get near."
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
        return (
            f"Too {'many states' if state.maze.rules.changing_the_routes else 'wide'} to count exactly."
            if client.limit and not client.count.exact
            else ""
        )

    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        if self.state.solutions.header.has_tab_row:
            return solution_label(self.state, width), []
        tabs = _tabs(self.state)
        return solution_label(self.state, width - width_of(tabs) - 2), tabs

    def bottom_edge(self, width: int) -> tuple[Spans, Spans]:
        """What the list is, and where the chosen solution stands in it."""
        solutions = self.state.solutions
        query, left = solutions.client.query, self._filter_and_order()
        clear = [Span(" ✗", "bad", Filtering.clear_filters)] if solutions.filter else []
        actions = [[Span("Export", "keyword", Exporting.export_gallery)]] if solutions.gallery else []
        actions += [] if query.filter else [[Span("Filter", "keyword", Filtering.choose_filter)]]
        actions += [] if solutions.gallery else [[Span("Hide", "keyword", Arranging.hide_unfound)]]
        kept = min(width_of(left), width // 2) if query.filter else width_of(left)  # a filter may be long
        room = width - kept - width_of(clear) - 2
        standing = joined([[Span(self._standing(), "muted")]] if self._standing() else [], room)
        return left, joined([standing, *actions], max(width - width_of(left) - 2, width_of(standing))) + clear

    def _filter_and_order(self) -> Spans:
        query, parts = self.state.solutions.client.query, []
        if query.filter:
            words = ", ".join(_filter_words(query.filter, self.state.maze))
            parts.append([Span(words, "accent", Filtering.choose_filter)])
        if self.state.solutions.tab is SolutionsTab.TREE:
            verb = "hide" if self.state.tree.shows_dead_ends else "show"
            return parts[0] if parts else [Span(f"v {verb} dead ends", "muted", BrowsingTree.show_dead_ends)]
        if query.order is not Order.DFS or not parts:
            role = "muted" if query.order is Order.DFS else "accent"
            parts.append([Span(f"{ORDER_WORDS[query.order].label} ▾", role, Sorting.choose_order)])
        return joined(parts, 1000, gap=" · ")

    def _standing(self) -> str:
        """A place in a sorted or filtered list is no name for a solution, so it is kept small."""
        solutions, selection, client = self.state.solutions, self.state.selection, self.state.solutions.client
        if solutions.is_in_search_order:
            return ""
        if selection.is_unlisted:
            return "not listed"
        if selection.place is not None:
            has_own_count = client.query.filter and client.count.exact
            among = f"of {shortened(client.count.value, 7)}" if has_own_count else "listed"
            return f"{ordinal(selection.place + 1)} {among}"
        is_total_missing = client.query.filter and client.total.exact and not selection.has_choice
        return f"of {shortened(client.total.value, 7)}" if is_total_missing else ""


def _filter_words(wanted: Filter, maze: Maze) -> list[str]:
    words = [f"through {place(cell)}" for cell in sorted(wanted.through)]
    words += [f"not {place(cell)}" for cell in sorted(wanted.avoid)]
    if wanted.collect:
        words.append("every L")
    if wanted.cover:
        words.append("every cell")
    if wanted.limits_moves:
        words.append(f"{wanted.min_moves or 0}–{'' if wanted.max_moves is None else wanted.max_moves} moves")
    if wanted.cheapest:
        words.append("cheapest" if maze.has_costs else "shortest")
    if wanted.via:
        moves = moves_text(maze, wanted.via[-200:])
        words.append(f"via {moves}" if len(moves) <= _LONGEST_VIA else f"via …{moves[-_LONGEST_VIA:]}")
    return words
