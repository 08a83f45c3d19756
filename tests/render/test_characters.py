from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazescope import solve
from mazescope.generators import Plan
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import WALL
from mazescope.render.camera import Camera
from mazescope.render.cell_styles import CELL_STYLES, Ink
from mazescope.render.characters import Characters
from mazescope.render.minimap import Minimap
from mazescope.render.palette import Palette
from mazescope.render.raster import Raster
from mazescope.render.scene import Line, Scene
from tests.playback.moments import timeline_of
from tests.support import maze_of, mazes

ZOOMS = st.sampled_from([Fraction(1, 3), Fraction(1, 2), *map(Fraction, range(1, 8))])


def whole(maze, zoom):
    camera = Camera(maze, 0, 0, Fraction(zoom))
    return replace(camera, height=camera.extent[0] + camera.extent[0] % 2, width=camera.extent[1])


def midway(maze):
    timeline = timeline_of("bidirectional", maze)
    timeline.advance(timeline.last * 2 // 3)
    return Scene(maze).with_search(timeline)


def text_of(characters):
    return ["".join(map(chr, row)) for row in characters.codes.tolist()]


@given(
    mazes(6, 7),
    ZOOMS,
    st.integers(0, 40),
    st.integers(0, 40),
    st.integers(1, 9),
    st.integers(1, 12),
    st.booleans(),
)
def test_any_view_is_a_window_on_the_whole_picture(maze, zoom, top, left, rows, width, colour):
    scene, everything = midway(maze), whole(maze, zoom)
    view = Camera(maze, width, 2 * rows, zoom).moved(top, left)
    padded = np.pad(Raster(scene, everything).pixels(), 20)
    expected = padded[20 + view.top :, 20 + view.left :][: view.height, : view.width]
    seen = Raster(scene, view).pixels()
    assert ((seen == Ink.WALL) == (expected == Ink.WALL)).all()
    assert view.zoom == 1 or view.border or (seen == expected).all()
    assert Characters(replace(scene, cursor=0), view, colour, Minimap.for_view(view, 0)).codes.shape == (
        rows,
        width,
    )


@given(mazes(5, 5, diagonals=False))
def test_thin_walls_stand_where_the_block_grid_has_them(maze):
    if maze.walls is not None and WALL not in maze.tiles:
        walls = np.frombuffer(as_blocks(maze).tiles, np.uint8).reshape(2 * maze.rows + 1, -1) == WALL
        drawn = Raster(Scene(maze), whole(maze, 2)).lattice() == Ink.WALL
        assert (drawn[1::2] == walls[1::2]).all() and (drawn[:, 1::2] == walls[:, 1::2]).all()


@given(mazes(6, 7, thin=False), st.sampled_from([1, 2, 3]))
def test_the_characters_show_the_pixels(maze, zoom):
    scene, camera = midway(maze), whole(maze, zoom)
    characters, pixels = Characters(scene, camera), Raster(scene, camera).pixels(ribbons=zoom > 2)
    for half, glyphs in (pixels[::2], "▀█"), (pixels[1::2], "▄█"):
        shown = np.where(np.isin(characters.codes, [*map(ord, glyphs)]), characters.fronts, characters.backs)
        blocks = np.isin(characters.codes, [*map(ord, " ▀▄█")])
        assert (shown == half)[blocks].all()


def test_without_colour_a_route_is_a_line_between_its_ends():
    maze = maze_of("S.#", "#.7", "##E")
    scene = Scene(maze, lines=[Line.along(solve(maze).path, maze, Ink.SOLUTION)])
    assert text_of(Characters(scene, whole(maze, 2), colour=False)) == ["S═╗ ██", "██╚═7 ", "████E "]


@pytest.mark.parametrize("shrink", [2, 5, 16])
def test_a_route_one_cell_wide_shows_unbroken_in_an_overview(shrink):
    maze = Plan(60, 60, "kruskal", seed=2).maze()
    route = solve(maze)
    scene = Scene(maze, lines=[Line.along(route.path, maze, Ink.SOLUTION)])
    pixels = Raster(scene, whole(maze, Fraction(1, shrink))).pixels()
    assert {*map(tuple, np.argwhere(pixels >= Ink.SOLUTION))} == {
        (r // shrink, c // shrink) for r, c in route.cells
    }


@pytest.mark.parametrize(
    "palette", [Palette(), Palette(dark=False), Palette(sixteen=True), Palette(False, True, True)]
)
def test_the_states_of_a_search_differ_in_colour_and_in_glyph(palette):
    states = "WALL FLOOR START GOAL LETTER FRONTIER VISITED CURRENT PATH BACKTRACKED SOLUTION".split()  # noqa: SIM905
    inks = [Ink[name] for name in states]
    assert (
        len({palette.of(ink) for ink in inks}) == len({CELL_STYLES[ink].glyph for ink in inks}) == len(inks)
    )
