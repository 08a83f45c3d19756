"""One of our algorithms at work: a search, or a generator."""

from mazescope.maze import Maze
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.player import Player
from mazescope.playback.sources.event_source import EventSource
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.algorithm import Algorithm
from mazescope.tui.state.modes.backdrop import Backdrop
from mazescope.tui.state.modes.mode import Drawing
from mazescope.tui.state.modes.playback import Playback
from mazescope.tui.state.modes.run_drawing import run_drawing


class Searching(Playback):
    def __init__(self, algorithm: Algorithm, maze: Maze) -> None:
        self.algorithm = algorithm
        if algorithm.name == "backtrack":
            super().__init__(BacktrackPlayer(maze))
        else:
            super().__init__(Player(Timeline(SearchSource(algorithm, maze))))

    def for_maze(self, maze: Maze) -> Playback:
        return Searching(
            ALGORITHMS["dijkstra"] if self.algorithm.why_not(maze.rules) else self.algorithm, maze
        )

    def flags(self) -> list[str]:
        return [] if self.name == "backtrack" else algorithm_flags(self.algorithm)


class Generating(Playback):
    CAN_BE_TOUCHED = False

    def __init__(self, source: EventSource, finished: Maze) -> None:
        super().__init__(Player(Timeline(source)))
        self._finished = Timeline(EventSource(source.name, finished))

    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing:
        """Solutions are drawn on the finished maze, since they would cross walls that are not yet carved."""
        marks, finished = backdrop.marks, self._finished
        if marks.heat is None and not (marks.chosen or marks.branch):
            return super().drawing(backdrop, lane)
        backdrop = backdrop._replace(maze=finished.maze)
        return run_drawing(backdrop, finished, [finished], self.player.breakpoints, None)

    def for_maze(self, maze: Maze) -> Playback:
        return Searching(ALGORITHMS["backtrack"], maze)


def algorithm_flags(algorithm: Algorithm) -> list[str]:
    flags = ["-a", algorithm.name]
    if algorithm.heuristic:
        flags += ["--heuristic", algorithm.heuristic]
    if algorithm.weight != 1:
        flags += ["--weight", f"{algorithm.weight:g}"]
    return flags
