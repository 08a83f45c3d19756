"""What a view shows of walls, routes, marks and labels."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from mazescope import load, solutions, solve
from mazescope.generators import Plan
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import WALL
from mazescope.render.cell_styles import CELL_STYLES, FAINT, LINES, Ink
from mazescope.render.characters import Characters
from mazescope.render.layers.bands import bands
from mazescope.render.layers.raster import Raster
from mazescope.render.legend import legend_sample
from mazescope.render.minimap import Minimap
from mazescope.render.palette import Palette
from mazescope.render.scene import Line, Scene, compared, with_change_lit
from tests.render.views import PANES, QUADRANTS, inks_shown, midway, opened, text_of, whole
from tests.support import maze_of, mazes

ROOMS = st.sampled_from([Fraction(1, 3), Fraction(4, 5), Fraction(3, 2), Fraction(9, 4), *range(1, 8)])
every_pane = pytest.mark.parametrize(("columns", "rows"), PANES)
some_examples = pytest.mark.parametrize("name", ["six-ways", "rooms", "galaxy", "one-way", "dungeon"])


def solved(maze, ink=Ink.SOLUTION):
    return Scene(maze, lines=[Line.along(solve(maze).path, maze, ink)])


def fitted_view(maze, columns, rows, colour=True):
    camera = opened(maze, columns, rows, colour)
    return camera.reshaped(camera.width, camera.height, camera.fitting_zoom())


def moves_of(line):
    return {frozenset(move) for move in zip(line.sources.tolist(), line.targets.tolist(), strict=True)}


@given(mazes(6, 7), ROOMS, st.integers(0, 40), st.integers(0, 40), st.integers(1, 9), st.integers(1, 12))
def test_any_view_is_a_window_on_the_whole_picture(maze, room, top, left, rows, width):
    scene, everything = midway(maze), whole(maze, room)
    view = replace(everything, width=width, height=2 * rows).moved(top, left)
    window = np.s_[20 + view.top : 20 + view.top + view.height, 20 + view.left : 20 + view.left + width]
    assert (Raster(scene, view).pixels() == np.pad(Raster(scene, everything).pixels(), 20)[window]).all()
    if not view.is_overview:
        lined = np.pad(bands(scene.lines, everything, 1), 20)[window] != 0
        assert ((bands(scene.lines, view, 1) != 0) == lined).all()


@given(mazes(6, 7), st.integers(1, 60), st.integers(1, 20), st.booleans(), st.booleans(), st.integers(0, 4))
def test_a_scene_with_everything_in_it_is_drawn_at_any_size(maze, columns, rows, colour, half_blocks, zooms):
    mask = bytes(cell % 3 > 0 for cell in range(len(maze.tiles)))
    labels = dict.fromkeys(range(0, len(maze.tiles), 2), "2.4e37\ng 4\n\x1b")
    scene = midway(maze, tinted=mask, seen=mask, labels=labels, walker=maze.grid.start, cursor=0)
    camera = opened(maze, columns, rows, colour, half_blocks)
    for _ in range(zooms):
        camera = camera.reshaped(camera.width, camera.height, camera.next_zoom(closer=zooms > 1))
    characters = Characters(scene, camera, colour, Minimap.for_view(camera, 0))
    assert characters.codes.shape == characters.fronts.shape == characters.backs.shape == (rows, columns)
    assert "".join(text_of(characters)).isprintable()


@given(mazes(5, 5, diagonals=False))
def test_thin_walls_stand_where_the_block_grid_has_them(maze):
    if maze.walls is not None and WALL not in maze.tiles:
        walls = np.frombuffer(as_blocks(maze).tiles, np.uint8).reshape(2 * maze.rows + 1, -1) == WALL
        drawn = Raster(Scene(maze), whole(maze, 1)).tracks() == Ink.WALL
        assert (drawn[1::2] == walls[1::2]).all() and (drawn[:, 1::2] == walls[:, 1::2]).all()


@given(mazes(6, 7), st.sampled_from([1, 2, 3]))
def test_the_characters_show_the_pixels_and_the_bands(maze, room):
    scene, camera = midway(maze), whole(maze, room)
    characters, ground = Characters(scene, camera), Raster(scene, camera).pixels()
    band = bands(scene.lines, camera, 1)
    expected = np.where((band != 0) & (ground < Ink.LETTER), band, ground)
    plain = np.isin(characters.codes, [*map(ord, " ▀▄█")]) & (characters.backs < Ink.LETTER)
    assert (inks_shown(characters)[:, ::2] == expected)[plain.repeat(2, axis=0)].all()


@every_pane
@some_examples
def test_at_every_size_a_route_is_one_unbroken_band_from_s_to_e(name, columns, rows):
    maze = load(name)
    characters = Characters(solved(maze), fitted_view(maze, columns, rows))
    text, inks = "".join(text_of(characters)), inks_shown(characters)
    assert set(text) <= set(QUADRANTS + "SEL↑↓←→") and text.count("S") == text.count("E") == 1
    on_route = np.isin(inks, [Ink.SOLUTION, Ink.START, Ink.GOAL, Ink.LETTER])
    image = Image.fromarray(on_route.view(np.uint8)).copy()
    ImageDraw.floodfill(image, tuple(np.argwhere(inks == Ink.START)[0, ::-1].tolist()), 2)
    assert (np.array(image)[(inks == Ink.SOLUTION) | (inks == Ink.GOAL)] == 2).all()


@every_pane
@some_examples
def test_a_route_hides_no_wall(name, columns, rows):
    camera = opened(maze := load(name), columns, rows)
    bare, with_route = (inks_shown(Characters(scene, camera)) for scene in (Scene(maze), solved(maze)))
    assert ((bare == Ink.WALL) == (with_route == Ink.WALL)).all()


def test_without_colour_a_route_is_a_line_between_its_ends():
    maze = maze_of("S.#", "#.7", "##E")
    assert text_of(Characters(solved(maze), whole(maze, 2), colour=False)) == ["S═╗ ██", "██╚═7 ", "████E "]


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize("columns", [8, 25, 46])
def test_s_and_e_show_at_the_smallest_scales_even_under_the_current_cell(colour, columns):
    scene = solved(maze := load("galaxy"))
    scene.spots[Ink.CURRENT] = [maze.grid.start]
    text = "".join(text_of(Characters(scene, fitted_view(maze, columns, 20, colour), colour)))
    assert text.count("S") == text.count("E") == 1


def test_s_and_e_both_show_when_they_share_a_character():
    maze = maze_of("S..", "E..")
    assert text_of(Characters(Scene(maze), whole(maze, 1))) == ["SE "]


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize("ink", LINES)
def test_the_legend_shows_a_line_as_the_maze_does(ink, colour):
    maze, sample = maze_of("S.....E"), legend_sample(ink, colour)
    characters = Characters(solved(maze, ink), whole(maze, 6), colour)
    if colour:
        assert {sample.front, sample.back} - {Ink.OUTSIDE} <= {*characters.fronts[1], *characters.backs[1]}
        assert set(sample.text) - set(QUADRANTS) == set(text_of(characters)[1]) - set(QUADRANTS + "SE")
    else:
        assert sample.text in text_of(characters)[1]


@pytest.mark.parametrize("shrink", [2, 5, 16])
def test_a_route_one_cell_wide_shows_unbroken_in_an_overview(shrink):
    maze = Plan(60, 60, "kruskal", seed=2).maze()
    pixels = bands(solved(maze).lines, whole(maze, Fraction(1, shrink)), 1)
    assert {*map(tuple, np.argwhere(pixels))} == {(r // shrink, c // shrink) for r, c in solve(maze).cells}


def test_a_very_long_route_is_thinned_in_an_overview_but_keeps_its_shape(monkeypatch):
    maze = Plan(60, 60, seed=2).maze()
    camera = whole(maze, Fraction(1, 8))
    exact = bands(solved(maze).lines, camera, 1) != 0
    monkeypatch.setattr("mazescope.render.layers.bands._MOST_MOVES_DRAWN_SINGLY", 0)
    thinned = bands(solved(maze).lines, camera, 1) != 0
    assert (thinned <= exact).all() and thinned.sum() > 0.9 * exact.sum()


def test_two_routes_are_split_into_shared_and_own_moves():
    routes = solutions(maze := load("rooms"))
    ours, theirs = (moves_of(Line.along(routes[n].path, maze, Ink.PATH)) for n in (3, 100))
    lines = {line.ink: moves_of(line) for line in compared(routes[3].path, routes[100].path, maze)}
    assert lines == {Ink.SHARED: ours & theirs, Ink.SOLUTION: ours - theirs, Ink.PINNED: theirs - ours}
    lit = {line.ink: moves_of(line) for line in with_change_lit(routes[3], routes[100])}
    assert lit == {Ink.SOLUTION: ours, Ink.CHANGED: ours - theirs}
    assert [line.ink for line in with_change_lit(routes[3], None)] == [Ink.SOLUTION]


def test_a_dimmed_search_is_faint_and_has_no_path_of_its_own():
    maze = load("trap")
    bright, dimmed = midway(maze), midway(maze, dimmed=True)
    bright.spots = {}
    expected = [FAINT.get(ink, ink) for ink in Raster(bright, whole(maze, 1)).cells.ravel()]
    assert Raster(dimmed, whole(maze, 1)).cells.ravel().tolist() == expected
    assert Ink.FAINT_VISITED in expected and bright.lines and not dimmed.lines


def test_tinted_cells_and_fog_which_hides_all_but_the_ends():
    maze = maze_of("S..#L5E")
    scene = Scene(maze, tinted=bytes([1, 1, 0, 0, 1, 1, 1]), seen=np.arange(7) < 3)
    assert Raster(scene, whole(maze, 1)).cells.tolist() == [
        [Ink.START, Ink.TINTED, Ink.FLOOR, *[Ink.FOG] * 3, Ink.GOAL]
    ]
    assert text_of(Characters(scene, whole(maze, 2), colour=False)) == ["S :   ░░░░░░E "]


def test_a_thin_wall_shows_only_beside_a_room_that_was_seen():
    maze = maze_of("S..E", walls=bytes([1, 1, 1, 1]))
    tracks = Raster(Scene(maze, seen=bytes([1, 0, 0, 0])), whole(maze, 1)).tracks()
    assert tracks[1, ::2].tolist() == [Ink.WALL, Ink.WALL, Ink.FOG, Ink.FOG, Ink.FOG]


@pytest.mark.parametrize("room", [Fraction(1, 2), 1, 2, 3, 4, 9])
@pytest.mark.parametrize("row", [12, 13])
def test_labels_round_the_walker_are_whole_and_each_on_its_own_side(room, row):
    maze = maze_of("S" + "." * 49, *["." * 50] * 23, "." * 49 + "E")
    walker = maze.cell((row, 25))
    labels = {walker - 50: "180", walker + 50: "2.4e37", walker - 1: "1,204", walker + 1: "77"}
    lines = text_of(Characters(Scene(maze, walker=walker, labels=labels), whole(maze, room)))
    [marker], [up], [down], [left], [right] = (
        [(y, line.index(text)) for y, line in enumerate(lines) if text in line]
        for text in ("◉", *labels.values())
    )
    assert up[0] < marker[0] == left[0] == right[0] < down[0]
    assert left[1] + len("1,204") < marker[1] < right[1] - 1


def test_among_many_labels_those_without_room_are_left_out():
    maze = maze_of("S" + "." * 18 + "E")
    [line] = text_of(Characters(Scene(maze, labels=dict.fromkeys(range(20), "123")), whole(maze, 2)))
    assert set(line.split()) == {"S", "123", "E"}


@pytest.mark.parametrize(
    "palette", [Palette(), Palette(dark=False), Palette(sixteen=True), Palette(False, True, True)]
)
@pytest.mark.parametrize(
    "states",
    [
        "WALL FLOOR START GOAL LETTER FRONTIER VISITED CURRENT PATH BACKTRACKED SOLUTION",
        "WALL FLOOR START GOAL SOLUTION CHANGED PINNED BRANCH TINTED",
        "WALL FLOOR START GOAL PATH WALKER HINT FOG",
    ],
)
def test_states_that_are_shown_together_differ_in_colour_and_in_glyph(palette, states):
    inks = [Ink[name] for name in states.split()]
    assert len({palette.of(ink) for ink in inks}) == len(inks)
    assert len({CELL_STYLES[ink].glyph for ink in inks}) == len(inks)
