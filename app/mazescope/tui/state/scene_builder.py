"""Gathers from the state what a mode may draw, and has the mode draw one lane."""

from mazescope.maze import NOWHERE
from mazescope.render.cell_styles import Ink
from mazescope.render.scene import Scene
from mazescope.routes.service.questions import UsedCellsQuestion
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes.backdrop import Backdrop, SolutionMarks
from mazescope.tui.state.modes.mode import Drawing


class SceneBuilder:
    def __init__(self, state: ExplorerState, lane: int) -> None:
        self._state, self._lane = state, lane

    def scene(self) -> Scene:
        return self._drawing(self._state.view.shows_figures).scene

    def legend(self) -> dict[Ink, str]:
        return self._drawing(shows_figures=False).legend

    def _drawing(self, shows_figures: bool) -> Drawing:
        state = self._state
        marks = _solution_marks(state) if state.can_draw_solutions and not state.editor else SolutionMarks()
        backdrop = Backdrop(state.shown_maze, state.view, marks, shows_figures)
        return state.shown_mode.drawing(backdrop, self._lane)


def _solution_marks(state: ExplorerState) -> SolutionMarks:
    selection, client, filter = state.selection, state.solutions.client, state.solutions.filter
    branch, used = state.branch_drawn, client.answer(UsedCellsQuestion)
    return SolutionMarks(
        chosen=state.solution_drawn,
        # A lit change would be taken for the branch, or for the heat's brightest line.
        previous=None if branch or state.heat_drawn else selection.previous,
        pinned=selection.pinned,
        marker=state.marker.cell if state.marker else NOWHERE,
        branch=branch,
        used_by_branch=used.cells if branch and used and used.path == branch.path else None,
        heat=state.heat_drawn,
        filtered_cells={
            Ink.THROUGH: list(map(state.maze.cell, filter.through)),
            Ink.AVOID: list(map(state.maze.cell, filter.avoid)),
        },
        dims_search=bool(selection.is_browsing or branch or state.marker),
        shortest=client.shortest,
        ways_from_walker=state.ways_from_walker or (),
    )
