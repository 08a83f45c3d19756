"""Commands for seeing why a search, or a user's own code, does what it does."""

from dataclasses import replace

from mazescope.maze import NOWHERE, MazeError
from mazescope.maze.formatting import place
from mazescope.playback.inspection import step_that_reached
from mazescope.playback.race import race_step
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.state.code_inspection import CODE_PANES, CodeInspection
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Racing, RunningOwnSolver

CURSOR_MOVES = {"h": (0, -1), "j": (1, 0), "k": (-1, 0), "l": (0, 1)}


def cursor_cell(state: ExplorerState) -> int:
    if state.view.cursor == NOWHERE:
        raise MazeError("First pick a cell: click it, or move there with h j k l.")
    return state.view.cursor


class Debugging(CommandGroup):
    """Search."""

    @command("i")
    def inspector(self) -> None:
        """Inspect source and queue."""
        self.state.view.shows_inspector = not self.state.view.shows_inspector

    @command("h j k l", label="h j k l")
    def move_cursor(self, key: str = "l") -> None:
        """Point at a cell."""
        view, maze = self.state.view, self.state.shown_maze
        if view.cursor == NOWHERE:
            self.point_at(maze.cell(maze.start) if self.state.focus == NOWHERE else self.state.focus)
            return
        (row, column), (down, across) = maze.position(view.cursor), CURSOR_MOVES[key]
        stride = view.viewpoint.camera.shrink  # in an overview it moves a pixel at a time
        position = row + down * stride, column + across * stride
        if maze.holds(position):
            self.point_at(maze.cell(position))

    @command("b")
    def break_on_cell(self) -> None:
        """Breakpoint on that cell."""
        player = self.state.player
        cells = player.breakpoints.cells ^ {cursor_cell(self.state)}
        player.breakpoints = replace(player.breakpoints, cells=cells)

    @command()
    def break_on_solutions(self) -> None:
        """Breakpoint on each solution."""
        player = self.state.player
        player.breakpoints = replace(player.breakpoints, solutions=not player.breakpoints.solutions)

    @command()
    def break_on_dead_ends(self) -> None:
        """Breakpoint on each dead end."""
        player = self.state.player
        player.breakpoints = replace(player.breakpoints, dead_ends=not player.breakpoints.dead_ends)

    @command()
    def go_to_cell(self) -> None:
        """Go to the step that reached the cursor's cell."""
        player, timeline, cell = self.state.resume(), self.state.timeline, cursor_cell(self.state)
        step = step_that_reached(timeline, cell)
        if step is None:
            when = "is never reached" if timeline.finished else "has not been reached yet: press b, then play"
            raise MazeError(f"{place(timeline.maze.position(cell))} {when}.")
        player.seek(race_step(timeline, step) if isinstance(self.state.mode, Racing) else step)

    @command()
    def shade(self) -> None:
        """Shade visited cells by their distance."""
        self.state.view.shades_by_distance = not self.state.view.shades_by_distance

    @command()
    def cell_figures(self) -> None:
        """Show or hide distances and parents in large cells."""
        view = self.state.view
        view.wants_figures = not view.wants_figures
        if view.wants_figures and not view.shows_figures:
            self.ui.tell("Zoom in with ] to see them.")

    @command()
    def fold_source(self) -> None:
        """Fold the inspector's source."""
        self.state.view.folds_source = not self.state.view.folds_source

    @command()
    def fold_frontier(self) -> None:
        """Fold the inspector's queue, stack or heap."""
        self.state.view.folds_frontier = not self.state.view.folds_frontier

    @gesture
    def point_at(self, cell: int) -> None:
        view = self.state.view
        if cell < len(self.state.shown_maze.tiles):  # a click may have been meant for the maze before this
            view.cursor = cell
        if view.cursor != NOWHERE:
            view.viewpoint.stand(view.viewpoint.camera.showing(view.cursor))


class InspectingRace(CommandGroup):
    """In a race."""

    @staticmethod
    def applies(state: ExplorerState) -> bool:
        return isinstance(state.mode, Racing) and not state.editor

    @command("tab")
    def inspect_lane(self, lane: int | None = None) -> None:
        """Follow the next algorithm."""
        race = self.state.mode
        assert isinstance(race, Racing)
        race.inspected_lane = (race.inspected_lane + 1 if lane is None else lane) % len(race.timelines)


class SteppingCode(CommandGroup):
    """Your code."""

    @staticmethod
    def applies(state: ExplorerState) -> bool:
        return isinstance(state.mode, RunningOwnSolver) and state.mode.code is not None and not state.editor

    @property
    def _code(self) -> CodeInspection:
        code = self.state.playback.code
        if code is None:
            raise MazeError("That needs a solver of your own to have run.")
        return code

    @command(".")
    def next_line(self) -> None:
        """Next line, into any call."""
        self.state.resume().seek(self._code.debugger.stop_after(self._code.position, "line"))

    @command("comma")
    def previous_line(self) -> None:
        """Previous line."""
        self.state.resume().seek(self._code.debugger.stop_after(self._code.position, "line", -1))

    @command("/")
    def step_over(self) -> None:
        """Step over any call."""
        self.state.resume().seek(self._code.debugger.stop_after(self._code.position, "over"))

    @command("u")
    def step_out(self) -> None:
        """Step out of this call."""
        self.state.resume().seek(self._code.debugger.stop_after(self._code.position, "out"))

    @command()
    def step_back_over(self) -> None:
        """Step back over any call."""
        self.state.resume().seek(self._code.debugger.stop_after(self._code.position, "over", -1))

    @command("< >", label="< >")
    def look_at_caller(self, key: str = "<") -> None:
        """The caller's variables, and back."""
        self.choose_call(self._code.outward + (1 if key == "<" else -1))

    @command("v")
    def next_code_pane(self) -> None:
        """Variables, calls or output."""
        self.show_code_pane(CODE_PANES[(CODE_PANES.index(self._code.pane) + 1) % len(CODE_PANES)])

    @command()
    async def choose_variable(self) -> None:
        """Draw a variable's cells on the maze, or stop."""
        code = self._code
        drawn = {each.name for each in code.drawn().values()}
        options = {
            each.name: "drawn" if each.name in drawn else ""
            for each in code.debugger.variables(code.position, code.outward)
            if code.variable_cells.cells(each.value, code.position)
        }
        if not options:
            raise MazeError("No variable holds a cell at this step.")
        if name := await self.ui.choose("Draw on the maze", options):
            self.toggle_variable(name)

    @gesture
    def toggle_variable(self, name: str) -> None:
        code = self._code
        is_drawn = any(each.name == name for each in code.drawn().values())
        # The latest wish comes first among those for one role.
        code.wishes = {other: False for other, wanted in code.wishes.items() if not wanted} | {
            name: not is_drawn
        }

    @gesture
    def choose_call(self, outward: int) -> None:
        self._code.choose_call(outward)

    @gesture
    def show_code_pane(self, name: str) -> None:
        self._code.pane, self.state.view.shows_inspector = name, True

    @gesture
    def scroll_variables(self, first: int) -> None:
        self._code.first_variable = first
