"""A walk by hand, with the solutions down each way."""

from dataclasses import dataclass

from mazescope.maze.rules.state_names import keys_held
from mazescope.render.cell_styles import Ink
from mazescope.render.scene import Line
from mazescope.tui.state.modes.backdrop import Backdrop, repeat_inks, shown_inks
from mazescope.tui.state.modes.mode import Drawing, FooterKeys, Panes
from mazescope.tui.state.modes.playback import Covering
from mazescope.tui.state.solutions.solution_list import SolutionsTab
from mazescope.tui.state.solutions.wording import branch_count
from mazescope.tui.state.walk import Walk

_HINT_MOVES = 6
_LABEL_WIDTH = 6


@dataclass
class Walking(Covering):
    walk: Walk

    @property
    def focus(self) -> int:
        return self.walk.path[-1]

    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing:
        scene, marks, walk = backdrop.bare_scene(), backdrop.marks, self.walk
        line = Ink.SOLUTION if walk.route else Ink.PATH
        scene.walker, scene.seen = walk.path[-1], walk.seen if walk.has_fog else None
        scene.lines = Line.along(walk.path, scene.maze, line).with_repeats()
        scene.keys_held = keys_held(scene.maze, walk.state)
        if walk.shows_hint and marks.shortest:
            here = len(walk.path) - 1
            hint = marks.shortest.path[here : here + _HINT_MOVES + 1]
            scene.lines.append(Line.along(hint, scene.maze, Ink.HINT))
        elif walk.shows_counts:
            scene.labels = {way.cells[0]: branch_count(way, _LABEL_WIDTH) for way in marks.ways_from_walker}
        inks = shown_inks({Ink.WALKER: True, Ink.HINT: walk.shows_hint, line: True, Ink.FOG: walk.has_fog})
        return Drawing(scene, backdrop.legend([*inks, *repeat_inks(scene.lines)]))

    @property
    def panes(self) -> Panes:
        return Panes(controls="walk", has_list=not self.walk.is_game or self.walk.route is not None)

    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        if self.walk.maze.rules.portals:
            return FooterKeys.PORTAL_WALK
        return FooterKeys.DIAGONAL_WALK if self.walk.maze.diagonal else FooterKeys.WALK
