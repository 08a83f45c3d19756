"""What the explorer and the editor have in common: commands, questions, and work in the background."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from inspect import iscoroutinefunction
from typing import Any, ClassVar, TypeVar

from textual.binding import ActiveBinding
from textual.screen import Screen

from mazescope.maze import MazeError
from mazescope.maze.formatting import printable
from mazescope.render.viewpoint import Viewpoint
from mazescope.tui.commands import actions_of, commands_of
from mazescope.tui.dialogs.dialog import Dialog, caught_up
from mazescope.tui.looks import Looks
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.maze_view import MazeView
from mazescope.tui.widgets.panel import Panel

Answer = TypeVar("Answer")

# The stylesheet's class for a terminal of at least so many columns, and rows.
WIDTHS = [(0, "-narrow"), (56, "-usual"), (110, "-roomy"), (150, "-wide"), (190, "-vast")]
HEIGHTS = [(0, "-tiny"), (16, "-short"), (32, "-tall")]
_ROOM_FOR_MORE_KEYS = 136


class Stage(Screen[str]):
    GROUPS: ClassVar[tuple[type[Any], ...]] = ()
    """Classes of commands. Each is made with this screen as its one argument."""
    AUTO_FOCUS = ""
    BLANK = True  # its widgets cover it

    def __init_subclass__(cls) -> None:
        cls.BINDINGS = [
            key for group in cls.GROUPS for command in commands_of(group) for key in command.bindings
        ]
        super().__init_subclass__()

    def __init__(self, session: Session, looks: Looks) -> None:
        super().__init__()
        for size, classes in zip(self.app.size, (WIDTHS, HEIGHTS), strict=True):
            # Textual would add it only after a first layout, and then do that again.
            self.add_class(max(each for each in classes if each[0] <= size)[1], update=False)
        self.session, self.looks = session, looks
        self.commands = {command.name: command for group in self.GROUPS for command in commands_of(group)}
        self._actions = {name: do for group in self.GROUPS for name, do in actions_of(group(self)).items()}
        self.activity = ""
        """The slow work that is under way, for the top bar."""
        self.owes_answer = False
        """True from a command until the frame that shows its effect."""
        self._slow_work: asyncio.Task[Any] | None = None

    @property
    def maze_views(self) -> list[MazeView]:
        raise NotImplementedError

    @property
    def viewpoints(self) -> list[Viewpoint]:
        return [view.viewpoint for view in self.maze_views]

    def redraw(self) -> None:
        raise NotImplementedError

    def back(self) -> None:
        """What escape does when there is nothing to cancel."""
        raise NotImplementedError

    @property
    def point_of_interest(self) -> int:
        """The cell that zooming keeps in view, or NOWHERE."""
        raise NotImplementedError

    def on_maze_view_moved(self) -> None:
        self.redraw()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """A wide footer has room for more."""
        bindings = super().active_bindings
        for command in self.commands.values() if self.app.size.width >= _ROOM_FOR_MORE_KEYS else ():
            if command.wide_footer and (active := bindings.pop(command.keys[0], None)):
                shown = replace(active.binding, show=True, description=command.wide_footer)
                bindings[command.keys[0]] = active._replace(binding=shown)
        return bindings

    def on_resize(self) -> None:
        self.refresh_bindings()
        self.call_after_refresh(self.redraw)

    def on_screen_resume(self) -> None:
        self.redraw()

    async def action_do(self, name: str, *arguments: object) -> None:
        action: Callable[[], Any] = partial(self._actions[name], *arguments)
        if not iscoroutinefunction(action):
            with self._reporting():
                action()
            self.owes_answer = self.call_after_refresh(setattr, self, "owes_answer", False)
            return
        self.start(action)
        await caught_up(self.app)

    async def on_panel_pressed(self, pressed: Panel.Pressed) -> None:
        await self.action_do(pressed.command, *pressed.arguments)

    def start(self, flow: Callable[[], Awaitable[None]], group: str = "commands") -> None:
        """Let `flow` ask its questions and wait for its children while the screen carries on."""

        async def reported() -> None:
            with self._reporting():
                await flow()

        work: Callable[[], Any] = reported
        self.run_worker(work, group=group)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except MazeError as error:
            self.say(str(error), is_error=True)
        finally:
            for screen in self.app.screen_stack if self.app.is_running else ():
                if isinstance(screen, Stage) and screen.is_mounted:
                    screen.redraw()

    def say(self, *lines: str, is_error: bool = False) -> None:
        text = "\n".join(map(printable, lines))
        seconds = 3 + len(text) / 20
        self.notify(text, severity="error" if is_error else "information", timeout=seconds, markup=False)

    async def ask(self, dialog: Dialog[Answer]) -> Answer | None:
        self.app.clear_notifications()
        return await self.app.push_screen_wait(dialog)

    @contextmanager
    def busy(self, doing: str) -> Iterator[Callable[[float], None]]:
        """Show slow work in the top bar, with the share done. Escape, or newer slow work, cancels it."""

        def progress(share: float | None = None) -> None:
            self.activity = f"{doing}…" if share is None else f"{doing} {share:.0%}"
            self.redraw()

        self.cancel_slow_work()
        self._slow_work = task = asyncio.current_task()
        progress()
        try:
            yield progress
        finally:
            if self._slow_work is task:
                self._slow_work, self.activity = None, ""

    def cancel_slow_work(self) -> bool:
        return bool(self._slow_work and self._slow_work.cancel())
