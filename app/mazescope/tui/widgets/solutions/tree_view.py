"""The tree of choices. A row is a branch at a fork, with its solutions, their share and the fewest moves."""

from textual import events

from mazescope.maze.formatting import counted, grouped, percentage_of, place
from mazescope.maze.tiles import DIRECTION_GLYPHS
from mazescope.tui.commands.solutions.tree import BrowsingTree
from mazescope.tui.state.solutions.tree_browser import TreeRow
from mazescope.tui.state.solutions.wording import branch_count, solution_name
from mazescope.tui.widgets.labels import bar
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, cut_line, highlighted, width_of

_COLUMNS_FOR_WORDS, _COLUMNS_FOR_PERCENTAGES = 50, 42
_WIDEST_BAR = 20


class TreeView(TextLines):
    def lines(self, width: int, height: int) -> list[Spans]:
        tree = self.state.tree
        if not tree.rows:
            return [cut_line([Span(f" {self._why_empty()}", "muted")], width)]
        heading, *lines = self._table(tree.rows, width)
        current = tree.rows.index(tree.highlighted) if tree.highlighted else None
        if current is not None:
            lines[current] = highlighted(lines[current])
        above: list[Spans] = []
        if tree.hidden_forks:
            above = [
                [Span(f" ⋯ {counted(tree.hidden_forks, 'fork')} above", "muted", BrowsingTree.branch_above)]
            ]
        page = max(height - 1 - len(above), 1)
        first = max(min((current or 0) - page // 2, len(lines) - page), 0)
        return [heading, *above, *lines[first : first + page]]

    def _why_empty(self) -> str:
        count = self.state.solutions.client.count
        if count.is_zero:
            return ""
        return "One solution, so no choices." if count.is_one and self.state.tree.is_current else "…"

    def _table(self, rows: list[TreeRow], width: int) -> list[Spans]:
        counts = [self._count(row, max(width // 5, 7)) for row in rows]
        fewest = [self._fewest(row) for row in rows]
        titles = ("solutions", "shortest") if width >= _COLUMNS_FOR_PERCENTAGES else ("count", "min")
        middle, right = max(len(titles[0]), *map(len, counts)), max(len(titles[1]), *map(len, fewest))
        names = self._names(rows, width, room=width - middle - right - 4)
        left = max(len(" branch"), *map(width_of, names))
        has_percentages = width - left - middle - right >= 16
        share_width = max(width - left - middle - right - 4, 0)
        bar_width = min(share_width - 5 if has_percentages else share_width, _WIDEST_BAR)

        share_title = "share" if share_width >= 5 else ""
        heading = (
            f"{' branch':<{left}} {titles[0]:>{middle}} {share_title:<{share_width}} {titles[1]:>{right}}"
        )
        lines = [[Span(heading, "muted")]]
        for row, name, count, moves in zip(rows, names, counts, fewest, strict=True):
            part, whole = _share(row)
            percentage = f"{percentage_of(part, whole):>4} " if has_percentages and whole else ""
            line = [
                Span(" " * (left - width_of(name))),
                Span(f" {count:>{middle}} ", "muted" if row.is_dead_end else "strong"),
                Span(percentage, "muted"),
                Span(bar(part, whole, bar_width).ljust(share_width - len(percentage)), "bar"),
                Span(f" {moves:>{right}} ", "muted"),
            ]
            lines.append(
                [*name, *(span._replace(command=BrowsingTree.pick_branch, arguments=(row,)) for span in line)]
            )
        return [cut_line(line, width) for line in lines]

    def _names(self, rows: list[TreeRow], width: int, room: int) -> list[Spans]:
        """Where they would crowd out the figures, the first levels lose their indents."""
        is_wide, deepest = width >= _COLUMNS_FOR_WORDS, max(row.depth for row in rows)
        indent = 2 if width > 2 * deepest + 70 else 1
        widest = max(width_of(self._branch_name(row, is_wide, row.depth * indent)) for row in rows)
        excess = max(widest - room, 0)
        return [self._branch_name(row, is_wide, max(row.depth * indent - excess, 0)) for row in rows]

    def _branch_name(self, row: TreeRow, is_wide: bool, indent: int) -> Spans:
        maze = self.state.maze
        if row.ends_on_goal(maze):
            marker = Span("●", "good")
        else:
            marker = Span("▾" if row.is_open else "▸", "rule" if row.is_dead_end else "heading")
        arrow, cell = (
            DIRECTION_GLYPHS[maze.grid.direction(row.fork_cell, row.branch.cells[0])],
            maze.position(row.fork_cell),
        )
        text = f" {arrow} from {place(cell)}" if is_wide else f"{arrow} {place(cell)}"
        margin = " " * (indent + (1 if is_wide else 0))
        return [
            Span(margin + marker.text, marker.role, BrowsingTree.toggle_branch, (row,)),
            Span(text, "muted" if row.is_dead_end else "plain", BrowsingTree.pick_branch, (row,)),
        ]

    def _count(self, row: TreeRow, width: int) -> str:
        """A branch that is one whole solution gives its number."""
        first = row.branch.first
        if first and row.ends_on_goal(self.state.maze) and row.branch.count.is_one:
            return (
                f"#{solution_name(first)}"
                if len(solution_name(first)) < width
                else f"#…{grouped(first)[-3:]}"
            )
        return branch_count(row.branch, width)

    def _fewest(self, row: TreeRow) -> str:
        fewest = row.branch.fewest
        if fewest is None:
            return ""
        return f"{grouped(fewest)} " if row.branch.count.is_one else f"{grouped(fewest)}+"

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and self.span_at(event).command == BrowsingTree.pick_branch:
            event.prevent_default()
            self.request(BrowsingTree.open_branch)

    def on_mouse_scroll_down(self) -> None:
        self.request(BrowsingTree.move_in_tree, 1)

    def on_mouse_scroll_up(self) -> None:
        self.request(BrowsingTree.move_in_tree, -1)


def _share(row: TreeRow) -> tuple[int, int]:
    """The branch's solutions and its fork's, or zeros unless all are counted or estimated."""
    if not all(branch.count.exact or branch.estimate for branch in row.siblings):
        return 0, 0
    sizes = [(branch.estimate or branch.count).value for branch in row.siblings]
    return sizes[row.way], sum(sizes)
