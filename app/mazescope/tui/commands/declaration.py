"""How a command is declared. Its keys, tooltip, help and menu row all come from that."""

from collections.abc import Callable
from typing import Any, ClassVar, Concatenate, TypeAlias

from mazescope.tui.commands.command import AnyCommand, Arguments, Command, Result
from mazescope.tui.commands.user_interface import UserInterface
from mazescope.tui.state.explorer_state import ExplorerState

Method: TypeAlias = Callable[Concatenate[Any, Arguments], Result]


def command(
    keys: str = "", label: str = "", words: str = "", when: Callable[[ExplorerState], object] = lambda _: True
) -> Callable[[Method[Arguments, Result]], Command[Arguments, Result]]:
    """Put a method in the menu, and give it these keys. Its docstring's first line is what users read."""

    # In quotes, or Python would work these types out again for every command, before the first frame.
    def declare(method: "Method[Arguments, Result]") -> "Command[Arguments, Result]":
        description = (method.__doc__ or "").partition("\n")[0].removesuffix(".")
        return Command(method, tuple(keys.split()), description, label, words, when)

    return declare


def gesture(method: Method[Arguments, Result]) -> Command[Arguments, Result]:
    """A command with no key or menu row, since only a mouse, a paste or a timer can give its arguments."""
    return Command(method)


class CommandGroup:
    """Commands that work at the same times."""

    commands: ClassVar[list[AnyCommand]]
    HEADING: ClassVar[str]
    """In the help. Several groups may share one."""
    WORKS_IN_EDITOR = False
    IS_CONTEXTUAL = False
    """If so, the help begins with its keys alone while it applies."""

    def __init_subclass__(cls) -> None:
        cls.commands = [member for member in vars(cls).values() if isinstance(member, Command)]

    def __init__(self, state: ExplorerState, ui: UserInterface) -> None:
        self.state, self.ui = state, ui

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        """Do its commands work now?"""
        return cls.WORKS_IN_EDITOR or state.editor is None
