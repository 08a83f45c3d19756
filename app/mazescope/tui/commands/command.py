"""A command, as the object that buttons, the footer and other commands refer to."""

from collections.abc import Awaitable, Callable
from types import MethodType
from typing import (
    Any,
    ClassVar,
    Concatenate,
    Generic,
    ParamSpec,
    Protocol,
    Self,
    TypeAlias,
    TypeVar,
    overload,
)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result", bound=Awaitable[None] | None)

_KEY_SYMBOLS = {"right": "→", "left": "←", "up": "↑", "down": "↓", "escape": "esc", "comma": ","}


class _Group(Protocol):
    HEADING: ClassVar[str]


class Command(Generic[Arguments, Result]):
    """It takes the place of a method: `Playing.leap` is the command, and `self.leap` is still the method."""

    def __init__(
        self,
        method: Callable[Concatenate[Any, Arguments], Result],
        keys: tuple[str, ...] = (),
        description: str = "",
        keys_label: str = "",
        words: str = "",
        is_of_use: Callable[[Any], object] = lambda state: True,
    ) -> None:
        self.method, self.name, self.keys = method, method.__name__, keys
        self.description = description
        """Empty for a gesture."""
        self.keys_label = keys_label
        """Stands for keys that each do something different. The method is then told which was pressed."""
        self.words = words
        """More by which the menu finds it."""
        self.is_of_use = is_of_use
        """The menu leaves it out in a state in which it could only refuse."""

    @overload
    def __get__(self, group: _Group, kind: type) -> Callable[Arguments, Result]: ...

    @overload
    def __get__(self, group: object, kind: type) -> Self: ...

    def __get__(self, group: object, kind: type) -> object:
        return self if group is None else MethodType(self.method, group)

    @property
    def shown_key(self) -> str:
        return self.keys_label or (key_symbol(self.keys[0]) if self.keys else "")


AnyCommand: TypeAlias = Command[..., Any]


def key_symbol(key: str) -> str:
    return "+".join(_KEY_SYMBOLS.get(part, part) for part in key.split("+"))
