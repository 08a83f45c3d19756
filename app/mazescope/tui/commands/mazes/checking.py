"""Commands for puzzle designers: is there exactly one solution, and which walls would make it so?"""

from mazescope.maze.formatting import counted
from mazescope.processes.parent_side import in_child
from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.commands.mazes.editing import OpeningEditor
from mazescope.tui.state.modes import Checking


class CheckingPuzzle(CommandGroup):
    HEADING = "Mazes"
    WORKS_IN_EDITOR = True

    @command("c", words="unique verify")
    async def check(self) -> None:
        """Check: one solution only?"""
        from mazescope.uniqueness import check

        state, maze = self.state, self.state.maze
        if state.editor:
            await self.ui.run(OpeningEditor.edit)
        elif state.shown_as(Checking):
            state.resume()
            return
        with state.jobs.replaceable("Checking"):
            verdict = await in_child(check, maze)
        if state.maze is maze:
            state.resume().pause()
            state.mode = Checking(state.playback, verdict)

    @command(words="repair unique")
    async def fix(self) -> None:
        """Add or remove walls to leave one solution."""
        state = self.state
        if not state.shown_as(Checking):
            await self.check()
        if (checking := state.shown_as(Checking)) and (verdict := checking.verdict).walls and verdict.fix:
            state.document.history.change(verdict.fix)
            state.open(state.document)
            self.ui.tell(
                f"Changed {counted(len(verdict.walls), 'wall')}. The editor can undo it; ctrl+s saves."
            )
            if verdict.warning:
                self.ui.tell(verdict.warning)
            await self.check()
