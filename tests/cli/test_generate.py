import json
import re

import pytest

from mazescope.formats import open_maze, parse_maze
from mazescope.generators import Plan
from tests.support import run


def test_the_default_is_block_text_from_corner_to_corner():
    ran = run("generate", "3x5", "--seed", 4)
    rows = ran.out.splitlines()
    assert (ran.status, ran.err, len(rows), len(rows[0])) == (0, "", 7, 11)
    assert (rows[0], rows[1][1], rows[5][9]) == ("#" * 11, "S", "E")
    assert parse_maze(ran.out).maze == Plan(3, 5, "backtracker", seed=4).maze()


def test_a_seed_that_it_picks_is_stated_and_repeats_the_maze():
    ran = run("generate", "6x6")
    assert run("generate", "6x6", "--seed", re.search(r"--seed (\d+)", ran.err)[1]).out == ran.out


@pytest.mark.parametrize("name", ["maze.txt", "maze.csv", "maze.json", "maze.png"])
def test_the_extension_chooses_the_format(tmp_path, name):
    ran = run("generate", "4x6", "-g", "prim", "--loops", 2, "--seed", 1, "-o", tmp_path / name)
    assert ran == (0, "", "")
    assert open_maze(str(tmp_path / name)).maze == Plan(4, 6, "prim", 2, 1).maze()


def test_thin_walls_are_measured_in_rooms():
    maze = parse_maze(run("generate", "4x6", "--to", "thin").out).maze
    assert (maze.rows, maze.columns, maze.goals) == (4, 6, ((3, 5),))


def test_json_holds_the_plan_and_the_maze():
    assert json.loads(run("generate", "1x2", "--seed", 0, "--json").out) == {
        "rows": 1,
        "columns": 2,
        "generator": "backtracker",
        "loops": 0,
        "seed": 0,
        "format": "text",
        "maze": "#####\n#S.E#\n#####\n",
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ten"], "ROWSxCOLS"),
        (["3x3", "-g", "magic"], "choose from"),
        (["3x3", "--loops", 5], "4 walls left"),
        (["3x3", "--to", "png"], "-o"),
        (["3x3", "-o", "maze.doc"], "not written as .doc"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(arguments, cause):
    ran = run("generate", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
