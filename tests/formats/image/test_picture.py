import math
import random
from itertools import product

import pytest
from PIL import Image, ImageColor, ImageDraw

from tests.formats.samples import advised, carved, ends, file_of, painted, read, refusal, rooms, with_gaps
from tests.support import maze_of

LATTICE = with_gaps(carved(9, 12), (0, 5), (18, 19))
ROOMS = rooms(LATTICE, (0, 2), (8, 9))
BLOCKS = read("\n".join(LATTICE)).maze


def maze_in(image, kind="PNG", **settings):
    return read(file_of(image, kind, **settings)).maze


@pytest.mark.parametrize("scale", [1, 2, 3, 10])
@pytest.mark.parametrize("margin", [0, 7])
def test_blocks_at_any_scale(scale, margin):
    assert maze_in(painted(LATTICE, scale, scale, margin=margin)) == BLOCKS


@pytest.mark.parametrize("scale", [1, 2, 5, 16])
def test_blocks_that_are_not_rooms(scale):
    for seed in range(8):
        chance = random.Random(seed).random
        inside = ["#" + "".join(".#"[chance() < 0.3] for _ in range(10)) + "#" for _ in range(8)]
        rows = ["#" * 12, *inside, "#" * 12]
        assert maze_in(painted(rows, scale, scale)) == read("\n".join(rows)).maze


@pytest.mark.parametrize(("wall", "room"), [(1, 2), (1, 4), (1, 19), (2, 14), (3, 7), (6, 10), (8, 40)])
def test_thin_walls_give_rooms(wall, room):
    assert maze_in(painted(LATTICE, wall, room, margin=11)) == ROOMS


@pytest.mark.parametrize(("rows", "columns"), [(2, 3), (3, 3), (4, 4), (5, 2), (3, 40)])
def test_small_mazes(rows, columns):
    for seed in range(6):
        lattice = carved(rows, columns, seed)
        assert maze_in(painted(lattice, 2, 20)) == rooms(lattice)
        assert maze_in(painted(lattice, 9, 9)) == read("\n".join(lattice)).maze


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("PNG", "1"),
        ("PNG", "L"),
        ("PNG", "LA"),
        ("GIF", "P"),
        ("BMP", "RGB"),
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
    ],
)
def test_file_kinds(kind, mode):
    assert maze_in(painted(LATTICE, 2, 14, margin=5).convert(mode), kind) == ROOMS
    assert maze_in(painted(LATTICE, 6, 6).convert(mode), kind) == BLOCKS


@pytest.mark.parametrize(
    ("ink", "paper"),
    [("#ccc", "white"), ("navy", "ivory"), ("green", "white"), ("black", (0, 0, 0, 0)), ("white", "black")],
)
def test_colours(ink, paper):
    assert maze_in(painted(LATTICE, 2, 10, ink, paper, margin=6, mode="RGBA")) == ROOMS
    assert maze_in(painted(LATTICE, 4, 4, ink, paper, mode="RGBA")) == BLOCKS


@pytest.mark.parametrize("factor", [0.63, 0.8, 1.37, 2.5])
@pytest.mark.parametrize("resampling", [Image.Resampling.NEAREST, Image.Resampling.LANCZOS])
def test_resized_pictures(factor, resampling):
    for image, expected in (painted(LATTICE, 2, 14, margin=9), ROOMS), (painted(LATTICE, 8, 8), BLOCKS):
        resized = image.resize((round(image.width * factor), round(image.height * factor)), resampling)
        assert maze_in(resized) == expected


@pytest.mark.parametrize("colour", ["red", "blue", "darkgreen", "orange"])
@pytest.mark.parametrize("ink", ["black", "#bbb"])
def test_a_coloured_line_is_floor(colour, ink):
    image = painted(LATTICE, 2, 14, ink)
    for r, row in enumerate(LATTICE[:8]):
        for c in (c for c, cell in enumerate(row) if cell == "."):
            ImageDraw.Draw(image).rectangle((8 * c - 3, 8 * r - 3, 8 * c + 4, 8 * r + 4), colour)
    assert maze_in(image) == ROOMS


def test_coloured_walls_in_a_jpeg():
    assert maze_in(painted(LATTICE, 3, 3, "navy"), "JPEG") == BLOCKS
    assert maze_in(painted(LATTICE, 2, 5, "navy", margin=5), "JPEG") == ROOMS


