"""What may surround a maze in any text, and how the text may be saved."""

from dataclasses import replace
from unittest.mock import ANY

import pytest

from tests.formats.samples import MAZE, ROWS, TEXT, advised, ends, notes, read, refusal, spelt

THIN = "+---+---+---+\n| S     |   |\n+---+   +   +\n|         E |\n+---+---+---+\n"
KINDS = {
    "blocks": TEXT,
    "spaces": spelt("█", " ", "S", "E"),
    "double": spelt("██", "  ", "S ", " E"),
    "emoji": spelt("🧱", "⬜", "🚩", "🏁"),
    "digits": spelt("1", "0"),
    "csv": spelt("1", "0", "2", "3", ","),
    "letters": spelt("X", "O", "A", "B", ";"),
    "lists": "[\n"
    + "".join(f"  [{row}],\n" for row in spelt("1", "0", between=", ").split("\n")[:-1])
    + "]\n",
    "thin": THIN,
    "box": "┌───┬───┐\n│   │   │\n│   ╵   │\n│       │\n└───────┘\n",
    "underscore": " _ _ _\n|_  | |\n|_ _ _|\n",
    "pyamaze": 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n',
    "map": "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
    "saved": "mazescope 1\nmoves 8\nblocks 2x2\nS#\n.E\n",
}
SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "no final newline": str.rstrip,
    "blank lines": lambda text: f"\n \n{text}\n\t\n",
    "indent": lambda text: "".join(f"    {line}" for line in text.splitlines(True)),
    "tab indent": lambda text: "".join(f"\t{line}" for line in text.splitlines(True)),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "colour codes": lambda text: f"\x1b[1;32m{text}\x1b[0m",
}
SURROUNDINGS = [
    "My first maze\n{}",
    "Bob's maze: a small one, with 6 ways (easy)\n\n{}",
    "# Level 1\n{}",
    "LEVEL 2\n=======\n{}",
    "Loops\n-----\n\n{}",
    "迷路\n{}",
    "```text\n{}```\n",
    'maze = """\n{}"""\n',
    "{}\nMade on a Tuesday\n",
]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("saving", SAVINGS)
def test_the_way_a_text_is_saved_changes_nothing(kind, saving):
    assert read(SAVINGS[saving](KINDS[kind])).maze == read(KINDS[kind]).maze


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"saved", "map"}))
@pytest.mark.parametrize("surrounding", SURROUNDINGS)
def test_captions_change_nothing(kind, surrounding):
    assert read(surrounding.format(KINDS[kind])).maze == read(KINDS[kind]).maze


@pytest.mark.parametrize("kind", ["blocks", "csv", "lists", "thin"])
def test_a_title_is_kept_and_is_no_assumption(kind):
    reading = read("Six ways: a small maze\n" + KINDS[kind])
    assert (reading.title, reading.notes) == ("Six ways: a small maze", read(KINDS[kind]).notes)


@pytest.mark.parametrize("kind", ["blocks", "double", "digits", "csv"])
@pytest.mark.parametrize("header", ["7 9", "9 7", "7\n9", "9,7", "7x9", "Title\n7\t9\n", "3 4"])
def test_a_size_header_is_matched_against_the_body(kind, header):
    assert read(f"{header}\n{KINDS[kind]}").maze == MAZE


@pytest.mark.parametrize("kind", ["blocks", "digits", "csv"])
def test_a_wrong_size_header_is_refused(kind):
    text = "8 9\n" + KINDS[kind]
    assert refusal(text).startswith("maze.txt, line 1, column 1: the size header says 8 by 9, but")
    assert advised(text) == MAZE


@pytest.mark.parametrize("encoding", ["cp437", "utf-16"])
@pytest.mark.parametrize("text", [KINDS["spaces"], "┌───┬───┐\n│ S   E │\n└───┴───┘\n"])
def test_another_encoding_than_utf_8_is_read_and_a_guess_at_it_is_told(encoding, text):
    reading = read(text.encode(encoding))
    assert reading.maze == read(text).maze
    assert ("reading the text as cp437 (--encoding overrides)" in reading.notes) == (encoding == "cp437")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("wall", "Ñé§")
