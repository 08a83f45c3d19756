"""A small picture of the maze that is highlighted in a dialog."""

import os
from collections.abc import Mapping

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from mazescope.bundled import example_mazes
from mazescope.formats import open_maze
from mazescope.maze import Maze, MazeError
from mazescope.render.characters import Characters
from mazescope.render.scene import Scene
from mazescope.render.viewpoint import Viewpoint
from mazescope.tui.state.typed_paths import is_quick_to_read
from mazescope.tui.state.view import View
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.character_grid import packed, strips_of


class MazePreview(Widget):
    def __init__(self, view: View, titles: Mapping[str, str]) -> None:
        super().__init__()
        self._view, self._titles = view, titles
        self._maze: Maze | None = None
        self._caption = ""
        self._strips: list[Strip] = []

    def show_file(self, name: str | None) -> None:
        """Only a file that is quick to read gets a picture, so that the list never stalls."""
        name = os.path.expanduser(name or "")
        self._maze, self._caption = None, self._titles.get(name, "")
        if (name in example_mazes() or os.path.isfile(name)) and name != "-" and is_quick_to_read(name):
            try:
                self._maze = open_maze(name).maze
                self._caption = self._titles.get(name) or f"{self._maze.rows}×{self._maze.columns}"
            except MazeError:
                self._caption = "not readable as it is"
        elif os.path.isfile(name):
            self._caption = "no preview"
        self.on_resize()

    def on_resize(self) -> None:
        view, (width, height) = self._view, self.size
        self._strips = []
        if self._maze and width and height > 1:
            viewpoint = Viewpoint(self._maze, not view.palette.colour, not view.ascii_only)
            viewpoint.fit(self._maze, width, 2 * (height - 1))
            viewpoint.zoom(viewpoint.camera.fitting_zoom())
            self._strips = strips_of(
                packed(Characters(Scene(self._maze), viewpoint.camera, view.palette.colour)), view
            )
        self._strips.append(Strip([Segment(self._caption.center(width), text_styles(view.palette)["muted"])]))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        strip = self._strips[y] if y < len(self._strips) else Strip([])
        return strip.adjust_cell_length(self.size.width, text_styles(self._view.palette)["plain"])
