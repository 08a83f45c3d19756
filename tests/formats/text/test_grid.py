import pytest

from mazescope import solve
from mazescope.maze import Route
from mazescope.solvers.flood import flood
from tests.formats.samples import MAZE, ROWS, TEXT, advised, ends, read, refusal, spelt
from tests.support import QUOTE, maze_of


@pytest.mark.parametrize(
    "symbols",
    [
        *(
            "# Se",
            "#.AB",
            "X sF",
            "xoab",
            "*.SG",
            "█ SE",
            "🧱⬜🚩🏁",
            "% P.",
            "%.SE",
            "@.SE",
            "1 SE",
            "#0SE",
            "#_SE",
        ),
        *(
            ("##", "  ", "S ", "E "),
            ("██", "..", "SS", " E"),
            ("###", "   ", " S ", " E "),
            ("🧱", "  ", "S ", "🏁"),
        ),
        *((*"#.SE", " "), (*"# SE", " "), (*"X.AB", ", "), (*"# SE", "\t"), ("#", "", "S", "E", ",")),
    ],
    ids=str,
)
def test_every_dialect_gives_the_same_maze(symbols):
    assert (
        read(spelt(*symbols) if symbols[1] else spelt("#", ".", *symbols[2:]).replace(".", "")).maze == MAZE
    )


def test_letters_arrows_and_terrain():
    rows = "#######", "#S>L9v#", "#^.2<E#", "#######"
    reading = read("\n".join(rows))
    assert (reading.maze, reading.notes, reading.format) == (maze_of(*rows), (), "text")


@pytest.mark.parametrize("trail", "-+*")
def test_a_drawn_solution_is_floor_and_is_wiped(trail):
    maze = read(TEXT.replace("S..", "S" + trail * 2)).maze
    assert (maze, str(maze)) == (MAZE, TEXT.rstrip())


def test_the_printed_route_reads_back():
    maze = read("#####\n#E..#\n#.#S#\n#####").maze
    assert read(str(Route(maze, flood(maze.grid).path()))).maze == maze


def test_an_overridden_marker_is_wiped():
    assert (
        str(read("#######\n#S S E#\n#######\n#######", start=(1, 3), goals=((1, 4),)).maze).split("\n")[1]
        == "#  S  #"
    )


def test_pacman_has_a_goal_at_every_dot_and_walks_through_ghosts():
    maze = read("%%%%%%%%\n%.G1oP.%\n%%%%%%%%").maze
    assert (maze.start, maze.goals, maze.costs) == ((1, 5), ((1, 1), (1, 6)), None)


@pytest.mark.parametrize("row", ["#* S#", "#X O#", "#X S#", "#E @#"])
def test_a_symbol_that_stands_once_is_the_missing_end(row):
    assert ends(f"#####\n{row}\n#####") == ((1, 3), (1, 1))


def test_the_commonest_of_two_goal_letters_is_floor_where_nothing_else_is():
    assert read("SFFF\nFHFH\nHFFG", wall="H").maze == maze_of("S...", ".#.#", "#..E")


def test_short_and_empty_rows_are_floor():
    assert read("#####\n#S\n\n#  E#\n#####").maze == maze_of("#####", "#S...", ".....", "#..E#", "#####")


@pytest.mark.parametrize("extra", ["#", "  #", "..", " E"])
def test_a_long_row_opens_no_way_round_the_outside(extra):
    maze = read(f"##.##\n#S#..\n#.###{extra}\n#....\n#####".replace("#..\n#.#", "#E.\n#.#")).maze
    assert flood(maze.grid).path() is None


def test_walls_that_happen_to_come_in_pairs_are_not_halved():
    assert read("S.##\n..##\n...E").maze.columns == 4
    assert read("########\n##S...##\n##..####\n##...E##\n########").maze.columns == 8
    assert read("⬛⬛⬛\n⬜⬜⬜\n⬛⬛⬛").maze.columns == 3
    assert read(spelt("##", "  ", "S ", "E "), format="chars").maze.columns == 18


def test_an_unknown_symbol_is_refused_with_its_place_and_advice():
    text = "Title\n" + "".join(f"  {row}\n" for row in ROWS).replace("S..", "S?.")
    assert refusal(text) == (
        "maze.txt, line 3, column 5: unknown symbols: '?' (1). "
        f"If this reading is right, use: --legend {QUOTE}wall=# floor=.? start=S goal=E{QUOTE}"
    )
    assert read(text, wall="#").maze == MAZE
    assert read(text, wall="#?").maze.tiles[11:12] == b"#"


def test_two_kinds_of_wall_are_refused():
    cause = "line 2, column 3: these may not have their usual meaning: "
    assert f"{cause}'X' (1)" in refusal(TEXT.replace("S..", "SX."))
    assert "'#' (1)" in refusal(spelt("*", " ", "S", "E").replace("S ", "S#"))


