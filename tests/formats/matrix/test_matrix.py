import json

import pytest

from tests.formats.samples import MAZE, ROWS, advised, carved, ends, read, refusal, rooms, spelt, with_gaps
from tests.support import maze_of

BITS = [[int(cell == "#") for cell in row] for row in ROWS]
LINES = ",\n".join(map(str, BITS))
CSV = spelt("1", "0", between=",")


@pytest.mark.parametrize("between", [",", ", ", ";", "\t", " ", "  ", "|", ""])
@pytest.mark.parametrize("symbols", ["10", "01", "1023", "0123", "10SE", "0159"])
def test_separators_and_either_value_as_wall(symbols, between):
    assert read(spelt(*symbols, between=between)).maze == MAZE


@pytest.mark.parametrize("between", [",", ";", " "])
@pytest.mark.parametrize(
    "symbols",
    ["True False", "TRUE FALSE", "1.0 0.0", "1.000e+00 0.000e+00", "0 255", "-1 0", "wall path start end"],
)
def test_other_spellings_of_a_cell(symbols, between):
    assert read(spelt(*symbols.split(), between=between)).maze == MAZE


@pytest.mark.parametrize(
    "text",
    [
        spelt('"1"', '"0"', between=","),
        spelt("1,0", "0,0", between=";"),
        CSV.replace("\n", ",\n"),
        ",,,,,,,,,\n" + "".join(f",{row}\n" for row in CSV.split()) + ",,,,,,,,,\n",
        "Level one,,,,,,,,\n" + CSV,
        "sep=,\n" + CSV,
        "A,B,C,D,E,F,G,H,I\n" + CSV,
        "c0,c1,c2,c3,c4,c5,c6,c7,c8\n" + CSV,
        "0,1,2,3,4,5,6,7,8\n" + CSV,
        ",0,1,2,3,4,5,6,7,8\n" + "".join(f"{number},{row}\n" for number, row in enumerate(CSV.split())),
        CSV.replace("\n", "\n\n", 1),
        spelt(*"XOAB", ",").replace("\n", "\n,,,,,,,,\n", 1),
        spelt("１", "０", between=","),
    ],
)
def test_what_spreadsheets_add(text):
    assert read(text).maze == MAZE


@pytest.mark.parametrize(
    "text",
    [
        str(BITS),
        json.dumps(BITS, indent=2),
        json.dumps({"name": "One [small] maze", "grid": BITS, "start": [1, 1], "goals": [[5, 7]]}, indent=1),
        json.dumps({"maze": BITS, "start": {"x": 1, "y": 1}, "end": {"x": 7, "y": 5}}),
        json.dumps([[bool(bit) for bit in row] for row in BITS]),
        json.dumps({"rows": ROWS}, indent=2),
        str([list(row) for row in ROWS]),
        f"maze = {ROWS}",
        str(tuple(map(tuple, BITS))),
        f"import numpy as np\n# It's [0, 1]\nmaze = np.array([  # rows\n{LINES},  # last\n])\n",
        f"moves = [(0, 1), (1, 0)]\nmaze = [{LINES}]\nstart, end = (1, 1), (5, 7)\nprint(maze[0][1])",
        f"seen = [[0] * 9 for _ in range(7)]\nconst maze = [{LINES}];",
        "/* a\nmaze */ int maze[7][9] = {\n" + LINES.replace("[", "{").replace("]", "}") + " // end\n};",
        f"########\n# MAZE #\n########\nmaze = [{LINES}]",
        f"[{LINES}]".replace(",", ""),
        LINES.replace(",\n", "\n"),
        "M = [" + spelt("1", "0", between=" ").replace("\n", ";\n") + "];",
        "maze = [" + spelt("1", "0", between=" ").replace("\n", "; ") + "]",
    ],
)
def test_lists_in_any_language(text):
    assert read(text).maze == MAZE


def test_the_ends_beside_a_list_are_read_but_not_from_comments():
    text = "maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\n# start = (1, 0)\nstart = (2, 2)\nend = [0, 1]"
    assert read(text).maze == maze_of(".E.", ".#.", "..S")


@pytest.mark.parametrize(
    "hint", ["# 0 = wall, 1 = path", "# 0 means blocked", "start = (0, 0)\nend = (1, 2)"]
)
def test_a_legend_or_the_ends_can_say_that_0_is_wall(hint):
    assert read(f"maze = [[1, 0, 0], [1, 1, 1]]\n{hint}").maze == maze_of("S##", "..E")


