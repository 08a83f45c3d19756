"""The content, size, colours and labels that all picture formats share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

import numpy as np

from mazescope.maze import Maze
from mazescope.maze.tiles import WALL
from mazescope.playback.sources.event_source import EventSource
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import KEYS, Ink
from mazescope.render.characters import symbols_of
from mazescope.render.heat import HEAT_LEVELS
from mazescope.render.layers.raster import Raster
from mazescope.render.palette import Palette
from mazescope.render.scale import Outline, Scale
from mazescope.render.scene import Line, Scene
from mazescope.routes.index.heat import Traffic
from mazescope.solvers.algorithm import Algorithm

PAPER = "#ffffff"
_PRINT = {
    **dict.fromkeys((Ink.OUTSIDE, Ink.FLOOR, Ink.UNUSED), PAPER),
    Ink.WALL: "#1b1e2b",
    # The picture reader takes a green mark for the start, so the route gives that colour up.
    Ink.START: "#10b04c",
    Ink.SOLUTION: "#3b82f6",
    Ink.SOLUTION_RETURNING: "#93c5fd",
    Ink.SOLUTION_AGAIN: "#1e40af",
}
COLOURS = [_PRINT.get(ink) or Palette(dark=False).of(ink) for ink in Ink]

_LARGEST_PITCH, _SMALLEST_LETTERED = 64, 10
_ARROWS = {"↑": (-1, 0), "↓": (1, 0), "→": (0, 1), "←": (0, -1)}


@dataclass(frozen=True, eq=False)
class PictureContent:
    maze: Maze
    route: Sequence[int] = ()
    heat: Traffic | None = None
    algorithms: Sequence[Algorithm] = ()
    """What a GIF shows. Several are shown as a race."""
    source: EventSource | None = None
    """A user's solver or a generator, which a GIF shows before the algorithms."""
    caption: str = ""

    def scene(self) -> Scene:
        return Scene(
            self.maze, heat=self.heat, lines=Line.along(self.route, self.maze, Ink.SOLUTION).with_repeats()
        )


def whole_view(maze: Maze, pixels: int, may_shrink: bool = False) -> Camera:
    """About `pixels` along its longer side, or more if that is what it takes to show every wall."""
    outline = Outline.of(maze, even_cells=True)
    tracks = max(outline.rows, outline.columns)
    if may_shrink and tracks > pixels:
        size = Fraction(1, ceil(tracks / pixels))
        return Camera.on_whole(maze, Scale.of(outline, size, size))
    border = 0 if maze.walls is None else 1
    pitch = min(max((pixels - border) // max(maze.shape), 1 + border), _LARGEST_PITCH)
    return view_at(maze, pitch, max(pitch // 9, 1))


def view_at(maze: Maze, pitch: int, thin_wall: int) -> Camera:
    """The whole maze with square cells, `pitch` pixels apart."""
    wall = 0 if maze.walls is None else thin_wall
    return Camera.on_whole(
        maze, Scale.of(Outline.of(maze, even_cells=True), pitch - wall, pitch - wall, wall)
    )


class Label(NamedTuple):
    text: str
    x: float
    y: float
    size: float
    ink: Ink

    @property
    def arrowhead(self) -> list[tuple[float, float]] | None:
        """The corners of a triangle to draw in place of an arrow, which a font may lack."""
        if self.text not in _ARROWS:
            return None
        down, across = (self.size * 0.4 * part for part in _ARROWS[self.text])
        x, y = self.x - across * 0.7, self.y - down * 0.7
        return [(self.x + across, self.y + down), (x - down, y + across), (x + down, y - across)]


class Swatch(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    ink: Ink


class PictureLayout:
    """A raster with its lettering, its margin and, below it, a heat map's key or a caption."""

    def __init__(self, raster: Raster, caption: str = "") -> None:
        camera = raster.camera
        self.margin = max(camera.width, camera.height) // 40
        self.width, self.height = camera.width + 2 * self.margin, camera.height + 2 * self.margin
        self.labels = list(_symbols(raster)) if camera.side >= _SMALLEST_LETTERED else []
        self.swatches = list(_frame(camera)) if _is_borderless(camera.maze) and self.margin > 2 else []
        if raster.scene.heat is not None:
            self._add_heat_key(camera)
        elif caption:
            size = max(min(camera.width / 12, camera.width / len(caption) * 1.6, 3 * self.margin + 8), 1)
            self.labels.append(Label(caption, camera.width / 2, camera.height + 1.1 * size, size, Ink.WALL))
            self.height += int(2.2 * size)

    def _add_heat_key(self, camera: Camera) -> None:
        """A bar for each level, thicker as its lines are. Pillow's font has a hyphen, but no dash."""
        keys = [*((ink, f"{low}-{high}%") for ink, low, high in HEAT_LEVELS), (Ink.NEEDED, "every route")]
        width = camera.width / len(keys)
        top, size = camera.height + self.margin, max(min(width / 7, self.margin), 1)
        for place, (ink, text) in enumerate(keys):
            height = size * (place + 1) / len(keys)
            self.swatches.append(Swatch(place * width, top + (size - height) / 2, width, max(height, 1), ink))
            self.labels.append(Label(text, (place + 0.5) * width, top + 1.8 * size, size, Ink.WALL))
        self.height += self.margin + int(2.3 * size)


def _is_borderless(maze: Maze) -> bool:
    """Is so much of its edge open that it would seem possible to walk round the outside?"""
    tiles, columns = maze.tiles, maze.columns
    edge = tiles[:columns] + tiles[-columns:] + tiles[::columns] + tiles[columns - 1 :: columns]
    return maze.walls is None and edge.count(WALL) < 0.75 * len(edge)


def _frame(camera: Camera) -> Iterator[Swatch]:
    line = max(min(camera.side // 9, max(camera.width, camera.height) // 100), 1)
    for y in -line, camera.height:
        yield Swatch(-line, y, camera.width + 2 * line, line, Ink.WALL)
    for x in -line, camera.width:
        yield Swatch(x, 0, line, camera.height, Ink.WALL)


def _symbols(raster: Raster) -> Iterator[Label]:
    camera, symbols = raster.camera, symbols_of(raster)
    for row, column in np.argwhere(symbols != ord(" ")).tolist():
        y, x = (edge + camera.side / 2 for edge in camera.corner(row, column))
        ink = (
            Ink.OUTSIDE
            if (under := raster.cells[row, column]) >= Ink.LETTER and under not in KEYS
            else Ink.WALL
        )
        yield Label(chr(symbols[row, column]), x, y, camera.side * 0.62, ink)
