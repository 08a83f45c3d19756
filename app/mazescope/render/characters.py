"""A scene as terminal characters: two pixels to each, with glyphs on top where there is room."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE
from mazescope.maze.formatting import printable
from mazescope.maze.tiles import ARROWS, LETTER
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import BEADED, CELL_STYLES, HEAT, PAINTS, SHADES, STRONG, Ink
from mazescope.render.layers.bands import bands, bands_under_text
from mazescope.render.layers.cells import Inks, as_rows, byte_costs
from mazescope.render.layers.figures import Writing, placed_figures, placed_texts
from mazescope.render.layers.labels import placed_labels
from mazescope.render.layers.letters import are_pieces
from mazescope.render.layers.raster import Raster
from mazescope.render.layers.strokes import Codes, strokes
from mazescope.render.minimap import Minimap
from mazescope.render.scale import Indexes, within
from mazescope.render.scene import Scene

ON = 128
"""Add this to an ink for the colour of text written on it."""

_BLANK, _UPPER, _LOWER, _FULL = map(ord, " ▀▄█")
_HALVES = np.array([_BLANK, _UPPER, _LOWER, _FULL], np.uint32)
_QUADRANTS = np.array([*map(ord, " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")], np.uint32)
_BRACKETS = np.array([ord("["), ord("]")], np.uint32)
_ALWAYS_LETTERED = (Ink.START, Ink.GOAL, Ink.WALKER)
_MOST_COLUMNS_AS_BACKGROUNDS = 32

Value = TypeVar("Value", np.uint8, np.uint32)


def _glyph_table(glyphs: dict[int, str]) -> Codes:
    return np.array([ord(glyphs.get(key, " ")) for key in range(256)], np.uint32)


_INK_GLYPHS = _glyph_table({ink: style.glyph for ink, style in CELL_STYLES.items() if ink > Ink.WALL})
_TILE_GLYPHS = _glyph_table({LETTER: "L", **dict(zip(ARROWS, "↑↓→←", strict=True))})
_COST_GLYPHS = _glyph_table({cost: str(cost) if cost < 10 else "+" for cost in range(2, 256)})
NEEDS_NO_GLYPH = np.isin(np.arange(256), (Ink.WALL_READ, Ink.FOG, Ink.SENSED, *PAINTS, *HEAT, *SHADES))
"""In colour, by ink."""
_LABEL_FRONTS = np.array([ink + ON if ink in STRONG else Ink.TEXT for ink in range(ON)], np.uint8)


def band_thickness(camera: Camera) -> int:
    """In pixels: as can be centred in a corridor, and at most half of it."""
    return 1 if camera.side < 4 or camera.zoom.down.room == 5 else 2


class Characters:
    """For each character in view: its code point, and the inks in front and behind."""

    def __init__(
        self, scene: Scene, camera: Camera, colour: bool = True, minimap: Minimap | None = None
    ) -> None:
        self._scene, self._camera, self._colour = scene, camera, colour
        raster = Raster(scene, camera)
        pixels = raster.pixels()
        self._has_bands = colour and camera.display.has_half_blocks
        if self._has_bands and scene.figures:
            self._draw_with_bands_under_text(pixels)
        elif self._has_bands:
            self._draw_with_bands(pixels)
        else:
            self.codes, self.fronts, self.backs = _half_blocks(pixels) if colour else _walls(pixels)
            self._lined = np.zeros(self.codes.shape, np.uint8)
        if camera.zoom.has_room_for_glyphs:
            self._add_marks(raster)
        elif not colour:
            self.codes = _with_pixel_glyphs(self.codes, pixels, Ink.HINT)
        if not self._has_bands:
            self._add_strokes()
        if not camera.is_overview:
            self._add_symbols(raster)
        markers = self._add_spots(raster)
        if scene.figures:
            self._add_writings(list(placed_figures(scene, camera, self._lined)))
        if scene.texts and camera.zoom.has_room_for_glyphs:
            self._add_writings(list(placed_texts(scene, camera)))
        if scene.labels:
            self._add_labels(markers)
        if scene.cursor != NOWHERE:
            self._add_cursor(scene.cursor)
        if minimap:
            self._add_minimap(minimap)
        self._merge_runs()

    def _draw_with_bands(self, pixels: Inks) -> None:
        """A thick band is placed to half a column, so that it is centred on the glyphs."""
        thickness = band_thickness(self._camera)
        parts = bands(self._scene.lines, self._camera, thickness, split=thickness)
        is_spot = pixels >= Ink.LETTER
        left, right = (np.where(is_spot, 0, parts[:, side::thickness]) for side in (0, thickness - 1))
        band = np.maximum(left, right)
        self._lined = np.maximum(band[::2], band[1::2])
        self.codes, self.fronts, self.backs = _half_blocks(np.where(band, band, pixels))
        if thickness == 1:
            return
        # A character has two colours, so where it also holds a spot's edge the band takes the spot's.
        is_partial, has_spot = (left == 0) != (right == 0), is_spot[::2] | is_spot[1::2]
        ys, xs = np.nonzero(is_partial[::2] | is_partial[1::2] | (has_spot & (self._lined != 0)))
        rows = np.stack((2 * ys, 2 * ys + 1))
        covered = np.stack((left[rows, xs], right[rows, xs]), axis=1) | is_spot[rows, xs][:, None]
        self.codes[ys, xs] = _QUADRANTS[np.packbits(covered.reshape(4, -1), axis=0, bitorder="little")[0]]
        self.fronts[ys, xs] = np.maximum(self._lined[ys, xs], pixels[rows, xs].max(axis=0))
        self.backs[ys, xs] = np.where(is_spot[rows, xs], 0, pixels[rows, xs]).max(axis=0)

    def _draw_with_bands_under_text(self, pixels: Inks) -> None:
        self._lined = bands_under_text(self._scene.lines, self._camera)
        band = np.where(pixels >= Ink.LETTER, 0, self._lined.repeat(2, axis=0))
        self.codes, self.fronts, self.backs = _half_blocks(np.where(band, band, pixels))

    def _add_strokes(self) -> None:
        codes, self._lined = strokes(self._scene.lines, self._camera)
        crossed = (codes != 0) & (self.codes != _INK_GLYPHS[Ink.NEEDED])
        self.codes[crossed] = codes[crossed]
        self.fronts[crossed] = self._lined[crossed] if self._colour else Ink.FLOOR + ON

    def _write(self, ys: Indexes, xs: Indexes, codes: Codes | int, backs: Inks | int) -> None:
        """Put glyphs on backgrounds at those places that are in view."""
        in_view = within(self.codes.shape, ys, xs)
        at = ys[in_view], xs[in_view]
        self.codes[at] = codes[in_view] if isinstance(codes, np.ndarray) else codes
        inks = backs[in_view] if isinstance(backs, np.ndarray) else np.uint8(backs)
        self.backs[at] = inks if self._colour else np.where(inks >= Ink.LETTER, inks, Ink.FLOOR)
        self.fronts[at] = self.backs[at] + ON

    def _add_marks(self, raster: Raster) -> None:
        """Give each cell the glyph of its state, or of the band that crosses it."""
        camera, inks = self._camera, raster.cells
        rows, columns = np.array(raster.rows)[:, None], np.array(raster.columns)
        ys, xs = camera.characters_of(rows, columns)
        ys, xs = np.broadcast_to(ys, inks.shape), np.broadcast_to(xs, inks.shape)
        tops = camera.zoom.down.starts[rows] - camera.top
        holds_glyph = (tops <= 2 * ys) & (2 * ys + 2 <= tops + camera.zoom.down.sizes[rows])
        lined = _values_at(self._lined, ys, xs)
        glyphs = _INK_GLYPHS[inks]
        shown = holds_glyph & (glyphs != _BLANK) & ((inks < Ink.LETTER) | (inks == Ink.NEEDED)) & (lined == 0)
        if camera.zoom.down.alternates and raster.scene.maze.walls is None and self._colour:
            shown &= (rows % 2 == 1) & (columns % 2 == 1)  # glyphs in the narrow doorways too would crowd it
        shown &= ~NEEDS_NO_GLYPH[inks] if self._colour else inks != Ink.FOG
        self._write(ys[shown], xs[shown], glyphs[shown], inks[shown])
        if self._has_bands and band_thickness(camera) == 2:
            is_solid = holds_glyph & (_values_at(self.codes, ys, xs) == _BLANK)
            for ink, glyph in BEADED.items():
                beaded = is_solid & (_values_at(self.backs, ys, xs) == ink)
                self._write(ys[beaded], xs[beaded], ord(glyph), ink)

    def _add_symbols(self, raster: Raster) -> None:
        """Write the maze's own letters, arrows and costs, on top of any line."""
        symbols = symbols_of(raster)
        if self._camera.zoom.has_room_for_glyphs:
            down, across = np.nonzero((symbols != _BLANK) & (raster.cells != Ink.FOG))
        elif self._camera.zoom.across.room > 1 or not self._colour:
            down, across = np.nonzero(are_pieces(raster.cells))
        else:
            return
        ys, xs = self._camera.characters_of(down + raster.rows.start, across + raster.columns.start)
        backs = raster.cells[down, across]
        if self._has_bands:
            backs = np.maximum(backs, _values_at(self._lined, ys, xs))
        if self._scene.heat is not None:  # its lines are among the pixels
            backs = np.maximum(backs, _values_at(self.backs, ys, xs))
        self._write(ys, xs, symbols[down, across], backs)

    def _add_spots(self, raster: Raster) -> list[tuple[int, int]]:
        """Write the spots' glyphs, and return where they are. The ends have theirs at any scale."""
        camera, places = self._camera, list[tuple[int, int]]()
        for ink, cells in raster.spots:
            if 1 <= camera.zoom.down.room < 2 and self._colour and ink not in _ALWAYS_LETTERED:
                continue  # a character would hide the next cell
            rows, columns = np.divmod(cells, camera.maze.columns)
            ys, xs = camera.characters_of(rows, columns)
            under = _values_at(self.codes, ys, xs)
            is_on_end = (under == ord("S")) & (ink > Ink.START) | (under == ord("E")) & (ink > Ink.GOAL)
            if self._has_bands:  # keep a spot two columns wide a rectangle
                is_narrow = (camera.zoom.across.sizes[columns] == 2) & ~is_on_end
                self._write(ys[is_narrow], xs[is_narrow] + 1, _BLANK, ink)
            xs[is_on_end] += np.where(xs[is_on_end] + 1 < camera.width, 1, -1)  # so that S and E still show
            self._write(ys, xs, ord(self._scene.walker_glyph) if ink is Ink.WALKER else _INK_GLYPHS[ink], ink)
            in_view = within(self.codes.shape, ys, xs)
            places += zip(ys[in_view].tolist(), xs[in_view].tolist(), strict=True)
        return places

    def _add_writings(self, writings: list[Writing]) -> None:
        """They change only glyphs and their colours, never what is behind them."""
        ys, xs, codes, is_main = spelt_out(writings)
        in_view = within(self.codes.shape, ys, xs)
        at, is_main = (ys[in_view], xs[in_view]), is_main[in_view]
        self.codes[at], backs = codes[in_view], self.backs[at]
        self.fronts[at] = np.where(is_main & self._colour, _LABEL_FRONTS[backs], backs + ON)

    def _add_labels(self, markers: list[tuple[int, int]]) -> None:
        """Each label has one background: its own, that of a band that it covers, or its cell's."""
        grounds = np.maximum(self.backs, self._lined) if self._has_bands else self.backs
        labels = list(placed_labels(self._scene, self._camera, markers))
        backs = [
            Ink.LABEL if stands_out else grounds[y, x + len(text) // 2] for y, x, text, stands_out in labels
        ]
        ys, xs, codes, _ = spelt_out(labels)
        self._write(ys, xs, codes, np.array(backs, np.uint8).repeat([len(label.text) for label in labels]))
        if self._colour:
            self.fronts[ys, xs] = _LABEL_FRONTS[self.backs[ys, xs]]

    def _add_cursor(self, cell: int) -> None:
        camera, position = self._camera, self._scene.maze.position(cell)
        (top, left), (_, width) = camera.corner(*position), camera.size(*position)
        row = camera.character_of(cell)[0]
        if width > 2:
            self._write(np.array([row, row]), np.array([left, left + width - 1]), _BRACKETS, Ink.CURSOR)
        elif camera.zoom.has_room_for_glyphs or not self._colour:
            self._write(np.array([row]), np.array([left + width - 1]), _INK_GLYPHS[Ink.CURSOR], Ink.CURSOR)
        elif 0 <= row < self.codes.shape[0] and 0 <= left < camera.width:
            self.codes[row, left], self.fronts[row, left] = _LOWER if top % 2 else _UPPER, Ink.CURSOR

    def _add_minimap(self, minimap: Minimap) -> None:
        pixels = minimap.pixels(self._scene)
        codes, fronts, backs = _half_blocks(pixels) if self._colour else _walls(pixels)
        if not self._colour:
            codes = _with_pixel_glyphs(codes, pixels, Ink.CURSOR)
        corner = np.s_[: codes.shape[0], minimap.left : minimap.left + codes.shape[1]]
        self.codes[corner], self.fronts[corner], self.backs[corner] = codes, fronts, backs

    def _merge_runs(self) -> None:
        """Give a character its neighbour's colour wherever its own does not show, for fewer segments."""
        places = np.arange(self.codes.size).reshape(self.codes.shape)

        def carried(inks: Inks, hidden: NDArray[np.bool_]) -> Inks:
            hidden[:, :1] = False
            return inks.ravel()[np.maximum.accumulate(np.where(hidden, 0, places), axis=1)]

        self.fronts = carried(self.fronts, self.codes == _BLANK)
        # Some fonts leave hairlines between blocks, so a small maze keeps a wall's colour behind it too.
        if len(self._camera.window[1]) > _MOST_COLUMNS_AS_BACKGROUNDS:
            self.backs = carried(self.backs, self.codes == _FULL)


def spelt_out(texts: Sequence[tuple[int, int, str, bool]]) -> tuple[Indexes, Indexes, Codes, Indexes]:
    """The row, column and code point of each character, with its text's flag."""
    rows = [(y, x, flag, len(text)) for y, x, text, flag in texts]
    ys, lefts, flags, lengths = np.array(rows, np.intp).reshape(-1, 4).T
    along = np.arange(lengths.sum()) - (lengths.cumsum() - lengths).repeat(lengths)
    codes = np.frombuffer(printable("".join(text[2] for text in texts)).encode("utf-32-le"), "<u4")
    return ys.repeat(lengths), lefts.repeat(lengths) + along, codes, flags.repeat(lengths)


def _values_at(layer: NDArray[Value], ys: Indexes, xs: Indexes) -> NDArray[Value]:
    """The values at those places, and an arbitrary one for a place that is out of view."""
    values: NDArray[Value] = layer.take(ys * layer.shape[1] + xs, mode="clip")
    return values


def symbols_of(raster: Raster) -> Codes:
    """Each cell's letter, height, arrow, cost, S or E."""
    maze = raster.scene.maze
    symbols = _TILE_GLYPHS[as_rows(maze.tiles, maze)[raster.window]]
    if maze.costs and raster.scene.heat is None:  # on a heat map, a cost would be taken for a share
        symbols = np.where(symbols == _BLANK, _COST_GLYPHS[byte_costs(maze)[raster.window]], symbols)
    if maze.letters and maze.rules.letter_rule:
        letters = as_rows(maze.letters, maze)[raster.window]
        symbols = np.where(letters, letters, symbols)
    symbols[raster.in_window(np.fromiter(map(maze.cell, maze.goals), np.intp))] = ord("E")
    symbols[raster.in_window(np.array([maze.cell(maze.start)]))] = ord("S")
    return symbols


def _half_blocks(pixels: Inks) -> tuple[Codes, Inks, Inks]:
    """Walls are drawn in front and all else behind, so that the style changes only where a passage's does."""
    upper, lower = pixels[::2], pixels[1::2]
    codes = _HALVES[(upper == Ink.WALL).view(np.uint8) + 2 * (lower == Ink.WALL).view(np.uint8)]
    is_split = (codes == _BLANK) & (upper != lower)
    codes[is_split] = np.where(upper > lower, _UPPER, _LOWER)[is_split]
    fronts = np.where(is_split, np.maximum(upper, lower), np.uint8(Ink.WALL))
    return codes, fronts, np.where(codes == _LOWER, upper, lower)


def _walls(pixels: Inks) -> tuple[Codes, Inks, Inks]:
    """Without colour, draw only the walls, fog and a fix's changes."""
    walls = (pixels == Ink.WALL) | (pixels == Ink.WALL_READ)
    codes = _HALVES[walls[::2] + 2 * walls[1::2]]
    codes[(pixels[::2] == Ink.FOG) & (pixels[1::2] == Ink.FOG)] = _INK_GLYPHS[Ink.FOG]
    codes[(pixels[::2] == Ink.FIX) | (pixels[1::2] == Ink.FIX)] = _INK_GLYPHS[Ink.FIX]
    return codes, np.full(codes.shape, Ink.WALL, np.uint8), np.full(codes.shape, Ink.FLOOR, np.uint8)


def _with_pixel_glyphs(codes: Codes, pixels: Inks, last: Ink) -> Codes:
    """Without colour or room, a character shows the glyph of the stronger pixel, up to ink `last`."""
    pixels = np.where(pixels <= last, pixels, 0)
    glyphs = _INK_GLYPHS[np.maximum(pixels[::2], pixels[1::2])]
    return np.where(glyphs == _BLANK, codes, glyphs)
