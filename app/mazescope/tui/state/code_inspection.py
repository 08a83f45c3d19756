"""What the user is looking at in their own code: which call, which pane, and which variables are drawn."""

from typing import TYPE_CHECKING

import numpy as np

from mazescope.maze import NOWHERE
from mazescope.playback.timeline import Timeline
from mazescope.render.cell_styles import Ink
from mazescope.render.scene import Line, Scene
from mazescope.tui.state.throttle import Throttle

if TYPE_CHECKING:  # these are slow to import, and not needed for the first frame
    from mazescope.playback.debugger import CallRow, Debugger
    from mazescope.playback.variable_cells import DrawnVariable, Role

CODE_PANES = ("variables", "calls", "output")
INK_OF_ROLE = {"path": Ink.PATH, "frontier": Ink.FRONTIER, "visited": Ink.REMEMBERED}
_SHARE_OF_TIME = 0.25  # going through large variables at every frame would take the frame rate


class CodeInspection:
    def __init__(self, timeline: Timeline, debugger: "Debugger") -> None:
        from mazescope.playback.variable_cells import VariableCells

        self.timeline, self.debugger = timeline, debugger
        self.variable_cells = VariableCells(debugger)
        self.pane = CODE_PANES[0]
        """The one to show where there is room for only one."""
        self.wishes: dict[str, bool] = {}
        """The variables that the user has asked to have drawn, or not, with the latest wish last."""
        self.first_variable = 0
        self._chosen: tuple[object, int] = None, 0
        self.drawn: dict[Role, DrawnVariable] = {}
        """The variables whose cells are on the maze."""
        self._drawn_for: object = None
        self._throttle = Throttle(share_of_time=_SHARE_OF_TIME)

    @property
    def position(self) -> int:
        return self.timeline.position

    @property
    def outward(self) -> int:
        """How far out from the innermost call the chosen one is. Any step goes back to the innermost."""
        counters, outward = self._chosen
        return outward if counters is self.timeline.counters else 0  # each move makes new counters

    @property
    def _shows_the_answer(self) -> bool:
        """At the end, the route that it returned is drawn in place of its variables."""
        return self.position >= self.debugger.last and bool(self.timeline.source.route)

    def go_on_from(self, earlier: "CodeInspection", lines: frozenset[int]) -> frozenset[int]:
        """Look at the same things after an edit. Returns where the earlier `lines` now are."""
        from difflib import SequenceMatcher

        self.pane, self.wishes = earlier.pane, earlier.wishes
        before, after = (code.debugger.trace.source.split("\n") for code in (earlier, self))
        moved = {
            old + 1: new + 1
            for _, first, last, new_first, new_last in SequenceMatcher(None, before, after).get_opcodes()
            for old, new in zip(range(first, last), range(new_first, new_last), strict=False)
        }
        return frozenset(moved[line] for line in lines if line in moved)

    def choose_call(self, outward: int) -> None:
        depth = len(self.debugger.calls(self.position, outward + 1))
        self._chosen = self.timeline.counters, max(min(outward, depth - 1), 0)

    def chosen_call(self, width: int = 40) -> "CallRow | None":
        return next(iter(self.debugger.calls(self.position, self.outward + 1, width)[self.outward :]), None)

    def why_no_variables(self) -> str:
        if not self.debugger.trace.steps.kinds:
            return "None of its code was run."
        if self.position == 0:
            return "Press . to run its first line."
        if self.chosen_call():
            return "No variables yet."
        return "Its variables were not recorded this far."

    def update_drawn(self, is_playing: bool) -> None:
        key = self.position, self.outward, tuple(self.wishes.items())

        def find_cells() -> None:
            self.drawn = self.variable_cells.drawn(self.position, self.outward, self.wishes)
            self._drawn_for = key

        if self._shows_the_answer:
            self.drawn, self._drawn_for = {}, None
        elif key != self._drawn_for:
            self._throttle.run(find_cells, is_playing)

    def draw_on(self, scene: Scene) -> None:
        if self._shows_the_answer:
            return
        drawn = self.drawn
        on_path = set(drawn["path"].cells) if "path" in drawn else set()
        for role, variable in drawn.items():
            cells = np.array(variable.cells, np.intp)
            if role != "path":
                scene.spots[INK_OF_ROLE[role]] = [cell for cell in variable.cells if cell not in on_path]
                continue
            scene.lines.append(Line(Ink.PATH, scene.maze, cells, cells))
            if variable.is_in_order:
                scene.lines.append(Line.along(cells, scene.maze, Ink.PATH).without_jumps())
        if (cell := self.debugger.last_cell(self.position)) != NOWHERE:
            scene.spots[Ink.CURRENT] = [cell]
