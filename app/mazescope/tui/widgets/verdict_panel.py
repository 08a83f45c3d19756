"""What `check` says of the maze."""

from mazescope.tui.widgets.panel import GAP, Line, button, heading, wrapped
from mazescope.tui.widgets.session_panel import SessionPanel


class VerdictPanel(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        if not (verdict := self.session.verdict):
            return []
        fix = [button("! Fix it", "fix", on=True), GAP] if verdict.changes else []
        return [
            heading("Check", width),
            *wrapped(verdict.headline, width, "good" if verdict.kind == "unique" else "bad"),
            [*fix, button("c Close", "check")],
            *(line for detail in verdict.details for line in wrapped(detail, width)),
        ]
