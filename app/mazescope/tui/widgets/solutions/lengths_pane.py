"""A histogram of how many routes there are of each length."""

from mazescope.maze.formatting import grouped, shortened
from mazescope.routes.service.questions import LengthsQuestion
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.state.solutions.length_bars import length_bars
from mazescope.tui.widgets.labels import bar
from mazescope.tui.widgets.pane import Pane
from mazescope.tui.widgets.text_lines import Span, Spans


class LengthsPane(Pane):
    def top_edge(self, width: int) -> tuple[Spans, Spans]:
        return [Span("Routes by moves", "heading")], [Span("✗", "muted", Browsing.lengths)]

    def body(self, width: int, height: int) -> list[Spans]:
        client, chosen = self.state.solutions.client, self.state.selection.route
        by_moves = client.answer(LengthsQuestion)
        if by_moves is None:
            return [[Span("Not available." if client.problem or client.limit else "Counting…", "muted")]]
        if not by_moves:
            return [[Span("No routes.", "muted")]]
        bars = length_bars(by_moves, max(height, 1))
        counts = {(moves[0], moves[-1]): routes for moves, routes in bars if routes}
        labels = [grouped(low) if low == high else f"{grouped(low)}–{grouped(high)}" for low, high in counts]
        figures = [shortened(count, 7) for count in counts.values()]
        left, right, most = max(map(len, labels)), max(map(len, figures)), max(counts.values())
        lines = []
        for (low, high), label, figure in zip(counts, labels, figures, strict=True):
            role = "good" if chosen and low <= chosen.moves <= high else "bar"
            length = Span(bar(counts[low, high], most, width - left - right - 4), role)
            line = Span(f" {label:>{left}} ", "muted"), length, Span(f" {figure:>{right}}")
            lines.append(
                [span._replace(command=Filtering.keep_lengths, arguments=(low, high)) for span in line]
            )
        return lines
