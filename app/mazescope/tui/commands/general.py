"""Commands of every screen."""

from mazescope.maze import NOWHERE
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.mazes.editing import OpeningEditor
from mazescope.tui.commands.mazes.saving import may_drop_edits


class General(CommandGroup):
    HEADING = "General"
    WORKS_IN_EDITOR = True

    @command("ctrl+p")
    async def menu(self) -> None:
        """Menu of every command."""
        if picked := await self.ui.pick_command():
            await self.ui.run(picked)

    @command("escape")
    async def back(self) -> None:
        """Cancel, or go back."""
        state = self.state
        if state.jobs.cancel_replaceable():
            return
        if state.editor:
            await self.ui.run(OpeningEditor.edit)
            return
        self.ui.dismiss_messages()
        if self._has_only_a_choice_to_undo():
            state.selection.choose_none(state.playback)
        if state.solutions.filter.via and not state.player.direction:
            state.solutions.query = state.solutions.query_with(via=())
        state.resume().pause()
        state.view.shows_only_maze, state.view.cursor, state.marker = False, NOWHERE, None

    @command("? f1")
    async def help(self) -> None:
        """Help and the manual."""
        await self.ui.show_help()

    @command("q")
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

    def _has_only_a_choice_to_undo(self) -> bool:
        state, view = self.state, self.state.view
        is_busy = state.mode is not state.playback or state.is_playing or state.marker
        is_narrowed = state.solutions.filter.via or view.shows_only_maze or view.cursor != NOWHERE
        return state.selection.has_choice and not (is_busy or is_narrowed)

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
