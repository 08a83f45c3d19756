"""The verdict of `check`, drawn on the maze."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from mazescope.maze import NOWHERE
from mazescope.render.cell_styles import Ink
from mazescope.tui.state.modes.backdrop import Backdrop, route_lines, shown_inks
from mazescope.tui.state.modes.mode import Drawing, FooterKeys, Panes
from mazescope.tui.state.modes.playback import Covering
from mazescope.tui.state.solutions.solution_list import SolutionsTab

if TYPE_CHECKING:  # it is slow to import, and not needed for the first frame
    from mazescope.uniqueness import Verdict


@dataclass
class Checking(Covering):
    verdict: "Verdict"

    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing:
        scene, verdict = backdrop.bare_scene(), self.verdict
        shortest, another, *_ = *verdict.routes, None, None
        scene.reachable, scene.cursor = verdict.reachable or None, NOWHERE
        scene.lines += route_lines(shortest, another, None)
        if scene.maze.walls is None:
            scene.spots = {Ink.FIX: verdict.changes}
        else:
            scene.changed_walls = [wall for wall in verdict.walls if len(wall) == 2]
        inks = shown_inks(
            {
                Ink.FIX: verdict.changes,
                Ink.REACHABLE: verdict.reachable,
                Ink.SOLUTION: shortest,
                Ink.PINNED: another,
                Ink.SHARED: another,
            }
        )
        names = {Ink.SOLUTION: "shortest", Ink.PINNED: "another"}
        return Drawing(scene, {ink: names.get(ink, name) for ink, name in backdrop.legend(inks).items()})

    @property
    def panes(self) -> Panes:
        return Panes(side="verdict")

    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        return FooterKeys.CHECK