def test_a_plot_with_bright_walls_on_a_white_page():
    page = Image.new("RGB", (300, 260), "white")
    page.paste(painted(LATTICE, 8, 8, "#fde725", "#440154"), (40, 40))
    assert maze_in(page) == BLOCKS


def test_blocks_on_squared_paper():
    ruled = ["#" * 51] * 39
    ruled[1::2] = ["#" + "#".join(row) + "#" for row in LATTICE]
    assert maze_in(painted(ruled, 1, 11)) == BLOCKS


def test_squared_paper_needs_no_outer_lines():
    rows = ["..#..", "#...#", "..#..", "#...."]
    image = Image.new("RGB", (101, 81), "white")
    for row, column in product(range(4), range(5)):
        fill = "black" if rows[row][column] == "#" else None
        ImageDraw.Draw(image).rectangle(
            (column * 20, row * 20, column * 20 + 20, row * 20 + 20), fill, "black"
        )
    assert maze_in(image.crop((1, 1, 100, 80))) == maze_of("S.#..", "#...#", "..#..", "#...E")


def test_captions_arrows_and_letters_are_passed_over():
    image = painted(LATTICE, 2, 18, margin=40)
    draw = ImageDraw.Draw(image)
    draw.text((60, 3), "12 by 9 orthogonal maze", "black")
    draw.polygon([(85, 25), (97, 25), (91, 38)], "black")
    draw.text((48, 45), "S", "black")
    assert maze_in(image) == ROOMS


@pytest.mark.parametrize("top", [5, 45, -52])
@pytest.mark.parametrize("block", [6, 8])
def test_a_title_is_no_row_of_blocks(top, block):
    image = painted(LATTICE, block, block, margin=60)
    ImageDraw.Draw(image).text((60, top % image.height), "Level one", "black")
    assert maze_in(image) == BLOCKS


def test_a_solution_drawn_across_a_closed_border_puts_the_corners_in_doubt():
    lattice = ["#" * 15, *["#.....#.#.....#", "#.###.#.#.###.#"] * 6, "#.............#", "#" * 15]
    image = painted(lattice, 2, 14)
    ImageDraw.Draw(image).rectangle((54, 4, 61, image.height - 5), "red")
    maze = advised(file_of(image))
    assert (maze.start, *maze.goals) == ((0, 3), (6, 3))


def test_a_border_of_another_thickness():
    lattice = carved(9, 12)
    image = painted(lattice, 4, 16, margin=10)
    assert maze_in(image.crop((12, 12, image.width - 12, image.height - 12))) == rooms(lattice)
    ImageDraw.Draw(image).rectangle((6, 6, image.width - 7, image.height - 7), None, "black", 6)
    assert maze_in(image) == rooms(lattice)


def test_green_and_red_marks_are_the_ends():
    image = painted(LATTICE, 2, 14)
    ImageDraw.Draw(image).ellipse((20, 36, 29, 45), "green")
    ImageDraw.Draw(image).ellipse((68, 4, 77, 13), "red")
    assert ends(file_of(image)) == ((2, 1), (0, 4))


@pytest.mark.parametrize("width", [1, 4])
def test_round_and_hexagonal_mazes_are_refused(width):
    polar, hexagonal = Image.new("L", (300, 300), 255), Image.new("L", (300, 300), 255)
    for ring in range(1, 8):
        box = [150 - 20 * ring] * 2 + [150 + 20 * ring] * 2
        ImageDraw.Draw(polar).arc(box, 50 * ring, 50 * ring + 340, 0, width)
    for row in range(10):
        for column in range(9):
            centre = 20 + 16 * math.sqrt(3) * (column + row % 2 / 2), 20 + 24 * row
            ImageDraw.Draw(hexagonal).regular_polygon((centre, 16), 6, 30, None, 0, width)
    for image in polar, hexagonal, hexagonal.resize((900, 900), Image.Resampling.NEAREST):
        assert "not a square grid" in refusal(file_of(image))
    assert read(file_of(polar), format="pixels").maze.rows > 250