@pytest.mark.parametrize("size", [3, 10])
def test_a_border_of_0s_may_have_doors(size):
    lattice = with_gaps(carved(size, size), (0, 1), (2 * size, 3))
    assert read(spelt("0", "1", between=",", rows=lattice)).maze == read("\n".join(lattice)).maze


@pytest.mark.parametrize(
    "rows",
    [
        "00100 00100 00100 00100 00100",
        "0000 0100 0000 0010 0000",
        "01000 01010 00010 01110 00010",
        "000 000 000",
    ],
)
def test_an_open_field_is_not_mistaken_for_a_border(rows):
    assert read(rows.replace(" ", "\n")).maze.tiles.decode() == rows.translate(str.maketrans("01", ".#", " "))


def test_the_wall_option_overrides_the_border():
    assert read("000\n010\n000", wall="1").maze == maze_of("S..", ".#.", "..E")
    assert read("255,0\n255,255", wall="0").maze == maze_of("S#", ".E")


def test_one_further_value_is_the_goal():
    assert ends("1,1,1,1,1\n1,0,9,0,1\n1,1,1,1,1") == ((1, 1), (1, 2))


@pytest.mark.parametrize("between", [",", " "])
def test_many_values_are_terrain(between):
    maze = read("1,5,0\n300,12,2\n".replace(",", between)).maze
    assert (maze.tiles, maze.costs, maze.symbols) == (b"..#...", (1, 5, 1, 300, 12, 2), None)


def test_a_repeated_third_value_needs_an_option():
    text = "1,1,1,1\n0,2,2,0\n1,1,1,1"
    assert "could be walls, floor or ends" in refusal(text) and "'2' (2)" in refusal(text)
    assert read(text, wall="1").maze == maze_of("####", "S..E", "####")
    assert read(text, format="terrain").maze == maze_of("S...", "#22#", "...E")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,1,0\n0,1\n0,0,0", "line 2, column 4: a cell is missing"),
        ("[[0, 1, 0],\n [0, 1]]", "line 2, column 7: a cell is missing"),
        ("0,1,0\n0,0.5,1\n0,0,0", "line 2, column 3: unknown symbols: '0.5' (1)"),
        ("0,1,0\n0,?,1\n0,0,0", "line 2, column 3: unknown symbols: '?' (1)"),
        ("[[0, 1, 0], [0, 0, 0],\n[1, 1", "every bracket closed"),
        ("[[0, 1, 0], [0, 0, 0]] * 2", "never run"),
        ("[[0, 0, 1], [0, exit(3), 0], [0, 0, 0]]", "written out in full"),
        ("#DIV/0!,1,0,0\n0,1,1,0\n0,0,0,0", "line 1, column 1: unknown symbols: '#DIV/0!' (1)"),
        ("0 1 0 0\n0 1 1 0\n0 0 0 oops", "line 3"),
        ("[0, 1, 0, 0]", "flat"),
        ("[[], []]", "empty"),
        (
            "a = [[0, 1, 0], [0, 0, 0]]; b = [[0, 0, 0], [1, 1, 0]]",
            "line 1, column 33: here is a second matrix",
        ),
        pytest.param(
            "[" * 100_000 + "]" * 100_000, "line 1, column 1: the lists are nested too deeply", id="deep"
        ),
    ],
)
def test_bad_matrices_are_refused(text, message):
    assert message in refusal(text)


def test_code_is_never_run(tmp_path):
    witness = tmp_path / "ran"
    assert read(f"open({str(witness)!r}, 'w')\nmaze = {BITS}").maze == MAZE
    assert not witness.exists()


@pytest.mark.parametrize(
    ("whole", "row"),
    [
        ("int[][] maze = {{\n{}}};", "new int[] {{ {} }},"),
        ("let maze = vec![\n{}];", "vec![{}],"),
        ("val maze = arrayOf(\n{})", "intArrayOf({}),"),
        ("var maze = List.of(\n{});", "List.of({}),"),
    ],
)
def test_rows_may_have_constructors(whole, row):
    assert read(whole.format("".join(row.format(line) + "\n" for line in CSV.split()))).maze == MAZE


def test_strings_may_be_made_into_lists():
    assert read("maze = [\n" + "".join(f'list("{row}"),\n' for row in ROWS) + "]").maze == MAZE


@pytest.mark.parametrize("between", ["", " "])
def test_a_trail_among_digits_is_floor(between):
    text = spelt("1", "0", "S", "E", between).replace(f"S{between}0", f"S{between}*")
    assert read(text).maze == MAZE


