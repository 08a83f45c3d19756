"""A panel that shows some part of the session."""

from mazescope.tui.model.session import Session
from mazescope.tui.widgets.panel import Panel


class SessionPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
