"""The cell under the cursor: what the search knows of it, and what can be done with it."""

from mazescope.maze import NOWHERE, Position
from mazescope.maze.formatting import amount, place
from mazescope.maze.rules.state_names import state_tag
from mazescope.maze.tiles import WALL
from mazescope.playback.figures import figure_names, figures_of
from mazescope.playback.recording.cell_states import Mark
from mazescope.routes.service.questions import HeatQuestion
from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.mazes.touching import Touching
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.commands.solutions.filtering import Filtering
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.widgets.base import CommandButton, Row
from mazescope.tui.widgets.labels import percentage
from mazescope.tui.widgets.text_lines import Span, Spans, TextLines, joined

_TOUCHES: dict[str, AnyCommand] = {
    "S here": Touching.move_start,
    "E here": Touching.move_goal,
    "Wall": Touching.toggle_wall,
}
_COLUMNS_FOR_TOUCHES = 100


class CellBar(Row):
    def __init__(self, state: ExplorerState) -> None:
        def position() -> Position:
            return state.maze.position(state.view.cursor)

        def can_touch() -> bool:
            return state.can_be_touched and state.view.terminal_size[0] >= _COLUMNS_FOR_TOUCHES

        super().__init__(
            state,
            CellFacts(state),
            *(CommandButton(label, command, is_shown=can_touch) for label, command in _TOUCHES.items()),
            CommandButton("When", Debugging.go_to_cell),
            CommandButton(
                "Break",
                Debugging.break_on_cell,
                is_on=lambda: state.view.cursor in state.player.breakpoints.cells,
            ),
            CommandButton(
                "Through", Filtering.through_cell, is_on=lambda: position() in state.solutions.filter.through
            ),
            CommandButton(
                "Avoid", Filtering.avoid_cell, is_on=lambda: position() in state.solutions.filter.avoid
            ),
        )


class CellFacts(TextLines):
    def lines(self, width: int, height: int) -> list[Spans]:
        cell = self.state.view.cursor
        if cell == NOWHERE:
            return []
        facts = [[Span(f"{name} ", "muted"), Span(value)] for name, value in self._facts(cell).items()]
        return [joined([[Span(f" {place(self.state.shown_maze.position(cell))}", "heading")], *facts], width)]

    def _facts(self, cell: int) -> dict[str, str]:
        state, timeline = self.state, self.state.timeline
        maze, states, heat = timeline.maze, timeline.states, state.solutions.client.answer(HeatQuestion)
        if maze.shape != state.shown_maze.shape:
            return {}
        known = states.of(states.node_at(cell))
        if maze.tiles[cell] == WALL and not known.mark:
            return {"wall": ""}
        if state.solutions.shows_heat and heat is not None and state.can_draw_solutions:
            return {"on": f"{percentage(heat.heat[cell])} of the routes"}
        if not timeline.source.algorithm:
            return {known.mark.name.lower() if known.mark else "untouched": ""}
        if known.mark in (Mark.NONE, Mark.FILLED):
            ahead = {"h": amount(figures_of(timeline, cell, 0)["h"])} if "h" in figure_names(timeline) else {}
            return ahead | {"filled" if known.mark else "not reached": ""}
        if maze.rules.beyond_the_grid:
            nodes = states.nodes_at(cell)
            each = [
                amount(states.of(node).distance) + state_tag(maze, states.state_of(node)) for node in nodes
            ]
            return {"at": each[0]} | {f"and {other}": "" for other in each[1:]}
        figures = {name: amount(value) for name, value in figures_of(timeline, cell, known.distance).items()}
        return figures | {"parent": "none" if known.parent == NOWHERE else place(maze.position(known.parent))}
