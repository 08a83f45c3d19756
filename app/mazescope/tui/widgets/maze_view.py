"""The maze widget."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from rich.segment import Segment
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from mazescope.maze import NOWHERE, Maze
from mazescope.render.characters import Characters
from mazescope.render.minimap import Minimap
from mazescope.render.scene import Scene
from mazescope.render.viewpoint import Viewpoint
from mazescope.tui.looks import Looks

_WHEEL = 6  # pixels
MIDDLE_BUTTON, RIGHT_BUTTON = 2, 3


class MazeView(Widget):
    @dataclass
    class Touched(Message):
        """The mouse clicked on this pixel or, in a view that is drawn on, was dragged to it."""

        y: int
        x: int
        cell: int
        button: int
        dragged: bool = False

    class Moved(Message):
        """The view is at another place, and wants to be shown again."""

    def __init__(self, maze: Maze, looks: Looks, drawn_on: bool = False) -> None:
        super().__init__()
        self.viewpoint = Viewpoint(maze, not looks.palette.colour, not looks.ascii_only)
        self._wants_minimap: bool | None = None
        self._looks, self._drawn_on = looks, drawn_on
        self._scene, self._focus = Scene(maze), NOWHERE
        self._moment: Hashable = None
        self._minimap: Minimap | None = None
        self._strips: list[Strip] = []
        self._painted: np.ndarray = np.zeros((0, 0), np.uint64)
        self._painted_in = looks.palette
        self._grip: Offset | None = None
        self._button, self._has_panned = 0, False

    def show(self, scene: Scene, focus: int = NOWHERE, moment: Hashable = None) -> None:
        self._scene, self._focus, self._moment = scene, focus, moment
        if self.size.area and (changed := self._paint(self._characters())):
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def toggle_minimap(self) -> None:
        self._wants_minimap = self._minimap is None

    def _characters(self) -> Characters:
        self.viewpoint.fit(self._scene.maze, self.size.width, 2 * self.size.height)
        self.viewpoint.follow(self._focus, self._moment)
        camera = self.viewpoint.camera
        wanted = Minimap.is_worth_its_room(camera) if self._wants_minimap is None else self._wants_minimap
        self._minimap = Minimap.for_view(camera, self._focus) if wanted else None
        return Characters(self._scene, camera, self._looks.palette.colour, self._minimap)

    def _paint(self, characters: Characters) -> list[int]:
        """Rebuild the rows that differ, with a segment for each run of one style. Returns those rows."""
        inks = characters.fronts.astype(np.uint64) << 8 | characters.backs
        painted = inks << 32 | characters.codes
        height, width = painted.shape
        if painted.shape != self._painted.shape or self._painted_in != self._looks.palette:
            self._strips, changed = [Strip([])] * height, list(range(height))
        else:
            changed = np.flatnonzero((painted != self._painted).any(axis=1)).tolist()
        self._painted, self._painted_in = painted, self._looks.palette
        inks, styles = inks[changed], self._looks.styles
        text = self._looks.spelled(characters.codes[changed].astype("<u4").tobytes().decode("utf-32-le"))
        starts = np.flatnonzero(np.diff(inks, axis=1, prepend=~inks[:, :1]))
        runs = zip(pairwise([*starts.tolist(), len(text)]), inks.ravel()[starts].tolist(), strict=True)
        segments = [Segment(text[first:last], styles[pair]) for (first, last), pair in runs]
        rows = np.searchsorted(starts, np.arange(len(changed) + 1) * width).tolist()
        for y, (first, last) in zip(changed, pairwise(rows), strict=True):
            self._strips[y] = Strip(segments[first:last], width)
        return changed

    def render_lines(self, crop: Region) -> list[Strip]:
        # The usual way, line by line through the styles cache, would cost a third of the frame rate.
        width, height = self.size
        if self.size.area and self._painted.shape != (height, width):
            self._paint(self._characters())
        strips = self._strips[crop.y : crop.bottom]
        return strips if crop.width == width else [strip.crop(*crop.column_span) for strip in strips]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        on_map = self._minimap.cell_at(2 * event.y, event.x) if self._minimap else NOWHERE
        if on_map != NOWHERE:
            self.viewpoint.look_by_hand(self.viewpoint.camera.centred_on(on_map))
            self.post_message(self.Moved())
            return
        self.capture_mouse()
        self._grip, self._button, self._has_panned = event.offset, event.button, False
        if self._is_drawing:
            self._touch(event.offset)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grip is None or event.offset == self._grip:
            return
        pull, self._grip = self._grip - event.offset, event.offset
        if self._is_drawing:
            self._touch(event.offset, dragged=True)
        else:
            self._has_panned = True
            self._pan(2 * pull.y, pull.x)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        if self._grip is not None and not (self._has_panned or self._is_drawing):
            self._touch(event.offset)
        self._grip = None

    @property
    def _is_drawing(self) -> bool:
        return self._drawn_on and self._button != MIDDLE_BUTTON

    def _touch(self, at: Offset, dragged: bool = False) -> None:
        cell = self.viewpoint.camera.cell_at(2 * at.y, at.x)
        self.post_message(self.Touched(2 * at.y, at.x, cell, self._button, dragged))

    def _pan(self, down: int, across: int) -> None:
        self.viewpoint.pan(down, across)
        self.post_message(self.Moved())

    def _wheel(self, event: events.MouseEvent, way: int) -> None:
        camera = self.viewpoint.camera
        if event.ctrl:
            self.viewpoint.zoom(camera.next_zoom(way < 0), camera.cell_at(2 * event.y, event.x))
            self.post_message(self.Moved())
        elif event.shift:
            self._pan(0, way * _WHEEL)
        else:
            self._pan(way * _WHEEL, 0)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_right(self) -> None:
        self._pan(0, _WHEEL)

    def on_mouse_scroll_left(self) -> None:
        self._pan(0, -_WHEEL)
