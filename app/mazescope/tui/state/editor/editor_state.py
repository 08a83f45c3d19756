"""What the editor holds while it is open, and how the mouse draws with its pen."""

from collections.abc import Callable

from mazescope.maze import NOWHERE
from mazescope.maze.edits import Side
from mazescope.maze.tiles import DOWN, LEFT, RIGHT, UP
from mazescope.render.camera import Camera
from mazescope.tui.state.document import Document
from mazescope.tui.state.editor.advisor import Advisor
from mazescope.tui.state.editor.pen import ERASER, WALL_BRUSH, Pen
from mazescope.tui.state.modes.backdrop import Backdrop, route_lines
from mazescope.tui.state.modes.mode import Drawing, FooterKeys, Mode, Panes
from mazescope.tui.state.solutions.solution_list import SolutionsTab


class EditorState(Mode):
    HAS_EVEN_CELLS = True

    def __init__(self, document: Document, on_change: Callable[[], None]) -> None:
        self.pen = Pen(document.history)
        self.advisor = Advisor(document.maze, on_change)
        self.is_using_mouse = False
        self.draws_with_arrows = False
        self._stroke_start: Side | None = None

    @property
    def focus(self) -> int:
        """The cell to keep in view. Scrolling under the mouse would bend its stroke."""
        return NOWHERE if self.is_using_mouse else self.pen.maze.cell(self.pen.position)

    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing:
        scene = backdrop.bare_scene()
        scene.cursor = scene.maze.cell(self.pen.position)
        scene.lines += route_lines(self.advisor.route_to_draw, None, None)
        return Drawing(scene, backdrop.legend([]))

    @property
    def panes(self) -> Panes:
        return Panes(controls="tools", control_rows=5, has_list=False, has_search=False)

    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        return FooterKeys.EDITOR

    def paint_pixel(self, camera: Camera, y: int, x: int, is_erasing: bool, is_dragged: bool) -> None:
        pen, cell = self.pen, camera.cell_at(y, x)
        brush = ERASER if is_erasing else pen.brush
        self.is_using_mouse = True
        if not is_dragged:
            self._stroke_start = None
        if cell == NOWHERE:
            return
        has_thin_walls = pen.maze.walls is not None
        side = self._side_at(camera, y, x) if has_thin_walls and brush in (WALL_BRUSH, ERASER) else None
        if side:
            pen.paint_side(side, self._stroke_start is not None, brush)
            self._stroke_start = self._stroke_start or side
        elif not has_thin_walls or brush != WALL_BRUSH:
            pen.paint(pen.maze.position(cell), is_dragged, brush)

    def _side_at(self, camera: Camera, y: int, x: int) -> Side | None:
        """The thin wall that the mouse is at. A drag keeps to the line of walls on which it began."""
        row, column = self.pen.maze.position(camera.cell_at(y, x))
        if self._stroke_start:
            (first_row, first_column), direction = self._stroke_start
            room = (first_row, column) if direction in (UP, DOWN) else (row, first_column)
            return room, direction
        side, gap = nearest_side(camera, y, x)
        return side if self.pen.brush == WALL_BRUSH or gap <= 1 else None


def nearest_side(camera: Camera, y: int, x: int) -> tuple[Side, float]:
    """The side of its room that a character is nearest to, and how near in pixels. `y` is its upper pixel."""
    room = camera.maze.position(camera.cell_at(y, x))
    (top, left), (height, width) = camera.corner(*room), camera.size(*room)
    down, across = y + 1 - top, x + 0.5 - left
    gaps = {UP: down, DOWN: height - down, LEFT: across, RIGHT: width - across}
    direction = min(gaps, key=lambda way: gaps[way])
    return (room, direction), gaps[direction]
