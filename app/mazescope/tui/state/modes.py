"""What the explorer is showing on the maze. Each mode carries its own data, so leaving it resets nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from mazescope.maze import Maze
from mazescope.playback.backtrack_player import BacktrackPlayer
from mazescope.playback.player import Player
from mazescope.playback.race import Race
from mazescope.playback.sources.event_source import EventSource
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.algorithm import Algorithm
from mazescope.tui.state.walk import Walk

if TYPE_CHECKING:  # these are slow to import, and not needed for the first frame
    from mazescope.uniqueness import Verdict
    from mazescope.user_solvers import SolverFile


class Playback:
    """The base of the modes that have steps to play."""

    def __init__(self, player: Player) -> None:
        self.player = player

    @property
    def timelines(self) -> list[Timeline]:
        run = self.player.run
        return run.lanes if isinstance(run, Race) else [run]

    @property
    def timeline(self) -> Timeline:
        """The one that the inspector and the camera follow."""
        return self.timelines[0]

    @property
    def name(self) -> str:
        return self.timeline.source.name

    def for_maze(self, maze: Maze) -> "Playback":
        """What to show in its place when another maze is opened."""
        return Searching(ALGORITHMS["backtrack"], maze)


class Searching(Playback):
    def __init__(self, algorithm: Algorithm, maze: Maze) -> None:
        self.algorithm = algorithm
        if algorithm.name == "backtrack":
            super().__init__(BacktrackPlayer(maze))
        else:
            super().__init__(Player(Timeline(SearchSource(algorithm, maze))))

    def for_maze(self, maze: Maze) -> Playback:
        return Searching(self.algorithm, maze)


class Racing(Playback):
    name = "race"

    def __init__(self, algorithms: Sequence[Algorithm], maze: Maze) -> None:
        super().__init__(Player(Race(algorithms, maze)))
        self.algorithms, self.inspected_lane = algorithms, 0

    @property
    def timeline(self) -> Timeline:
        return self.timelines[self.inspected_lane]

    def for_maze(self, maze: Maze) -> Playback:
        return Racing(self.algorithms, maze)


class RunningOwnSolver(Playback):
    def __init__(self, solver: "SolverFile", source: EventSource) -> None:
        super().__init__(Player(Timeline(source)))
        self.solver = solver

    @classmethod
    def before_run(cls, solver: "SolverFile", maze: Maze) -> "RunningOwnSolver":
        """With no steps, until the solver has been run on this maze."""
        source = EventSource(solver.path.name, maze)
        source.first_sentence = f"{solver.path.name} has not run on this maze yet. Press ctrl+r to run it."
        return cls(solver, source)

    def for_maze(self, maze: Maze) -> Playback:
        return self.before_run(self.solver, maze)


class Generating(Playback):
    pass


@dataclass
class Checking:
    verdict: "Verdict"
    paused: Playback
    """What comes back when the verdict is closed."""


@dataclass
class Walking:
    walk: Walk
    paused: Playback


Mode = Playback | Checking | Walking