def test_walls_of_accented_letters_are_decoded(wall, encoding):
    assert read(spelt(wall, " ", "S", "E").encode(encoding)).maze == MAZE


def test_a_letter_outside_ascii_may_come_late_in_a_large_file():
    assert read((TEXT + " \n" * 150_000 + "Größe").encode()).maze == MAZE


def test_the_colours_of_a_terminal_are_no_binary_data():
    assert read(TEXT.replace("#", "\x1b[31m#\x1b[0m").encode()).maze == MAZE


@pytest.mark.parametrize(
    "title", ["Café", "Größe", "Labyrinthe numéro 3", "Ejercicio de búsqueda", "Bob’s maze"]
)
def test_a_title_in_a_windows_code_page_leaves_the_maze_as_it_is(title):
    content = f"{title}\n{TEXT}".encode("cp1252")
    assert read(content).maze == MAZE and read(content, encoding="cp1252").title == title


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("kind", KINDS)
def test_utf_16_needs_no_byte_order_mark(kind, encoding):
    assert read(KINDS[kind].encode(encoding)).maze == read(KINDS[kind]).maze


@pytest.mark.parametrize(
    ("wall", "floor", "encoding"), [("#", "·", "cp1252"), ("#", "\xa0", "cp1252"), ("▓", "░", "cp437")]
)
def test_symbols_of_an_old_code_page_are_read(wall, floor, encoding):
    assert read(spelt(wall, floor, "S", "E").replace("\n", "\r\n").encode(encoding)).maze == MAZE


@pytest.mark.parametrize(
    "text", ["S#E\n", "S.\n#E\n", "#,#,#,S,#\nE,#,#,#,#\n", "█S█\n█E█\n\n", " _ _ _\n|_  | |\n|_ _ _|\n\n"]
)
def test_short_utf_8_is_not_taken_for_another_encoding(text):
    assert read(text.encode()) == replace(read(text), dialect=ANY)


def test_the_encoding_can_be_given():
    assert read(("Лабиринт\n" + TEXT).encode("koi8-r"), encoding="koi8-r").title == "Лабиринт"
    assert "there is no text encoding 'klingon'" in refusal(TEXT.encode(), encoding="klingon")
    assert "this is not ascii text" in refusal(KINDS["spaces"].encode(), encoding="ascii")


def test_a_saved_maze_keeps_its_settings_inside_a_document():
    for saved in KINDS["saved"], '{"mazescope": 1, "diagonal": true, "maze": [[0, 1], [0, 0]]}\n':
        assert read(f"A title\n```\n{saved}```\n").maze == read(KINDS["saved"]).maze


def test_a_contest_header_may_count_cases_or_repeat_the_marked_ends():
    for header in "1\n7 9\n", "7 9\n1 1\n5 7\n", "1 1\n5 7\n7 9\n":
        assert read(header + TEXT).maze == MAZE


@pytest.mark.parametrize("body", [spelt("#", "."), spelt("1", "0", between=" ")])
@pytest.mark.parametrize(
    "around", ["7 9\n1 5\n3 7\n{}", "7 9\n{}1 5\n3 7\n", "7 9\n{}1 5 3 7\n", "9 7\n{}6 2\n8 4\n"]
)
def test_numbers_with_the_size_are_the_ends_if_only_one_reading_fits(body, around):
    assert ends(around.format(body)) == ((1, 5), (3, 7))


def test_ends_that_could_be_counted_two_ways_are_not_guessed():
    text = "7 9\n1 3\n5 5\n" + spelt("#", ".")
    assert "could be row,column from 0 or x,y from 0" in refusal(text)
    assert advised(text).start == (1, 3)
    assert read(text, start=(1, 1), goals=((5, 7),)).maze == MAZE


@pytest.mark.parametrize("around", ["7 9\n{}0 0\n", "# 7 9\n{}"])
def test_a_closing_line_or_a_comment_is_not_a_row_of_a_matrix(around):
    assert read(around.format(spelt("1", "0", between=" "))).maze == MAZE


def test_a_string_may_open_and_close_on_the_rows():
    assert read(f'maze = """{TEXT.strip()}"""\n').maze == MAZE


