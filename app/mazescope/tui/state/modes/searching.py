"""One of our algorithms at work: a search, or a generator."""

from mazescope.maze import Maze
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.player import Player
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.algorithm import Algorithm
from mazescope.tui.state.modes.playback import Playback


class Searching(Playback):
    def __init__(self, algorithm: Algorithm, maze: Maze) -> None:
        self.algorithm = algorithm
        if algorithm.name == "backtrack":
            super().__init__(BacktrackPlayer(maze))
        else:
            super().__init__(Player(Timeline(SearchSource(algorithm, maze))))

    def for_maze(self, maze: Maze) -> Playback:
        return Searching(self.algorithm, maze)

    def flags(self) -> list[str]:
        return [] if self.name == "backtrack" else algorithm_flags(self.algorithm)


class Generating(Playback):
    def for_maze(self, maze: Maze) -> Playback:
        return Searching(ALGORITHMS["backtrack"], maze)


def algorithm_flags(algorithm: Algorithm) -> list[str]:
    flags = ["-a", algorithm.name]
    if algorithm.heuristic:
        flags += ["--heuristic", algorithm.heuristic]
    if algorithm.weight != 1:
        flags += ["--weight", f"{algorithm.weight:g}"]
    return flags
