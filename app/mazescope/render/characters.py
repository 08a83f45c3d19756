"""Pixels as terminal characters: two pixels to each, with glyphs on top where there is room."""

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE
from mazescope.maze.tiles import ARROWS, LETTER
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import CELL_STYLES, HEAT, SHADES, Ink
from mazescope.render.cells import Inks, as_rows, costs_in
from mazescope.render.minimap import Minimap
from mazescope.render.raster import Raster
from mazescope.render.scene import Indexes, Scene
from mazescope.render.strokes import strokes

ON = 128
"""Add this to an ink for the colour of text written on it."""

Codes = NDArray[np.uint32]
_BLANK, _UPPER, _LOWER, _FULL = map(ord, " ▀▄█")
_HALVES = np.array([_BLANK, _UPPER, _LOWER, _FULL], np.uint32)


def _glyph_table(glyphs: dict[int, str]) -> Codes:
    return np.array([ord(glyphs.get(key, " ")) for key in range(256)], np.uint32)


_INK_GLYPHS = _glyph_table({ink: look.glyph for ink, look in CELL_STYLES.items() if ink > Ink.WALL})
_TILE_GLYPHS = _glyph_table({LETTER: "L", **dict(zip(ARROWS, "↑↓→←", strict=True))})
_COST_GLYPHS = _glyph_table({cost: str(cost) if cost < 10 else "+" for cost in range(2, 256)})
_NEEDS_NO_GLYPH = np.isin(np.arange(len(Ink)), (Ink.WALL_READ, *HEAT, *SHADES))


def has_room_for_glyphs(camera: Camera) -> bool:
    return camera.side >= (3 if camera.border else 2)


class Characters:
    """For each character in view: its code point, and the inks in front and behind."""

    def __init__(
        self, scene: Scene, camera: Camera, colour: bool = True, minimap: Minimap | None = None
    ) -> None:
        self._camera, self._colour = camera, colour
        roomy = has_room_for_glyphs(camera)
        ribbons = not roomy or (colour and camera.side > 2)
        raster = Raster(scene, camera)
        pixels = raster.pixels(ribbons)
        if roomy:
            self.codes, self.fronts, self.backs = _filled(pixels) if colour else _walls(pixels)
            self._add_glyphs(raster, draw_lines=not ribbons)
        else:
            self.codes, self.fronts, self.backs = self._dense(pixels)
        if camera.is_overview:
            for ink, cells in scene.all_spots():
                self._write(*self._middles(*np.divmod(cells, scene.maze.columns)), _INK_GLYPHS[ink], ink)
        if scene.cursor != NOWHERE:
            self._add_cursor(scene.cursor)
        if minimap:
            codes, fronts, backs = self._dense(minimap.pixels(scene))
            corner = np.s_[: codes.shape[0], minimap.left : minimap.left + codes.shape[1]]
            self.codes[corner], self.fronts[corner], self.backs[corner] = codes, fronts, backs

    def _dense(self, pixels: Inks) -> tuple[Codes, Inks, Inks]:
        if self._colour:
            return _runs(pixels)
        codes, fronts, backs = _walls(pixels)
        glyphs = _INK_GLYPHS[np.maximum(pixels[::2], pixels[1::2])]
        return np.where(glyphs == _BLANK, codes, glyphs), fronts, backs

    def _middles(self, rows: Indexes, columns: Indexes) -> tuple[Indexes, Indexes]:
        """The character nearest the middle of each cell that lies wholly inside it."""
        tops, lefts = self._camera.corner(rows, columns)
        inset = (self._camera.side - 1) // 2
        return (tops + inset) // 2, lefts + inset

    def _write(
        self, ys: Indexes, xs: Indexes, codes: Codes | int, back: Inks | int | None, front: int | None = None
    ) -> None:
        """Put glyphs at those places that are in view. Without `back`, what is behind them stays."""
        seen = (ys >= 0) & (ys < self.codes.shape[0]) & (xs >= 0) & (xs < self.codes.shape[1])
        at = ys[seen], xs[seen]
        self.codes[at] = np.broadcast_to(codes, seen.shape)[seen]
        if self._colour:
            if back is not None:
                self.backs[at] = np.broadcast_to(back, seen.shape)[seen]
            self.fronts[at] = self.backs[at] + ON if front is None else front
        else:
            self.fronts[at] = Ink.FLOOR + ON

    def _add_glyphs(self, raster: Raster, draw_lines: bool) -> None:
        """Each cell's own symbol goes in its middle, and the glyph of its ink there or just beside."""
        inks, symbols = raster.cells, symbols_of(raster)
        glyphs = _INK_GLYPHS[inks]
        glyphs[(glyphs == symbols) | (raster.crossed() & (inks < Ink.LETTER))] = _BLANK
        if self._colour:
            glyphs[_NEEDS_NO_GLYPH[inks]] = _BLANK
        if draw_lines:
            for line in raster.lines:
                self._write(*strokes(line.ink, *self._middles(line.rows, line.columns)), None, line.ink)
        for codes, shift in (glyphs, symbols != _BLANK), (symbols, np.zeros(inks.shape, bool)):
            down, across = shown = np.nonzero(codes != _BLANK)
            ys, xs = self._middles(down + raster.rows.start, across + raster.columns.start)
            self._write(ys, xs + shift[shown], codes[shown], inks[shown])

    def _add_cursor(self, cell: int) -> None:
        camera = self._camera
        rows, columns = np.divmod(np.array([cell]), camera.maze.columns)
        ys, _ = self._middles(rows, columns)
        tops, lefts = camera.corner(rows, columns)
        if camera.side > 2:
            self._write(ys, lefts, ord("["), Ink.CURSOR)
            self._write(ys, lefts + camera.side - 1, ord("]"), Ink.CURSOR)
        elif has_room_for_glyphs(camera) or not self._colour:
            self._write(ys, lefts + camera.side - 1, _INK_GLYPHS[Ink.CURSOR], Ink.CURSOR)
        else:
            self._write(ys, lefts, _LOWER if tops[0] % 2 else _UPPER, None, Ink.CURSOR)


