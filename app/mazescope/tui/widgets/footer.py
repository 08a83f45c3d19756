"""The keys that the footer shows, which follow what the explorer is doing."""

from functools import cache

from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.general import General
from mazescope.tui.commands.mazes.checking import CheckingPuzzle
from mazescope.tui.commands.mazes.editing import Editing, OpeningEditor
from mazescope.tui.commands.mazes.opening import Opening
from mazescope.tui.commands.mazes.saving import Saving
from mazescope.tui.commands.mazes.touching import Undoing
from mazescope.tui.commands.search.debugging import Debugging, InspectingRace
from mazescope.tui.commands.search.mousing import ResettingMouse
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.commands.search.stepping_code import SteppingCode
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.commands.solutions.gallery import BrowsingGallery
from mazescope.tui.commands.solutions.tree import BrowsingTree
from mazescope.tui.commands.solutions.walking import StartingWalk, TakingPortals, WalkingByHand
from mazescope.tui.state.modes.mode import FooterKeys
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, width_of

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
    ("Algorithm", Solving.choose_algorithm),
    ("Inspect", Debugging.inspector),
    ("Rewind", Playing.play_backwards),
    ("Filter", Filtering.choose_filter),
    ("Go to", Browsing.go_to_solution),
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
    ("Leave", General.back),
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
    ("Break", SteppingCode.break_on_line),
    *_MORE,
    ("Inspect", Debugging.inspector),
)
_WITH_A_MOUSE: Entries = (
    *_PLAY,
    ("Rewind", Playing.play_backwards),
    ("Reset", ResettingMouse.reset_mouse),
    ("Run again", Opening.reload),
    ("Open", Opening.open),
    ("Algorithm", Solving.choose_algorithm),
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
    ("Undo", Undoing.undo),
    ("Done", OpeningEditor.edit),
    ("Save", Saving.save),
)
_ALWAYS: Entries = ("Menu", General.menu), ("Help", General.help)
_QUIT: Entries = (("Quit", General.quit),)
_COLUMNS_FOR_QUIT = 110
_ENTRIES = {
    FooterKeys.SEARCH: _SEARCHING,
    FooterKeys.TREE: _IN_TREE,
    FooterKeys.GALLERY: _IN_GALLERY,
    FooterKeys.OWN_CODE: _IN_OWN_CODE,
    FooterKeys.MOUSE: _WITH_A_MOUSE,
    FooterKeys.RACE: _RACING,
    FooterKeys.WALK: _WALKING,
    FooterKeys.DIAGONAL_WALK: _DIAGONALS + _WALKING,
    FooterKeys.PORTAL_WALK: (_WALKING[0], ("Portal", TakingPortals.take_portal), *_WALKING[1:]),
    FooterKeys.CHECK: _CHECKING,
    FooterKeys.EDITOR: _EDITING,
}


class Footer(TextLines):
    def lines(self, width: int, height: int) -> list[Spans]:
        return [_fitted(self.state.shown_mode.footer(self.state.shown_tab), width)]


@cache
def _fitted(keys: FooterKeys, columns: int) -> Spans:
    entries, last = _ENTRIES[keys], _ALWAYS + _QUIT * (columns >= _COLUMNS_FOR_QUIT)
    while entries and width_of(_line(entries + last)) > columns + 1:
        entries = entries[:-1]
    return _line(entries + last)


def _line(entries: Entries) -> Spans:
    line = []
    for label, *commands in entries:
        line += [Span(f" {command.shown_key}", "heading", command) for command in commands]
        line += [Span(f" {label}", "plain", commands[-1]), Span(" ")]
    return line
