"""The application. It holds the state, and redraws the screen after each command and each tick."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from mazescope.maze import MazeError
from mazescope.render.palette import Palette
from mazescope.render.viewpoint import Viewpoint
from mazescope.tui.ascii_filter import AsciiFilter
from mazescope.tui.command_runner import CommandRunner
from mazescope.tui.dialogs.dialog import Dialog
from mazescope.tui.screen import ExplorerScreen
from mazescope.tui.state.document import Document
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Playback
from mazescope.tui.state.settings import Settings
from mazescope.tui.state.view import View
from mazescope.tui.terminal_app import QUIT_KEYS, TerminalApp
from mazescope.tui.theme import theme_of

_FRAME, _FILE_WATCH, _KEEP_EDITS, _PAUSE_IN_A_DRAG = 1 / 60, 0.4, 2, 0.15  # seconds
_WRITING = 0.003  # seconds
_QUICK_TO_KEEP = 1_000_000  # cells


class Mazescope(TerminalApp):
    TITLE = "Mazescope"
    CSS_PATH = "style.tcss"
    ALLOW_SELECT = False  # dragging pans and draws
    ENABLE_COMMAND_PALETTE = False  # the Menu dialog is the palette: a double click on Textual's can crash it
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(QUIT_KEYS), "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False),  # the editor's undo comes first
    ]
    VERTICAL_BREAKPOINTS = [(0, "-tiny"), (16, "-usual")]  # noqa: RUF012

    def __init__(
        self,
        document: Document,
        playback: Playback,
        time_limit: float = 10,
        solution: int | None = None,
        step: int | None = None,
        ascii_only: bool = False,
        dark: bool | None = None,
        settings: Settings | None = None,
    ) -> None:
        """`dark` is for this run alone, in place of the setting."""
        super().__init__()
        settings = settings or Settings()
        dark = settings.dark if dark is None else dark
        colour = not (self.no_color or ascii_only)
        system = self.console.color_system if colour else None
        palette = Palette(dark, colour, sixteen=system in ("standard", "windows"), indexed=system == "256")
        view = View(palette, ascii_only, Viewpoint(document.maze, not colour, not ascii_only))
        view.wants_figures = colour  # without colour they would hide the glyphs that tell the states apart
        self.state = ExplorerState(document, playback, view, time_limit, settings)
        self.commands = CommandRunner(self, self.state, self._redraw_after_command)
        self.explorer = ExplorerScreen(self.state, self.commands.start)
        self._opens_at = solution, step
        self._extra_filters = [AsciiFilter()] if ascii_only else []
        self._wants_frame = asyncio.Event()
        self._awaits_frame = False
        """True from a command until the frame that shows its effect."""
        self._written_by = 0.0
        """A thread sends that frame to the terminal, and more drawing before this time would hold it up."""
        self._service: object = None
        self._has_first_frame = False
        self._has_news = False
        self.state.on_news = self._note_news
        for is_dark in True, False:
            self.register_theme(theme_of(palette._replace(dark=is_dark)))
        self.theme = theme_of(palette).name
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Setting the first theme asks for this, and would have the styles parsed twice at the start."""
        if self._has_first_frame:
            super().refresh_css(animate)

    def get_default_screen(self) -> ExplorerScreen:
        self.state.view.terminal_size = self.size
        self.state.settle()
        return self.explorer

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._extra_filters]

    @property
    def _top_screen(self) -> Screen[Any] | None:
        """Unlike `screen`, this does not raise while the app shuts down, when timers and keys still come."""
        return self.screen_stack[-1] if self.screen_stack else None

    async def take_input(self, event: events.InputEvent) -> None:
        with self.commands.reporting_errors():
            if isinstance(event, events.Key) and not event.is_forwarded and isinstance(self.screen, Dialog):
                await self.screen.take_key(event)
            else:
                await super().take_input(event)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        with self.commands.reporting_errors():
            return await super().run_action(*arguments, **options)
        return True

    async def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()  # start-up objects live for good, so keep the collector from scanning them
            gc.set_threshold(20_000)  # a frame makes thousands of objects, none of them in a cycle
            gc.enable()
        self._has_first_frame = True
        self.set_interval(_FILE_WATCH, self._watch_file)
        self.set_interval(_KEEP_EDITS, self._keep_edits)
        self.run_worker(self._run_clock())
        await self.commands.start("begin", *self._opens_at)

    async def action_quit(self) -> None:
        """Unsaved work gets its question, once, whichever dialog is open."""
        if not (self.state.document.is_unsaved or self.state.jobs.writes):
            self.exit()
        elif isinstance(screen := self._top_screen, Dialog):
            screen.answer(None)
        else:
            await self.commands.start("quit")

    def _note_news(self) -> None:
        """Answers arrive by the dozen, so they wait for the next frame."""
        self._has_news = True
        self._wants_frame.set()

    def redraw(self) -> None:
        self._has_news = False
        with self.commands.reporting_errors():
            self.state.settle()
        if not (self._has_first_frame and self.is_running and self.explorer.is_attached):
            return
        self.theme = theme_of(self.state.view.palette).name
        self._keep_service_running()
        with self.commands.reporting_errors():
            self.explorer.show()
        if self.state.needs_ticks:
            self._wants_frame.set()

    def _redraw_after_command(self) -> None:
        self.redraw()
        self._awaits_frame = False
        if self._top_screen is self.explorer:
            self._awaits_frame = self.explorer.call_after_refresh(self._note_frame_shown)

    def _note_frame_shown(self) -> None:
        self._awaits_frame, self._written_by = False, monotonic() + _WRITING

    def _keep_service_running(self) -> None:
        """One set of child processes works at a time: the editor's advisor, or else the list's."""
        service = self.state.editor.advisor if self.state.editor else self.state.solutions.client
        if service is not self._service:
            self._service = service
            # A coroutine object would warn if it were replaced before it began.
            work: Any = partial(self._run_service, service.run, self.state.solutions.follows_an_edit)
            self.run_worker(work, group="service", exclusive=True)

    async def _run_service(self, work: Callable[[], Awaitable[None]], follows_an_edit: bool) -> None:
        if follows_an_edit:  # a drag would start and kill children at every cell
            await asyncio.sleep(_PAUSE_IN_A_DRAG)
        with self.commands.reporting_errors():
            await work()

    async def _run_clock(self) -> None:
        """Tick while anything moves or has news. Textual's timer would skip a tick after each late one."""
        last_tick = due = monotonic()
        while True:
            if not self._wants_frame.is_set():
                await self._wants_frame.wait()
                last_tick = monotonic()
            if (writing := self._written_by - monotonic()) > 0:
                await asyncio.sleep(writing)
            now = monotonic()
            if not self._awaits_frame or self._top_screen is not self.explorer:
                if self._tick(now - last_tick) or self._has_news:
                    self.redraw()
                if not (self.state.needs_ticks or self._has_news):
                    self._wants_frame.clear()
                last_tick = now
            due = max(due + _FRAME, now + _FRAME / 2)
            await asyncio.sleep(max(due - monotonic(), 0.001))

    def _tick(self, seconds: float) -> bool:
        with self.commands.reporting_errors():
            return self.state.tick(seconds)
        self.state.player.pause()
        return True

    def _keep_edits(self) -> None:
        """For the ends that give no warning: SIGKILL, a power cut, or a window closed on Windows."""
        if self.state.kept_edits and len(self.state.maze.tiles) <= _QUICK_TO_KEEP:
            with suppress(MazeError):  # `last_words` tries again, and reports a failure
                self.state.kept_edits.update(self.state.document)

    def last_words(self, was_chosen: bool) -> str:
        kept_edits, document = self.state.kept_edits, self.state.document
        if not kept_edits:
            return ""
        if was_chosen or not document.is_unsaved:
            kept_edits.clear()
            return ""
        try:
            kept_edits.update(document)
        except MazeError as error:
            return f"mazescope: your unsaved edits to {document.title} could not be kept: {error}"
        return f"your unsaved edits to {document.title} are kept, and will be offered at the next start"

    async def _watch_file(self) -> None:
        is_free = self._top_screen is self.explorer and not self.state.jobs.running
        if is_free and self.state.document.has_changed_on_disk():
            await self.commands.start("reload_changed_file")
        elif is_free and self.state.playback.is_out_of_date():
            await self.commands.start("rerun_saved_code")
