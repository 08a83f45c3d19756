"""The base of the modes that have steps to play, and of those that cover such a mode for a while."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from mazescope.maze import Maze, MazeError
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.player import Player
from mazescope.playback.race import Race
from mazescope.playback.timeline import Timeline
from mazescope.tui.state.code_inspection import CodeInspection
from mazescope.tui.state.modes.backdrop import Backdrop
from mazescope.tui.state.modes.mode import Drawing, FooterKeys, Mode, Panes
from mazescope.tui.state.modes.run_drawing import run_drawing
from mazescope.tui.state.solutions.solution_list import SolutionsTab

if TYPE_CHECKING:  # it is slow to import, and not needed for the first frame
    from mazescope.user_solvers import SolverFile

_LONGEST_REMARK = 220  # characters, with the sentence before it
_FOOTER_OF_TAB: dict[SolutionsTab | None, FooterKeys] = {
    SolutionsTab.TREE: FooterKeys.TREE,
    SolutionsTab.GALLERY: FooterKeys.GALLERY,
}


class Playback(Mode):
    CAN_BE_TOUCHED = True
    """May its maze be changed while it is shown?"""
    CHOOSES_WHAT_IT_FINDS = True
    """Does a route that the run finds become the chosen solution?"""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.is_due_to_run = False
        """Set while a user's solver waits to be run on its maze, which happens after the present command."""

    @abstractmethod
    def for_maze(self, maze: Maze) -> "Playback":
        """What to show in its place when another maze is opened."""

    def is_out_of_date(self) -> bool:
        """Has the user saved its code since it was run?"""
        return False

    def go_on_from(self, earlier: "Playback") -> None:
        """Take up where the same run was on the maze before an edit."""
        self.player.go_to_bookmark(earlier.player.bookmark)
        if (way := earlier.player.playing_way) and not (self.player.direction or self.player.at_end):
            self.player.play(way)

    @property
    def playback(self) -> "Playback":
        return self

    def with_playback(self, playback: "Playback") -> "Playback":
        return playback

    @property
    def timelines(self) -> list[Timeline]:
        run = self.player.run
        return run.lanes if isinstance(run, Race) else [run]

    @property
    def timeline(self) -> Timeline:
        """The one that the inspector and the camera follow."""
        return self.timelines[0]

    @property
    def without_race(self) -> "Playback | None":
        """What leaving a race comes back to. None for whatever was shown before."""
        return self

    @property
    def has_true_steps(self) -> bool:
        """False after a far jump to a solution, from which the steps are then counted."""
        return not (isinstance(self.player, BacktrackPlayer) and self.player.has_jumped)

    @property
    def name(self) -> str:
        return self.timeline.source.name

    @property
    def code(self) -> CodeInspection | None:
        """Set while the inspected timeline is a user's own code."""
        return None

    @property
    def script(self) -> "SolverFile | None":
        """Set while a user's script is watched on its own maze."""
        return None

    @property
    def focus(self) -> int:
        return self.timeline.step.current

    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing:
        return run_drawing(backdrop, self.timelines[lane], self.timelines, self.player.breakpoints, self.code)

    @property
    def panes(self) -> Panes:
        may_remark = any(lane.source.may_remark for lane in self.timelines)
        return Panes(longest_sentence=_LONGEST_REMARK if may_remark else 0, has_gallery=True)

    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        return _FOOTER_OF_TAB.get(tab, FooterKeys.OWN_CODE if self.code else FooterKeys.SEARCH)

    def counters(self) -> dict[str, int]:
        """What the controls count, by name."""
        player, figures = self.player, self.timeline.source.figures(self.timeline.counters)
        if isinstance(player, BacktrackPlayer) and player.found is not None:
            figures["Found"] = player.found
        return figures

    @property
    def solutions_found(self) -> int:
        return self.counters().get("Found", self.timeline.counters.solutions)

    def step_at(self, step: int) -> int:
        """The step of the whole run at which `timeline` takes this one."""
        return step

    def flags(self) -> list[str]:
        """What makes the command line open this."""
        raise MazeError("A command can reopen one algorithm or solver, but not a race or a generator.")


@dataclass
class Covering(Mode):
    playback: Playback
    """What comes back when this mode is left."""

    def with_playback(self, playback: Playback) -> "Covering":
        return replace(self, playback=playback)
