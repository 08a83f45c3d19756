"""Every group of commands. Where two that apply have the same key, the earlier one gets it."""

from mazescope.tui.commands.browsing import Browsing
from mazescope.tui.commands.checking import CheckingPuzzle
from mazescope.tui.commands.debugging import Debugging, InspectingRace, SteppingCode
from mazescope.tui.commands.declaration import Command, CommandGroup
from mazescope.tui.commands.editing import Editing, OpeningEditor
from mazescope.tui.commands.filtering import Filtering
from mazescope.tui.commands.general import General
from mazescope.tui.commands.opening import Opening
from mazescope.tui.commands.playing import Playing
from mazescope.tui.commands.saving import Saving
from mazescope.tui.commands.sharing import Sharing
from mazescope.tui.commands.solving import Solving
from mazescope.tui.commands.tree import BrowsingGallery, BrowsingTree
from mazescope.tui.commands.viewing import Arranging, Viewing
from mazescope.tui.commands.walking import StartingWalk, WalkingByHand
from mazescope.tui.state.explorer_state import ExplorerState

GROUPS: tuple[type[CommandGroup], ...] = (
    Editing,
    WalkingByHand,
    BrowsingTree,
    BrowsingGallery,
    InspectingRace,
    SteppingCode,
    Playing,
    Browsing,
    Filtering,
    StartingWalk,
    Solving,
    Debugging,
    Opening,
    OpeningEditor,
    CheckingPuzzle,
    Saving,
    Sharing,
    Viewing,
    Arranging,
    General,
)
COMMANDS = {command.name: command for group in GROUPS for command in group.commands}
GROUP_OF = {command.name: group for group in GROUPS for command in group.commands}


def commands_that_apply(state: ExplorerState) -> list[Command]:
    return [
        command for name, command in COMMANDS.items() if command.description and GROUP_OF[name].applies(state)
    ]