def test_millions_of_blank_lines():
    flood = " \n" * 1_000_001
    assert "line 7: over a million blank lines" in refusal(TEXT + flood + TEXT)
    assert read(TEXT + flood).maze == MAZE


@pytest.mark.parametrize("surrounding", ["1.\n{}", "No 7\n\n{}", "{}RRDD\n", "{}0 0\n", "{}[(1, 1), (1, 2)]"])
def test_short_notes_outside_the_border_are_captions(surrounding):
    assert read(surrounding.format(TEXT)).maze == MAZE


def test_a_size_header_keeps_open_columns_at_the_sides():
    assert read("2 5\n S#  \n   E \n").maze.tiles == b"..#......."


def test_a_page_number_does_not_make_prose_a_maze():
    assert "is not a row of a maze" in refusal("Chapter one\nIt was a dark night.\n\n12\n")


def test_double_spaced_lines_are_read_as_single_spaced():
    assert read(TEXT.replace("\n", "\n\n")).maze == MAZE


def test_a_last_row_with_a_word_in_it_is_not_dropped_as_a_caption():
    assert "line 7, column 3: unknown symbols: 'w' (1), 'h' (1), 'y' (1)" in refusal(
        "\n".join([*ROWS[:-1], "##why####"])
    )


def test_captions_may_give_the_ends():
    maze = read(spelt("#", ".") + "start: 5,1\ngoal: (1, 7)\n").maze
    assert (maze.start, maze.goals) == ((5, 1), ((1, 7),))


@pytest.mark.parametrize("closing", ["", "0 0 0\n"])
def test_a_third_number_in_the_header_is_not_a_row_of_terrain(closing):
    assert read(f"3 4 5\nS.X.\n..X.\n...E\n{closing}").maze == read("S.#.\n..#.\n...E").maze


OPEN = "S.#..\n..#..\n..#.E\n"


@pytest.mark.parametrize("rule", ["-----", "------------", "=====", "~~~~~~~", "- - - - -"])
@pytest.mark.parametrize("around", ["Sample\n{0}\n{1}{0}\nanswer: none\n", "{0}\n{1}{0}\n", "{1}\n{0}\n"])
def test_a_rule_is_not_a_row(rule, around):
    assert read(around.format(rule, OPEN)).maze == read(OPEN).maze


def test_a_row_of_dashes_is_floor_where_dashes_are():
    assert read("-----\nS-#-E\n-----").maze.rows == 3


@pytest.mark.parametrize("header", ["0", "2\n1 3 -10\n4 4 -2", "1\n1 3 -1000", "7x9* o12"])
def test_a_header_that_is_not_the_size_is_not_a_row(header):
    assert read(f"{header}\n{TEXT}").maze == MAZE


@pytest.mark.parametrize("kind", ["blocks", "thin"])
@pytest.mark.parametrize("sign", ["", "// ", " * ", "# "])
def test_a_maze_in_a_comment_above_code(kind, sign):
    comment = "".join(sign + line for line in KINDS[kind].splitlines(True))
    code = "\nint walls[] = {\n  0x0D, 0x03, 0x0B,\n  0x0D, 0x04, 0x06,\n};\nint main() {\n  return 0;\n}\n"
    assert read(f"/* the maze\n{comment}*/\n{code}").maze == read(KINDS[kind]).maze


def test_a_maze_in_a_document_is_found():
    text = f"# Solver\n\nIt reads files like:\n\n```\n{TEXT}```\n\nRun it with:\n\n    ./a.out\n\nDone.\n"
    assert read(text).maze == MAZE
    assert read(text).dialect.lines.value == range(6, 13)


@pytest.mark.parametrize("between", ["\n", "Level two\n", "\n7 9\n", "7 9\n"])
@pytest.mark.parametrize("kind", ["blocks", "csv", "lists", "thin"])
def test_several_mazes_are_listed_and_one_can_be_chosen(kind, between):
    text = KINDS[kind] + between + KINDS[kind].translate(str.maketrans("SE23", "ES32"))
    assert "there are 2 mazes, at lines 1-" in refusal(text)
    assert advised(text) == read(KINDS[kind]).maze


