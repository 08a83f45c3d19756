"""Commands for puzzle designers: is there exactly one solution, and which walls would make it so?"""

from mazescope.maze.formatting import counted
from mazescope.processes.parent_side import in_child
from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.state.modes import Checking


class CheckingPuzzle(CommandGroup):
    HEADING = "Mazes"
    WORKS_IN_EDITOR = True

    @command("c")
    async def check(self) -> None:
        """Check: one solution only?"""
        from mazescope.uniqueness import check

        state, maze = self.state, self.state.maze
        if state.editor:
            await self.ui.run("edit")
        elif isinstance(state.mode, Checking):
            state.resume()
            return
        with state.jobs.replaceable("Checking"):
            verdict = await in_child(check, maze)
        if state.maze is maze:
            state.resume().pause()
            state.mode = Checking(verdict, state.playback)

    @command()
    async def fix(self) -> None:
        """Add or remove walls to leave one solution."""
        state = self.state
        if state.editor or not isinstance(state.mode, Checking):
            await self.check()
        if isinstance(state.mode, Checking) and (verdict := state.mode.verdict).walls and verdict.fix:
            state.document.history.change(verdict.fix)
            state.open(state.document)
            await self.ui.run("run_own_solver")
            self.ui.tell(
                f"Changed {counted(len(verdict.walls), 'wall')}. The editor can undo it; ctrl+s saves."
            )
            if verdict.warning:
                self.ui.tell(verdict.warning)
            await self.check()
