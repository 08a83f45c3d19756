"""The child that runs a mouse's program and talks to it. The program is killed along with this child."""

import subprocess
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import NamedTuple

from mazescope.maze import Maze
from mazescope.mouse.record import MouseRun
from mazescope.mouse.simulator import Simulator
from mazescope.processes.commands import how_it_ended, kill_descendants, start_command

_MOST_IDLE_QUESTIONS, _MOST_IDLE_LINES = 5000, 200_000
_MOST_STEPS_AN_ACTION = 20
_LONGEST_LINE, _LARGEST_LOG = 4096, 64 << 20  # bytes
_POLL_SECONDS = 0.05


class MouseLimits(NamedTuple):
    actions: int
    """Moves and turns."""
    seconds: float
    """From one of those to the next."""


def hosted(
    command: str,
    folder: str,
    log: Path,
    arena: Maze,
    limits: MouseLimits,
    resets: Collection[int],
    records: bool,
) -> MouseRun:
    """Run the command in `folder`, with its standard error going to the file `log`."""
    host = _Host(command, folder, log, Simulator(arena, resets), limits)
    ending, is_faulty = host.run()
    return MouseRun(host.simulator.card, ending, is_faulty, host.simulator.steps if records else [])


class _Host:
    def __init__(
        self, command: str, folder: str, log: Path, simulator: Simulator, limits: MouseLimits
    ) -> None:
        self.simulator, self._limits, self._log_file = simulator, limits, log
        with log.open("wb") as errors:
            self._process = start_command(
                command, folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors
            )
        self._log, self._last_logged = log.open("rb", buffering=0), ""
        self._last_action = monotonic()
        self._endings: list[tuple[str, bool]] = []

    def run(self) -> tuple[str, bool]:
        """How it ended, and whether that is a fault. This thread only watches, since the other may block."""
        talking = Thread(target=lambda: self._endings.append(self._talk()), daemon=True)
        talking.start()
        while not self._endings:
            talking.join(_POLL_SECONDS)
            if monotonic() - self._last_action > self._limits.seconds:
                advice = "" if self.simulator.actions else " Does it flush its output after each command?"
                self._endings.append(self._stalled(f"It made no move for {self._limits.seconds:g} s", advice))
            elif self._log_file.stat().st_size > _LARGEST_LOG:
                self._endings.append((f"It logged more than {_LARGEST_LOG >> 20} MB, and was stopped.", True))
        kill_descendants()
        talking.join(1)
        self._take_log()
        return self._endings[0]

    def _stalled(self, what: str, advice: str = "") -> tuple[str, bool]:
        """Many a mouse waits for ever once it is done, which is no fault."""
        return f"{what}, and was stopped.{advice}", self.simulator.card.best is None

    def _take_log(self) -> None:
        if text := (self._log.read(1 << 20) or b"").decode(errors="replace"):
            self.simulator.log(text)
            self._last_logged = (self._last_logged + text)[-_LONGEST_LINE:]

    def _talk(self) -> tuple[str, bool]:
        simulator, process, most = self.simulator, self._process, self._limits.actions
        assert process.stdin and process.stdout
        lines = questions = 0
        while line := process.stdout.readline(_LONGEST_LINE):
            self._take_log()
            actions = simulator.actions
            response = simulator.obey(line.decode(errors="replace").strip())
            lines, questions = lines + 1, questions + (response is not None)
            if simulator.actions > actions:
                lines, questions, self._last_action = 0, 0, monotonic()
            if (
                simulator.actions >= most
                or len(simulator.steps) > _MOST_STEPS_AN_ACTION * most + _MOST_IDLE_QUESTIONS
            ):
                return (
                    f"It was stopped after {simulator.actions:,} moves and turns; --steps allows more.",
                    False,
                )
            if lines > _MOST_IDLE_LINES or questions > _MOST_IDLE_QUESTIONS:
                return self._stalled(f"It sent {lines - 1:,} lines without moving")
            if response is not None:
                with suppress(OSError):  # it has ended, and its output will too
                    process.stdin.write(f"{response}\n".encode())
                    process.stdin.flush()
        status = process.wait()
        self._take_log()
        if status:
            return f"It died: {how_it_ended(status, self._last_logged)}.", True
        return ("It finished.", False) if simulator.actions else ("It ended without making a move.", True)
