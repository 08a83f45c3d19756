"""The keys that the footer shows, which follow what the explorer is doing."""

from functools import cache

from textual.binding import Binding

from mazescope.tui.commands.registry import COMMANDS
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Checking, Racing

# Each entry is a label and its commands. A narrow footer leaves out the last entries of a mode.
Entries = tuple[tuple[str, str], ...]

_PLAY: Entries = ("Play", "play_or_pause"), ("Step", "step_back step_forward")
_MORE: Entries = (("Algorithm", "choose_algorithm"), ("Open", "open"), ("Rewind", "play_backwards"))
_SEARCHING: Entries = (
    *_PLAY,
    ("Solution", "previous_solution next_solution"),
    *_MORE,
    ("Go to", "go_to_solution"),
    ("Inspect", "inspector"),
    ("Edit", "edit"),
    ("Check", "check"),
)
_RACING: Entries = *_PLAY, ("Lane", "inspect_lane"), *_MORE, ("Inspect", "inspector")
_CHECKING: Entries = ("Close", "back"), ("Edit", "edit"), ("Save", "save"), ("Open", "open")
_EDITING: Entries = ("Paint", "paint"), ("Draw", "draw"), ("Undo", "undo"), ("Done", "edit"), ("Save", "save")
_ALWAYS: Entries = ("Help", "help"), ("Menu", "menu"), ("Quit", "quit")
_COLUMNS_FOR_MENU_AND_QUIT = 110


def footer_bindings(state: ExplorerState) -> list[Binding]:
    entries = _SEARCHING
    if state.editor:
        entries = _EDITING
    elif isinstance(state.mode, Checking):
        entries = _CHECKING
    elif isinstance(state.mode, Racing):
        entries = _RACING
    return _fitted(entries, state.view.terminal_size[0])


@cache
def _fitted(entries: Entries, columns: int) -> list[Binding]:
    last = _ALWAYS if columns >= _COLUMNS_FOR_MENU_AND_QUIT else _ALWAYS[:1]
    while entries and sum(_width(*entry) for entry in entries + last) > columns + 1:
        entries = entries[:-1]
    return [binding for entry in entries + last for binding in _bindings(*entry)]


def _bindings(label: str, names: str) -> list[Binding]:
    commands = [COMMANDS[name] for name in names.split()]
    group = Binding.Group(label) if len(commands) > 1 else None
    return [
        Binding(
            each.keys[0], each.name, label, key_display=each.shown_key, tooltip=each.description, group=group
        )
        for each in commands
    ]


def _width(label: str, names: str) -> int:
    return sum(len(COMMANDS[name].shown_key) + 1 for name in names.split()) + len(label) + 2
