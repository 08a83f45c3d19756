"""One declaration for each thing that a user can do. Keys, footer, help and menu all come from it."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from textual.binding import Binding

Action = Callable[..., Awaitable[None] | None]
Declared = TypeVar("Declared", bound=Action)

_KEY_NAMES = {"right": "→", "left": "←", "up": "↑", "down": "↓", "escape": "esc"}


class Command(NamedTuple):
    name: str
    keys: tuple[str, ...]
    description: str
    footer: str
    """Its word in the footer, if it is always there."""
    wide_footer: str
    """Its word in the footer of a wide terminal."""
    label: str
    """Stands for keys that each do something different. The method is then told which was pressed."""

    @property
    def shown_keys(self) -> list[str]:
        if self.label:
            return [self.label]
        return [
            key if key == "+" else "+".join(_KEY_NAMES.get(p, p) for p in key.split("+")) for key in self.keys
        ]

    @property
    def bindings(self) -> list[Binding]:
        # With priority a key is dealt with before the next is read, so typing ahead into a dialog works.
        return [
            Binding(
                key,
                f"do({self.name!r}, {key!r})" if self.label else f"do({self.name!r})",
                self.footer or self.description,
                show=bool(self.footer) and key == self.keys[0],
                key_display=self.shown_keys[0].replace("ctrl+", "^"),
                tooltip=self.description,
                priority=True,
            )
            for key in self.keys
        ]


def command(
    keys: str, footer: str = "", wide_footer: str = "", label: str = ""
) -> Callable[[Declared], Declared]:
    """Give a method these keys, split by spaces. The first line of its docstring is what users read."""

    def declare(method: Declared) -> Declared:
        description = (method.__doc__ or "").partition("\n")[0].removesuffix(".")
        vars(method)["command"] = Command(
            method.__name__, tuple(keys.split()), description, footer, wide_footer, label
        )
        return gesture(method)

    return declare


def gesture(method: Declared) -> Declared:
    """Let widgets call a method by name, with arguments that only a mouse or a paste can give."""
    vars(method)["is_action"] = True
    return method


def actions_of(group: object) -> dict[str, Action]:
    return {
        name: getattr(group, name)
        for name, member in vars(type(group)).items()
        if hasattr(member, "is_action")
    }


def commands_of(group: type[Any]) -> Iterator[Command]:
    return (member.command for member in vars(group).values() if hasattr(member, "command"))
