"""The command line that opens the explorer at its present moment."""

import shlex

from mazescope.bundled import example_mazes
from mazescope.formats.notes import option_words
from mazescope.maze import MazeError
from mazescope.maze.formatting import digits
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.tui.state.document import Document
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.modes import Playback, RunningOwnSolver, Searching


def command_line(state: ExplorerState) -> str:
    document = state.document
    words = [_maze_name(document), *option_words(document.options), *_playback_flags(state.playback)]
    return shlex.join(["mazescope", *words, *_moment_flags(state)])


def _maze_name(document: Document) -> str:
    reading = document.reading
    if document.is_unsaved or not (reading.path or reading.name in example_mazes()):
        raise MazeError("Save the maze first, so that a command can name it.")
    return str(reading.path.absolute()) if reading.path else reading.name


def _playback_flags(playback: Playback) -> list[str]:
    if isinstance(playback, RunningOwnSolver):
        return ["--solver", f"{playback.solver.path.absolute()}:{playback.solver.function}"]
    if not isinstance(playback, Searching):
        raise MazeError("A command can reopen one algorithm or solver, but not a race or a generator.")
    return [] if playback.name == "backtrack" else ["-a", playback.name]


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
