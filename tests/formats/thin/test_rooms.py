import pytest

from tests.formats.samples import advised, carved, ends, read, refusal, rooms, with_gaps
from tests.support import maze_of

LATTICE = carved(4, 6)
SMALL = ["+---+---+---+", "|       |   |", "+---+   +   +", "|           |", "+---+---+---+"]


def posted(lattice, across=4, down=2, post="+", dash="-", bar="|"):
    lines = []
    for r, row in enumerate(lattice):
        strokes = (bar, " " * (across - 1)) if r % 2 else (post, dash * (across - 1))
        line = "".join(
            strokes[c % 2] if cell == "#" else " " * len(strokes[c % 2]) for c, cell in enumerate(row)
        )
        lines += [line.rstrip()] * (down - 1 if r % 2 else 1)
    return "\n".join(lines)


def boxed(lattice, across, joints=" ╵╷│╶└┌├╴┘┐┤─┴┬┼", room_lines=True):
    def symbol(r, c):
        near = [(r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1)]
        arms = [0 <= y < len(lattice) and 0 <= x < len(lattice[0]) and lattice[y][x] == "#" for y, x in near]
        if r % 2 or c % 2:
            return (joints[3 if r % 2 else 12] if lattice[r][c] == "#" else " ") * (
                across - 1 if c % 2 else 1
            )
        return joints[sum(arm << bit for bit, arm in enumerate(arms))]

    lines = range(0, len(lattice), 1 if room_lines else 2)
    return "\n".join("".join(symbol(r, c) for c in range(len(lattice[0]))) for r in lines)


def underscored(lattice, across=2, between=" "):
    def line(sides, floor):
        cells = zip(sides, floor, strict=True)
        return "".join(
            ("_" if below == "#" else " ") * (across - 1) if c % 2 else "|" if side == "#" else between
            for c, (side, below) in enumerate(cells)
        )

    return "\n".join(map(line, ["." * len(lattice[0]), *lattice[1::2]], lattice[::2]))


DRAWINGS = {
    **{
        f"{a}x{d}": lambda rows, a=a, d=d: posted(rows, a, d)
        for a, d in [(2, 2), (3, 2), (4, 2), (3, 3), (5, 3)]
    },
    "micromouse": lambda rows: posted(rows, post="o"),
    "capital posts": lambda rows: posted(rows, post="O"),
    "dotted posts": lambda rows: posted(rows, post="."),
    "equals": lambda rows: posted(rows, dash="="),
    "no posts in walls": lambda rows: posted(rows).replace("-+-", "---"),
    "light box": lambda rows: boxed(rows, 4),
    "narrow box": lambda rows: boxed(rows, 2),
    "heavy box, blank ends": lambda rows: boxed(rows, 4, "   ┃ ┗┏┣ ┛┓┫━┻┳╋"),
    "double box": lambda rows: boxed(rows, 3, " ║║║═╚╔╠═╝╗╣═╩╦╬"),
    "posts alone": lambda rows: boxed(rows, 2, room_lines=False),
    "underscores": underscored,
    "joined underscores": lambda rows: underscored(rows, between="_"),
    "wide underscores": lambda rows: underscored(rows, 3, "."),
}


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_every_drawing_gives_the_rooms(drawing):
    for seed in range(12):
        lattice = carved(4, 6, seed)
        assert read(DRAWINGS[drawing](lattice)).maze == rooms(lattice)


@pytest.mark.parametrize("drawing", DRAWINGS)
@pytest.mark.parametrize(
    ("gaps", "start", "goal"),
    [
        ([(0, 5), (8, 3)], (0, 2), (3, 1)),
        ([(5, 0), (3, 12)], (1, 5), (2, 0)),
        ([(0, 1), (8, 11)], (0, 0), (3, 5)),
        ([(1, 0), (7, 12)], (0, 0), (3, 5)),
    ],
)
def test_doors_in_the_border_are_the_ends(drawing, gaps, start, goal):
    assert read(DRAWINGS[drawing](with_gaps(LATTICE, *gaps))).maze == rooms(LATTICE, start, goal)


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_a_maze_with_few_walls_keeps_its_pitch(drawing):
    winding = ["#########", "#.......#", "#######.#", "#.......#", "#.#.#.#.#", "#.......#", "#########"]
    assert read(DRAWINGS[drawing](winding)).maze == rooms(winding)


def changed(**lines):
    return "\n".join(lines.get(f"l{number}", line) for number, line in enumerate(SMALL))


