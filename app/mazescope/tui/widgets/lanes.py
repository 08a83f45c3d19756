"""The maze pane: one view, or one for each algorithm in a race."""

from math import ceil

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from mazescope.maze import NOWHERE
from mazescope.playback.race import MOST_LANES
from mazescope.tui.looks import Looks
from mazescope.tui.model.scenery import Scenery
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.maze_view import MazeView
from mazescope.tui.widgets.panel import Line, Panel, Span


class LaneTitle(Panel):
    text = ""

    def lines(self, width: int, height: int) -> list[Line]:
        return [[Span(self.text.center(width), "heading")]]


class Lanes(Container):
    def __init__(self, session: Session, scenery: Scenery, looks: Looks) -> None:
        super().__init__()
        self._session, self._scenery = session, scenery
        self._views = [MazeView(session.maze, looks) for _ in range(MOST_LANES)]
        self._titles = [LaneTitle() for _ in self._views]
        self._lanes = [Vertical(*parts) for parts in zip(self._titles, self._views, strict=True)]
        for lane in self._lanes[1:]:
            lane.display = False

    def compose(self) -> ComposeResult:
        yield from self._lanes

    @property
    def views(self) -> list[MazeView]:
        return self._views[: len(self._session.timelines)]

    def show(self) -> None:
        session, timelines = self._session, self._session.timelines
        self._arrange(len(timelines))
        walker, is_moving = session.browser.walker, session.player.direction or session.browser.is_walking
        for title, view, timeline in zip(self._titles, self._views, timelines, strict=False):
            title.text = timeline.script.name
            title.show()
            focus = timeline.step.current if walker == NOWHERE or not session.shows_own_maze else walker
            scene = self._scenery.scene(timeline)
            moment = None if is_moving else (id(timeline), timeline.position)
            view.show(scene, NOWHERE if session.verdict else focus, moment)

    def _arrange(self, count: int) -> None:
        """In as many columns as gives each maze the most room."""
        maze, (width, height) = self._session.run.maze, self.size

        def scale(columns: int) -> float:
            return min(width / columns / maze.columns, 2 * (height / ceil(count / columns) - 1) / maze.rows)

        columns = max(range(count, 0, -1), key=scale)
        if self.styles.grid_size_columns != columns:
            self.styles.grid_size_columns = columns
        for number, lane in enumerate(self._lanes):
            if lane.display != (number < count):
                lane.display = number < count
