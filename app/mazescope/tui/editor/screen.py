"""The editor."""

from textual.app import ComposeResult
from textual.widgets import Footer

from mazescope.maze import NOWHERE
from mazescope.maze.edits import Side
from mazescope.maze.tiles import DOWN, LEFT, RIGHT, UP
from mazescope.render.cell_styles import Ink
from mazescope.render.scene import Line, Scene
from mazescope.tui.actions.general import General
from mazescope.tui.actions.saving import Saving
from mazescope.tui.actions.viewing import Viewing
from mazescope.tui.editor.actions import Drawing, Editing
from mazescope.tui.editor.advisor import Advisor
from mazescope.tui.editor.bars import Advice, Toolbar
from mazescope.tui.editor.pen import ERASER, WALL, Pen
from mazescope.tui.looks import Looks
from mazescope.tui.model.session import Session, shape
from mazescope.tui.stage import Stage
from mazescope.tui.widgets.maze_view import RIGHT_BUTTON, MazeView
from mazescope.tui.widgets.panel import Panel
from mazescope.tui.widgets.top_bar import EditorBar


class Editor(Stage):
    GROUPS = (Drawing, Editing, Saving, Viewing, General)

    def __init__(self, session: Session, looks: Looks) -> None:
        super().__init__(session, looks)
        self.pen = Pen(session)
        self._advisor = Advisor(self.pen.maze, self.redraw)
        self._view = MazeView(self.pen.maze, looks, drawn_on=True)
        self._stroke_began: Side | None = None

    def compose(self) -> ComposeResult:
        yield EditorBar(self)
        yield self._view
        yield Advice(self.pen, self._advisor)
        yield Toolbar(self.pen)
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.start(self._advisor.run)

    def redraw(self) -> None:
        maze = self.pen.maze
        self._advisor.consider(maze)
        route = self._advisor.route
        lines = (
            [Line.along(route.path, maze, Ink.SOLUTION)] if route and shape(route.maze) == shape(maze) else []
        )
        scene = Scene(maze, lines=lines, cursor=self.point_of_interest)
        self._view.show(scene, NOWHERE if self.app.mouse_captured else scene.cursor, moment=object())
        for panel in self.query(Panel):
            panel.show()

    def back(self) -> None:
        self.leave()

    def leave(self, then: str = "") -> None:
        """`then` names a command for the explorer to carry out."""
        if self.app.screen is self:
            self.dismiss(then)

    @property
    def maze_views(self) -> list[MazeView]:
        return [self._view]

    @property
    def point_of_interest(self) -> int:
        return self.pen.maze.cell(self.pen.position)

    def on_maze_view_touched(self, touched: MazeView.Touched) -> None:
        pen, brush = self.pen, ERASER if touched.button == RIGHT_BUTTON else self.pen.brush
        if not touched.dragged:
            self._stroke_began = None
        if not 0 <= touched.cell < len(pen.maze.tiles):
            return
        side = self._side_at(touched) if pen.maze.walls is not None and brush in (WALL, ERASER) else None
        if side:
            pen.paint_side(side, self._stroke_began is not None, brush)
            self._stroke_began = self._stroke_began or side
        elif pen.maze.walls is None or brush != WALL:
            pen.paint(pen.maze.position(touched.cell), touched.dragged, brush)
        self.redraw()

    def _side_at(self, touched: MazeView.Touched) -> Side | None:
        """The thin wall that the mouse is at. A drag keeps to the line of walls on which it began."""
        camera, room = self._view.viewpoint.camera, self.pen.maze.position(touched.cell)
        if self._stroke_began:
            first_room, direction = self._stroke_began
            return (
                (first_room[0], room[1]) if direction in (UP, DOWN) else (room[0], first_room[1])
            ), direction
        top, left = camera.corner(*room)
        down, across = touched.y + 1 - top, touched.x + 0.5 - left
        gaps = {UP: down, DOWN: camera.side - down, LEFT: across, RIGHT: camera.side - across}
        direction = min(gaps, key=lambda way: gaps[way])
        return (room, direction) if self.pen.brush == WALL or gaps[direction] <= 1 else None