@pytest.mark.parametrize("wall", "1#X")
@pytest.mark.parametrize("between", ",;\t")
def test_a_spreadsheet_whose_floor_is_empty_cells(wall, between):
    for rows in (
        ROWS,
        ["S#E", ".#.", "..."],
        [".....", ".S#E.", "..#..", "....."],
        ["S.#...#", "##....#", "######E"],
    ):
        text = spelt(wall, ".", "S", "E", between, rows).replace(".", "")
        assert read(text).maze == maze_of(*rows)


def test_empty_cells_outside_a_closed_border_are_a_margin():
    rows = ["." * 11, *(f".{row}." for row in ROWS)]
    text = spelt("1", ".", "S", "E", ",", rows).replace(".", "")
    assert read(text).maze == MAZE
    assert read(text, margin="kept").maze == maze_of(*rows)


def test_1_is_the_way_if_it_leads_from_corner_to_corner():
    reading = read("1 1 0 0\n0 1 0 0\n0 1 1 0\n0 0 1 1")
    assert reading.maze == maze_of("S.##", "#.##", "#..#", "##.E")
    assert "the 1s lead from corner to goal" in reading.notes[0]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("S 1 1 0\n0 0 1 0\n0 0 1 E", ("S..#", "##.#", "##.E")),
        ("1 0 1 1\n1 0 1 1\n0 1 1 0\n1 1 0 1", ("#S##", "#.##", ".##.", "##E#")),
        ("0 0 0 0 0\n0 1 1 0 0\n0 0 0 0 0\n0 0 0 0 0", ("S....", ".##..", ".....", "....E")),
    ],
)
def test_a_doubt_about_which_number_is_the_wall_is_not_settled_silently(text, rows):
    assert "either could be the wall" in refusal(text)
    assert advised(text) == maze_of(*rows)


def test_a_lone_marker_in_the_first_cell_is_the_start():
    assert ends("2,0,0\n1,1,0\n0,0,0") == ((0, 0), (2, 2))


def test_a_frame_of_another_number_is_not_terrain():
    text = "4 4 4 4 4 4 4\n4 2 1 0 1 1 4\n4 0 1 0 1 0 4\n4 1 1 1 1 1 3\n4 4 4 4 4 4 4"
    assert advised(text) == maze_of("#######", "#S.#..#", "##.#.##", "#.....E", "#######")


def test_the_separator_can_be_given():
    assert read("0:1:0\n0:0:0", separator=":").maze == maze_of("S#.", "..E")


def test_a_numbered_list_of_rooms_is_not_a_grid():
    rooms = "".join(f"{number},false,true,true,{number % 2 == 0}\n" for number in range(12))
    assert "numbered list of rooms" in refusal(rooms) and read(rooms, format="matrix").maze.columns == 4


def test_a_stray_space_before_spaced_symbols_shifts_nothing():
    assert read(" * * # *\n* # * *\n * * # *\n").maze == read("..#.\n.#..\n..#.\n").maze


def test_many_pairs_above_an_unmarked_maze_could_be_its_ends():
    assert "the numbers 2 1 1 3 0 2 beside the maze could name cells" in refusal(
        "2 1\n1 3\n0 2\n#...#\n#.#.#\n#...#\n##.##"
    )


def test_bars_and_underscores_are_not_a_table():
    assert advised("|-|-|--|\n| _ |_ |\n|_|_ | |\n|| |_ ||\n|__|___|\n").shape == (5, 8)


def test_json_of_another_shape_is_named():
    assert "this JSON holds no maze" in refusal('{"rooms": [{"id": "hall", "exits": ["cave"]}]}')


def test_a_sheet_keeps_its_sparse_last_row_and_not_the_gap_under_its_title():
    sheet = "S,,X,\n,X,,\n,,,E\n"
    assert read(sheet.replace(",", "\t")).maze == read("My maze,,,\n,,,\n" + sheet).maze == read(sheet).maze


def test_a_separator_that_ends_every_row_adds_no_floor():
    assert read(" , ,#,#,\n , , ,#,\n ,#, , ,\n").maze == read("..##\n...#\n.#..\n").maze


def test_a_table_of_records_is_not_terrain():
    assert "a table of records" in refusal("id,north,south,cost,age\n1,2,3,4,5\n2,7,1,9,2\n3,1,8,6,4\n")


def test_a_lone_x_among_numbers_is_no_wall():
    assert "usual meaning: 'x' (1); unknown symbols: 'q' (1)" in refusal(
        "1 x 1 1\n1 0 q 1\n1 0 0 1\n1 1 1 1\n"
    )


