"""Runs commands, and is the user interface that they see: it shows their questions and messages."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from inspect import iscoroutinefunction
from time import monotonic
from typing import TYPE_CHECKING, Any

from textual.app import App

from mazescope.maze import MazeError
from mazescope.maze.formatting import printable
from mazescope.tui.clipboard import copied_to_system_clipboard
from mazescope.tui.commands.command import AnyCommand, Arguments, Command
from mazescope.tui.commands.registry import COMMANDS, GROUP_OF, GROUPS, commands_for_menu
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.commands.user_interface import Answer, FormField
from mazescope.tui.faults import fault_report
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.reading_preview import ReadingPreview

if TYPE_CHECKING:  # the dialogs are imported when first shown, so that the first frame need not wait
    from mazescope.tui.dialogs.dialog import Dialog

_QUIET_AFTER_FAULT = 5  # seconds


class CommandRunner:
    def __init__(self, app: App[None], state: ExplorerState, redraw: Callable[[], None]) -> None:
        self._app, self._state, self._redraw = app, state, redraw
        self._groups = {group: group(state, self) for group in GROUPS}
        self.last_fault: Exception | None = None
        """The latest error that no code expected."""
        self._fault_time = 0.0

    async def start(self, name: str, *arguments: object) -> None:
        """For the screen's keys and messages, which carry a command's name."""
        await self.start_command(COMMANDS[name], *arguments)

    async def start_command(self, command: AnyCommand, *arguments: object) -> None:
        """Returns once the command has finished or is waiting, so that keys typed ahead keep their order."""
        if not GROUP_OF[command].applies(self._state):  # a click may outlive the mode that it was meant for
            return
        if not iscoroutinefunction(command.method):
            with self.reporting_errors():
                self._call(command, *arguments)
            self._redraw()
            await self._run_due_solver()
            return
        has_begun = asyncio.Event()

        async def work() -> None:
            has_begun.set()  # its waiter wakes when this task first has to wait
            try:
                with self.reporting_errors():
                    await self._call(command, *arguments)
            finally:
                self._redraw()
            await self._run_due_solver()

        self._app.run_worker(work())
        await has_begun.wait()

    async def run(
        self, command: Command[Arguments, Any], *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> None:
        if GROUP_OF[command].applies(self._state) and (waiting := self._call(command, *arguments, **named)):
            await waiting
        self._redraw()

    def _call(self, command: AnyCommand, *arguments: object, **named: object) -> Any:
        return command.method(self._groups[GROUP_OF[command]], *arguments, **named)

    async def _run_due_solver(self) -> None:
        """Whichever command gave a user's solver a new maze, it is run on it."""
        if self._state.playback.is_due_to_run:
            await self.start_command(Solving.run_own_solver)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """An error costs the user what was being done, and not the explorer."""
        try:
            yield
        except MazeError as error:
            self.tell(str(error), is_error=True)
        except Exception as error:
            # A fault in drawing comes again at every frame.
            if repr(error) != repr(self.last_fault) or monotonic() > self._fault_time + _QUIET_AFTER_FAULT:
                self.last_fault, self._fault_time = error, monotonic()
                self.tell(*fault_report(error), is_error=True)

    def tell(self, *lines: str, is_error: bool = False) -> None:
        text = "\n".join(map(printable, lines))
        seconds = 3 + len(text) / 20
        self._app.notify(text, severity="error" if is_error else "information", timeout=seconds, markup=False)

    def dismiss_messages(self) -> None:
        self._app.clear_notifications()

    def copy(self, text: str, name: str, *more_lines: str) -> None:
        self._app.copy_to_clipboard(text)  # a request to the terminal, which sends no answer
        if copied_to_system_clipboard(text):
            self.tell(f"Copied {name}.", *more_lines)
        else:
            self.tell(f"Asked the terminal to copy {name}. Not every terminal does.", *more_lines)

    def exit(self) -> None:
        self._app.exit()

    async def _ask(self, dialog: "Dialog[Answer]") -> Answer | None:
        self.dismiss_messages()
        self._redraw()
        return await dialog.asked_on(self._app)

    async def show_text(self, title: str, text: str) -> None:
        from mazescope.tui.dialogs.dialog import Notice

        await self._ask(Notice(title, text))

    async def show_help(self) -> None:
        from mazescope.tui.dialogs.help import Help

        await self._ask(Help(self._state))

    async def review_reading(self, preview: ReadingPreview) -> bool | None:
        from mazescope.tui.dialogs.reading import ReadingDialog

        return await self._ask(ReadingDialog(preview, self._state.view))

    async def pick_command(self) -> AnyCommand | None:
        from mazescope.tui.dialogs.menu import Menu

        name = await self._ask(Menu(commands_for_menu(self._state)))
        return COMMANDS[name] if name else None

    async def pick_maze(self, examples: Mapping[str, str]) -> str | None:
        from mazescope.tui.dialogs.file_picker import MazePicker

        return await self._ask(MazePicker(examples, self._state.view))

    async def pick_file(self, title: str, examples: Mapping[str, str], explanation: str = "") -> str | None:
        from mazescope.tui.dialogs.file_picker import FilePicker

        return await self._ask(FilePicker(title, examples, explanation))

    async def choose(
        self, title: str, options: Mapping[str, str], current: str = "", explanation: str = ""
    ) -> str | None:
        from mazescope.tui.dialogs.choice import Choice

        return await self._ask(Choice(title, options, current, explanation))

    async def choose_several(
        self, title: str, options: Mapping[str, str], ticked: Sequence[str], sizes: range
    ) -> list[str] | None:
        from mazescope.tui.dialogs.choice import MultipleChoice

        return await self._ask(MultipleChoice(title, options, ticked, sizes))

    async def fill_in(
        self, title: str, parse: Callable[..., Answer], *fields: FormField, explanation: str = ""
    ) -> Answer | None:
        from mazescope.tui.dialogs.form import Form

        return await self._ask(Form(title, parse, fields, explanation))
