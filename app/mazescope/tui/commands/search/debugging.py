"""Commands for seeing why a search does what it does."""

from mazescope.maze import NOWHERE, MazeError
from mazescope.maze.formatting import place
from mazescope.playback.inspection import step_that_reached
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Racing

CURSOR_MOVES = {"h": (0, -1), "j": (1, 0), "k": (-1, 0), "l": (0, 1)}


def has_cursor(state: ExplorerState) -> bool:
    return state.view.cursor != NOWHERE


def cursor_cell(state: ExplorerState) -> int:
    if state.view.cursor == NOWHERE:
        raise MazeError("First pick a cell: click it, or move there with h j k l.")
    return state.view.cursor


class Debugging(CommandGroup):
    HEADING = "Search"

    @command("i", words="code listing stack heap frontier calls")
    def inspector(self) -> None:
        """Inspect source and queue."""
        self.state.view.shows_inspector = not self.state.view.shows_inspector

    @command("h j k l", label="h j k l", words="cursor select")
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

    @command("b", words="stop pause", when=has_cursor)
    def break_on_cell(self) -> None:
        """Breakpoint on that cell."""
        player = self.state.player
        cells = player.breakpoints.cells ^ {cursor_cell(self.state)}
        player.breakpoints = player.breakpoints._replace(cells=cells)

    @command()
    def break_on_solutions(self) -> None:
        """Breakpoint on each solution."""
        player = self.state.player
        player.breakpoints = player.breakpoints._replace(solutions=not player.breakpoints.solutions)

    @command()
    def break_on_dead_ends(self) -> None:
        """Breakpoint on each dead end."""
        player = self.state.player
        player.breakpoints = player.breakpoints._replace(dead_ends=not player.breakpoints.dead_ends)

    @command(when=has_cursor)
    def go_to_cell(self) -> None:
        """Go to the step that reached the cursor's cell."""
        player, timeline, cell = self.state.resume(), self.state.timeline, cursor_cell(self.state)
        step = step_that_reached(timeline, cell)
        if step is None:
            when = "is never reached" if timeline.finished else "has not been reached yet: press b, then play"
            raise MazeError(f"{place(timeline.maze.position(cell))} {when}.")
        player.seek(self.state.playback.step_at(step))

    @command(words="colour color gradient")
    def shade(self) -> None:
        """Shade visited cells by their distance."""
        self.state.view.shades_by_distance = not self.state.view.shades_by_distance

    @command(words="numbers labels cost arrows")
    def cell_figures(self) -> None:
        """Show or hide distances and parents in large cells."""
        view = self.state.view
        view.wants_figures = not view.wants_figures
        if view.wants_figures and not view.shows_figures:
            self.ui.tell("Zoom in with ] to see them.")

    @command(when=lambda state: state.view.shows_inspector)
    def fold_source(self) -> None:
        """Fold the inspector's source."""
        self.state.view.folds_source = not self.state.view.folds_source

    @command(when=lambda state: state.view.shows_inspector)
    def fold_frontier(self) -> None:
        """Fold the inspector's queue, stack or heap."""
        self.state.view.folds_frontier = not self.state.view.folds_frontier

    @gesture
    def point_at(self, cell: int) -> None:
        view = self.state.view
        if cell < len(self.state.shown_maze.tiles):  # a click may have been meant for the maze before this
            view.cursor = cell
        if view.cursor != NOWHERE:
            view.viewpoint.set_camera(view.viewpoint.camera.showing(view.cursor))


class InspectingRace(CommandGroup):
    HEADING = "In a race"

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.shown_as(Racing) is not None

    @command("tab")
    def inspect_lane(self, lane: int | None = None) -> None:
        """Follow the next algorithm."""
        race = self.state.shown_as(Racing)
        assert race
        race.inspected_lane = (race.inspected_lane + 1 if lane is None else lane) % len(race.timelines)