def test_numbers_that_leave_no_route_as_costs_are_in_doubt():
    assert refusal("5 4 0 4 4\n7 1 0 4 6\n6 1 0 2 6\n5 3 0 2 7\n").endswith("use: --format terrain")


def test_a_few_obstacles_in_an_open_field_are_walls():
    rows = [".......", ".S.#...", "...#...", ".......", "..#..E.", *["......."] * 9]
    assert read(spelt(*"1023", rows=rows)).maze == read("\n".join(rows)).maze


def test_two_common_numbers_and_two_lone_ones_are_codes_and_not_costs():
    rows = ["S.###", "....#", "###..", "..##E"]
    assert advised(spelt(*"3412", ",", rows)) == maze_of(*rows)


def test_scattered_walls_that_happen_to_touch_both_ends_stay_walls():
    rows = ["S#E..", ".#..#", ".#...", ".#.#.", ".#..#"]
    assert read(spelt(*"1023", " ", rows)).maze == maze_of(*rows)


def test_rows_of_bare_words_in_brackets():
    rows = spelt("WALL", "TRAVERSABLE", "START", "GOAL", ", ").splitlines()
    assert read("".join(f"[{row}]\n" for row in rows)).maze == MAZE


@pytest.mark.parametrize(
    ("above", "width", "between_rows"),
    [("", "9", " "), ("", "9", "\n"), ("#define N 9\n", "N", " "), ("const int N = 9;\n", "N", "\n")],
)
def test_a_c_array_without_inner_braces(above, width, between_rows):
    cells = spelt(*"1023", ", ").replace("\n", "," + between_rows)
    assert read(f"{above}int cells[7][{width}] = {{\n{cells}}};\n").maze == MAZE


@pytest.mark.parametrize("width", ["4", "20", "N"])
def test_a_c_array_whose_cells_do_not_fill_its_rows_is_refused(width):
    assert f"do not fill rows of {width}" in refusal(f"int cells[2][{width}] = {{0, 1, 0, 0, 0, 0}};\n")


@pytest.mark.parametrize("program", ["maze = {}\nd = {}\n", "int[][] maze = {};\nint[][] d = {};\n"])
def test_a_maze_of_zeros_is_still_the_maze(program):
    assert read(program.format([[0] * 3] * 2, [[0, 1, 1], [1, 0, 1]])).maze == maze_of("S..", "..E")


@pytest.mark.parametrize("program", ["maze = {}\nvisited_maze = {}\n", "int[][] a = {};\nint[][] b = {};\n"])
def test_a_table_of_zeros_is_not_a_second_maze(program):
    assert read(program.format([[0, 1, 1], [0, 0, 0]], [[0] * 3] * 2)).maze == maze_of("S##", "..E")


def test_a_function_with_maze_in_its_name_does_not_single_out_its_argument():
    assert "there are 2 mazes" in refusal("draw_maze([[0,1,0],\n[0,0,0]])\n\ncheck([[0,0,0],\n[1,1,0]])\n")


@pytest.mark.parametrize("call", ["findPath(1, 1)", "endGame(1, 1)", "initMaze(1, 1)", "init(1, 1)"])
def test_a_call_does_not_declare_an_end(call):
    assert ends(f"maze = [[0, 1, 0], [0, 0, 0]]\n{call}\n") == ((0, 0), (1, 2))


def test_a_line_of_four_sides_for_each_room():
    lattice = carved(3, 4)
    lines = [
        " ".join(
            "01"[lattice[row + down][column + across] == "#"]
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
        )
        for row in range(1, 7, 2)
        for column in range(1, 9, 2)
    ]
    assert read("\n".join(["3 4", *lines])).maze == rooms(lattice)


def test_a_long_column_of_bits_is_in_doubt():
    assert "these numbers could be walls, floor or ends" in refusal("0\n1\n1\n0\n" * 16)


def test_two_crosses_among_numbers_are_advised_as_the_ends():
    assert advised(spelt(*"10XX")) == MAZE


def test_a_tall_and_narrow_matrix_is_terrain_only_if_asked():
    costs = ["1999", "5151", "9191", "1119", "1991", "1519", "1559", "5159"]
    text = "\n".join(map(",".join, costs))
    assert "use --format terrain" in refusal(text)
    assert read(text, format="terrain").maze.costs == bytes(map(int, "".join(costs)))
    walls = ["3233", "0001", "5666", "1213", "4454", "2728", "6171", "0818"]
    assert "look like a list" in refusal("\n".join(map(",".join, walls)))


def test_in_a_single_row_one_is_the_wall():
    assert read("00100110\n").maze == maze_of("S.#..##E")
