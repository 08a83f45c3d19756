"""Commands for a micromouse."""

from dataclasses import replace

from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import RunningMouse


class StartingMouse(CommandGroup):
    HEADING = "Search"

    @command(words="mms robot flood program")
    async def micromouse(self) -> None:
        """Run a micromouse."""
        from mazescope.mouse.host import MouseLimits
        from mazescope.mouse.running import BUNDLED, USUAL_STEPS, Mouse

        def waiting(command: str) -> RunningMouse:
            return RunningMouse(
                Mouse(command, MouseLimits(USUAL_STEPS, self.state.time_limit)), self.state.maze
            )

        explanation = "A program written for the mms simulator. It runs with your own rights."
        if mode := await self.ui.fill_in(
            "Micromouse", waiting, FormField("Command", BUNDLED), explanation=explanation
        ):
            self.state.play(mode)

    @gesture
    async def run_mouse(self, waiting: RunningMouse) -> None:
        state = self.state
        with state.jobs.replaceable(f"Running {waiting.mouse.name}"):
            run = await waiting.mouse.run(waiting.arena)
        if state.playback is waiting:
            ran = RunningMouse(waiting.mouse, state.maze, run)
            while ran.timeline.record():
                pass
            state.replace_playback(ran)
            ran.go_on_from(waiting)


class ResettingMouse(CommandGroup):
    HEADING = "Search"

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.shown_as(RunningMouse) is not None

    @command("R", words="crash wasReset")
    def reset_mouse(self) -> None:
        """Press the mouse's reset button."""
        earlier, step = self.state.shown_as(RunningMouse), self.state.timeline.position
        assert earlier
        resets = frozenset(each for each in earlier.mouse.resets if each < step) | {step}
        self.state.play(waiting := RunningMouse(replace(earlier.mouse, resets=resets), self.state.maze))
        waiting.player.go_to_bookmark(step)
