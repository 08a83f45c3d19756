"""The maze pane: one view, or one for each algorithm in a race."""

from math import ceil

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from mazescope.maze import NOWHERE
from mazescope.tui.looks import Looks
from mazescope.tui.model.scenery import Scenery
from mazescope.tui.model.session import Session
from mazescope.tui.widgets.maze_view import MazeView
from mazescope.tui.widgets.panel import Line, Panel, Span


class LaneTitle(Panel):
    title = Span("")

    def lines(self, width: int, height: int) -> list[Line]:
        return [[self.title._replace(text=self.title.text.center(width))]]


class Lane(Vertical):
    BLANK = True

    def __init__(self, view: MazeView) -> None:
        self.label, self.view = LaneTitle(), view
        super().__init__(self.label, view)


class Lanes(Container):
    def __init__(self, session: Session, scenery: Scenery, looks: Looks) -> None:
        super().__init__()
        self._session, self._scenery = session, scenery
        self._looks, self._lanes = looks, [Lane(MazeView(session.maze, looks))]
        self._grid = 0, 0, 0

    def compose(self) -> ComposeResult:
        yield from self._lanes

    def on_resize(self) -> None:
        self._lay_out(len(self.views))

    @property
    def views(self) -> list[MazeView]:
        return [lane.view for lane in self._lanes[: len(self._session.timelines)]]

    def show(self) -> None:
        session, timelines = self._session, self._session.timelines
        self._lay_out(len(timelines))
        walker, is_moving = session.browser.walker, session.player.direction or session.browser.is_walking
        for number, (lane, timeline) in enumerate(zip(self._lanes, timelines, strict=False)):
            is_inspected = timeline is session.timeline and self.screen.has_class("-inspecting")
            name = f"▸ {timeline.source.name}" if is_inspected else timeline.source.name
            lane.label.title = Span(name, "heading", "inspect_lane", (number,))
            lane.label.show()
            focus = timeline.step.current if walker == NOWHERE or not session.shows_own_maze else walker
            scene = self._scenery.scene(timeline)
            moment = None if is_moving else (id(timeline), timeline.position)
            lane.view.show(scene, NOWHERE if session.verdict else focus, moment)

    def _lay_out(self, count: int) -> None:
        """In as many columns as gives each maze the most room."""
        maze, (width, height) = self._session.run.maze, self.size

        def scale(columns: int) -> float:
            return min(width / columns / maze.columns, 2 * (height / ceil(count / columns) - 1) / maze.rows)

        columns = max(range(count, 0, -1), key=scale)
        # Of exactly one size, so that they have one scale.
        grid = columns, max((width + 1) // columns - 1, 1), max(height // ceil(count / columns), 1)
        if width and grid != self._grid:
            self._grid, styles = grid, self.styles
            styles.grid_size_columns = columns
            styles.grid_columns, styles.grid_rows = (str(size) if count > 1 else "1fr" for size in grid[1:])
        while len(self._lanes) < count:
            self._lanes.append(Lane(MazeView(maze, self._looks)))
            self.mount(self._lanes[-1])
        for number, lane in enumerate(self._lanes):
            if lane.display != (number < count):
                lane.display = number < count
