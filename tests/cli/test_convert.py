import json

import pytest

from mazescope.formats import open_maze
from tests.formats.samples import MAZE, TEXT, spelt
from tests.support import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "maze.txt").write_text(TEXT)
    (tmp_path / "swamp.txt").write_text("#####\n#S9E#\n#####\n")
    return tmp_path


@pytest.mark.parametrize("out", ["out.txt", "out.csv", "out.json", "out.png"])
def test_an_ordinary_maze_converts_without_a_word(out):
    assert run("convert", "maze.txt", out) == (0, "", "")
    assert open_maze(out).maze == MAZE


def test_what_is_not_kept_is_stated():
    ran = run("convert", "maze.txt", "out.map", "--json")
    assert ran.err.startswith("not kept in movingai: the start and the goals")
    assert json.loads(ran.out)["lost"][0] == "the start and the goals"
    assert open_maze("out.map").maze.tiles == MAZE.tiles


def test_losing_terrain_needs_lossy(folder):
    refused = run("convert", "swamp.txt", "out.png")
    assert refused.status == 2 and "terrain costs" in refused.err and "--lossy" in refused.err
    assert not (folder / "out.png").exists()
    assert run("convert", "swamp.txt", "out.png", "--lossy") == (0, "", "not kept in png: terrain costs\n")
    assert open_maze("out.png").maze.costs is None


@pytest.mark.parametrize(
    ("arguments", "loss"),
    [
        ("rooms out.csv --moves 8", "diagonal moves"),
        ("rooms out.png --moves 8", "diagonal moves"),
        ("one-way out.csv --two-way", "the two-way setting"),
        ("six-ways out.map", "4-way moves"),
        ("rooms out.map --moves 8 --start 1,2", "the start and the goals"),
    ],
)
def test_any_loss_that_changes_the_routes_needs_lossy(folder, arguments, loss):
    refused = run("convert", *arguments.split())
    assert refused.status == 2 and loss in refused.err and not list(folder.glob("out.*"))
    assert run("convert", *arguments.split(), "--lossy").status == 0


def test_standard_output_with_the_reading_options():
    assert run("convert", "maze.txt", "-", "--to", "csv").out == spelt(*"1023", ",")
    assert run("convert", "maze.txt", "-", "--start", "1,2").out == TEXT.replace("S.", ".S")


@pytest.mark.parametrize("arguments", [["out.maz"], ["-", "--to", "docx"], ["no/out.txt"], ["-", "--json"]])
def test_bad_targets_exit_2(arguments):
    ran = run("convert", "maze.txt", *arguments)
    assert (ran.status, ran.out) == (2, "") and ran.err.startswith("mazescope: ")
