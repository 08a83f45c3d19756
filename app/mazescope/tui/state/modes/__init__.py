"""What the explorer is showing on the maze. Each mode carries its own data, so leaving it resets nothing."""

from mazescope.tui.state.modes.checking import Checking
from mazescope.tui.state.modes.own_solver import RunningOwnSolver
from mazescope.tui.state.modes.playback import Playback
from mazescope.tui.state.modes.racing import Racing
from mazescope.tui.state.modes.running_mouse import RunningMouse
from mazescope.tui.state.modes.searching import Generating, Searching
from mazescope.tui.state.modes.walking import Walking

__all__ = [
    "Checking",
    "Generating",
    "Playback",
    "Racing",
    "RunningMouse",
    "RunningOwnSolver",
    "Searching",
    "Walking",
]
