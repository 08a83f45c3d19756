"""How many routes there are of each length."""

from mazescope.maze.formatting import grouped, shortened
from mazescope.tui.widgets.panel import Line, Span, heading, wrapped
from mazescope.tui.widgets.session_panel import SessionPanel

_EIGHTHS = " ▏▎▍▌▋▊▉"


class Histogram(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        catalogue, title = self.session.browser.catalogue, heading("Routes by moves", width, "lengths")
        if not catalogue.lengths:
            excuse = "No routes." if catalogue.lengths == {} else catalogue.problem or catalogue.limit
            return [title, *wrapped(excuse or "Counting…", width, "muted")]
        lengths, chosen = sorted(catalogue.lengths.items()), self.session.browser.chosen
        size = -(-len(lengths) // max(height - 1, 1))
        bins = [lengths[first : first + size] for first in range(0, len(lengths), size)]
        ranges = [(each[0][0], each[-1][0]) for each in bins]
        labels = [grouped(low) + f"–{grouped(high)}" * (high > low) for low, high in ranges]
        counts = [sum(count for _, count in each) for each in bins]
        figures = [shortened(count, 7) for count in counts]
        left, right = max(map(len, labels)), max(map(len, figures))
        room, lines = max(width - left - right - 2, 1), [title]
        for (low, high), label, count, figure in zip(ranges, labels, counts, figures, strict=True):
            whole, part = divmod(max(8 * room * count // max(counts), 1), 8)
            bar = ("█" * whole + _EIGHTHS[part]).ljust(room)[:room]
            role = "good" if chosen and low <= chosen.route.moves <= high else "keyword"
            line = Span(f"{label:>{left}} ", "muted"), Span(bar, role), Span(f" {figure:>{right}}")
            lines.append([span._replace(command="keep_lengths", arguments=(low, high)) for span in line])
        return lines
