"""All that a command may ask of the screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from mazescope.tui.commands.command import AnyCommand, Arguments, Command
from mazescope.tui.state.reading_preview import ReadingPreview

Answer = TypeVar("Answer")


class FormField(NamedTuple):
    label: str
    value: str = ""
    hint: str = ""


class UserInterface(Protocol):
    """Each question returns None if the user cancels it. `options` map names to descriptions."""

    def tell(self, *lines: str, is_error: bool = False) -> None: ...

    def dismiss_messages(self) -> None: ...

    def copy(self, text: str, name: str, *more_lines: str) -> None:
        """Copy `text` to the clipboard, and tell how that went. The message calls it `name`."""

    def exit(self) -> None: ...

    async def run(
        self, command: Command[Arguments, Any], *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> None: ...

    async def show_text(self, title: str, text: str) -> None: ...

    async def show_help(self) -> None: ...

    async def pick_maze(self, examples: Mapping[str, str]) -> str | None: ...

    async def review_reading(self, preview: ReadingPreview) -> bool | None: ...

    async def pick_command(self) -> AnyCommand | None: ...

    async def pick_file(
        self, title: str, examples: Mapping[str, str], explanation: str = ""
    ) -> str | None: ...

    async def choose(
        self, title: str, options: Mapping[str, str], current: str = "", explanation: str = ""
    ) -> str | None: ...

    async def choose_several(
        self, title: str, options: Mapping[str, str], ticked: Sequence[str], sizes: range
    ) -> list[str] | None: ...

    async def fill_in(
        self, title: str, parse: Callable[..., Answer], *fields: FormField, explanation: str = ""
    ) -> Answer | None:
        """`parse` gets the text of each field. If it raises, the form stays open and says why."""
