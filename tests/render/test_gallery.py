from io import BytesIO
from itertools import islice, pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mazescope import MazeError, Route, load, solutions
from mazescope.generators import Plan
from mazescope.maze.edits import blank
from mazescope.render.cell_styles import Ink
from mazescope.render.pictures import gallery_picture
from mazescope.render.thumbnails import gallery_layout, thumbnail
from tests.render.views import inks_shown, text_of


def captioned(name):
    return [(f"#{number} <b>", route) for number, route in solutions(load(name)).numbered()]


@pytest.mark.parametrize("colour", [True, False])
def test_the_six_routes_of_the_first_maze_fit_a_small_terminal_and_all_look_different(colour):
    layout = gallery_layout(maze := load("six-ways"), 78, 15, 6)
    pictures = [thumbnail(route, layout, colour=colour) for route in solutions(maze)]
    assert layout.per_page == 6
    assert len({(picture.codes.tobytes(), inks_shown(picture).tobytes()) for picture in pictures}) == 6


@settings(max_examples=60)
@given(
    st.integers(3, 90),
    st.integers(3, 90),
    st.booleans(),
    st.integers(1, 200),
    st.integers(2, 50),
    st.integers(0, 50),
)
def test_a_page_fits_its_pane_and_a_click_finds_each_picture(height, width, thin, columns, rows, count):
    layout = gallery_layout(maze := blank(height, width, thin), columns, rows, count)
    for index in range(layout.per_page):
        top, left = layout.origin(index)
        caption, right = top + layout.rows, left + layout.columns - 1
        assert caption < rows and right < columns
        assert layout.index_at(top, left) == layout.index_at(caption, right) == index
    assert layout.index_at(layout.down * (layout.rows + 1), 0) is None
    assert thumbnail(Route(maze, [maze.grid.start]), layout).codes.shape == (layout.rows, layout.columns)


def test_reduced_pictures_show_the_route_and_where_it_changed():
    maze = Plan(60, 60, loops=200, seed=1).maze()
    layout = gallery_layout(maze, 78, 15, 10**30)
    assert layout.per_page >= 2 and layout.columns < maze.columns
    for previous, route in pairwise(islice(solutions(maze), 4)):
        picture = thumbnail(route, layout, previous)
        assert {Ink.SOLUTION, Ink.CHANGED} <= set(inks_shown(picture).ravel())
        assert {"S", "E"} <= set("".join(text_of(picture)))


def test_an_svg_gallery_has_each_route_and_its_caption_in_a_place_of_its_own():
    routes = captioned("six-ways")
    groups = ElementTree.fromstring(gallery_picture(routes, "svg")).findall("{*}g")
    assert len({group.get("transform") for group in groups}) == 6
    for group, (caption, route) in zip(groups, routes, strict=True):
        assert len(group.find("{*}polyline").get("points").split()) == len(route.path)
        assert group.findall("{*}text")[-1].text == caption


def test_a_png_gallery_has_longer_bands_for_longer_routes():
    routes = captioned("six-ways")[:4]
    pixels = np.array(Image.open(BytesIO(gallery_picture(routes, "png", across=4))))
    painted = [np.count_nonzero(part == Ink.SOLUTION) for part in np.array_split(pixels, 4, axis=1)]
    assert [route.moves for _, route in routes] == [10, 14, 10, 22]
    assert 0 < max(painted[0], painted[2]) < painted[1] < painted[3]


def test_a_gallery_cannot_be_a_gif_or_empty():
    with pytest.raises(MazeError, match=r"a \.png or an \.svg"):
        gallery_picture(captioned("six-ways"), "gif")
    with pytest.raises(MazeError, match="no route"):
        gallery_picture([], "png")