@pytest.mark.parametrize(
    "text",
    [
        changed(l1="|       | S |", l3="| G         |"),
        changed(l1="|       |   s", l3="e           |"),
        changed(l0="+---+---+-S-+", l4="+ E +---+---+"),
        changed(l1="| * * * |SSS|", l3="|END <<< 12 |"),
        "          S\n          v\n" + changed(l0="+---+---+- -+", l4="+- -+---+---+") + "\n  E",
        "\n".join(f"  {line}" for line in SMALL)
        .replace("|   |\n", "|     S\n")
        .replace("  |        ", "E          "),
    ],
)
def test_markers_in_rooms_in_the_border_and_beside_it(text):
    assert ends(text) == ((0, 2), (1, 0))
    assert read(text).maze.walls == read(changed()).maze.walls


def test_distance_labels_are_floor_even_in_base_36():
    assert read(changed(l1="| 8   9 | e |", l3="| b   a   s |")).maze == read(changed()).maze


def test_letters_and_filled_rooms():
    assert read(changed(l1="|     L |###|")).maze.tiles == b".L#..."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(l1="|      |    |"), "line 2, column 8: this '|' is out of line"),
        (changed(l1="|     ? |   |"), "line 2, column 7: unknown symbols: '?' (1)"),
        (changed(l1="| S   S |   |"), "line 2, column 7: there are several starts"),
        ("\n".join(SMALL[:-1]), "the bottom wall is missing"),
        ("\n".join(posted(LATTICE).split("\n")[:3] + posted(LATTICE).split("\n")[4:]), "a line is missing"),
    ],
)
def test_bad_drawings_are_refused(text, message):
    assert message in refusal(text)


def pyamaze(lattice):
    lines = ["  cell  ,E,W,N,S"]
    for c in range(1, len(lattice[0]), 2):
        for r in range(1, len(lattice), 2):
            sides = lattice[r][c + 1], lattice[r][c - 1], lattice[r - 1][c], lattice[r + 1][c]
            lines.append(
                f'"({r // 2 + 1}, {c // 2 + 1})",' + ",".join(str(int(side == ".")) for side in sides)
            )
    return "\n".join(lines)


def test_pyamaze():
    assert read(pyamaze(LATTICE)).maze == rooms(LATTICE, (3, 5), (0, 0))
    assert read("S;note;N;W;E;cell\n0;a;0;0;1.0;(1, 1)\n0;b;0;1;0;(1, 2)").maze == rooms(
        ["#####", "#...#", "#####"], (0, 1), (0, 0)
    )
    assert "cut short" in refusal(pyamaze(LATTICE).rpartition("\n")[0])
    assert "line 3: this room disagrees" in refusal('cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,0,0,0')


def test_a_drawing_in_a_list_of_strings():
    assert read("maze = [\n" + "".join(f'  "{line}",\n' for line in SMALL) + "]").maze == read(changed()).maze


@pytest.mark.parametrize(("start", "goal"), ["SX", "ST", "@E"])
def test_lone_markers_in_rooms(start, goal):
    assert ends(changed(l1=f"|       | {start} |", l3=f"| {goal}         |")) == ((0, 2), (1, 0))


def test_a_trail_of_hashes_fills_no_room():
    assert (
        read(changed(l1="| #   # |   |", l2="+---+ # +   +", l3="|     # # # |")).maze == read(changed()).maze
    )


def test_a_box_with_no_inner_vertical_walls_gets_rooms_about_square():
    winding = ["#" * 13, "#" + "." * 11 + "#", "#######.....#", "#" + "." * 11 + "#", "#" * 13]
    reading = read(boxed(winding, 4))
    assert reading.maze == rooms(winding)
    assert reading.notes[0].startswith("reading 4 characters as one cell, although few walls show")
    assert read(boxed(winding, 4), cell_width=2).maze.columns == 12


def test_blocks_in_a_frame_of_lines_are_not_rooms():
    framed = "+-------+\n|S..#...|\n|...#..E|\n+-------+"
    assert read(framed).maze == maze_of("#########", "#S..#...#", "#...#..E#", "#########")
    assert "not on a regular lattice" in refusal(framed, format="thin")


def test_a_legend_names_the_marks_in_rooms():
    text = changed(l1="| K     | D |", l3="| S         |")
    maze = read(text, legend="start=D goal=S letter=K").maze
    assert (maze.start, maze.goals, maze.tiles) == ((0, 2), ((1, 0),), b"L.....")


def test_two_stray_marks_are_not_passed_over_when_the_ends_are_unmarked():
    maze = advised(changed(l1="|       | x |", l3="| x         |"))
    assert (maze.start, maze.goals) == ((0, 2), ((1, 0),))


def test_an_unmarked_micromouse_maze_runs_from_the_bottom_left_to_the_centre():
    posts, floor = "#." * 16 + "#", "#" + "." * 31 + "#"
    lattice = ["#" * 33, *[floor, posts] * 15, "#.#" + floor[3:], "#" * 33]
    assert ends(posted(lattice)) == ((15, 0), (7, 7), (7, 8), (8, 7), (8, 8))
    assert ends(posted(carved(16, 16))) == ((0, 0), (15, 15))
