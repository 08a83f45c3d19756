"""Screenshots and scans, and what a picture shows besides its walls."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from mazescope import load, solve
from tests.formats.image.test_picture import BLOCKS, LATTICE, ROOMS, coloured, maze_in
from tests.formats.samples import advised, carved, file_of, painted, refusal
from tests.support import maze_of, run


def screenshot(maze, desk):
    window = Image.new("RGB", (700, 420), desk)
    draw = ImageDraw.Draw(window)
    draw.rectangle((0, 0, 699, 27), "#202a44")
    draw.text((12, 8), "Maze solver", "white")
    for top in range(50, 380, 45):
        draw.rectangle((560, top, 680, top + 30), "#ddd", "black")
        draw.text((570, top + 9), "Solve it now", "black")
    window.paste(maze, (60, 70))
    return window


@pytest.mark.parametrize("desk", ["white", "#7d62a0", "#eee"])
def test_the_maze_is_found_in_a_screenshot(desk):
    assert maze_in(screenshot(painted(LATTICE, 2, 26, margin=12), desk)) == ROOMS
    assert maze_in(screenshot(painted(LATTICE, 14, 14), desk)) == BLOCKS


@pytest.mark.parametrize("tilt", [-3.1, 0.7])
def test_a_scan_may_be_tilted_unevenly_lit_and_noisy(tilt):
    page = painted(LATTICE, 4, 36, margin=60, mode="L").rotate(tilt, Image.Resampling.BICUBIC, fillcolor=255)
    light = np.linspace(0.95, 0.55, page.width)
    noise = np.random.default_rng(0).normal(20, 5, page.size[::-1])
    scan = np.asarray(page.filter(ImageFilter.GaussianBlur(0.8))) * light * 0.9 + noise
    assert maze_in(Image.fromarray(scan.clip(0, 255).astype(np.uint8)), "JPEG") == ROOMS


def test_coloured_lines_along_the_walls_do_not_erase_them():
    image = painted(LATTICE, 8, 52, margin=20)
    for offset in range(84, 700, 60):
        ImageDraw.Draw(image).rectangle((offset - 3, 0, offset + 2, image.height), "#6fa0d0")
    assert "lines between some of the open cells could be walls" in refusal(file_of(image))


def test_pale_squared_paper_under_thin_walls_is_floor():
    image = painted(["#" * 25] + ["#." * 12 + "#", "#" * 25] * 9, 2, 18, "#dde")
    image.paste("black", mask=painted(LATTICE, 2, 18, 255, 0, mode="L"))
    assert maze_in(image) == ROOMS


def test_cells_that_a_search_has_coloured_are_floor_and_no_ends():
    rows = ["#######", "#S.o#E#", "#o#o#o#", "#x#ooo#", "#x#####", "#######"]
    picture = coloured(rows, 20, S="#00ab1c", E="red", x="#d46155", o="#dceb71")
    assert maze_in(picture) == maze_of(*(row.replace("o", ".").replace("x", ".") for row in rows))


def test_a_solution_that_misses_the_corners_puts_them_in_doubt():
    lattice = carved(6, 6)
    lattice[5] = "#" + "*" * 7 + lattice[5][8:]
    maze = advised(file_of(coloured(lattice, 8, **{"*": "maroon"})))
    assert (maze.start, *maze.goals) == ((5, 1), (5, 7))


def test_a_small_picture_is_not_resampled_to_another_size():
    rows = [
        "#" * 10,
        ".....#####",
        *["####.#####"] * 2,
        "####....##",
        *["#######.##"] * 3,
        "#######...",
        "#" * 10,
    ]
    assert maze_in(coloured(rows, 1)).tiles.decode() == "".join(rows)


def test_a_dark_page_round_a_few_cells_is_not_taken_for_their_walls():
    rows = ["#" * 24] * 3 + [f"###{row:#<21}" for row in ("..#.", "#...", "..#.", "#.#.")] + ["#" * 24] * 11
    assert "it is nearly all wall" in refusal(file_of(coloured(rows, 8)))


FIELD = ["S#...#..", ".#.#.#.#", "...#....", "##.###.#", ".....#..", ".###.#.#", ".#.....E"]


def framed(rows, width):
    """The blocks inside a narrow black frame, with the soft edges that a drawing program leaves."""
    blocks = coloured(rows, 48, S="#10b04c", E="#e11d48", x="#555")
    return ImageOps.expand(blocks, width, "black").filter(ImageFilter.GaussianBlur(0.5))


@pytest.mark.parametrize("width", [3, 7])
def test_blocks_inside_a_thin_outer_wall_are_the_cells(width):
    maze = maze_in(framed(FIELD, width))
    assert (maze.tiles, maze.start, maze.goals) == (maze_of(*FIELD).tiles, (0, 0), ((6, 7),))


def test_rooms_unlike_the_outer_wall_are_doubted_and_not_read_on_a_finer_grid():
    rows = [row.replace("#", "x") for row in FIELD]
    assert "may be only a dark floor" in refusal(file_of(framed(rows, 7)))


@pytest.mark.parametrize(("example", "name"), [("six-ways", "out.svg"), ("dungeon", "out.pdf")])
def test_our_own_drawings_open_with_their_route(example, name, tmp_path):
    """The SVG has a narrow margin, which is no light wall. The PDF has blocks in a blacker frame."""
    run("draw", example, str(tmp_path / name))
    assert solve(load(tmp_path / name)).cells == solve(load(example)).cells
