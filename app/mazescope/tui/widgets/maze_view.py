"""The maze widget. It is drawn by hand, since its speed sets the frame rate."""

import numpy as np
from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip

from mazescope.maze import NOWHERE
from mazescope.render.characters import Characters
from mazescope.render.minimap import Minimap
from mazescope.tui.commands.mazes.editing import Editing
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.commands.solutions.walking import WalkingByHand
from mazescope.tui.commands.viewing import Viewing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.scene_builder import SceneBuilder
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.base import StateWidget
from mazescope.tui.widgets.character_grid import packed, strips_of

_WHEEL = 6  # pixels
_MIDDLE_BUTTON, _RIGHT_BUTTON = 2, 3


class MazeView(StateWidget):
    def __init__(self, state: ExplorerState, lane: int) -> None:
        super().__init__(state)
        self._scene_builder = SceneBuilder(state, lane)
        self._strips: list[Strip] = []
        self._painted: np.ndarray = np.zeros((0, 0), np.uint64)
        self._painted_in = state.view.palette
        self._held_at: Offset | None = None
        self._button, self._has_panned = 0, False

    @property
    def _minimap(self) -> Minimap | None:
        view = self.state.view
        return Minimap.for_view(view.viewpoint.camera, self.state.focus) if view.shows_minimap else None

    def show(self) -> None:
        view = self.state.view
        camera = view.viewpoint.camera
        characters = Characters(self._scene_builder.scene(), camera, view.palette.colour, self._minimap)
        if changed := self._paint(characters):
            self.refresh(*(Region(0, y, camera.width, 1) for y in changed))

    def _paint(self, characters: Characters) -> list[int]:
        """Rebuild the rows that differ, and return them."""
        view, painted = self.state.view, packed(characters)
        if painted.shape != self._painted.shape or self._painted_in != view.palette:
            self._strips, changed = [Strip([])] * len(painted), list(range(len(painted)))
        else:
            changed = np.flatnonzero((painted != self._painted).any(axis=1)).tolist()
        self._painted, self._painted_in = painted, view.palette
        for y, strip in zip(changed, strips_of(painted[changed], view), strict=True):
            self._strips[y] = strip
        return changed

    def render_lines(self, crop: Region) -> list[Strip]:
        # The usual way, line by line through the styles cache, would cost a third of the frame rate.
        if crop.size == self._painted.shape[::-1] == self.size:
            return self._strips
        blank = text_styles(self.state.view.palette)["plain"]
        strips = self._strips + [Strip([])] * crop.bottom
        return [strip.crop_extend(*crop.column_span, blank) for strip in strips[crop.y : crop.bottom]]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        minimap = self._minimap
        if minimap and (cell := minimap.cell_at(2 * event.y, event.x)) != NOWHERE:
            self.request(Viewing.centre_on, cell)
            return
        self.capture_mouse()
        self._held_at, self._button, self._has_panned = event.offset, event.button, False
        if self._is_drawing:
            self._draw(event, is_dragged=False)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._held_at is None or event.offset == self._held_at:
            return
        pull, self._held_at = self._held_at - event.offset, event.offset
        if self._is_drawing:
            self._draw(event, is_dragged=True)
        else:
            self._has_panned = True
            self.request(Viewing.pan_by, 2 * pull.y, pull.x)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        if self._held_at is not None and not (self._has_panned or self._is_drawing):
            self.request(
                WalkingByHand.walk_to if self.state.walk else Debugging.point_at, self._cell_at(event)
            )
        self._held_at = None

    @property
    def _is_drawing(self) -> bool:
        return self.state.editor is not None and self._button != _MIDDLE_BUTTON

    def _draw(self, event: events.MouseEvent, is_dragged: bool) -> None:
        self.request(Editing.paint_pixel, 2 * event.y, event.x, self._button == _RIGHT_BUTTON, is_dragged)

    def _cell_at(self, event: events.MouseEvent) -> int:
        return self.state.view.viewpoint.camera.cell_under(event.y, event.x)

    def _wheel(self, event: events.MouseEvent, way: int) -> None:
        if event.ctrl:
            self.request(Viewing.zoom, way < 0, self._cell_at(event))
        elif event.shift:
            self.request(Viewing.pan_by, 0, way * _WHEEL)
        else:
            self.request(Viewing.pan_by, way * _WHEEL, 0)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def on_mouse_scroll_right(self) -> None:
        self.request(Viewing.pan_by, 0, _WHEEL)

    def on_mouse_scroll_left(self) -> None:
        self.request(Viewing.pan_by, 0, -_WHEEL)
