"""The editor's two lines of text: its brushes, and what the maze has come to."""

from mazescope.maze.formatting import place, shortened
from mazescope.tui.editor.advisor import Advisor
from mazescope.tui.editor.pen import ERASER, WALL, Pen
from mazescope.tui.widgets.panel import Line, Panel, Span, button, flowed, spread

_BRUSHES = {WALL: "w Wall", ERASER: "x Erase", "S": "s Start", "E": "g Goal", "L": "l Letter"}


class Toolbar(Panel):
    def __init__(self, pen: Pen) -> None:
        super().__init__()
        self._pen = pen

    def lines(self, width: int, height: int) -> list[Line]:
        def brush(symbol: str, label: str) -> Span:
            return button(label, "take_brush", symbol, on=self._pen.brush == symbol)

        items = [[brush(symbol, label)] for symbol, label in _BRUSHES.items()]
        items += [[button("Undo", "undo")], [button("Redo", "redo")], [button("Save", "save")]]
        for title, symbols in ("Cost ", "23456789"), ("One way ", "^v<>"):
            items.append([Span(title, "muted"), *(brush(symbol, symbol) for symbol in symbols)])
        return flowed([*items, [button("c Check", "check")]], width)


class Advice(Panel):
    def __init__(self, pen: Pen, advisor: Advisor) -> None:
        super().__init__()
        self._pen, self._advisor = pen, advisor

    def lines(self, width: int, height: int) -> list[Line]:
        route, count = self._advisor.route, self._advisor.count
        if not self._advisor.is_current:
            findings = [Span("Solving…", "muted")]
        elif not route:
            findings = [Span("No route", "bad")]
        else:
            findings = [
                Span("Shortest ", "muted"),
                Span(route.measure(), "strong"),
                Span("   Solutions ", "muted"),
            ]
            total = f"{'at least ' * (not count.exact)}{shortened(count.value)}" if count else "…"
            findings.append(Span(total, "good" if count == (1, True) else "strong"))
        return [spread(findings, [Span(place(self._pen.position), "muted")], width)]
