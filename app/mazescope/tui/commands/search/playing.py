"""Commands that move through the steps of a run."""

from mazescope.maze.formatting import whole_number
from mazescope.playback.player import ENDLESS
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.user_interface import FormField

_FEWEST_IN_A_LEAP, _MOST_IN_A_LEAP = 10, 10_000


class Playing(CommandGroup):
    HEADING = "Play"

    @command("space", words="run animate stop")
    def play_or_pause(self) -> None:
        """Play or pause."""
        player = self.state.resume()
        if player.direction:
            player.pause()
        else:
            player.play(1)

    @command("right", words="next")
    def step_forward(self) -> None:
        """One step forward."""
        self.state.resume().step(1)

    @command("left", words="previous")
    def step_back(self) -> None:
        """One step back."""
        self.state.resume().step(-1)

    @command("shift+right shift+left", label="shift+→←")
    def leap(self, key: str = "shift+right") -> None:
        """Many steps."""
        player = self.state.resume()
        one_second = int(min(max(player.speed, _FEWEST_IN_A_LEAP), _MOST_IN_A_LEAP))
        player.step(one_second if key == "shift+right" else -one_second)

    @command("home", words="reset restart beginning")
    def first_step(self) -> None:
        """Go to the start."""
        self.go_to_step(0)

    @command("end", words="finish solve")
    def last_step(self) -> None:
        """Run to the end."""
        self.seek(ENDLESS)

    @command("r", words="rewind reverse")
    def play_backwards(self) -> None:
        """Play backwards."""
        player = self.state.resume()
        if player.direction < 0:
            player.pause()
        else:
            player.play(-1)

    @command("+ =", words="speed quick")
    def faster(self) -> None:
        """Faster."""
        self.state.settings.speed_notches += self.state.player.change_speed(1)

    @command("- _", words="speed slow")
    def slower(self) -> None:
        """Slower."""
        self.state.settings.speed_notches += self.state.player.change_speed(-1)

    @command(words="jump seek")
    async def ask_for_step(self) -> None:
        """Go to a step by number."""
        step = await self.ui.fill_in("Go to step", whole_number, FormField("Step"))
        if step is not None:
            self.go_to_step(step)

    @gesture
    def go_to_step(self, step: int) -> None:
        self.state.resume().go_to_step(step)
        self.state.selection.follow_search()

    @gesture
    def seek(self, step: int) -> None:
        """After a jump to a solution, `step` counts from there."""
        self.state.resume().seek(step)
