import json

import pytest

from tests.support import run, shell_words


@pytest.fixture
def maze(tmp_path):
    return tmp_path / "maze.txt"


def test_json_has_the_format_the_ends_and_the_notes(maze):
    maze.write_text("0,1,0\n0,0,0\n")
    status, out, _ = run("describe", maze, "--json")
    record = json.loads(out)
    assert status == 0
    assert [record[key] for key in ("format", "rows", "columns", "start", "goals")] == [
        "matrix",
        2,
        3,
        [0, 0],
        [[1, 2]],
    ]
    assert record["notes"] == run("solve", maze).err.splitlines() != []
    assert {"symbol": "1", "count": 1, "role": "wall", "origin": "usual"} in record["symbols"]
    assert record["settings"]["separator"] == {"value": "','", "origin": "usual"}


def test_the_table_says_where_each_setting_came_from(maze):
    maze.write_text("S.#\n...\n")
    lines = [" ".join(line.split()) for line in run("describe", maze, "--wall", "#").out.splitlines()]
    assert {"'#' (1) wall option", "start 0,0 stated", "goals 1,2 inferred, the last open cell"} <= set(lines)


def test_a_file_in_doubt_is_described_and_refused_with_advice_that_works(maze):
    maze.write_text("#####\n#D'Z#\n#'#'#\n#####\n")
    status, out, err = run("describe", maze)
    assert status == 2 and "doubtful, unknown symbols" in out
    assert run("describe", maze, "--json")[:2] == (2, "")
    solved = run("solve", maze, "--json", *shell_words(err.rpartition("use: ")[2]))
    assert json.loads(solved.out)["moves"] == 2


@pytest.mark.parametrize(
    "option", ["--lines=x", "--lines=3-1", "--cell-width=0", "--separator=ab", "--margin=no"]
)
def test_bad_reading_options_are_named(option):
    status, _, err = run("describe", "six-ways", option)
    assert status == 2 and option.partition("=")[0] in err
