"""A file is answered only if its reading accounts for all of it. Each case is a kind of wrong answer."""

import json
import random

import pytest

from mazescope import solve
from mazescope.formats import DoubtError
from tests.formats.matrix.test_documents import npy_of
from tests.formats.samples import MAZE, ROWS, TEXT, advised, carved, ends, read, refusal, spelt
from tests.formats.thin.test_bits import hex_of
from tests.support import maze_of


def doubt(content):
    with pytest.raises(DoubtError) as caught:
        read(content)
    return str(caught.value)


@pytest.mark.parametrize("around", ["{text}", "A frozen lake\n{text}", "desc = {rows}"])
def test_no_row_of_a_lake_is_dropped_to_fit_another_format(around):
    chance = random.Random(0)
    for side in [*range(4, 13)] * 8:
        cells = "S" + "".join(chance.choices("FH", (4, 1), k=side * side - 2)) + "G"
        rows = [cells[first : first + side] for first in range(0, len(cells), side)]
        text = around.format(text="\n".join(rows), rows=rows)
        assert read(text).maze == maze_of(*(row.translate(str.maketrans("FHG", ".#E")) for row in rows))


@pytest.mark.parametrize("row", ["1 x 1 1", "1 1 1 7", "1 1 1"])
def test_an_outer_row_that_looks_like_a_header_is_not_dropped(row):
    assert "line 1" in refusal(f"{row}\n1 0 0 1\n1 S E 1\n1 1 1 1\n")


def test_a_second_hexadecimal_maze_is_not_dropped():
    assert "there are 2 mazes" in doubt(f"{hex_of(carved(4, 6))}\n{hex_of(carved(4, 6, 1))}")


def test_both_ends_do_not_land_on_a_matrix_s_one_odd_cell():
    assert advised("[[1,1,1],[1,1,1],[1,0,1]]") == maze_of("S..", "...", ".#E")
    assert "fall on one cell" in doubt("###\n#.#\n###")


def test_a_negative_number_is_no_start():
    assert read("[[1,0,0],[0,0,0],[0,2,-1]]").maze == maze_of("S..", "...", ".E#")
    assert "'-1' (1)" in doubt("[[0,1,-1],[0,1,0],[0,0,2]]")


@pytest.mark.parametrize("beside", ["ball = [2,2], hole = [0,1]", "solve(maze, (2, 2), (0, 1))"])
def test_cells_that_are_named_beside_the_maze_could_be_its_ends(beside):
    assert doubt(f"maze = [[0,0,1],[0,0,0],[1,0,0]]\n{beside}").endswith("--start 2,2 --goal 0,1")


@pytest.mark.parametrize(
    "beside", ["steps = [(0, 1), (1, 0),\n(0, -1), (-1, 0)]", "size = (2, 2)", "at = (0, 0)", "far = (7, 7)"]
)
def test_pairs_that_name_no_other_cell_change_nothing(beside):
    assert ends(f"maze = [[0,0,1],[0,0,0],[1,0,0]]\n{beside}") == ((0, 0), (2, 2))


@pytest.mark.parametrize("text", ["3\n...\n...\n..*\n", "S..\n...\n..#\n", "0 0 0\n0 1 0\n0 0 1\n"])
def test_a_blocked_corner_does_not_move_the_goal(text):
    assert "the corner 2,2, where it would be, is a wall" in doubt(text)
    assert advised(text).goals == ((2, 1),)


def test_the_one_gap_of_an_unmarked_maze_is_not_passed_over():
    assert advised("#######\n#.....#\n......#\n#.....#\n#######").start == (2, 0)


def test_no_route_leads_through_the_padding_of_a_short_row():
    text = "#######\n#S#..E#\n#.#\n#...#.#\n#######\n"
    assert "line 3, column 4: this row is short: it has 3 of 7 cells" in doubt(text)
    assert advised(text) == maze_of("#######", "#S#..E#", "#.#####", "#...#.#", "#######")


def test_padding_that_no_way_reaches_needs_no_account():
    assert read("#####\n#S.E#\n#####\n###\n").maze == maze_of("#####", "#S.E#", "#####", "#####")


def test_a_blank_line_is_no_corridor_where_floor_is_written():
    assert read(TEXT.replace("#\n#...#", "#\n\n#...#")).maze == MAZE


@pytest.mark.parametrize(
    "rows",
    [
        "######### #o#.....# #.#.###.# #o#.#*#.. ###.#*#.# ###.###.# ###.#####",
        "####### #S.*..# #.###*# #*...E# #######",
        "S.O.. .#.O. O#..E",
    ],
)
def test_marks_that_are_no_route_between_the_ends_are_not_dismissed_as_one(rows):
    assert "may not have their usual meaning" in doubt(rows.replace(" ", "\n"))


@pytest.mark.parametrize("trail", "*o+")
def test_a_route_between_the_ends_is_floor(trail):
    solved = "#*### #***# #.#*# #..*# ###*#".replace("*", trail).replace(" ", "\n")
    assert read(solved).maze == maze_of("#S###", "#...#", "#.#.#", "#...#", "###E#")


def test_a_header_that_names_cells_is_not_thrown_away():
    assert "the numbers 1 1 3 3 5 beside the maze could name cells" in doubt(f"1\n1 3 3 5\n{TEXT}")


def test_bits_whose_neighbours_disagree_are_not_terrain():
    parents = [[4, 2, 4, 2, 2], [2, 4, 8, 4, 2], [4, 4, 1, 1, 2], [8, 1, 2, 1, 2], [8, 8, 1, 8, 1]]
    sides = [[(3 * row + 5 * column) % 15 + 1 for column in range(6)] for row in range(6)]
    sides[0][:3] = 2, 3, 14
    for content in npy_of(parents), json.dumps(sides):
        assert "these numbers could be walls" in doubt(content)


@pytest.mark.parametrize("rows", [ROWS, ["S##.", "#.#.", "#.##", "##.E"]])
@pytest.mark.parametrize("between", [";", "\t", " ", "|", ""])
def test_the_separator_does_not_change_the_reading(rows, between):
    assert read(spelt(*"1023", between, rows)).maze == maze_of(*rows)


@pytest.mark.parametrize(
    "text",
    [TEXT, spelt(*"1023", ","), spelt(*"10SE"), spelt(*"#.SE", " "), "SFF\nHFG\n", f"Level one\n7 9\n{TEXT}"],
)
def test_a_reading_with_no_rival_has_no_note(text):
    assert read(text.encode()).notes == ()


@pytest.mark.parametrize("text", ["1,5,3,\n7,2,9,\n", "2 3\n1 5 3\n7 2 9\n"])
def test_a_small_terrain_is_no_header(text):
    assert read(text).maze.costs == bytes([1, 5, 3, 7, 2, 9])


def test_a_size_as_long_as_the_rows_is_no_row():
    assert read("11 4\n" + "0010\n" * 10 + "0000\n").maze.shape == (11, 4)


def test_stars_in_an_empty_frame_could_be_its_walls_even_if_they_touch_both_ends():
    assert "'*' (3)" in doubt("#######\n#S***E#\n#     #\n#######")


def test_our_printed_route_through_an_open_room_reads_back():
    room = maze_of("S...", "....", "...E")
    assert read(str(solve(room))).maze == room


def test_thin_walls_that_are_split_into_cells_are_not_read_as_blocks():
    rows = ["+--+--+", "|     |", "+--+  +", "|     |", "+--+--+"]
    assert "'|' (4)" in doubt("\n".join(map(",".join, rows)))
