"""Commands of every screen."""

from mazescope.maze import NOWHERE
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.mazes.editing import OpeningEditor
from mazescope.tui.commands.mazes.saving import may_drop_edits
from mazescope.tui.state.layers import Layer
from mazescope.tui.state.solutions.solution_list import SolutionsTab


class General(CommandGroup):
    HEADING = "General"
    WORKS_IN_EDITOR = True

    @command(": ctrl+p", when=lambda state: False)
    async def menu(self) -> None:
        """Menu of every command."""
        if picked := await self.ui.pick_command():
            await self.ui.run(picked)

    @command("escape")
    async def back(self) -> None:
        """Leave the last thing entered."""
        state = self.state
        if state.jobs.cancel_replaceable():
            return
        if state.editor:
            await self.ui.run(OpeningEditor.edit)
            return
        self.ui.dismiss_messages()
        if state.is_playing or state.marker:
            state.player.pause()
            state.marker = None
        elif state.entered:
            self._leave(state.entered[-1])
        elif state.selection.has_choice:
            state.selection.choose_none(state.playback)

    @command("? f1", words="keys docs shortcuts")
    async def help(self) -> None:
        """Help and the manual."""
        await self.ui.show_help()

    @command("q", words="exit close")
    async def quit(self) -> None:
        """Quit."""
        if await self._may_leave_writes() and await may_drop_edits(self.state, self.ui):
            self.ui.exit()

    @gesture
    def cancel_job(self) -> None:
        for job in self.state.jobs.running[-1:]:
            job.task.cancel()
            if not job.is_replaceable:
                self.ui.tell(f"{job.label} was cancelled. No file was written.")

    @gesture
    def resize_terminal(self, columns: int, rows: int) -> None:
        self.state.view.terminal_size = max(columns, 1), max(rows, 1)

    def _leave(self, layer: Layer) -> None:
        state, view, solutions = self.state, self.state.view, self.state.solutions
        match layer:
            case Layer.RACE:
                state.leave_race()
            case Layer.WALK_OR_CHECK:
                state.resume()
            case Layer.TAB:
                solutions.show_tab(SolutionsTab.LIST)
            case Layer.BRANCH:
                solutions.query = solutions.query_with(via=())
            case Layer.HEAT:
                solutions.shows_heat = False
            case Layer.HISTOGRAM:
                solutions.shows_lengths = False
            case Layer.INSPECTOR:
                view.shows_inspector = False
            case Layer.PROJECTOR:
                view.shows_only_maze = False
            case Layer.CURSOR:
                view.cursor = NOWHERE

    async def _may_leave_writes(self) -> bool:
        jobs = self.state.jobs
        if not jobs.writes:
            return True
        options = {"Wait": "and then quit", "Quit": "now, without that file", "Cancel": ""}
        answer = await self.ui.choose(
            "Not finished", options, explanation=f"{jobs.writes[0].label} is under way."
        )
        if answer == "Wait":
            with jobs.replaceable("Waiting to quit"):
                await jobs.wait_for_writes()
        return answer in ("Wait", "Quit")
