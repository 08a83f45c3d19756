"""Run a mouse on a maze, in a scratch copy of its files."""

import sys
from dataclasses import dataclass
from pathlib import Path

from mazescope.bundled import ASSETS
from mazescope.maze import Maze
from mazescope.maze.formatting import shell_line
from mazescope.mouse.host import MouseLimits, hosted
from mazescope.mouse.record import MouseRun
from mazescope.processes.parent_side import in_child
from mazescope.user_solvers.needed_files import files_of_command, with_link_kept
from mazescope.user_solvers.scratch_copy import scratch_copy

BUNDLED, USUAL_STEPS = "flood_fill", 10_000


@dataclass(frozen=True)
class Mouse:
    name: str
    """A command for the system's shell, or BUNDLED."""
    limits: MouseLimits
    keeps_goals: bool = False
    """The maze's goals were stated, and stand in place of the centre."""
    resets: frozenset[int] = frozenset()
    """The steps after which the reset button is pressed."""

    async def run(self, arena: Maze, records: bool = True) -> MouseRun:
        """Cancelling kills it, with any process that it started."""
        current = Path.cwd()
        command = with_link_kept(self.name, current)
        with scratch_copy(self.name) as scratch:
            if command == BUNDLED:
                command = shell_line([sys.executable, "-SE", str(ASSETS / "mice" / f"{BUNDLED}.py")])
                scratch.add([current])
            else:
                scratch.add(files_of_command(command, current))
            scratch.refresh()
            folder, log = str(scratch.path_of(current)), scratch.root.parent / "log"
            return await in_child(hosted, command, folder, log, arena, self.limits, self.resets, records)