def test_any_symbols_can_be_named_as_walls():
    assert read(spelt("W", "c", "S", "E"), wall="W").maze == MAZE
    assert read("+-+-+\n|S E|\n+-+-+", wall="+-|").maze == maze_of("#####", "#S.E#", "#####")


@pytest.mark.parametrize(
    "symbols", ["+ SE", "+.SE", "+ OX", "O SE", "0.SE", "* SX", "#.ST", "#.@$", "⬛⬜🟩🟥", "🧱⬜🐭🧀"]
)
def test_unusual_walls_and_lone_markers_are_read_with_a_note(symbols):
    rows = [row[::-1] for row in ROWS]
    reading = read(spelt(*symbols, rows=rows))
    assert reading.maze == maze_of(*rows)
    assert reading.notes


def test_a_doubtful_marker_is_unknown_beside_a_real_one():
    assert "unknown symbols: 'T' (1)" in refusal(TEXT.replace("S.", "ST"))


@pytest.mark.parametrize("spaces", [1, 2, 3])
def test_cells_may_be_several_spaces_apart(spaces):
    assert read(spelt("#", ".", "S", "E", between=" " * spaces)).maze == MAZE


@pytest.mark.parametrize("first", [0, 1])
def test_row_and_column_numbers_are_not_terrain(first):
    ruler = "0123456789"[first : first + 9]
    numbered = "".join(f"{number} {row}\n" for number, row in enumerate(ROWS, first))
    spaced = " ".join(ruler) + "\n" + spelt("#", ".", "S", "E", between=" ")
    for text in f"{ruler}\n{TEXT}", numbered, f"  {ruler}\n{numbered}", spaced:
        assert read(text).maze == MAZE


def test_terrain_that_looks_like_row_numbers_is_kept():
    assert read("1234\n#5S#\n#E9#").maze.rows == 3


def test_digits_may_be_drawn_with_spaces_as_floor():
    assert read(spelt("0", " ", "S", "E")).maze == MAZE


def test_the_cell_width_can_be_given():
    wide = "SS..\n##EE"
    assert read(wide, cell_width=2).maze == maze_of("S.", "#E")


@pytest.mark.parametrize(
    "rows",
    [
        ["   S#", "     ", " E  #", "   # "],
        ["        S ", "  E    #  "],
        ["   #  ", "S E  #", "    # ", "## ## "],
        ["     ", "  #  ", "S  # ", " #  E", "#    ", "     "],
        [
            "  * *  * E ",
            "     *     ",
            "* ** *  * *",
            "           ",
            " ***     * ",
            "* *** **   ",
            " *   S   **",
        ],
    ],
)
def test_a_rectangle_of_spaces_with_no_border_is_read_as_written(rows):
    dotted = [row.replace(" ", ".") for row in rows]
    assert read("\n".join(rows)).maze == read("\n".join(dotted)).maze


def test_a_last_row_of_spaces_is_a_corridor_even_if_the_rows_differ_in_length():
    maze = read("S####\n  #  #\n ## #\n ##E#\n     ").maze
    assert maze.rows == 5 and solve(maze).moves == 8


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (spelt("|", "0"), spelt("#", ".")),
        ("..WW\nW..S\nE.WW\n", "..##\n#..S\nE.##\n"),
        ("#   B\n# ## \n# ## \n# ## \nA   \n", "#...E\n#.##.\n#.##.\n#.##.\nS....\n"),
    ],
)
def test_unusual_grids_are_read_as_they_are_drawn(text, plain):
    assert read(text).maze == read(plain).maze


def test_a_border_of_floor_round_the_walls_is_in_doubt():
    assert advised(spelt(*"-+AB")) == MAZE


def test_a_pair_under_an_unknown_name_could_be_the_start():
    text = "dim 3 5\npos 1 3\n#####\n#   #\n# ###\n"
    assert refusal(text).endswith("beside the maze, as 1,3. If this reading is right, use: --start 1,3")


def test_a_zero_cost_beside_walls_is_in_doubt():
    assert advised("S8X14\n5X027\n690X3\n4X72G\n") == maze_of("S8#.4", "5#.27", "69.#3", "4#72E")


def test_a_short_heading_parts_two_drawings():
    maze = "+ +-+\n|   |\n+-+ +\n|   |\n+ +-+\n"
    assert "there are 2 mazes" in refusal(f"{maze}\nBFS:\n{maze[::-1]}")


def test_a_maze_that_has_lost_its_line_ends_is_refused():
    assert "all on one line" in refusal(spelt("#", " ").replace("\n", ""))


def test_the_only_open_symbol_is_floor_and_not_goals():
    assert advised(spelt("#", "G")) == read(spelt("#", ".")).maze


def test_digits_in_the_middle_of_cells_three_wide():
    assert read(spelt("000", " 1 ", " S ", " G ")).maze == MAZE
