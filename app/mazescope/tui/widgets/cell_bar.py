"""The cell under the cursor: what the search knows of it, and what can be done with it."""

from mazescope.maze import NOWHERE
from mazescope.maze.formatting import amount, place
from mazescope.maze.tiles import WALL
from mazescope.playback.recording.cell_states import Mark
from mazescope.tui.widgets.panel import GAP, Line, Span, button, spread, width_of
from mazescope.tui.widgets.session_panel import SessionPanel


class CellBar(SessionPanel):
    def lines(self, width: int, height: int) -> list[Line]:
        session = self.session
        if session.cursor == NOWHERE:
            return [
                spread([], [Span("Click a cell, or press h j k l, to inspect or pin it", "muted")], width)
            ]
        position, wanted = session.run.maze.position(session.cursor), session.browser.filter
        facts = [Span(place(position), "strong"), *self._facts()]
        choices = (
            ("w", "When", "go_to_cell", False),
            ("b", "Break", "break_on_cell", session.cursor in session.player.breakpoints.cells),
            ("t", "Through", "through_cell", position in wanted.through),
            ("x", "Avoid", "avoid_cell", position in wanted.avoid),
        )
        for label in "{} {}", "{1}", "{0}":
            buttons = [
                span
                for key, name, do, on in choices
                for span in (GAP, button(label.format(key, name), do, on=on))
            ]
            if width_of(facts + buttons) < width:
                break
        return [spread(facts, buttons, width)]

    def _facts(self) -> Line:
        session, cell = self.session, self.session.cursor
        maze, states, heat = session.run.maze, session.timeline.states, session.browser.catalogue.heat
        state = states.of(cell) if states.of(cell).mark else states.of(maze.grid.size + cell)
        if maze.tiles[cell] == WALL and not state.mark:
            return [Span("  wall", "muted")]
        if session.browser.shows_heat and heat is not None and session.shows_own_maze:
            return [Span(f"  on {_share(heat[cell])} of the routes")]
        if not session.timeline.source.algorithm:
            return [Span(f"  {state.mark.name.lower() if state.mark else 'untouched'}", "muted")]
        facts = {"estimate": amount(maze.grid.estimate(cell))}
        if state.mark not in (Mark.NONE, Mark.FILLED):
            parent = "none" if state.parent == NOWHERE else place(maze.position(state.parent))
            facts = {"distance": amount(state.distance), **facts, "parent": parent}
        line = [span for name, value in facts.items() for span in (Span(f"  {name} ", "muted"), Span(value))]
        return (
            line if len(facts) > 1 else [*line, Span("  filled" if state.mark else "  not reached", "muted")]
        )


def _share(share: float) -> str:
    """Rounding must not turn nearly all into all, or a few into none."""
    if share in (0, 1):
        return "all" if share else "none"
    return "under 0.1%" if share < 0.001 else "over 99.9%" if share > 0.999 else f"{share:.1%}"
