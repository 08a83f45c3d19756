"""Commands that move through time."""

from mazescope.maze.formatting import grouped, whole_number
from mazescope.playback.player import ENDLESS
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.commands import command, gesture
from mazescope.tui.dialogs.form import Field, Form

_FEWEST_IN_A_LEAP, _MOST_IN_A_LEAP = 10, 10_000


class Playing(ExplorerGroup):
    """Play."""

    @command("space", footer="Play")
    def play_or_pause(self) -> None:
        """Play or pause."""
        self._play_or_pause(1, self.session.player.direction != 0)

    @command("left")
    def step_back(self) -> None:
        """One step back."""
        self._step(-1)

    @command("right", footer="Step")
    def step_forward(self) -> None:
        """One step forward."""
        self._step(1)

    @command("shift+left")
    def leap_back(self) -> None:
        """Many steps back."""
        self._step(-self._leap())

    @command("shift+right")
    def leap_forward(self) -> None:
        """Many steps forward."""
        self._step(self._leap())

    @command("home")
    def first_step(self) -> None:
        """Go to the first step."""
        run = self.session.run
        self.seek(max(run.first, 0))
        if run.first > 0:
            self.screen.say(f"The steps before {grouped(run.first)} are forgotten, to bound the memory used.")

    @command("end")
    def last_step(self) -> None:
        """Run to the end; space interrupts."""
        self.seek(ENDLESS)

    @command("r")
    def play_backwards(self) -> None:
        """Play backwards."""
        self._play_or_pause(-1, self.session.player.direction < 0)

    @command("+ =")
    def faster(self) -> None:
        """Faster."""
        self.session.player.change_speed(1)

    @command("- _")
    def slower(self) -> None:
        """Slower."""
        self.session.player.change_speed(-1)

    @command("G")
    async def go_to_step(self) -> None:
        """Go to a step by number."""
        if (step := await self.screen.ask(Form("Go to step", whole_number, Field("Step")))) is not None:
            self.seek(step)

    @gesture
    def seek(self, step: int) -> None:
        self.session.verdict = None
        self.session.player.seek(step)

    def _play_or_pause(self, direction: int, pause: bool) -> None:
        self.session.verdict = None
        if pause:
            self.session.player.pause()
        else:
            self.session.player.play(direction)

    def _step(self, steps: int) -> None:
        self.session.verdict = None
        self.session.player.step(steps)

    def _leap(self) -> int:
        """A second's worth of play."""
        return int(min(max(self.session.player.speed, _FEWEST_IN_A_LEAP), _MOST_IN_A_LEAP))