def test_the_advice_for_several_mazes_keeps_the_ends_stated_beside_the_first():
    plain = spelt("#", ".")
    maze = advised(f"start = (3, 1)\nend = (1, 5)\n{plain}\nThe next one\n{plain[::-1]}")
    assert (maze.start, maze.goals) == ((3, 1), ((1, 5),))


def test_the_lines_can_be_given():
    assert read("junk ?!\n" + TEXT + OPEN, lines=(9, 11)).maze == read(OPEN).maze
    assert "line 3, column 3: unknown" in refusal("junk\n\nS.?.E\n", lines=(3, 3))
    assert "the file has 7 lines" in refusal(TEXT, lines=(2, 8))


def test_rows_with_labels_beside_them_are_not_dropped():
    rows = ["         #####", "         #    <--END", "START-->     #", "         #####"]
    assert "is not a row of a maze" in refusal("\n".join(rows))


def test_spaces_at_the_ends_of_even_lines_are_floor_where_there_is_no_border():
    text = "x xx \nS x  \nx    \nx  x \n  xE \n"
    assert read(text).maze.columns == 5
    assert read(text, margin="cropped").maze.columns == 4


def test_a_solved_copy_below_the_maze_is_no_second_maze():
    assert read(f"{TEXT}\nSolved:\n{TEXT.replace('S..', 'S**')}").maze == MAZE


@pytest.mark.parametrize("text", ["2 5\nS***X\n*X**E\n", "S***X\n*X**E\n*****\n"])
def test_stars_are_floor_where_nothing_else_is(text):
    assert read(text).maze.tiles.startswith(b"....#.#...")


def test_rows_of_dashes_are_floor_where_nothing_else_is():
    assert read("-----\n#####\n-----").maze.tiles == b".....#####....."


def test_a_maze_that_is_there_twice_is_one_maze():
    assert read(f"{TEXT}\n{TEXT}").maze == MAZE


def test_a_blank_line_that_the_header_does_not_count_is_no_row():
    text = "\n".join(["7 9", *ROWS[:-1], "", ROWS[-1]])
    assert read(text).maze == MAZE and "the size header does not count them" in notes(text)


@pytest.mark.parametrize("stars", ["*", "*" * 9])
def test_stars_that_end_the_input_are_no_row(stars):
    assert read(f"{TEXT}{stars}\n").maze == MAZE


def test_a_last_row_with_a_stray_letter_is_no_caption():
    assert "unknown symbols: 'Z' (1)" in refusal("OXXXXXX\nOOOXOOX\nXXOOOOX\nXXXXOOOZ\n")


def test_a_stray_symbol_before_the_top_wall_is_refused():
    assert "line 1, column 1: this row is too long, and its first symbol seems stray" in refusal(
        "B" + spelt(*"#.S")
    )


def test_a_robot_is_placed_from_the_bottom_left():
    assert ends("#...\n#.#.\n....\n\\robot 3 2\n")[0] == (0, 3)


def test_a_header_that_puts_the_start_on_the_e_is_in_doubt():
    text = "4 5\n0 1\n1 E 1 1 1\n1 0 0 0 1\n1 0 1 0 0\n1 1 1 1 1\n"
    assert "the numbers 0 1 beside the maze" in refusal(text)


def test_two_numbers_under_the_maze_could_count_the_cells_up_to_its_ends():
    assert "the numbers 12 28 beside the maze" in refusal(spelt("#", ".") + "12\n28\n")


def test_a_program_with_no_maze_gets_no_legend():
    program = (
        "#include <stdio.h>\nint n;\nbool solve(int i, int j){\nif(i==n-1 && j==n-1){\nreturn true;\n}\n"
    )
    assert "--legend" not in refusal(program)


def test_a_header_that_is_far_out_gets_no_advice():
    assert refusal(f"7 27\n{TEXT}").endswith("has 7 rows of 9: give one symbol or number for each cell")


def test_an_empty_row_does_not_cut_a_ragged_maze_in_two():
    rows = ["S #", "#    ##   #", "#      # #", "    # ##", "", "#    ## ## #", "    #  ## #", "#         E"]
    maze = read("\n".join(rows)).maze
    assert (maze.rows, maze.start, maze.goals) == (8, (0, 0), ((7, 10),))
