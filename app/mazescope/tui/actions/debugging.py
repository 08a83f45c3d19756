"""Commands for seeing why a search does what it does."""

from dataclasses import replace

from mazescope.maze import NOWHERE, MazeError
from mazescope.maze.formatting import place
from mazescope.playback.inspection import step_that_reached
from mazescope.playback.race import Race, race_step
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.commands import command, gesture
from mazescope.tui.widgets.frontier_panel import FrontierPanel
from mazescope.tui.widgets.source_panel import SourcePanel


class Debugging(ExplorerGroup):
    """Inspect."""

    @command("i")
    def inspector(self) -> None:
        """Show or hide the inspector."""
        self.screen.toggle_class("-inspecting")

    @command("1")
    def fold_source(self) -> None:
        """Fold the inspector's source."""
        self.screen.query_one(SourcePanel).toggle_class("-folded")

    @command("2")
    def fold_frontier(self) -> None:
        """Fold the inspector's queue, stack or heap."""
        self.screen.query_one(FrontierPanel).toggle_class("-folded")

    @command("tab")
    def inspect_lane(self, lane: int | None = None) -> None:
        """In a race, inspect the next algorithm."""
        self.session.lane = self.session.lane + 1 if lane is None else lane

    @command("d")
    def shade(self) -> None:
        """Shade visited cells by their distance."""
        self.session.shaded ^= True

    @command("h")
    def cursor_left(self) -> None:
        """Cursor left."""
        self._move_cursor(0, -1)

    @command("j")
    def cursor_down(self) -> None:
        """Cursor down."""
        self._move_cursor(1, 0)

    @command("k")
    def cursor_up(self) -> None:
        """Cursor up."""
        self._move_cursor(-1, 0)

    @command("l")
    def cursor_right(self) -> None:
        """Cursor right."""
        self._move_cursor(0, 1)

    @command("w")
    def go_to_cell(self) -> None:
        """Go to the step that reached the cursor's cell."""
        run, cell = self.session.run, self.cell()
        step = step_that_reached(self.session.timeline, cell)
        if step is None:
            when = "is never reached" if run.finished else "has not been reached yet: press b, then play"
            raise MazeError(f"{place(run.maze.position(cell))} {when}.")
        self.session.player.seek(race_step(self.session.timeline, step) if isinstance(run, Race) else step)

    @command("b")
    def break_on_cell(self) -> None:
        """Breakpoint on the cursor's cell."""
        player = self.session.player
        player.breakpoints = replace(player.breakpoints, cells=player.breakpoints.cells ^ {self.cell()})

    @command("B")
    def break_on_solutions(self) -> None:
        """Breakpoint on each solution."""
        player = self.session.player
        player.breakpoints = replace(player.breakpoints, solutions=not player.breakpoints.solutions)

    @command("D")
    def break_on_dead_ends(self) -> None:
        """Breakpoint on each dead end."""
        player = self.session.player
        player.breakpoints = replace(player.breakpoints, dead_ends=not player.breakpoints.dead_ends)

    @gesture
    def point_at(self, cell: int) -> None:
        self.session.cursor = cell
        for viewpoint in self.screen.viewpoints if cell != NOWHERE else ():
            viewpoint.stand(viewpoint.camera.showing(cell))

    def _move_cursor(self, down: int, across: int) -> None:
        """It first appears at the current cell, or the start; in an overview it moves a pixel at a time."""
        session, maze = self.session, self.session.run.maze
        if session.cursor == NOWHERE:
            current = session.timeline.step.current
            self.point_at(maze.cell(maze.start) if current == NOWHERE else current)
            return
        (row, column), stride = maze.position(session.cursor), self.screen.viewpoints[0].camera.shrink
        if maze.holds(position := (row + down * stride, column + across * stride)):
            self.point_at(maze.cell(position))
