import json

import pytest

from tests.formats.samples import carved, ends, read, refusal, rooms, with_gaps

LATTICE = carved(4, 6)
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def walls_of(lattice, order="NESW"):
    """For each room, a 0 or 1 for the wall on each side."""
    return [
        [
            [int(lattice[r + STEPS[side][0]][c + STEPS[side][1]] == "#") for side in order]
            for c in range(1, len(lattice[0]), 2)
        ]
        for r in range(1, len(lattice), 2)
    ]


def bits_of(lattice, order="NESW"):
    return [
        [sum(wall << bit for bit, wall in enumerate(room)) for room in row]
        for row in walls_of(lattice, order)
    ]


def hex_of(lattice):
    return "".join("".join(f"{room:X}" for room in row) + "\n" for row in bits_of(lattice))


def num_of(lattice):
    rows = walls_of(lattice)[::-1]
    return "".join(
        f"{x} {y} {' '.join(map(str, rows[y][x]))}\n" for x in range(len(rows[0])) for y in range(len(rows))
    )


def maz_of(lattice):
    rows = bits_of(lattice)[::-1]
    return bytes(rows[y][x] for x in range(len(rows)) for y in range(len(rows)))


def test_hexadecimal_rows_with_the_ends_as_x_and_y():
    assert read(hex_of(LATTICE) + "\n5,0\n1,3\nSWWS\n").maze == rooms(LATTICE, (0, 5), (3, 1))
    assert read(hex_of(LATTICE).lower()).maze == rooms(LATTICE)


def test_openings_in_the_border_are_the_ends():
    assert ends(hex_of(with_gaps(LATTICE, (0, 5), (8, 3)))) == ((0, 2), (3, 1))


@pytest.mark.parametrize("order", ["NESW", "WNES", "NSEW"])
@pytest.mark.parametrize("flip", [0, 15])
def test_a_matrix_of_bits_in_any_order_for_walls_or_openings(order, flip):
    matrix = [[room ^ flip for room in row] for row in bits_of(LATTICE, order)]
    for text in json.dumps(matrix), "\n".join(" ".join(map(str, row)) for row in matrix):
        assert read(text).maze == rooms(LATTICE)
        assert read(text, format="terrain").maze.walls is None


def test_digits_whose_neighbours_disagree_are_terrain():
    assert read("1893\n9812\n3389").maze.costs == bytes([1, 8, 9, 3, 9, 8, 1, 2, 3, 3, 8, 9])


def test_a_num_file_counts_up_from_the_bottom_and_ends_in_the_centre():
    maze = read(num_of(LATTICE)).maze
    assert (maze.walls, maze.start) == (rooms(LATTICE).walls, (3, 0))
    assert maze.goals == ((1, 2), (1, 3), (2, 2), (2, 3))


def test_a_small_num_file_is_known_by_its_agreeing_walls():
    assert read(num_of(carved(2, 3))).maze.walls == rooms(carved(2, 3)).walls
    assert read("0 0 0 0 0 0\n0 1 0 1 1 0\n1 0 0 0 1 0\n1 1 1 0 0 0\n").format == "matrix"


@pytest.mark.parametrize("side", [16, 32])
def test_a_binary_maz_file(side):
    lattice = carved(side, side)
    maze = read(maz_of(lattice)).maze
    assert (maze.walls, maze.start, len(maze.goals)) == (rooms(lattice).walls, (side - 1, 0), 4)


def test_a_matrix_of_east_walls_and_one_of_south_walls():
    matrices = (
        "".join(" ".join(str(room[side]) for room in row) + "\n" for row in walls_of(LATTICE))
        for side in (1, 2)
    )
    assert read("4 6\n" + "\n".join(matrices)).maze == rooms(LATTICE)


@pytest.mark.parametrize("keys", [("north", "east", "south", "west"), ("top", "right", "bottom", "left")])
def test_rooms_as_objects(keys):
    grid = [[dict(zip(keys, map(bool, room), strict=True)) for room in row] for row in walls_of(LATTICE)]
    flat = [{"x": x, "y": y, "walls": room} for y, row in enumerate(grid) for x, room in enumerate(row)]
    for cells in grid, flat, walls_of(LATTICE):
        document = {"start": {"row": 1, "col": 2}, "maze": cells}
        assert read(json.dumps(document)).maze == rooms(LATTICE, (1, 2))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("F" + hex_of(LATTICE)[1:] + "\n0,0\n1,1\n", "room 0,0 disagrees with a neighbour"),
        (num_of(LATTICE)[:-12], "is it cut short?"),
        (num_of(LATTICE) + "7 7 1 1\n", "line 25: expected X Y N E S W"),
        (num_of(LATTICE) + "99999 99999 1 1 1 1\n", "past the limit of 30 million"),
        (b"\x0f" + maz_of(carved(16, 16))[1:], "disagrees with a neighbour"),
    ],
    ids=range(5),
)
def test_damaged_files_are_refused(content, message):
    assert message in refusal(content)
