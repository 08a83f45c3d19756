"""Fitting, zooming and hit-testing."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope import load
from mazescope.bundled import example_mazes
from mazescope.generators import Plan
from mazescope.maze import NOWHERE
from mazescope.maze.edits import painted
from mazescope.maze.tiles import WALL
from mazescope.render.minimap import Minimap
from mazescope.render.scale import Display, Outline, Walls, fitted
from mazescope.render.viewpoint import Viewpoint, columns_wanted
from tests.render.views import PANES, opened
from tests.support import mazes

DISPLAYS = st.builds(Display, st.booleans(), st.booleans())


@pytest.mark.parametrize(("columns", "rows"), PANES)
@pytest.mark.parametrize("name", example_mazes())
def test_every_example_spans_its_pane_and_a_pane_of_the_columns_that_it_wants(name, columns, rows):
    maze = load(name)
    wanted, in_full_pane = columns_wanted(maze, columns, rows), opened(maze, columns, rows)
    assert opened(maze, wanted, rows).zoom == in_full_pane.zoom and wanted <= 1.2 * in_full_pane.extent[1]
    for width in columns, wanted:
        camera = opened(maze, width, rows)
        assert camera.shows_all or (name, columns) == ("galaxy", 46)
        assert camera.extent[0] >= 0.85 * 2 * rows or camera.extent[1] >= 0.85 * width


def test_galaxy_grows_with_the_terminal():
    for smaller, larger in pairwise(opened(load("galaxy"), *pane).extent for pane in PANES):
        assert larger[0] > 1.3 * smaller[0] and larger[1] > 1.3 * smaller[1]


@settings(max_examples=400)
@given(
    st.integers(1, 40),
    st.integers(1, 90),
    st.sampled_from(Walls),
    st.integers(8, 220),
    st.integers(4, 60),
    DISPLAYS,
)
def test_any_maze_fits_and_spans_any_pane(rooms_down, rooms_across, walls, width, rows, display):
    scale = fitted(Outline(2 * rooms_down + 1, 2 * rooms_across + 1, walls), width, 2 * rows, display)
    down, across = scale
    assert down.extent + down.phase <= 2 * rows and across.extent <= width
    assert down.extent >= 0.85 * 2 * rows or across.extent >= 0.85 * width
    assert 2 / 3 <= down.period / across.period <= 3 / 2
    for axis in scale:
        assert scale.is_overview or np.diff(axis.edges).min() >= 1


@pytest.mark.parametrize(("columns", "rows"), [*PANES, (46, 17), (76, 29), (150, 43)])
def test_the_glyphs_of_the_first_maze_are_exactly_centred(columns, rows):
    camera = opened(maze := load("six-ways"), columns, rows)
    for cell in (cell for cell, tile in enumerate(maze.tiles) if tile != WALL):
        (top, left), (height, width) = camera.corner(*maze.position(cell)), camera.size(*maze.position(cell))
        row, column = camera.character_of(cell)
        assert (2 * row + 1, column + 0.5) == (top + height / 2, left + width / 2)


@given(mazes(6, 7), st.integers(15, 60), st.integers(7, 20), st.integers(0, 3), st.integers(0, 50))
def test_each_pixel_of_a_cell_in_view_hits_that_cell(maze, columns, rows, zooms, pan):
    camera = opened(maze, columns, rows)
    for _ in range(zooms):
        camera = camera.reshaped(camera.width, camera.height, camera.next_zoom(True)).moved(pan, pan)
    for row in camera.window[0]:
        for column in camera.window[1]:
            (y, x), (height, width) = camera.corner(row, column), camera.size(row, column)
            assert (
                camera.cell_at(y, x)
                == camera.cell_at(y + height - 1, x + width - 1)
                == maze.cell((row, column))
            )
    assert camera.cell_at(-camera.top - 1, 0) == NOWHERE


def test_a_click_on_a_character_that_is_half_wall_hits_the_open_cell():
    camera = opened(maze := load("galaxy"), 46, 15)
    assert camera.cell_at(0, 1) == maze.cell((0, 1))
    assert camera.cell_under(0, 1) == maze.cell((1, 1))


def test_zooming_goes_from_the_fitted_overview_to_large_cells_and_back():
    maze = Plan(300, 300, "eller").maze()
    cameras = [opened(maze, 76, 27)]
    while (zoom := cameras[-1].next_zoom(closer=True)) != cameras[-1].zoom:
        cameras.append(cameras[-1].reshaped(76, 54, zoom).centred_on(maze.cell((301, 301))))
    assert cameras[0].is_overview and cameras[0].shows_all and cameras[-1].side >= 14
    for farther, closer in pairwise(cameras):
        assert closer.next_zoom(closer=False) == farther.zoom and closer.sees(maze.cell((301, 301)))
    minimap = Minimap.for_view(cameras[-1], 0)
    assert maze.position(minimap.cell_at(1 + minimap.whole.height // 2, minimap.left + 1))[0] in range(
        250, 350
    )


def test_a_view_that_was_fitted_by_hand_stays_fitted_when_resized():
    viewpoint = Viewpoint(maze := load("galaxy"), needs_glyphs=False, has_half_blocks=True)
    viewpoint.fit(maze, 46, 30)
    viewpoint.zoom(viewpoint.camera.fitting_zoom())
    viewpoint.fit(maze, 30, 20)
    assert viewpoint.camera.shows_all


def test_with_even_cells_an_edit_does_not_change_the_scale():
    viewpoint = Viewpoint(maze := load("sealed"), needs_glyphs=False, has_half_blocks=True)
    viewpoint.fit(maze, 76, 54, even_cells=True)
    before = viewpoint.camera.zoom
    viewpoint.fit(painted(maze, [(0, 0), (2, 2)], "."), 76, 54, even_cells=True)
    assert viewpoint.camera.zoom == before
