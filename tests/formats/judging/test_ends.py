import pytest

from tests.formats.samples import TEXT, ends, read, refusal


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("#### #..# #..# ####", [(1, 1), (2, 2)]),
        ("###.# ....# #####", [(0, 3), (1, 0)]),
        ("#..## #...# #.... #.... #####", [(0, 1), (2, 4)]),
        ("..### ....# #...# ###.#", [(0, 0), (3, 3)]),
        ("#.#.# #...# #.### #.###", [(0, 1), (3, 1)]),
        ("###S# ....# #...# #####", [(0, 3), (1, 0)]),
        ("##E## #...# #.... #####", [(2, 4), (0, 2)]),
        ("#.### #S..# #...# ###.#", [(1, 1), (3, 3)]),
        ("#S### #...# #####", [(0, 1), (1, 3)]),
        ("##### #.E.# #####", [(1, 1), (1, 2)]),
        ("...#. ..... .#...", [(0, 0), (2, 4)]),
        ("E.S.E", [(0, 2), (0, 0), (0, 4)]),
    ],
)
def test_markers_then_gaps_then_reading_order(rows, expected):
    assert list(ends(rows.replace(" ", "\n"))) == expected


def test_options_come_first():
    assert ends(TEXT, start=(3, 1), goals=((1, 5), (1, 6))) == ((3, 1), (1, 5), (1, 6))


def test_each_assumed_end_is_stated():
    assert read("#.##\n#..#\n##.#").notes == (
        "start not marked: using 0,1, a gap in the border",
        "goal not marked: using 2,2, a gap in the border",
    )


def test_several_starts_need_the_option():
    assert "line 1, column 3: there are several starts, at 0,0 and 0,2" in refusal("S.S.E")
    assert ends("S.S.E", start=(0, 2)) == ((0, 2), (0, 4))


def test_impossible_ends_are_refused():
    assert refusal(TEXT, start=(0, 0)) == "maze.txt: the start 0,0 is a wall"
    assert "outside" in refusal(TEXT, goals=((9, 9),))
    assert "every cell is a wall" in refusal("###\n###")


def test_moves_and_two_way_are_passed_on():
    maze = read(TEXT, moves=8, two_way=True).maze
    assert maze.diagonal and maze.two_way