def test_blank_and_truncated_pictures_are_refused():
    assert "blank" in refusal(file_of(Image.new("RGB", (20, 20), "white")))
    for kind in "PNG", "GIF", "BMP", "JPEG":
        whole = file_of(painted(LATTICE, 2, 14), kind)
        assert "damaged or truncated" in refusal(whole[: len(whole) // 2])


@pytest.mark.parametrize(("wall", "room"), [(1, 9), (2, 14), (3, 17)])
def test_a_frame_round_the_page_is_not_a_wall(wall, room):
    image = painted(LATTICE, wall, room, margin=13)
    ImageDraw.Draw(image).rectangle((0, 0, image.width - 1, image.height - 1), outline="black")
    assert read(file_of(image)).maze == ROOMS


def test_light_walls_whose_dark_margin_is_as_wide_as_a_room():
    assert read(file_of(painted(LATTICE, 2, 6, "white", "black", margin=6))).maze == ROOMS


def coloured(rows, scale, **colours):
    palette = {"#": "black", ".": "white"} | colours
    image = Image.new("RGB", (len(rows[0]), len(rows)))
    image.putdata([ImageColor.getrgb(palette[cell]) for row in rows for cell in row])
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


@pytest.mark.parametrize(
    ("start", "goal"),
    [("teal", "red"), ("blue", "red"), ("yellow", "purple"), ("#4caf50", "orange"), ("blue", "blue")],
)
@pytest.mark.parametrize("scale", [1, 9])
def test_marks_of_any_colours_are_the_ends(start, goal, scale):
    rows = ["#######", "#...#S#", "#.#.#.#", "#E#...#", "#######"]
    assert maze_in(coloured(rows, scale, S=start, E=goal)) == maze_of(*rows)


@pytest.mark.parametrize("scale", [1, 10])
def test_an_outer_corridor_is_kept(scale):
    rows = ["S........", "########.", ".......#.", ".#####.#.", ".#E....#.", ".#######.", "........."]
    picture = file_of(coloured(rows, scale, S="green", E="red"))
    assert read(picture).maze == maze_of(*rows)
    assert read(picture, margin="cropped").maze.shape == (5, 8)


@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("#ccc", "#0c0c0c")])
def test_a_screenshot_of_text_is_refused(ink, paper):
    image = Image.new("RGB", (150, 110), paper)
    ImageDraw.Draw(image).text((8, 8), "# # # # # #\n# S . . . #\n# . # # E #\n# # # # # #", ink, spacing=12)
    assert "screenshots of text cannot be read" in refusal(file_of(image))


def test_an_animation_is_read_from_its_first_frame_with_a_note():
    first, second = painted(LATTICE, 4, 4), painted(carved(9, 12, 1), 4, 4)
    reading = read(file_of(first, "GIF", save_all=True, append_images=[second]))
    assert reading.maze == BLOCKS and "frame 1, the first of 2 frames" in reading.notes[0]


@pytest.mark.parametrize("mode", ["1", "L", "RGB"])
def test_netpbm(mode):
    assert maze_in(painted(LATTICE, 3, 3).convert(mode), "PPM") == BLOCKS


def test_plain_pbm_and_the_limit_on_its_size():
    bits = "\n".join(" ".join(str(int(cell == "#")) for cell in row) for row in LATTICE)
    assert read(f"P1\n# a maze\n25 19\n{bits}\n".encode()).maze == BLOCKS
    assert "30 million pixels" in refusal(b"P5\n6000 6000\n255\n")


def test_dark_grey_walls_between_black_lines():
    rows = ["#####E#", "#####.#", "#####.#", "......#", "S######"]
    image = coloured(rows, 30, **{"#": "#282828", ".": "#dceb71", "S": "green", "E": "red"})
    for line in range(0, 211, 30):
        ImageDraw.Draw(image).rectangle((line - 2, 0, line + 1, 150), "black")
        ImageDraw.Draw(image).rectangle((0, line - 2, 210, line + 1), "black")
    assert maze_in(image) == maze_of(*rows)


def test_a_legend_can_call_the_light_pixels_walls():
    picture = file_of(coloured(["#.#", "#.#", "###"], 1))
    assert read(picture, legend="wall=light").maze == read(picture, wall="light").maze != read(picture).maze


def test_light_walls_inside_a_dark_frame():
    lattice = carved(9, 12)
    image = painted(lattice, 6, 6, "white", "black", margin=6)
    assert maze_in(image) == read("\n".join(lattice)).maze


