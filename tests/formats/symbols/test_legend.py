import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope.formats import DoubtError
from tests.formats.samples import MAZE, ROWS, TEXT, advised, ends, read, refusal, spelt
from tests.support import maze_of

PRIVATE = "#######\n#D..#S#\n#.#...#\n#F###F#\n#######"


def test_a_legend_settles_a_private_alphabet():
    maze = read(PRIVATE, legend="wall=#F start=D goal=S").maze
    assert maze == maze_of("#######", "#S..#E#", "#.#...#", "#######", "#######")


def test_symbols_that_it_does_not_name_keep_their_meaning():
    assert read("S?L\nk>E\n#3#", legend="wall=? letter=k").maze == maze_of("S#L", "L>E", "#3#")


@pytest.mark.parametrize(
    ("symbols", "legend"),
    [
        (("255", "17", "-1", "2"), "wall=255 floor=17 start=-1 goal=2"),
        (("10", "1", "0", "2"), "wall=10 floor=1 start=0 goal=2"),
        (("mur", "sol", "ici", "but"), "walls=mur,haie floor=sol start=ici goal=but"),
        (("False", "True", "S", "E"), "wall=False"),
        ((" ", "#", "S", "E"), "wall=space floor=#"),
    ],
)
def test_a_legend_names_whole_cells_of_a_matrix(symbols, legend):
    cells = dict(zip("#.SE", symbols, strict=True))
    assert read(str([[cells[cell] for cell in row] for row in ROWS]), legend=legend).maze == MAZE


@pytest.mark.parametrize(
    ("legend", "message"),
    [
        ("door=D", "the roles are wall, floor, start, goal, letter"),
        ("wall", "ROLE=SYMBOLS"),
        ("wall=# floor=#", "gives '#' two roles"),
    ],
)
def test_bad_legends_are_refused(legend, message):
    assert message in refusal(TEXT, legend=legend)


@pytest.mark.parametrize(
    ("text", "legend", "rows"),
    [
        (TEXT, "wall=Q", ROWS),
        ("[[1,0,0],[0,0,2]]", "start=1 goal=2 wall=-1 floor=0", ["S..", "..E"]),
        ("2,0,0\n0,0,5\n", "wall=255 start=2 goal=5", ["S..", "..E"]),
    ],
)
def test_a_legend_may_name_a_symbol_that_the_file_lacks(text, legend, rows):
    assert read(text, legend=legend).maze == maze_of(*rows)


def test_a_refusal_lists_every_unknown_symbol_with_its_count():
    assert "unknown symbols: '?' (2), '~' (1), '!' (1)" in refusal(TEXT.replace("S..#...", "S??#~.!"))


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from("WwHqzMcjkU~&!?'\\$éЖ★"), min_size=4, max_size=4, unique=True),
    st.sampled_from(["", " ", ","]),
)
def test_the_advice_for_any_private_alphabet_gives_the_maze(symbols, between):
    wall, floor, start, goal = symbols
    try:
        maze = read(spelt(wall, floor, start, goal, between)).maze
    except DoubtError:
        maze = advised(spelt(wall, floor, start, goal, between))
    if floor not in "Ww":
        assert (maze.tiles, {maze.start, *maze.goals}) == (MAZE.tiles, {MAZE.start, *MAZE.goals})


def test_the_advice_prefers_walls_that_leave_a_route():
    assert (
        advised("#*****\n****--\n---*-*\n-***$*".replace("-*\n", "**\n")).tiles == b"..........#####...#....."
    )


def test_a_closed_border_of_walls_stays_the_wall_although_there_is_no_route():
    assert advised("WWWWWWW\nWM.W..W\nW..W.QW\nWWWWWWW") == maze_of(
        "#######", "#S.#..#", "#..#.E#", "#######"
    )


def test_a_lone_one_in_a_ring_of_zeros_is_an_obstacle():
    assert read("[[0, 0, 0], [0, 1, 0], [0, 0, 0]]").maze == maze_of("S..", ".#.", "..E")


def test_letters_that_stand_once_outrank_a_usual_goal_that_repeats():
    assert (advised(PRIVATE).start, advised(PRIVATE).goals) == ((1, 5), ((1, 1),))


@pytest.mark.parametrize(
    "text",
    [
        "#######\n#.#o.o#\n###.#.#\n#*..#*#\n#######",
        "#####\n#..^#\n#.#.#\n#####",
        "S..O.\n.O.O.\n.O..E",
        "S.BB.\n.B...\n...BE",
    ],
)
def test_usual_symbols_in_an_unusual_use_are_in_doubt(text):
    assert "--legend" in refusal(text)


def test_another_puzzle_is_named_and_gets_no_advice():
    text = "#######\n#@ $ .#\n#  $ .#\n#######"
    assert "Sokoban" in refusal(text) and "--" not in refusal(text)


def test_ber_and_frozenlake():
    assert read("1111111\n1P0C101\n10100E1\n1111111").maze == maze_of(
        "#######", "#S.L#.#", "#.#..E#", "#######"
    )
    reading = read("SFFF\nFHFH\nHFFG")
    assert (reading.maze, reading.format) == (maze_of("S...", ".#.#", "#..E"), "frozenlake")


@pytest.mark.parametrize("symbols", ["W SE", "* 12", "#.EX"])
def test_a_symbol_whose_place_shows_its_role_is_read_with_a_note(symbols):
    reading = read(spelt(*symbols))
    assert reading.maze == MAZE and "--legend overrides" in reading.notes[0]


def test_an_unmarked_end_does_not_land_on_the_other():
    assert ends("E..\n.#.") == ((1, 2), (0, 0))
    assert ends("...\n.#S") == ((1, 2), (0, 0))


def test_the_one_symbol_that_could_be_the_floor_is_read_with_a_note():
    reading = read(spelt(*"#=SE"))
    assert reading.maze == MAZE and reading.notes[0].startswith("reading '=' as floor, since nothing else is")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "oooooooo\n@#####oo\nooo#oo#%\nooo#oo#o\nooo####o\noooooooo",
            "######## S.....## ###.##.E ###.##.# ###....# ########",
        ),
        ("XWXX\nXWWX\nXXWX", "#S## #..# ##E#"),
        (spelt(*"#xSE"), " ".join(ROWS)),
        (spelt(*"pbSE"), " ".join(ROWS)),
    ],
)
def test_a_floor_that_looks_like_a_wall_is_in_doubt_and_advised(text, rows):
    assert advised(text) == maze_of(*rows.split())


@pytest.mark.parametrize(("wall", "floor", "start", "goal"), ["PCSE", ". SE"])
def test_the_advice_takes_the_border_for_the_wall(wall, floor, start, goal):
    assert advised(spelt(wall, floor, start, goal)) == MAZE


def test_ones_that_lead_from_the_corner_to_a_lone_goal_are_the_way():
    assert read("1 0 0 0\n1 1 1 0\n0 0 1 0\n0 0 2 0\n").maze == read("S###\n...#\n##.#\n##E#\n").maze


def test_underscores_beside_bars_and_spaces_are_advised_as_walls():
    maze = advised("_ ______\n|   || |\n|__ || |\n||     |\n|____| |\n")
    assert maze == maze_of("#S######", "#...##.#", "###.##.#", "##.....#", "######E#")
