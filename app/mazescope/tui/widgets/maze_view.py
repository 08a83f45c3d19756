"""The maze widget. It is drawn by hand, since its speed sets the frame rate."""

from enum import Enum, auto

import numpy as np
from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip

from mazescope.maze import NOWHERE, Position
from mazescope.render.characters import Characters
from mazescope.render.minimap import Minimap
from mazescope.render.rulers import add_rulers
from mazescope.tui.commands.mazes.editing import Editing
from mazescope.tui.commands.mazes.touching import DraggingAnEnd, Touching
from mazescope.tui.commands.search.debugging import Debugging
from mazescope.tui.commands.solutions.walking import WalkingByHand
from mazescope.tui.commands.viewing import Viewing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.scene_builder import SceneBuilder
from mazescope.tui.theme import text_styles
from mazescope.tui.widgets.base import LatestRequested, StateWidget
from mazescope.tui.widgets.character_grid import packed, strips_of

_WHEEL = 6  # pixels
_MIDDLE_BUTTON, _RIGHT_BUTTON = 2, 3


class Hold(Enum):
    """What a pressed mouse button has hold of."""

    FLOOR = auto()
    END = auto()
    WALL = auto()
    BRUSH = auto()


class MazeView(StateWidget):
    def __init__(self, state: ExplorerState, lane: int) -> None:
        super().__init__(state)
        self._scene_builder = SceneBuilder(state, lane)
        self._strips: list[Strip] = []
        self._painted: np.ndarray = np.zeros((0, 0), np.uint64)
        self._painted_in = state.view.palette
        self._held_at: Offset | None = None
        self._hold, self._has_moved, self._is_erasing = Hold.FLOOR, False, False

    @property
    def _minimap(self) -> Minimap | None:
        view = self.state.view
        return Minimap.for_view(view.viewpoint.camera, self.state.focus) if view.shows_minimap else None

    def show(self) -> None:
        view = self.state.view
        camera = view.viewpoint.camera
        characters = Characters(self._scene_builder.scene(), camera, view.palette.colour, self._minimap)
        if any(view.ruler_room):
            add_rulers(characters, camera, self.state.pointed_cell)
        if changed := self._paint(characters):
            self.refresh(*(Region(0, y, characters.codes.shape[1], 1) for y in changed))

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
        at, minimap = self._in_view(event), self._minimap
        if minimap and (cell := minimap.cell_at(2 * at.y, at.x)) != NOWHERE:
            self.request(Viewing.centre_on, cell)
            return
        self.capture_mouse()
        self._held_at, self._has_moved, self._is_erasing = at, False, event.button == _RIGHT_BUTTON
        self._hold = self._hold_for(event)
        if self._hold is Hold.END:
            self.request(DraggingAnEnd.take_end, self._end_at(at))
        elif self._hold is Hold.BRUSH:
            self.request(Editing.paint_pixel, 2 * at.y, at.x, self._is_erasing, False)

    def _hold_for(self, event: events.MouseDown) -> Hold:
        if event.button == _MIDDLE_BUTTON:
            return Hold.FLOOR
        is_plain = event.button != _RIGHT_BUTTON and not (event.ctrl or event.meta)
        if is_plain and DraggingAnEnd.applies(self.state) and self._end_at(self._in_view(event)):
            return Hold.END
        if self.state.editor:
            return Hold.BRUSH
        return Hold.FLOOR if is_plain else Hold.WALL

    def on_mouse_move(self, event: events.MouseMove) -> None:
        at = self._in_view(event)
        if self._held_at is None or at == self._held_at:
            return
        pull, self._held_at, self._has_moved = self._held_at - at, at, True
        if self._hold is Hold.BRUSH:
            self.request(Editing.paint_pixel, 2 * at.y, at.x, self._is_erasing, True)
        elif self._hold is not Hold.END:
            self.request(Viewing.pan_by, 2 * pull.y, pull.x)
        elif (cell := self._cell_at(event)) != NOWHERE:
            self.post_message(LatestRequested(DraggingAnEnd.drag_end.name, (cell,)))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        at, self._held_at = self._held_at, None
        if at is None or self._has_moved or self.state.editor:
            return
        if self._hold is Hold.WALL:
            self.request(Touching.toggle_wall_at, at.y, at.x)
        else:
            self.request(
                WalkingByHand.walk_to if self.state.walk else Debugging.point_at, self._cell_at(event)
            )

    def _in_view(self, event: events.MouseEvent) -> Offset:
        return event.offset - self.state.view.ruler_room

    def _cell_at(self, event: events.MouseEvent) -> int:
        x, y = self._in_view(event)
        return self.state.view.viewpoint.camera.cell_under(y, x)

    def _end_at(self, at: Offset) -> Position | None:
        """The start or the goal that covers this character, or whose letter it is."""
        camera, maze = self.state.view.viewpoint.camera, self.state.maze
        cells = camera.cell_at(2 * at.y, at.x), camera.cell_at(2 * at.y + 1, at.x)
        ends = map(maze.cell, (maze.start, *maze.goals))
        found = (end for end in ends if end in cells or camera.character_of(end) == (at.y, at.x))
        return next(map(maze.position, found), None)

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
