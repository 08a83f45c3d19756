"""The rows of the solutions list, as text."""

from mazescope.maze.formatting import shortened
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.text_lines import Span, Spans


class ListTable:
    def __init__(self, state: ExplorerState) -> None:
        self._state = state

    def lines(self, places: range, width: int) -> list[Spans]:
        """A heading, and a line for each of `places`."""
        lines = [[Span(f"{'#':>9}  length", "muted")]]
        for place in places:
            row = self._state.solutions.client.row(place)
            text = (
                f"{shortened(row.number if row else place + 1, 9):>9}  {row.route.measure() if row else '…'}"
            )
            lines.append([Span(text.ljust(width)[:width], "plain", "choose_solution", (place,))])
        return lines
