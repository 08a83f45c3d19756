"""Commands that step through a user's own code, and look at its calls and variables."""

from mazescope.maze import MazeError
from mazescope.maze.formatting import whole_number
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.code_inspection import CODE_PANES, CodeInspection
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import RunningOwnSolver


class SteppingCode(CommandGroup):
    HEADING = "Your code"

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return bool(state.shown_as(RunningOwnSolver) and state.playback.code)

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

    @command("B", words="stop pause")
    async def break_on_line(self) -> None:
        """Breakpoint on a line."""
        _, line = self.state.timeline.step.site
        explanation = "Give it again to clear it. A click on a line does the same."
        number = await self.ui.fill_in(
            "Breakpoint", whole_number, FormField("Line", str(line or "")), explanation=explanation
        )
        if number is not None:
            self.toggle_line(number)

    @gesture
    def toggle_line(self, line: int) -> None:
        player = self.state.player
        if line not in player.breakpoints.lines and line not in self._code.debugger.trace.steps.lines:
            self.ui.tell(f"Line {line} does not run this time.")
        player.breakpoints = player.breakpoints._replace(lines=player.breakpoints.lines ^ {line})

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
        drawn = {each.name for each in code.drawn.values()}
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
        is_drawn = any(each.name == name for each in code.drawn.values())
        code.wishes.pop(name, None)  # so that this wish comes last
        code.wishes[name] = not is_drawn

    @gesture
    def choose_call(self, outward: int) -> None:
        self._code.choose_call(outward)

    @gesture
    def show_code_pane(self, name: str) -> None:
        self._code.pane, self.state.view.shows_inspector = name, True

    @gesture
    def scroll_variables(self, first: int) -> None:
        self._code.first_variable = first
