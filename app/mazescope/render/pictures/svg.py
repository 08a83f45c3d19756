"""A scene as SVG."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from html import escape

import numpy as np

from mazescope.maze import Maze
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.pictures.layout import COLOURS, PAPER, Label, PictureContent, PictureLayout
from mazescope.render.raster import Raster

_PITCH, _WALL_WIDTH = 18, 2
_LETTERING = 'font-family="sans-serif" text-anchor="middle"'


def svg(content: PictureContent) -> bytes:
    camera = Camera(content.maze, 0, 0, Fraction(_PITCH), wall_width=_WALL_WIDTH)
    raster = Raster(content.scene(), replace(camera, height=camera.extent[0], width=camera.extent[1]))
    sheet, shapes = PictureLayout(raster), dict(_shapes(raster))
    box = f"{-sheet.margin} {-sheet.margin} {sheet.width} {sheet.height}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {_LETTERING}>',
        f'<path fill="{PAPER}" d="{_box(-sheet.margin, -sheet.margin, sheet.width, sheet.height)}"/>',
        *(shape for ink, shape in shapes.items() if ink < Ink.LETTER),
        *_route(content.maze, list(content.route), raster.camera),
        *(shape for ink, shape in shapes.items() if ink >= Ink.LETTER),
        *(f'<path fill="{COLOURS[ink]}" d="{_box(*place)}"/>' for *place, ink in sheet.swatches),
        *map(_label, sheet.labels),
        "</svg>\n",
    ]
    return "\n".join(parts).encode()


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.10g} {y:.10g}h{width:.10g}v{height:.10g}h{-width:.10g}z"


def _shapes(raster: Raster) -> Iterator[tuple[Ink, str]]:
    """One path for each ink, made of its runs along the rows."""
    lattice, border = raster.lattice(), raster.camera.border
    lines = np.arange(max(lattice.shape) + 1)
    edges = (lines // 2 * _PITCH + lines % 2 * border if border else lines * _PITCH).tolist()
    for ink in map(Ink, np.unique(lattice).tolist()):
        if COLOURS[ink] != PAPER:
            rows, turns = np.nonzero(np.diff(lattice == ink, axis=1, prepend=False, append=False))
            runs = zip(rows[::2].tolist(), turns[::2].tolist(), turns[1::2].tolist(), strict=True)
            boxes = (
                _box(edges[a], edges[y], edges[b] - edges[a], edges[y + 1] - edges[y]) for y, a, b in runs
            )
            yield ink, f'<path fill="{COLOURS[ink]}" shape-rendering="crispEdges" d="{"".join(boxes)}"/>'


def _route(maze: Maze, path: list[int], camera: Camera) -> Iterator[str]:
    if path:
        corners = (camera.corner(*maze.position(cell)) for cell in path)
        points = " ".join(f"{x + camera.side // 2},{y + camera.side // 2}" for y, x in corners)
        stroke = f'stroke="{COLOURS[Ink.SOLUTION]}" stroke-width="{camera.side // 3}" stroke-linejoin="round"'
        yield f'<polyline fill="none" {stroke} points="{points}"/>'


def _label(label: Label) -> str:
    fill = f'fill="{COLOURS[label.ink]}"'
    if corners := label.arrowhead:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
        return f'<polygon {fill} points="{points}"/>'
    place = f'x="{label.x:.1f}" y="{label.y + label.size * 0.36:.1f}" font-size="{label.size:.1f}"'
    return f"<text {fill} {place}>{escape(label.text)}</text>"
