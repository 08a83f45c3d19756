"""Every group of commands. Where two that apply have the same key, the earlier one gets it."""

from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.declaration import CommandGroup
from mazescope.tui.commands.exporting import Exporting
from mazescope.tui.commands.general import General
from mazescope.tui.commands.mazes.checking import CheckingPuzzle
from mazescope.tui.commands.mazes.editing import Editing, OpeningEditor
from mazescope.tui.commands.mazes.opening import Opening
from mazescope.tui.commands.mazes.ruling import Ruling, UnderRules, WithNoRoute
from mazescope.tui.commands.mazes.saving import Saving
from mazescope.tui.commands.mazes.touching import DraggingAnEnd, Touching, Undoing
from mazescope.tui.commands.search.debugging import Debugging, InspectingRace
from mazescope.tui.commands.search.mousing import ResettingMouse, StartingMouse
from mazescope.tui.commands.search.playing import Playing
from mazescope.tui.commands.search.solving import Solving
from mazescope.tui.commands.search.stepping_code import SteppingCode
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.commands.solutions.gallery import BrowsingGallery
from mazescope.tui.commands.solutions.heat import ShowingHeat
from mazescope.tui.commands.solutions.sorting import Sorting
from mazescope.tui.commands.solutions.tree import BrowsingTree
from mazescope.tui.commands.solutions.walking import StartingWalk, TakingPortals, WalkingByHand
from mazescope.tui.commands.viewing import Arranging, Viewing
from mazescope.tui.state.explorer_state import ExplorerState

GROUPS: tuple[type[CommandGroup], ...] = (
    Editing,
    TakingPortals,
    WalkingByHand,
    BrowsingTree,
    BrowsingGallery,
    InspectingRace,
    SteppingCode,
    ResettingMouse,
    Playing,
    Browsing,
    Sorting,
    Filtering,
    StartingWalk,
    Solving,
    StartingMouse,
    Debugging,
    Touching,
    Ruling,
    UnderRules,
    WithNoRoute,
    Undoing,
    DraggingAnEnd,
    Opening,
    OpeningEditor,
    CheckingPuzzle,
    ShowingHeat,
    Saving,
    Exporting,
    Viewing,
    Arranging,
    General,
)
COMMANDS = {command.name: command for group in GROUPS for command in group.commands}
GROUP_OF = {command: group for group in GROUPS for command in group.commands}


def commands_that_apply(state: ExplorerState) -> list[AnyCommand]:
    return [command for command, group in GROUP_OF.items() if command.description and group.applies(state)]


def commands_for_menu(state: ExplorerState) -> dict[str, list[AnyCommand]]:
    """By heading, without those that could only refuse."""
    sections: dict[str, list[AnyCommand]] = {}
    for command in commands_that_apply(state):
        if command.is_of_use(state):
            sections.setdefault(GROUP_OF[command].HEADING, []).append(command)
    return sections
