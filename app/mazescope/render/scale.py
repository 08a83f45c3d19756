"""How many pixels each row and column of a maze gets. A pixel is one column wide and half a text row high.

A *track* is a row or column as drawn. In a block maze it is a row or column of cells. A thin-wall maze
has a track for each line of walls as well, so its room `n` is track `2n + 1`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, floor, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Maze
from mazescope.maze.tiles import WALL
from mazescope.render.caching import cached_by_identity

Indexes = NDArray[np.intp]

LEAST_SPAN = 0.85
"""A fitted maze spans at least this share of the view's width or height."""


def within(shape: tuple[int, ...], ys: Indexes, xs: Indexes) -> NDArray[np.bool_]:
    """Which of these places lie in an array of that shape."""
    return (ys >= 0) & (ys < shape[0]) & (xs >= 0) & (xs < shape[1])


class Walls(Enum):
    """Which tracks may be drawn thinner than the rest."""

    NONE = auto()
    BORDER = auto()
    ALTERNATE = auto()  # a block maze with a post at every even row and column
    THIN = auto()


@cached_by_identity
def _block_walls(maze: Maze) -> Walls:
    if min(maze.shape) < 3:
        return Walls.NONE
    tiles = np.frombuffer(maze.tiles, np.uint8).reshape(maze.shape)
    if maze.rows % 2 and maze.columns % 2 and (tiles[::2, ::2] == WALL).all():
        return Walls.ALTERNATE
    if (tiles[[0, -1]] == WALL).all() and (tiles[:, [0, -1]] == WALL).all():
        return Walls.BORDER
    return Walls.NONE


class Outline(NamedTuple):
    """All that a maze's scale depends on: its size in tracks, and its kind of walls."""

    rows: int
    columns: int
    walls: Walls

    @classmethod
    def of(cls, maze: Maze, even_cells: bool = False) -> "Outline":
        if maze.walls is not None:
            return cls(2 * maze.rows + 1, 2 * maze.columns + 1, Walls.THIN)
        even_cells |= bool(maze.rules.letter_rule or maze.rules.breaks)  # a door or a wall needs room too
        return cls(maze.rows, maze.columns, Walls.NONE if even_cells else _block_walls(maze))


class Display(NamedTuple):
    """What a view needs of its scale."""

    needs_glyphs: bool = False
    """There is no colour, so each cell needs a character of its own."""
    has_half_blocks: bool = True
    even_cells: bool = False
    """Draw all the cells of a block maze alike, whether they are walls or not."""