def test_walls_in_many_colours_on_a_dark_page():
    walls = painted(LATTICE, 2, 10, "white", "black", mode="L")
    rainbow = Image.merge("HSV", [Image.linear_gradient("L").resize(walls.size), walls, walls])
    assert maze_in(rainbow.convert("RGB")) == ROOMS


def test_a_picture_of_many_colours_is_not_read_pixel_by_pixel():
    chance = random.Random(0)
    shades = [chance.choice([0, 195]) for _ in range(90 * 90)]
    image = Image.new("RGB", (90, 90))
    image.putdata([tuple(shade + chance.randrange(60) for _ in range(3)) for shade in shades])
    assert "not a square grid" in refusal(file_of(image))


@pytest.mark.parametrize("gap", [1, 3])
def test_blocks_with_a_gap_round_each(gap):
    image = Image.new("RGB", (21 * len(LATTICE[0]), 21 * len(LATTICE)), "white")
    for r, row in enumerate(LATTICE):
        for c in (c for c, cell in enumerate(row) if cell == "#"):
            ImageDraw.Draw(image).rectangle((21 * c, 21 * r, 21 * c + 20 - gap, 21 * r + 20 - gap), "black")
    assert maze_in(image) == BLOCKS


def test_labels_in_the_rooms_are_not_posts():
    image = painted(LATTICE, 2, 38)
    for r, c in product(range(9), range(12)):
        ImageDraw.Draw(image).rectangle((40 * c + 19, 40 * r + 19, 40 * c + 22, 40 * r + 22), "black")
    assert maze_in(image) == ROOMS


def test_a_hairline_solution_is_no_mark():
    image = painted(LATTICE, 8, 8)
    for r in range(1, 18, 2):
        for c in range(1, 24, 2):
            ImageDraw.Draw(image).rectangle((8 * c + 2, 8 * r, 8 * c + 5, 8 * r + 1), "blue")
    ImageDraw.Draw(image).rectangle((8, 8, 15, 15), "blue")
    assert maze_in(image) == BLOCKS


def test_thin_walls_in_a_second_colour_are_not_passed_over():
    image = Image.new("RGB", (20 * 16, 20 * 13))
    image.paste(painted(LATTICE, 1, 19, "white", "blue").crop((0, 0, 240, 180)), (40, 40))
    ImageDraw.Draw(image).rectangle((60, 60, 99, 79), "black")
    ImageDraw.Draw(image).rectangle((140, 120, 159, 179), "black")
    assert "lines between some of the open cells could be walls" in refusal(file_of(image))


def test_a_drawing_with_no_grid_needs_its_ends():
    image = Image.new("RGB", (203, 150), "white")
    for box in (0, 0, 202, 149), (17, 23, 60, 131), (91, 9, 170, 48), (103, 77, 188, 140):
        ImageDraw.Draw(image).rectangle(box, outline="black")
    assert "nothing shows its ends. If this reading is right, use: --start 1,1" in refusal(file_of(image))
    assert ends(file_of(image), start=(5, 5), goals=((60, 80),)) == ((5, 5), (60, 80))


def test_a_coloured_picture_with_no_route_is_in_doubt():
    rows = [".S#....", ".##.#..", "#...##.", "..#...#", "#.##.#.", "...#..."]
    content = file_of(coloured(rows, 9, S="yellow"))
    assert "may be misread: as 6 x 7 cells" in refusal(content) and advised(content).start == (0, 1)


def test_a_mark_in_the_margin_adds_no_row():
    image = painted(LATTICE, 2, 14, margin=30)
    ImageDraw.Draw(image).rectangle((40, 10, 44, 14), "black")
    assert maze_in(image) == ROOMS


def test_dark_lines_between_two_marks_could_be_the_way():
    rows = [".......", ".S##...", "...#.#.", ".#####.", ".#...E.", "......."]
    content = file_of(coloured(rows, 1, S="blue", E="red"))
    assert "the page could be the wall" in refusal(content)
    assert advised(content) == maze_of(*(row.translate(str.maketrans(".#", "#.")) for row in rows))


def test_the_size_of_the_blocks_can_be_given():
    content = file_of(painted(LATTICE, 6, 6, margin=5))
    assert read(content, cell_width=6).maze == BLOCKS
    assert read(content, cell_width=3).maze.shape == (2 * BLOCKS.rows, 2 * BLOCKS.columns)
    assert "--lines and --separator are for text" in refusal(content, lines=(1, 2))
