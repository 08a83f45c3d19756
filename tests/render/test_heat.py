from colorsys import rgb_to_hsv

import numpy as np
import pytest
from PIL import Image

from mazescope import load, solutions
from mazescope.maze.tiles import WALL
from mazescope.render.cell_styles import HEAT, Ink
from mazescope.render.characters import Characters
from mazescope.render.heat import heat_inks
from mazescope.render.layers.raster import Raster
from mazescope.render.palette import Palette, rgb
from mazescope.render.scene import Line, Scene
from tests.render.views import PANES, inks_shown, opened, text_of, whole
from tests.support import maze_of, run


def heat_scene(maze, **more):
    return Scene(maze, heat=solutions(maze).traffic(), **more)


def test_the_scale_is_even_and_never_rounds_to_none_or_all():
    shares = np.array([0, 1e-300, 0.19, 0.2, 0.5, 0.6, 0.8, 1 - 1e-12, 1])
    levels = [HEAT[level] for level in (0, 0, 1, 2, 3, 4, 4)]
    assert heat_inks(shares).tolist() == [Ink.UNUSED, *levels, Ink.NEEDED]


def test_a_line_is_thicker_where_more_routes_go_and_leaves_walls_and_a_margin():
    maze = load("six-ways")
    pixels = Raster(heat_scene(maze), whole(maze, 10)).pixels()

    def across(row, column):
        """The ink and the thickness of the line that leaves the cell to its right."""
        cut = pixels[10 * row : 10 * row + 10, 10 * column + 9]
        return cut.max(), np.count_nonzero(cut != Ink.UNUSED)

    assert [across(*cell) for cell in [(2, 5), (6, 3), (1, 4)]] == [(HEAT[1], 2), (HEAT[2], 4), (HEAT[3], 5)]
    walls = np.frombuffer(maze.tiles, np.uint8).reshape(maze.shape) == WALL
    assert np.array_equal(pixels == Ink.WALL, np.kron(walls, np.ones((10, 10), bool)))


def test_no_line_joins_two_busy_cells_between_which_no_route_goes():
    maze = maze_of("Svv", ">.E")  # 0,1 leads down only, so nothing enters 0,2
    pixels = Raster(heat_scene(maze), whole(maze, 10)).pixels()
    assert pixels[5, 12] in HEAT and pixels[5, 20] == Ink.UNUSED


@pytest.mark.parametrize("pane", PANES)
def test_the_chosen_route_covers_no_cell_that_every_route_passes(pane):
    maze = load("rooms")
    camera, route = opened(maze, *pane), Line.along(solutions(maze)[0].path, maze, Ink.SOLUTION)
    bare, chosen = (inks_shown(Characters(heat_scene(maze, lines=lines), camera)) for lines in ([], [route]))
    assert (chosen == Ink.SOLUTION).any() and (bare == Ink.NEEDED).any()
    assert (chosen[bare == Ink.NEEDED] == Ink.NEEDED).all()


def test_without_colour_the_cells_have_glyphs_which_the_chosen_route_leaves_on_the_common_ones():
    maze = load("six-ways")
    scene = heat_scene(maze, lines=[Line.along(solutions(maze)[0].path, maze, Ink.SOLUTION)])
    text = "".join(text_of(Characters(scene, opened(maze, 46, 15, colour=False), colour=False)))
    assert text.count("◆") == 2 and "+" in text and "o" in text


@pytest.mark.parametrize("palette", [Palette(), Palette(dark=False)])
def test_no_heat_colour_has_the_hue_of_the_goal_or_the_walls(palette):
    goal, wall, *hues = (360 * rgb_to_hsv(*rgb(palette.of(ink)))[0] for ink in (Ink.GOAL, Ink.WALL, *HEAT))
    assert all(45 < (hue - other) % 360 < 315 for hue in hues for other in (goal, wall))


def test_a_picture_has_the_lines_and_a_key_with_figures(tmp_path):
    for name in "heat.svg", "heat.png":
        run("draw", "six-ways", tmp_path / name, "--heat")
    svg = (tmp_path / "heat.svg").read_text()
    assert all(f">{label}</text>" in svg for label in ("0-20%", "80-100%", "every route"))
    assert all(f'stroke="{Palette(dark=False).of(ink)}"' in svg for ink in HEAT[1:])
    pixels = np.asarray(Image.open(tmp_path / "heat.png"))
    assert {*HEAT[1:4], Ink.NEEDED} <= set(np.unique(pixels[: pixels.shape[1] * 9 // 10]))
