"""The keys that the footer shows, which follow what the explorer is doing."""

from functools import cache

from textual.binding import Binding

from mazescope.tui.commands.registry import COMMANDS
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Checking, Racing
from mazescope.tui.state.solutions.solution_list import SolutionsTab

# Each entry is a label and its commands. A narrow footer leaves out the last entries of a mode.
Entries = tuple[tuple[str, str], ...]

_PLAY: Entries = ("Play", "play_or_pause"), ("Step", "step_back step_forward")
_SOLUTION: Entries = ("Solution", "previous_solution next_solution"), ("View", "next_tab")
_MORE: Entries = ("Algorithm", "choose_algorithm"), ("Rewind", "play_backwards")
_SEARCHING: Entries = (
    *_PLAY,
    *_SOLUTION,
    ("Walk", "walk"),
    ("Open", "open"),
    *_MORE,
    ("Filter", "choose_filter"),
    ("Go to", "go_to_solution"),
    ("Inspect", "inspector"),
    ("Edit", "edit"),
    ("Check", "check"),
)
_IN_TREE: Entries = (
    ("Branch", "previous_branch next_branch"),
    ("Open", "open_branch"),
    ("Up", "branch_above"),
    ("Narrow", "narrow_to_branch"),
    ("View", "next_tab"),
    *_PLAY,
    ("Dead ends", "show_dead_ends"),
)
_IN_GALLERY: Entries = (
    *_SOLUTION,
    ("Page", "turn_page"),
    ("See it", "leave_gallery"),
    ("Filter", "choose_filter"),
)
_DIAGONALS: Entries = (("Diagonals", "walk_diagonally"),)
_WALKING: Entries = (
    ("Move", "walk_one"),
    ("Run", "walk_to_fork"),
    ("Counts", "hide_counts"),
    ("Fog", "fog"),
    ("Stop", "back"),
    ("Hint", "hint"),
    ("Search", "search_from_here"),
)
_RACING: Entries = *_PLAY, ("Lane", "inspect_lane"), *_MORE, ("Open", "open"), ("Inspect", "inspector")
_IN_OWN_CODE: Entries = (
    *_PLAY,
    ("Line", "previous_line next_line"),
    ("Over", "step_over"),
    ("Out", "step_out"),
    ("Run again", "reload"),
    *_MORE,
    ("Inspect", "inspector"),
)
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
    elif state.walk:
        entries = (_DIAGONALS if state.maze.diagonal else ()) + _WALKING
    elif state.shown_tab is SolutionsTab.TREE:
        entries = _IN_TREE
    elif state.shown_tab is SolutionsTab.GALLERY:
        entries = _IN_GALLERY
    elif state.playback.code:
        entries = _IN_OWN_CODE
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
