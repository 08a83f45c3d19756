"""The maze in the reading preview: all of it, or a close view round the cursor while that is moved."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from mazescope.maze import NOWHERE, Maze, Position
from mazescope.render.characters import Characters
from mazescope.render.scene import Scene
from mazescope.render.viewpoint import Viewpoint
from mazescope.tui.state.view import View
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.character_grid import packed, strips_of


class PreviewPicture(Widget, can_focus=True):
    @dataclass
    class CellClicked(Message):
        position: Position

    def __init__(self, maze: Maze, view: View) -> None:
        super().__init__()
        self._view, self._scene, self._cursor = view, Scene(maze), maze.cell(maze.start)
        self._viewpoint = Viewpoint(maze, not view.palette.colour, not view.ascii_only)
        self._camera, self._is_close = self._viewpoint.camera, False
        self._strips: list[Strip] = []

    def show(self, maze: Maze, cursor: Position, labels: Mapping[int, str]) -> None:
        self._is_close |= maze.cell(cursor) != self._cursor
        self._scene, self._cursor = Scene(maze, labels=labels), maze.cell(cursor)
        self._paint()

    def on_resize(self) -> None:
        self._paint()

    def watch_has_focus(self, _: bool) -> None:
        self._paint()

    def _paint(self) -> None:
        width, height = self.size
        if not (width and height):
            return
        self._scene.cursor = self._cursor if self.has_focus else NOWHERE
        self._viewpoint.fit(self._scene.maze, width, 2 * height, even_cells=True)
        self._viewpoint.set_camera(self._viewpoint.camera.showing(self._cursor))
        self._camera, self._is_close = self._viewpoint.camera, self._is_close and self.has_focus
        if self._view.palette.colour and not self._is_close:
            self._camera = self._camera.reshaped(width, 2 * height, self._camera.fitting_zoom())
        characters = Characters(self._scene, self._camera, self._view.palette.colour)
        self._strips = strips_of(packed(characters), self._view)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        if y < len(self._strips):
            return self._strips[y]
        return Strip.blank(self.size.width, text_styles(self._view.palette)["plain"])

    def on_click(self, event: events.Click) -> None:
        cell = self._camera.cell_under(event.y, event.x)
        if cell != NOWHERE:
            self.post_message(self.CellClicked(self._scene.maze.position(cell)))