def symbols_of(raster: Raster) -> Codes:
    """Each cell's letter, arrow, cost, S or E."""
    maze = raster.scene.maze
    symbols = _TILE_GLYPHS[as_rows(maze.tiles, maze)[raster.window]]
    if maze.costs:
        symbols = np.where(symbols == _BLANK, _COST_GLYPHS[costs_in(maze, raster.window)], symbols)
    symbols[raster.in_window(np.fromiter(map(maze.cell, maze.goals), np.intp))] = ord("E")
    symbols[raster.in_window(np.array([maze.cell(maze.start)]))] = ord("S")
    return symbols


def _filled(pixels: Inks) -> tuple[Codes, Inks, Inks]:
    """Draw inks as backgrounds, which leave no gaps between rows."""
    upper, lower = pixels[::2], pixels[1::2]
    codes = _HALVES[(upper == Ink.WALL) + 2 * (lower == Ink.WALL)]
    codes[(codes == _BLANK) & (upper != lower)] = _UPPER
    backs = np.where(codes == _LOWER, upper, lower)
    return codes, np.where(codes == _BLANK, backs + ON, np.where(codes == _LOWER, lower, upper)), backs


def _walls(pixels: Inks) -> tuple[Codes, Inks, Inks]:
    """Without colour, draw only the walls and a fix's changes."""
    walls = (pixels == Ink.WALL) | (pixels == Ink.WALL_READ)
    codes = _HALVES[walls[::2] + 2 * walls[1::2]]
    codes[(pixels[::2] == Ink.CHANGE) | (pixels[1::2] == Ink.CHANGE)] = _INK_GLYPHS[Ink.CHANGE]
    return codes, np.full(codes.shape, Ink.WALL, np.uint8), np.full(codes.shape, Ink.FLOOR, np.uint8)


def _runs(pixels: Inks) -> tuple[Codes, Inks, Inks]:
    """Passages as blocks on a background of wall, so that the style changes only when their ink does."""
    upper, lower = pixels[::2], pixels[1::2]
    codes = _HALVES[(upper != Ink.WALL) + 2 * (lower != Ink.WALL)]
    fronts = np.where(upper == Ink.WALL, lower, upper)
    plain = (codes == _FULL) & ((upper != lower) | (upper == Ink.OUTSIDE))
    codes[plain] = np.where(upper == lower, _BLANK, _UPPER)[plain]
    backs = np.where(plain, lower, np.uint8(Ink.WALL))
    # A blank shows no front ink, so it carries on that of its neighbour.
    shown = np.maximum.accumulate(np.where(codes == _BLANK, 0, np.arange(codes.shape[1])), axis=1)
    return codes, np.take_along_axis(fronts, shown, axis=1), backs
