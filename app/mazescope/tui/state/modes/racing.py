"""Two to four searches side by side."""

from collections.abc import Sequence

from mazescope.maze import Maze
from mazescope.playback.player import Player
from mazescope.playback.race import Race, race_step
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.algorithm import Algorithm
from mazescope.tui.state.code_inspection import CodeInspection
from mazescope.tui.state.modes.mode import FooterKeys, Panes
from mazescope.tui.state.modes.own_solver import RunningOwnSolver
from mazescope.tui.state.modes.playback import Playback
from mazescope.tui.state.modes.searching import Searching, algorithm_flags
from mazescope.tui.state.solutions.solution_list import SolutionsTab


class Racing(Playback):
    CHOOSES_WHAT_IT_FINDS = False
    name = "race"

    def __init__(
        self, algorithms: Sequence[Algorithm], maze: Maze, own: RunningOwnSolver | None = None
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

    @property
    def without_race(self) -> Playback | None:
        return self.own

    def for_maze(self, maze: Maze) -> Playback:
        if self.own is None or maze.rules:
            able = [algorithm for algorithm in self.algorithms if not algorithm.why_not(maze.rules)]
            return (
                Racing(able, maze)
                if able[1:]
                else Searching(able[0] if able else ALGORITHMS["dijkstra"], maze)
            )
        waiting = self.own.for_maze(maze)
        waiting.rivals = self.algorithms
        return waiting

    def go_on_from(self, earlier: Playback) -> None:
        super().go_on_from(earlier)
        self.inspected_lane = earlier.timelines.index(earlier.timeline)

    @property
    def panes(self) -> Panes:
        return super().panes._replace(lanes=len(self.timelines), below_lanes="standings", has_list=False)

    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        return FooterKeys.RACE

    def counters(self) -> dict[str, int]:
        """None, since the standings have them."""
        return {}

    def step_at(self, step: int) -> int:
        return race_step(self.timeline, step)

    def flags(self) -> list[str]:
        if self.own and len(self.algorithms) == 1:
            return self.own.flags() + algorithm_flags(self.algorithms[0])
        return super().flags()
