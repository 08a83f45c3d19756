"""What the explorer is showing on the maze. Each mode carries its own data, so leaving it resets nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from mazescope.tui.state.code_inspection import CodeInspection
from mazescope.tui.state.walk import Walk

if TYPE_CHECKING:  # these are slow to import, and not needed for the first frame
    from mazescope.uniqueness import Verdict
    from mazescope.user_solvers import SolverFile, Trace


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

    @property
    def code(self) -> CodeInspection | None:
        """Set while the inspected timeline is a user's own code."""
        return None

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

    def __init__(
        self, algorithms: Sequence[Algorithm], maze: Maze, own: "RunningOwnSolver | None" = None
    ) -> None:
        super().__init__(Player(Race(algorithms, maze, own.timeline.source if own else None)))
        self.algorithms, self.own, self.inspected_lane = algorithms, own, 0
        self._own_code = CodeInspection(self.timelines[0], own.code.debugger) if own and own.code else None

    @property
    def timeline(self) -> Timeline:
        return self.timelines[self.inspected_lane]

    @property
    def code(self) -> CodeInspection | None:
        return self._own_code if self.inspected_lane == 0 else None

    def for_maze(self, maze: Maze) -> Playback:
        if self.own is None:
            return Racing(self.algorithms, maze)
        waiting = self.own.for_maze(maze)
        waiting.rivals = self.algorithms
        return waiting


class RunningOwnSolver(Playback):
    def __init__(self, solver: "SolverFile", source: EventSource) -> None:
        super().__init__(Player(Timeline(source)))
        self.solver = solver
        self.trace: Trace | None = None
        """A run that was made before the explorer opened."""
        self.rivals: Sequence[Algorithm] = ()
        """What to race it against once it has run."""
        self.notes_told: list[str] = []
        self._code: CodeInspection | None = None

    @property
    def code(self) -> CodeInspection | None:
        return self._code

    @classmethod
    def before_run(cls, solver: "SolverFile", maze: Maze) -> "RunningOwnSolver":
        """With no steps, until the solver has been run on this maze."""
        source = EventSource(solver.path.name, maze)
        source.first_sentence = f"{solver.path.name} has not run on this maze yet. Press ctrl+r to run it."
        return cls(solver, source)

    @classmethod
    def after_run(cls, solver: "SolverFile", trace: "Trace", maze: Maze) -> "RunningOwnSolver":
        from mazescope.playback.sources.user_solver import UserSolverSource

        source = UserSolverSource(solver.path.name, trace, maze)
        mode = cls(solver, source)
        mode._code = CodeInspection(mode.timeline, source.debugger)
        return mode

    def for_maze(self, maze: Maze) -> "RunningOwnSolver":
        """On another maze than its own, a watched script's solver is called."""
        solver = self.solver if maze == self.timeline.maze else replace(self.solver, script_arguments=None)
        waiting = self.before_run(solver, maze)
        waiting.rivals, waiting.notes_told = self.rivals, self.notes_told
        return waiting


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
