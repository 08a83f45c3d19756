"""A scene as SVG."""

from collections.abc import Iterator
from html import escape
from math import ceil

import numpy as np

from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.heat import heat_lines, heat_thickness
from mazescope.render.layers.raster import Raster
from mazescope.render.pictures.layout import COLOURS, PAPER, Label, PictureContent, PictureLayout, view_at
from mazescope.render.scene import Line

_PITCH, _WALL_WIDTH = 18, 2
_LETTERING = 'font-family="sans-serif" text-anchor="middle"'


def svg(content: PictureContent) -> bytes:
    sheet, elements = _drawing(content)
    return _document(-sheet.margin, -sheet.margin, sheet.width, sheet.height, elements)


def gallery_svg(contents: list[PictureContent], across: int) -> bytes:
    drawings = [_drawing(content) for content in contents]
    margin, gap = drawings[0][0].margin, drawings[0][0].width // 20
    width, height = drawings[0][0].width + gap, max(sheet.height for sheet, _ in drawings) + gap
    elements = []
    for index, (_, drawing) in enumerate(drawings):
        place = f"{index % across * width} {index // across * height}"
        elements += [f'<g transform="translate({place})">', *drawing, "</g>"]
    down = ceil(len(drawings) / across)
    return _document(-margin - gap, -margin - gap, across * width + gap, down * height + gap, elements)


def _document(x: int, y: int, width: int, height: int, elements: list[str]) -> bytes:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" {_LETTERING}>'
    paper = f'<path fill="{PAPER}" d="{_box(x, y, width, height)}"/>'
    return "\n".join([opening, paper, *elements, "</svg>\n"]).encode()


def _drawing(content: PictureContent) -> tuple[PictureLayout, list[str]]:
    raster = Raster(content.scene(), view_at(content.maze, _PITCH, _WALL_WIDTH))
    sheet, shapes = PictureLayout(raster, content.caption), dict(_shapes(raster))
    return sheet, [
        *(shape for ink, shape in shapes.items() if ink < Ink.LETTER),
        *_heat(content, raster.camera),
        *_route(content, raster),
        *(shape for ink, shape in shapes.items() if ink >= Ink.LETTER),
        *(f'<path fill="{COLOURS[ink]}" d="{_box(*place)}"/>' for *place, ink in sheet.swatches),
        *map(_label, sheet.labels),
    ]


def _box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.10g} {y:.10g}h{width:.10g}v{height:.10g}h{-width:.10g}z"


def _shapes(raster: Raster) -> Iterator[tuple[Ink, str]]:
    """One path for each ink, made of its runs along the rows."""
    tracks = raster.tracks()
    ys, xs = (axis.edges.tolist() for axis in raster.camera.zoom)
    for ink in map(Ink, np.unique(tracks).tolist()):
        if COLOURS[ink] != PAPER:
            rows, turns = np.nonzero(np.diff(tracks == ink, axis=1, prepend=False, append=False))
            runs = zip(rows[::2].tolist(), turns[::2].tolist(), turns[1::2].tolist(), strict=True)
            boxes = (_box(xs[a], ys[y], xs[b] - xs[a], ys[y + 1] - ys[y]) for y, a, b in runs)
            yield ink, f'<path fill="{COLOURS[ink]}" shape-rendering="crispEdges" d="{"".join(boxes)}"/>'


def _heat(content: PictureContent, camera: Camera) -> Iterator[str]:
    for line in heat_lines(content.heat, content.maze) if content.heat else ():
        yield from _moves(line, camera, heat_thickness(line.ink, camera.side))


def _moves(line: Line, camera: Camera, width: int) -> Iterator[str]:
    moves = zip(line.sources.tolist(), line.targets.tolist(), strict=True)
    if steps := "".join(f"M{_middle(source, camera)} {_middle(target, camera)}" for source, target in moves):
        stroke = f'stroke="{COLOURS[line.ink]}" stroke-width="{width}"'
        yield f'<path fill="none" {stroke} stroke-linecap="square" d="{steps}"/>'


def _middle(cell: int, camera: Camera) -> str:
    y, x = camera.corner(*camera.maze.position(cell))
    return f"{x + camera.side // 2},{y + camera.side // 2}"


def _route(content: PictureContent, raster: Raster) -> Iterator[str]:
    """One line cannot show a route that jumps or doubles back."""
    camera = raster.camera
    if content.maze.rules.changing_the_routes:
        for line in raster.scene.lines:
            yield from _moves(line, camera, camera.side // 3)
    elif content.route:
        points = " ".join(_middle(cell, camera) for cell in content.route)
        stroke = f'stroke="{COLOURS[Ink.SOLUTION]}" stroke-width="{camera.side // 3}" stroke-linejoin="round"'
        yield f'<polyline fill="none" {stroke} points="{points}"/>'


def _label(label: Label) -> str:
    fill = f'fill="{COLOURS[label.ink]}"'
    if corners := label.arrowhead:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
        return f'<polygon {fill} points="{points}"/>'
    place = f'x="{label.x:.1f}" y="{label.y + label.size * 0.36:.1f}" font-size="{label.size:.1f}"'
    return f"<text {fill} {place}>{escape(label.text)}</text>"