@dataclass(frozen=True)
class Axis:
    """The tracks along one side. If `room` is not whole, they differ by a pixel."""

    tracks: int
    walls: Walls
    room: Fraction
    """Pixels across a corridor. Below 1, several tracks share a pixel."""
    wall: int = 0
    """Pixels across a wall track, or 0 if it is drawn like any other."""
    whole_rows: bool = False
    """Every edge falls between two rows of text."""
    phase: int = 0
    """The blank pixels, 0 or 1, before the first track that centre the rooms on rows of text."""

    @property
    def alternates(self) -> bool:
        return self.wall > 0 and self.walls is not Walls.BORDER

    @property
    def starts_on_text_rows(self) -> bool:
        """Does every corridor of a vertical axis begin at the top of a character?"""
        return self.whole_rows or (self.period % 2 == 0 and self.wall % 2 == self.phase)

    @cached_property
    def period(self) -> Fraction:
        """Pixels from one corridor to the next."""
        return self.room + self.wall if self.alternates else self.room

    @cached_property
    def extent(self) -> int:
        if self.alternates:
            return floor(self.tracks // 2 * self.period) + self.wall
        if self.wall:
            return floor((self.tracks - 2) * self.room) + 2 * self.wall
        return max(floor(self.tracks * self.room), floor((self.tracks - 1) * self.room) + 1)

    @cached_property
    def edges(self) -> Indexes:
        """The first pixel of each track, and then the extent."""
        tracks, (pixels, steps) = np.arange(self.tracks + 1), self.period.as_integer_ratio()
        if self.alternates:
            edges = tracks // 2 * pixels // steps + tracks % 2 * self.wall
        elif self.wall:
            edges = (tracks - 1) * pixels // steps + self.wall
        else:
            edges = tracks * pixels // steps
        if self.whole_rows:
            edges -= edges % 2
        edges[0], edges[-1] = 0, self.extent
        return edges

    @cached_property
    def starts(self) -> Indexes:
        """The first pixel of each cell."""
        return self.edges[1:-1:2] if self.walls is Walls.THIN else self.edges[:-1]

    @cached_property
    def sizes(self) -> Indexes:
        """The pixels across each cell: at least 1, even where it shares that pixel."""
        sizes: Indexes = np.maximum(np.diff(self.edges), 1)
        return sizes[1::2] if self.walls is Walls.THIN else sizes

    def tracks_at(self, pixels: Indexes) -> tuple[Indexes, Indexes]:
        """The first and last track in each pixel. They differ only in an overview."""
        last = np.searchsorted(self.edges, pixels, "right") - 1
        return np.minimum(np.searchsorted(self.edges, pixels), last), last

    def cells_of(self, tracks: Indexes) -> Indexes:
        """A thin wall counts as part of the room after it."""
        return np.minimum(tracks, self.tracks - 2) // 2 if self.walls is Walls.THIN else tracks


class Scale(NamedTuple):
    down: Axis
    across: Axis

    @classmethod
    def of(cls, outline: Outline, height: Fraction | int, width: Fraction | int, wall: int = 0) -> "Scale":
        """With corridors of that height and width."""
        rows, columns, walls = outline
        return cls(Axis(rows, walls, Fraction(height), wall), Axis(columns, walls, Fraction(width), wall))

    @property
    def area(self) -> int:
        return self.down.extent * self.across.extent

    @property
    def is_overview(self) -> bool:
        """Is it too small for walls to be drawn one by one?"""
        return self.down.room < 1

    @property
    def has_room_for_glyphs(self) -> bool:
        """Does each corridor hold a whole character, with a column to spare?"""
        return self.across.room >= 2 and self.down.room >= (2 if self.down.starts_on_text_rows else 3)


def _for_text_rows(axis: Axis, display: Display) -> Axis:
    """A vertical axis, lined up with the rows of text."""
    if not display.has_half_blocks or (display.needs_glyphs and 2 < axis.room < 3):
        return replace(axis, whole_rows=axis.room >= 2 and axis.wall % 2 == 0)
    if axis.period % 2 or axis.room < 2:
        return axis
    before_middle = axis.wall + axis.room // 2 - 1
    return replace(axis, phase=before_middle % 2)


def _suits(scale: Scale, display: Display) -> bool:
    if display.needs_glyphs and not scale.has_room_for_glyphs:
        return False
    return display.has_half_blocks or scale.down.whole_rows


# The height and width of a corridor, and the thickness of a wall. From 4 on, glyphs are centred.
_BLOCK_LEVELS = ((1, 1, 0), (2, 2, 0), (3, 3, 0), (4, 5, 0), (6, 7, 0), (8, 9, 0), (12, 13, 0), (16, 17, 0))
_WALLED_LEVELS = ((1, 1, 1), (2, 2, 1), (3, 3, 1), (2, 3, 2), (4, 5, 2), (6, 7, 2), (10, 11, 2), (14, 15, 2))
_OVERVIEW_LEVELS = (2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512, 1024, 4096)  # tracks a pixel


def _close_levels(outline: Outline, display: Display) -> Iterator[Scale]:
    for level in _WALLED_LEVELS if outline.walls in (Walls.ALTERNATE, Walls.THIN) else _BLOCK_LEVELS:
        down, across = Scale.of(outline, *level)
        yield Scale(_for_text_rows(down, display), across)


@lru_cache(16)
def smallest_legible(outline: Outline, display: Display) -> Scale:
    """The smallest scale that shows every wall and, without colour, every cell's state."""
    if not display.needs_glyphs:
        return next(_close_levels(outline, display))
    return next(scale for scale in _close_levels(outline, display) if _suits(scale, display))


def zoom_levels(outline: Outline, fitting: Scale, display: Display) -> list[Scale]:
    """The scales to zoom through, from small to large. Each is clearly larger than the one before."""
    overviews = [Scale.of(outline, Fraction(1, n), Fraction(1, n)) for n in reversed(_OVERVIEW_LEVELS)]
    levels = [fitting]
    for scale in *overviews, *_close_levels(outline, display):
        if scale.area > 1.3 * levels[-1].area:
            levels.append(scale)
    return levels


@lru_cache(64)
def fitted(outline: Outline, width: int, height: int, display: Display) -> Scale:
    """The best-looking scale at which the whole maze is in view and spans most of it."""
    width, height = max(width, 1), max(height, 1)
    square = min(Fraction(height, outline.rows), Fraction(width, outline.columns))
    if square < 1:
        return Scale.of(outline, square, square)

    def rank(scale: Scale) -> tuple[bool, bool, float]:
        spans_height = scale.down.extent >= LEAST_SPAN * height
        spans = spans_height or scale.across.extent >= LEAST_SPAN * width
        # A side pane can take up spare width, but spare height is wasted.
        return _suits(scale, display), spans, _appeal(scale) + (0.2 if spans_height else 0)

    return max(_candidates(outline, width, height, display), key=rank)


@lru_cache(16)
def narrowest_width(outline: Outline, width: int, height: int, display: Display) -> int:
    """The least width of view that gives the same fitted scale as `width` does."""
    scale = fitted(outline, width, height, display)
    widths = range(scale.across.extent, width)
    return next((less for less in widths if fitted(outline, less, height, display) == scale), width)


_WALL_CHOICES = {Walls.NONE: (0,), Walls.BORDER: (0, 1, 2, 3), Walls.ALTERNATE: (1, 2, 4), Walls.THIN: (1, 2)}
_BEST_WALL_SHARE = {Walls.BORDER: 0.5, Walls.ALTERNATE: 0.4, Walls.THIN: 0.25}  # of a corridor's width


def _candidates(outline: Outline, width: int, height: int, display: Display) -> Iterator[Scale]:
    for wall in _WALL_CHOICES[outline.walls]:
        down, across = Scale.of(outline, 1, 1, wall)
        tallest, widest = _largest_room(down, height), _largest_room(across, width)
        square = min(tallest, widest)
        if square < max(wall, 1):
            continue
        acrosses = [replace(across, room=room) for room in _rooms_near(square, widest, wall)]
        for room in _rooms_near(square, tallest, wall):
            down = _for_text_rows(replace(down, room=room, phase=0), display)
            if down.extent + down.phase > height:
                down = replace(down, phase=0)
            yield from (Scale(down, across) for across in acrosses if _is_near_square(down, across))


def _is_near_square(down: Axis, across: Axis) -> bool:
    """Within 2:3, in whole numbers, which are far quicker than fractions."""
    height = down.period.numerator * across.period.denominator
    width = across.period.numerator * down.period.denominator
    return 2 * width <= 3 * height and 2 * height <= 3 * width


def _largest_room(axis: Axis, pixels: int) -> Fraction:
    if axis.alternates:
        return Fraction(pixels - axis.wall, axis.tracks // 2) - axis.wall
    if axis.wall:
        return Fraction(pixels - 2 * axis.wall, axis.tracks - 2)
    return Fraction(pixels, axis.tracks)


def _rooms_near(square: Fraction, largest: Fraction, wall: int) -> list[Fraction]:
    """Corridor sizes to try along one axis, where `square` is the largest that fits both."""
    wholes = range(max(floor(square) - 2, wall, 1), min(ceil(square) + 1, floor(largest)) + 1)
    near = {square, *map(Fraction, wholes)}
    if largest < 1.25 * square:
        near.add(largest)
    return sorted(near, key=float)


def _appeal(scale: Scale) -> float:
    """Larger is better, less penalties for cells that are oblong, uneven or cannot centre a glyph."""
    down, across = scale
    # Fractions would make this most of the cost of fitting.
    height, width, period_down, period_across = map(
        float, (down.room, across.room, down.period, across.period)
    )
    stretch = abs(log(period_down / period_across))
    appeal = log(period_down * period_across) - 1.3 * stretch - 1.5 * stretch**2
    for room in height, width:
        if room % 1:
            appeal -= 0.3 + 0.5 / room
    if height >= 2:
        if period_down % 2 and height >= 4:  # glyphs would be high and low in turn
            appeal -= 0.7
        elif period_down % 2 or height % 2:
            appeal -= 0.3
        elif (down.wall + height // 2 + down.phase) % 2 == 0:  # every glyph is a whole pixel off
            appeal -= 0.6
        if width % 2 != 1:
            appeal -= 0.45 if width > 2 else 0.1
    if down.walls is not Walls.NONE:
        share = (down.wall or height) / height
        appeal -= (0.6 if down.walls is Walls.THIN else 0.2) * log(share / _BEST_WALL_SHARE[down.walls]) ** 2
    return appeal
