"""The application: it fits the looks to the terminal and shows the explorer."""

import asyncio
import gc
import signal
import sys
from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from mazescope.render.palette import Palette
from mazescope.tui.dialogs.dialog import Dialog, caught_up
from mazescope.tui.explorer import Explorer
from mazescope.tui.looks import DARK, LIGHT, AsciiFilter, Looks, theme_of
from mazescope.tui.model.session import Session
from mazescope.tui.stage import HEIGHTS, WIDTHS, Stage
from mazescope.tui.widgets.panel import Panel


class Mazescope(App[None]):
    TITLE = "Mazescope"
    CSS_PATH = "style.tcss"
    ALLOW_SELECT = False  # dragging pans and draws
    ENABLE_COMMAND_PALETTE = False  # dialogs.menu is the palette: a double click on Textual's can crash it
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True)]
    HORIZONTAL_BREAKPOINTS, VERTICAL_BREAKPOINTS = WIDTHS, HEIGHTS

    def __init__(self, session: Session, ascii_only: bool = False, dark: bool = True) -> None:
        super().__init__()
        colour = not (self.no_color or ascii_only)
        sixteen = colour and self.console.color_system in ("standard", "windows")
        self.session, self.looks = session, Looks(Palette(dark, colour, sixteen), ascii_only)
        self._ascii = [AsciiFilter()] * ascii_only
        for is_dark in True, False:
            self.register_theme(theme_of(Palette(is_dark, colour, sixteen)))
        self.theme = DARK if dark else LIGHT

    def get_default_screen(self) -> Screen[str]:
        return Explorer(self.session, self.looks)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    async def on_event(self, event: events.Event) -> None:
        """In a dialog, deal with each key before reading the next, so typing ahead keeps its order."""
        if not (isinstance(event, events.Key) and not event.is_forwarded and isinstance(self.screen, Dialog)):
            await super().on_event(event)
            return
        active = self.screen.active_bindings.get(event.key)
        if not (active and await self.run_action(active.binding.action, active.node)):
            await super().on_event(event)
        await caught_up(self)

    def on_ready(self) -> None:
        """What was made to get here is here to stay. Leaving it out makes collections too short to feel."""
        if not gc.isenabled():
            gc.freeze()
            gc.set_threshold(20_000)  # a frame makes thousands of objects, none of them in a cycle
            gc.enable()

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda theme: self._repaint(theme.dark))
        if sys.platform != "win32" and not self.is_headless:
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)  # restore the terminal

    def _repaint(self, dark: bool) -> None:
        self.looks.set_dark(dark)
        for screen in self.screen_stack:
            if isinstance(screen, Stage):
                screen.redraw()
            for panel in screen.query(Panel):
                panel.restyle()

    async def action_quit(self) -> None:
        """Unsaved edits get their question, once, whichever dialog is open."""
        if not self.session.document.is_unsaved:
            self.exit()
        elif isinstance(self.screen, Stage):
            await self.screen.action_do("quit")
        else:
            self.screen.dismiss()
