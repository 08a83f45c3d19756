"""The keys that the footer shows, which follow what the explorer is doing."""

from functools import cache

from textual.binding import Binding

from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.general import General
from mazescope.tui.commands.mazes.checking import CheckingPuzzle
from mazescope.tui.commands.mazes.editing import Editing, OpeningEditor
from mazescope.tui.commands.mazes.opening import Opening
from mazescope.tui.commands.mazes.saving import Saving
from mazescope.tui.commands.search.debugging import Debugging, InspectingRace
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.commands.search.stepping_code import SteppingCode
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.commands.solutions.gallery import BrowsingGallery
from mazescope.tui.commands.solutions.tree import BrowsingTree
from mazescope.tui.commands.solutions.walking import StartingWalk, WalkingByHand
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes.mode import FooterKeys

# Each entry is a label and its commands. A narrow footer leaves out the last entries of a mode.
Entries = tuple[tuple[str, *tuple[AnyCommand, ...]], ...]

_PLAY: Entries = ("Play", Playing.play_or_pause), ("Step", Playing.step_back, Playing.step_forward)
_SOLUTION: Entries = (
    ("Solution", Browsing.previous_solution, Browsing.next_solution),
    ("View", Browsing.next_tab),
)
_MORE: Entries = ("Algorithm", Solving.choose_algorithm), ("Rewind", Playing.play_backwards)
_SEARCHING: Entries = (
    *_PLAY,
    *_SOLUTION,
    ("Walk", StartingWalk.walk),
    ("Open", Opening.open),
    *_MORE,
    ("Filter", Filtering.choose_filter),
    ("Go to", Browsing.go_to_solution),
    ("Inspect", Debugging.inspector),
    ("Edit", OpeningEditor.edit),
    ("Check", CheckingPuzzle.check),
)
_IN_TREE: Entries = (
    ("Branch", BrowsingTree.previous_branch, BrowsingTree.next_branch),
    ("Open", BrowsingTree.open_branch),
    ("Up", BrowsingTree.branch_above),
    ("Narrow", BrowsingTree.narrow_to_branch),
    ("View", Browsing.next_tab),
    *_PLAY,
    ("Dead ends", BrowsingTree.show_dead_ends),
)
_IN_GALLERY: Entries = (
    *_SOLUTION,
    ("Page", Browsing.turn_page),
    ("See it", BrowsingGallery.leave_gallery),
    ("Filter", Filtering.choose_filter),
)
_DIAGONALS: Entries = (("Diagonals", WalkingByHand.walk_diagonally),)
_WALKING: Entries = (
    ("Move", WalkingByHand.walk_one),
    ("Run", WalkingByHand.walk_to_fork),
    ("Counts", WalkingByHand.hide_counts),
    ("Fog", WalkingByHand.fog),
    ("Stop", General.back),
    ("Hint", WalkingByHand.hint),
    ("Search", WalkingByHand.search_from_here),
)
_RACING: Entries = (
    *_PLAY,
    ("Lane", InspectingRace.inspect_lane),
    *_MORE,
    ("Open", Opening.open),
    ("Inspect", Debugging.inspector),
)
_IN_OWN_CODE: Entries = (
    *_PLAY,
    ("Line", SteppingCode.previous_line, SteppingCode.next_line),
    ("Over", SteppingCode.step_over),
    ("Out", SteppingCode.step_out),
    ("Run again", Opening.reload),
    *_MORE,
    ("Inspect", Debugging.inspector),
)
_CHECKING: Entries = (
    ("Close", General.back),
    ("Edit", OpeningEditor.edit),
    ("Save", Saving.save),
    ("Open", Opening.open),
)
_EDITING: Entries = (
    ("Paint", Editing.paint),
    ("Draw", Editing.draw),
    ("Undo", Editing.undo),
    ("Done", OpeningEditor.edit),
    ("Save", Saving.save),
)
_ALWAYS: Entries = ("Help", General.help), ("Menu", General.menu), ("Quit", General.quit)
_COLUMNS_FOR_MENU_AND_QUIT = 110
_ENTRIES = {
    FooterKeys.SEARCH: _SEARCHING,
    FooterKeys.TREE: _IN_TREE,
    FooterKeys.GALLERY: _IN_GALLERY,
    FooterKeys.OWN_CODE: _IN_OWN_CODE,
    FooterKeys.RACE: _RACING,
    FooterKeys.WALK: _WALKING,
    FooterKeys.DIAGONAL_WALK: _DIAGONALS + _WALKING,
    FooterKeys.CHECK: _CHECKING,
    FooterKeys.EDITOR: _EDITING,
}


def footer_bindings(state: ExplorerState) -> list[Binding]:
    return _fitted(state.shown_mode.footer(state.shown_tab), state.view.terminal_size[0])


@cache
def _fitted(keys: FooterKeys, columns: int) -> list[Binding]:
    entries, last = _ENTRIES[keys], _ALWAYS if columns >= _COLUMNS_FOR_MENU_AND_QUIT else _ALWAYS[:1]
    while entries and sum(_width(*entry) for entry in entries + last) > columns + 1:
        entries = entries[:-1]
    return [binding for entry in entries + last for binding in _bindings(*entry)]


def _bindings(label: str, *commands: AnyCommand) -> list[Binding]:
    group = Binding.Group(label) if len(commands) > 1 else None
    return [
        Binding(
            each.keys[0], each.name, label, key_display=each.shown_key, tooltip=each.description, group=group
        )
        for each in commands
    ]


def _width(label: str, *commands: AnyCommand) -> int:
    return sum(len(each.shown_key) + 1 for each in commands) + len(label) + 2
