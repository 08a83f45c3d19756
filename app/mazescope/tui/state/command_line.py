"""The command line that opens the explorer at its present moment."""

from typing import TYPE_CHECKING

from mazescope.bundled import example_mazes
from mazescope.formats.notes import option_words
from mazescope.maze import MazeError
from mazescope.maze.formatting import digits, shell_line
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.tui.state.document import Document
from mazescope.tui.state.explorer_state import ExplorerState

if TYPE_CHECKING:
    from mazescope.user_solvers import SolverFile


def command_line(state: ExplorerState) -> str:
    document, playback = state.document, state.playback
    if playback.script:
        return shell_line(["mazescope", *_watch_words(playback.script, state.player.run.position)])
    words = [_maze_name(document), *option_words(document.options), *playback.flags()]
    return shell_line(["mazescope", *words, *_moment_flags(state)])


def _maze_name(document: Document) -> str:
    reading = document.reading
    if document.is_unsaved or not (reading.path or reading.name in example_mazes()):
        raise MazeError("Save the maze first, so that a command can name it.")
    return str(reading.path.absolute()) if reading.path else reading.name


def _watch_words(script: "SolverFile", step: int) -> list[str]:
    flags = {"--python": script.python, "--wall": script.wall, "--step": step}
    words = ["watch", str(script.path.absolute())]
    words += [word for flag, value in flags.items() if value for word in (flag, str(value))]
    return [*words, "--", *script.script_arguments] if script.script_arguments else words


def _moment_flags(state: ExplorerState) -> list[str]:
    player, selection = state.player, state.selection
    step = ["--step", str(player.run.position)] if player.run.position else []
    if isinstance(player, BacktrackPlayer) and player.has_jumped:
        number = player.solution_jumped_to
    elif selection.is_over_search:
        number = selection.number
    else:
        return step
    if not number:
        raise MazeError("This moment has no step or solution number that a command could give.")
    return ["--solution", digits(number), *step]
