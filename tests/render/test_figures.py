"""A search's figures, the rulers, and the colours of a terminal that has 256."""

import re
from dataclasses import replace

import numpy as np
import pytest
from rich.color import Color, ColorSystem

from mazescope import load
from mazescope.bundled import example_mazes
from mazescope.maze import NOWHERE
from mazescope.playback.figures import CellFigures, figures_in
from mazescope.render.cell_styles import ON_TERRAIN, TERRAIN, Ink
from mazescope.render.characters import Characters
from mazescope.render.layers.cells import cell_inks
from mazescope.render.layers.figures import has_room_for_figures, placed_figures
from mazescope.render.palette import Palette
from mazescope.render.rulers import add_rulers, ruler_room
from mazescope.render.scene import Scene
from tests.playback.moments import timeline_of
from tests.render.views import inks_shown, opened, text_of, whole
from tests.support import maze_of
from tests.tui.test_layout import SIZES, state_at


def searched(maze, algorithm, camera, steps=10**6):
    timeline = timeline_of(algorithm, maze)
    timeline.advance(steps)
    return Scene(maze, figures=figures_in(timeline, camera.window)).with_search(timeline)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", example_mazes())
def test_no_figure_paints_outside_its_cell_or_changes_a_colour(name, size):
    camera = state_at(name, size).view.viewpoint.camera
    while not has_room_for_figures(camera):
        camera = camera.reshaped(camera.width, camera.height, camera.next_zoom(closer=True))
    for algorithm in "bfs", "astar":
        scene = searched(camera.maze, algorithm, camera)
        unwritten = Characters(replace(scene, figures={0: CellFigures((10.0**99,), "")}), camera)
        assert (inks_shown(Characters(scene, camera)) == inks_shown(unwritten)).all()
        for cell, figures in scene.figures.items():
            alone = replace(scene, figures={cell: figures})
            for y, x, text, _ in placed_figures(alone, camera, np.zeros(unwritten.codes.shape, np.uint8)):
                corners = {
                    camera.cell_at(2 * y + half, x + at) for half in (0, 1) for at in (0, len(text) - 1)
                }
                assert corners == {cell}


def test_a_route_under_figures_has_straight_edges():
    maze = maze_of("S.........E")
    camera = whole(maze, 5)
    is_route = inks_shown(Characters(searched(maze, "bfs", camera), camera)) == Ink.PATH
    assert len({tuple(column) for column in is_route.T if column.any()}) == 1


def test_a_large_cell_shows_the_sum_and_the_parent_and_the_current_cell_its_figures():
    maze = maze_of("S..", "...", "..E")
    camera = whole(maze, 6)
    rows = text_of(Characters(searched(maze, "astar", camera, steps=3), camera))
    assert [row[6:12].strip() for row in rows[:3]] == ["1+3", "4", "←"] and "@" not in "".join(rows)


def test_visited_terrain_keeps_its_shade():
    maze = maze_of("S2468.E")
    inks = cell_inks(searched(maze, "bfs", whole(maze, 1)), np.s_[:, :])[0]
    assert inks[1:6].tolist() == [*(ON_TERRAIN[Ink.VISITED] + at for at in range(len(TERRAIN))), Ink.VISITED]


@pytest.mark.parametrize("focus", [NOWHERE, 19 * 49 + 23])
@pytest.mark.parametrize(("columns", "rows"), [(46, 15), (150, 41)])
def test_each_number_of_a_ruler_is_in_line_with_its_cells(columns, rows, focus):
    camera = opened(load("galaxy"), columns, rows).centred_on(19 * 49 + 23)
    characters, (left, top) = Characters(Scene(camera.maze), camera), ruler_room(camera.maze)
    add_rulers(characters, camera, focus)
    found = [(y, match) for y, row in enumerate(text_of(characters)) for match in re.finditer(r"\d+", row)]
    across = {int(match[0]): (match.start() + match.end() - 1) // 2 for y, match in found if y == found[0][0]}
    down = {int(match[0]): y for y, match in found if y != found[0][0]}
    assert len(across) > 3 and len(down) > 3 and (focus == NOWHERE or (19 in down and 23 in across))
    assert all(camera.character_of(column)[1] + left == x for column, x in across.items())
    assert all(camera.character_of(49 * row)[0] + top == y for row, y in down.items())


@pytest.mark.parametrize("dark", [True, False])
def test_at_256_colours_every_state_differs_from_every_other(dark):
    palette = Palette(dark, indexed=True)
    numbers = {Color.parse(palette.of(ink)).downgrade(ColorSystem.EIGHT_BIT).number for ink in Ink}
    assert len(numbers) == len(Ink)
