"""The things that a user enters, and that escape leaves, the latest first."""

from enum import Enum, auto

from mazescope.maze import NOWHERE
from mazescope.tui.state.modes import Playback
from mazescope.tui.state.modes.playback import Covering
from mazescope.tui.state.solutions.solution_list import SolutionList, SolutionsTab
from mazescope.tui.state.view import View


class Layer(Enum):
    RACE = auto()
    INSPECTOR = auto()
    TAB = auto()
    BRANCH = auto()
    HISTOGRAM = auto()
    HEAT = auto()
    PROJECTOR = auto()
    CURSOR = auto()
    WALK_OR_CHECK = auto()


def layers_entered(
    before: list[Layer], mode: Playback | Covering, view: View, solutions: SolutionList
) -> list[Layer]:
    """Those that are on now, in the order in which they came on."""
    has_list = mode.playback.panes.has_list  # what a race keeps out of sight is not there to leave
    is_on = {
        Layer.RACE: mode.playback.panes.lanes > 1,
        Layer.INSPECTOR: view.shows_inspector,
        Layer.TAB: has_list and solutions.tab is not SolutionsTab.LIST,
        Layer.BRANCH: has_list and bool(solutions.filter.via),
        Layer.HISTOGRAM: has_list and solutions.shows_lengths,
        Layer.HEAT: solutions.shows_heat,
        Layer.PROJECTOR: view.shows_only_maze,
        Layer.CURSOR: view.cursor != NOWHERE,
        Layer.WALK_OR_CHECK: mode is not mode.playback,
    }
    return [layer for layer in dict.fromkeys([*before, *Layer]) if is_on[layer]]
