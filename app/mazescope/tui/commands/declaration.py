"""How a command is declared. Its keys, tooltip, help and menu row all come from that."""

from collections.abc import Awaitable, Callable
from typing import ClassVar, NamedTuple, TypeVar

from mazescope.tui.commands.user_interface import UserInterface
from mazescope.tui.state.explorer_state import ExplorerState

Method = TypeVar("Method", bound=Callable[..., Awaitable[None] | None])

_KEY_SYMBOLS = {"right": "→", "left": "←", "up": "↑", "down": "↓", "escape": "esc", "comma": ","}


class Command(NamedTuple):
    name: str
    keys: tuple[str, ...]
    description: str
    """Empty for a gesture."""
    keys_label: str
    """Stands for keys that each do something different. The method is then told which was pressed."""

    @property
    def shown_key(self) -> str:
        return self.keys_label or (key_symbol(self.keys[0]) if self.keys else "")


def key_symbol(key: str) -> str:
    return "+".join(_KEY_SYMBOLS.get(part, part) for part in key.split("+"))


def command(keys: str = "", label: str = "") -> Callable[[Method], Method]:
    """Put a method in the menu, and give it these keys. Its docstring's first line is what users read."""

    def declare(method: Method) -> Method:
        description = (method.__doc__ or "").partition("\n")[0].removesuffix(".")
        vars(method)["command"] = Command(method.__name__, tuple(keys.split()), description, label)
        return method

    return declare


def gesture(method: Method) -> Method:
    """Let widgets call a method by name, with arguments that only a mouse, a paste or a timer can give."""
    vars(method)["command"] = Command(method.__name__, (), "", "")
    return method


class CommandGroup:
    """Commands that work at the same times."""

    commands: ClassVar[list[Command]]
    HEADING: ClassVar[str]
    """In the help. Several groups may share one."""
    WORKS_IN_EDITOR = False
    IS_CONTEXTUAL = False
    """If so, the help begins with its keys alone while it applies."""

    def __init_subclass__(cls) -> None:
        cls.commands = [member.command for member in vars(cls).values() if hasattr(member, "command")]

    def __init__(self, state: ExplorerState, ui: UserInterface) -> None:
        self.state, self.ui = state, ui

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        """Do its commands work now?"""
        return cls.WORKS_IN_EDITOR or state.editor is None
