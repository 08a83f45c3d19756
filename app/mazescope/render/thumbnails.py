"""Small pictures of routes, and how to arrange a page of them."""

from math import ceil
from typing import NamedTuple

from mazescope.maze import Maze, Route
from mazescope.maze.tiles import WALL
from mazescope.render.camera import Camera
from mazescope.render.characters import Characters
from mazescope.render.layers.cells import as_rows
from mazescope.render.scale import Display, Outline, Walls, fitted
from mazescope.render.scene import Scene, with_change_lit

_GAP = 1  # columns between pictures
_CAPTION_WIDTH = 12
_MOST_A_PAGE = 30
_FEWEST_A_PAGE = 2
_MOST_OPEN_SQUARES = 0.2  # of two cells by two, for each cell of floor


class GalleryLayout(NamedTuple):
    across: int
    down: int
    columns: int
    rows: int
    """Of one picture. Its caption takes one more line, below it."""

    @property
    def per_page(self) -> int:
        return self.across * self.down

    def origin(self, index: int) -> tuple[int, int]:
        """The row and column at the top left of a page's picture."""
        down, across = divmod(index, self.across)
        return down * (self.rows + 1), across * (self.columns + _GAP)

    def index_at(self, row: int, column: int) -> int | None:
        """The picture that has this character in it or in its caption."""
        down, across = row // (self.rows + 1), column // (self.columns + _GAP)
        return down * self.across + across if 0 <= down < self.down and 0 <= across < self.across else None


def gallery_layout(maze: Maze, columns: int, rows: int, count: int) -> GalleryLayout:
    """Arrange `count` routes in a pane: all of them if they stay legible, or else as many as do."""
    outline = Outline.of(maze)
    most_across, most_down = max((columns + _GAP) // (_CAPTION_WIDTH + _GAP), 1), max(rows // 3, 1)
    layouts = [
        GalleryLayout(across, down, max((columns + _GAP) // across - _GAP, 1), max(rows // down - 1, 1))
        for across in range(1, most_across + 1)
        for down in range(1, min(most_down, _MOST_A_PAGE // across) + 1)
    ]

    def size(layout: GalleryLayout) -> float:
        """Pixels a track."""
        return min(layout.columns / outline.columns, 2 * layout.rows / outline.rows)

    # Where no wall runs between two corridors, a route needs a gap to be told from itself.
    legible_size = 1 if outline.walls in (Walls.ALTERNATE, Walls.THIN) else 1.5
    wanted = max((layout.per_page for layout in layouts if size(layout) >= legible_size), default=0)
    if wanted < _FEWEST_A_PAGE:
        wanted = max((layout.per_page for layout in layouts if size(layout) >= 1), default=0)
    if wanted < _FEWEST_A_PAGE:
        best = max(size(layout) for layout in layouts if layout.per_page >= min(_FEWEST_A_PAGE, len(layouts)))
        wanted = max(layout.per_page for layout in layouts if size(layout) >= 0.8 * best)
    enough = [layout for layout in layouts if layout.per_page >= min(wanted, count)]
    layout = max(enough, key=lambda layout: (size(layout), -layout.per_page, layout.across))
    scale = fitted(outline, layout.columns, 2 * layout.rows, Display())
    return layout._replace(rows=ceil((scale.down.extent + scale.down.phase) / 2))


def row_picture(maze: Maze, columns: int, rows: int) -> GalleryLayout | None:
    """A picture for a row of the list, within that room. None unless walls and route would be clear."""
    scale = fitted(Outline.of(maze), columns, 2 * rows, Display())
    if columns < 1 or scale.is_overview or (scale.down.room < 2 and _is_open_ground(maze)):
        return None
    return GalleryLayout(1, 1, scale.across.extent, ceil((scale.down.extent + scale.down.phase) / 2))


def _is_open_ground(maze: Maze) -> bool:
    """Would a route often run beside itself, with no wall between? At a pixel a cell it is then a blot."""
    floor = as_rows(maze.tiles, maze) != WALL
    squares = floor[1:, 1:] & floor[1:, :-1] & floor[:-1, 1:] & floor[:-1, :-1]
    return maze.walls is None and bool(squares.sum() > _MOST_OPEN_SQUARES * floor.sum())


def thumbnail(
    route: Route,
    layout: GalleryLayout,
    previous: Route | None = None,
    colour: bool = True,
    has_half_blocks: bool = True,
) -> Characters:
    """One picture. What differs from `previous` is lit, so that even a small change shows when reduced."""
    maze, width, height = route.maze, layout.columns, 2 * layout.rows
    display = Display(not colour, has_half_blocks)
    camera = Camera(maze, width, height, fitted(Outline.of(maze), width, height, display), display=display)
    return Characters(Scene(maze, lines=with_change_lit(route, previous)), camera.moved(0, 0), colour)
