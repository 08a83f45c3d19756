"""Dragging the start in the real explorer, by the mouse reports that a terminal sends."""

from itertools import cycle, islice

from mazescope.maze.edits import is_wall
from tests.benchmarks.explorer import SIZE, delay, exploring, frames_in, summary
from tests.benchmarks.inputs import BRAID_41
from tests.tui.test_layout import state_at

END, PRESS, MOVE = "\x1b[F", 0, 32


def reports(maze):
    """The press on the start, and a move to each of some open cells that are in view."""
    state = state_at(maze, SIZE)
    camera, box, (left, top) = state.view.viewpoint.camera, state.layout["maze 0"], state.view.ruler_room

    def report(code, position):
        y, x = camera.character_of(state.maze.cell(position))
        return f"\x1b[<{code};{box.x + left + x + 1};{box.y + top + y + 1}M"

    stride = state.maze.rows // 20 * 2
    cells = [(1 + stride * step, 1 + stride * step) for step in range(1, 8)]
    return report(PRESS, state.maze.start), [
        report(MOVE, cell) for cell in cells if not is_wall(state.maze, cell)
    ]


def measure(inputs):
    press, moves = reports(BRAID_41)
    with exploring(BRAID_41, "-a", "astar") as terminal:
        delay(terminal, END, "astar found")
        terminal.type(press)
        delays = [delay(terminal, move, r"Step \d") for move in islice(cycle(moves), 60)]
        yield "a drag on 41x41, with astar at its end", summary(delays)

    big = inputs.generated(1000)
    press, moves = reports(big)
    with exploring(big, "-a", "astar", until="Step 0") as terminal:
        frames_in(terminal, 1)
        terminal.type(END + press)
        delays = []
        for key, speed in [("-", "10k/s"), ("+", "20k/s")] * 25:
            terminal.type("".join(moves))
            frames_in(terminal, 0.005)
            delays.append(delay(terminal, key, speed, rest=0))
        delay(terminal, "q", "(?i)unsaved")
        yield "a key during a drag on 2001x2001", summary(delays)
