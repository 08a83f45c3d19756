import pytest

from tests.formats.samples import MAZE, advised, ends, notes, read, refusal, spelt
from tests.support import maze_of


@pytest.mark.parametrize("symbols", ["#.RC", "10if", "W*SE", "10me", "X PK", "10SZ", "# IO", "10XY", "womg"])
def test_widespread_alphabets_need_no_legend(symbols):
    assert read(spelt(*symbols)).maze == MAZE


@pytest.mark.parametrize("symbols", ["#.SK", "#.ZE", "10MZ"])
def test_a_letter_counts_only_beside_its_partner(symbols):
    assert "unknown symbols" in refusal(spelt(*symbols))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("##E## #...# #...# ##^##", ((3, 2), (0, 2))),
        ("##^## #...# #...< #####", ((2, 4), (0, 2))),
        ("##### #S..> #...# #####", ((1, 1), (1, 4))),
    ],
)
def test_an_arrow_through_the_border_is_the_missing_end(rows, expected):
    text = rows.replace(" ", "\n")
    assert ends(text) == expected and "since it points through the border" in notes(text)


def test_an_arrow_stays_one_way_where_the_ends_are_marked():
    assert read("#v###\n#S.E#\n#####").maze == maze_of("#v###", "#S.E#", "#####")


@pytest.mark.parametrize("symbols", ["#.??", "1022"])
def test_one_symbol_in_both_gaps_marks_them(symbols):
    rows = ["#######", "S.....#", "#.....E", "#######"]
    assert read(spelt(*symbols, rows=rows)).maze == maze_of(*rows)


def test_digits_beside_a_gap_that_is_only_padding_could_be_the_start():
    assert advised("#####\n#2..#\n#...####\n#.....E#\n########").start == (1, 1)


@pytest.mark.parametrize("symbols", ["10mz", "#.xX"])
def test_the_advice_tells_the_start_from_the_goal(symbols):
    assert advised(spelt(*symbols)) == MAZE


def test_two_digits_that_do_not_count_up_stay_costs():
    assert read("#.###\n#..9#\n###.#\n#.4.#\n###.#\n").maze == maze_of(
        "#S###", "#..9#", "###.#", "#.4.#", "###E#"
    )
