"""Everything that the explorer shows."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mazescope.maze import NOWHERE, Maze
from mazescope.maze.tiles import WALL
from mazescope.playback.breakpoints import NO_BREAKPOINTS
from mazescope.playback.player import Player, Run, speed_for
from mazescope.playback.race import Race
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers.algorithm import Algorithm
from mazescope.solvers.events import Kind
from mazescope.tui.model.browser import Browser
from mazescope.tui.model.document import Document

if TYPE_CHECKING:
    from mazescope.uniqueness import Verdict
    from mazescope.user_solvers import SolverFile


def shape(maze: Maze) -> tuple[int, int]:
    return maze.rows, maze.columns


def _speed_for(maze: Maze) -> float:
    return speed_for(len(maze.tiles) - maze.tiles.count(WALL))


class Session:
    def __init__(self, document: Document, algorithm: Algorithm) -> None:
        self.on_change: Callable[[], None] = lambda: None
        """Called when work in the background has something new to show."""
        self.document, self.maze = document, document.maze
        self.algorithms = [algorithm]
        """One to watch, or several to race."""
        self.solver: SolverFile | None = None
        """The user's own solver, when that is what they are watching."""
        self.time_limit = 10.0
        self.player = Player(self._new_run(), _speed_for(self.maze))
        self.browser = Browser(self.maze, lambda: self.on_change())
        self.counting_from = ""
        """The solution at which step 0 lies, after a jump."""
        self.cursor = NOWHERE
        self.lane = 0
        """Which of a race's algorithms is inspected."""
        self.shaded = False
        self.verdict: Verdict | None = None

    @property
    def run(self) -> Run:
        return self.player.run

    @property
    def timelines(self) -> list[Timeline]:
        return self.run.lanes if isinstance(self.run, Race) else [self.run]

    @property
    def timeline(self) -> Timeline:
        """The one that the inspector follows."""
        return self.timelines[self.lane % len(self.timelines)]

    @property
    def shows_own_maze(self) -> bool:
        """False while a user's solver is shown on the block grid of a thin-wall maze."""
        return shape(self.run.maze) == shape(self.maze)

    @property
    def shows_solution(self) -> bool:
        """Until the user says otherwise, the chosen solution gives way to a search or a heat map."""
        if self.browser.drawn is not None:
            return self.browser.drawn
        if isinstance(self.run, Race) or self.browser.shows_heat:
            return False
        return bool(self.run.source.algorithm) and self.run.step.kind is Kind.BEGIN and not self.counting_from

    def take_maze(self, document: Document) -> None:
        """Start afresh on the document's maze as it now stands."""
        if shape(document.maze) != shape(self.maze):
            self.player.speed = _speed_for(document.maze)
        self.document, self.maze = document, document.maze
        self.browser = Browser(self.maze, lambda: self.on_change())
        self.cursor, self.player.breakpoints = NOWHERE, NO_BREAKPOINTS
        self.watch(self._new_run())

    def choose(self, algorithms: list[Algorithm]) -> None:
        self.algorithms, self.solver = algorithms, None
        self.watch(self._new_run())

    def watch(self, run: Run, counting_from: str = "") -> None:
        if shape(run.maze) != shape(self.run.maze):
            self.cursor, self.player.breakpoints = NOWHERE, NO_BREAKPOINTS
        self.player.run, self.player.direction = run, 0
        self.counting_from, self.verdict = counting_from, None
        self.browser.drawn, self.browser.shows_heat = None, False
        self.browser.ask_for_summaries()

    def _new_run(self) -> Run:
        if len(self.algorithms) > 1:
            return Race(self.algorithms, self.maze)
        return Timeline(SearchSource(self.algorithms[0], self.maze))
