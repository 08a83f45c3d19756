"""`solve --animate`: an `O` walks the route and leaves `*` behind it."""

import shutil
import sys
from time import monotonic, sleep

from mazescope.cli.console import is_screen
from mazescope.maze import Route
from mazescope.maze.text import drawn

_USUAL_DELAY, _LONGEST_WALK = 0.1, 20
_SHORTEST_FRAME = 1 / 60
_UP, _CLEAR_RIGHT, _CLEAR_BELOW = "\x1b[A", "\x1b[K", "\x1b[J"


def frame(route: Route, moves: int) -> str:
    return drawn(route.maze, dict.fromkeys(route.path[:moves], "*") | {route.path[moves]: "O"})


def animate(route: Route, delay: float | None) -> None:
    """Animate on a terminal, then print the last frame. A pipe or a dumb terminal gets only that."""
    delay = min(_USUAL_DELAY, _LONGEST_WALK / len(route.path)) if delay is None else delay
    if is_screen(sys.stdout) and delay:
        if sys.platform == "win32":
            from colorama import just_fix_windows_console

            just_fix_windows_console()
        _walk(route, delay)
    print(frame(route, route.moves))


def _walk(route: Route, delay: float) -> None:
    """The cursor waits under each frame and is never hidden, so a signal leaves nothing to restore."""
    began, back_to_top = monotonic(), ""
    while (moves := int((monotonic() - began) / delay)) < route.moves:
        lines = _around_walker(route, moves)
        print(back_to_top + "".join(f"{line}{_CLEAR_RIGHT}\n" for line in lines), end="", flush=True)
        back_to_top = _UP * len(lines)
        sleep(max(began + (moves + 1) * delay - monotonic(), _SHORTEST_FRAME))
    print(back_to_top + _CLEAR_BELOW, end="")


def _around_walker(route: Route, moves: int) -> list[str]:
    """Crop the frame to the terminal, since the cursor cannot move up past its top."""
    maze, lines = route.maze, frame(route, moves).split("\n")
    width, height = shutil.get_terminal_size()
    if maze.walls is None and not lines[0].isascii():
        width //= 2  # the symbols may be wide
    row, column = maze.position(route.path[moves])

    def span(index: int, cells: int, length: int, room: int) -> slice:
        first = max(0, min(index * length // cells - room // 2, length - room))
        return slice(first, first + room)

    across = span(column, maze.columns, len(lines[0]), width - 1)
    return [line[across] for line in lines[span(row, maze.rows, len(lines), max(height - 1, 1))]]
