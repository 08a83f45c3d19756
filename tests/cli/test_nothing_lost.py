import json
import subprocess
from pathlib import Path

import pytest

from mazescope import load
from tests.support import run
from tests.terminals import MAZESCOPE
from tests.user_solvers.scripts import NO_POP

LOOP = b"Level one\n#####\n#S..#\n#.#.#\n#..E#\n#####\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_bytes(LOOP)
    run("convert", "a.txt", "p.png")


@pytest.mark.parametrize(
    "command", ["draw p.png p.png -a bfs", "convert a.txt ./a.txt", "check a.txt --fix a.txt"]
)
def test_an_input_that_is_overwritten_is_kept_beside_it(command):
    source = Path(command.split()[1])
    copy, original = source.with_stem(f"{source.stem}.original"), source.read_bytes()
    assert f"the original is kept as {copy}" in run(*command.split()).err
    assert copy.read_bytes() == original != source.read_bytes() and load(source).start == (1, 1)


def test_a_kept_original_is_never_replaced_or_repeated():
    for _ in range(3):
        run("convert", "a.txt", "a.txt")
    assert sorted(map(str, Path().glob("a.*"))) == ["a.original-2.txt", "a.original.txt", "a.txt"]
    assert Path("a.original.txt").read_bytes() == LOOP


def test_a_file_on_standard_input_is_kept_too():
    with Path("a.txt").open("rb") as maze:
        subprocess.run([*MAZESCOPE, "convert", "-", "a.txt"], stdin=maze, capture_output=True)
    assert Path("a.original.txt").read_bytes() == LOOP


@pytest.mark.parametrize(
    "command", ["draw a.txt", "convert a.txt", "check a.txt --fix", "generate 3x3 --seed 1 -o"]
)
def test_replacing_another_file_is_stated(command):
    assert "replaced" not in run(*command.split(), "new.png").err
    assert "replaced new.png\n" in run(*command.split(), "new.png").err
    assert not list(Path().glob("*original*"))


def test_what_is_not_written_back_is_listed_as_lost():
    Path("level.json").write_text(json.dumps({"name": "One", "grid": [[0, 0], [1, 0]], "foes": 3}))
    ran = run("convert", "level.json", "out.json", "--json")
    assert json.loads(ran.out)["lost"] == ['the keys "name" and "foes"'] and '"foes"' in ran.err
    assert "1 line above the maze" in run("check", "a.txt", "--fix", "out.txt").err


@pytest.mark.parametrize(("symbol", "kind"), [("L", "letter"), ("7", "terrain cell")])
def test_a_fix_says_what_it_walls_over(symbol, kind):
    Path("marked.txt").write_text(f"#####\n#S.E#\n#{symbol}#{symbol}#\n#{symbol * 3}#\n#####\n")
    warning = f"The fix walls over 1 {kind} (at "
    assert warning in run("check", "marked.txt").out
    assert warning in run("check", "marked.txt", "--fix", "out.txt", "--json").err
    assert Path("out.txt").read_text().count(symbol) == 4
    assert "walls over" not in run("check", "a.txt").out


def test_thin_walls_too_big_to_open_are_not_written():
    side = 4200
    Path("big.txt").write_text("S" + "." * (side - 1) + ("\n" + "." * side) * (side - 1) + "\n")
    ran = run("convert", "big.txt", "thin.txt", "--to", "thin", "--start", "0,0", "--goal", "1,1")
    assert ran.status == 2 and "only 128 MB can be opened" in ran.err and not Path("thin.txt").exists()


def test_grading_keeps_a_maze_that_it_was_given_and_says_what_it_replaces():
    Path("mine.py").write_text(NO_POP)
    Path("grades.csv").write_text("last year")
    Path("mine.maze.txt").write_bytes(LOOP)
    err = run("grade", "*.py", "--mazes", "mine.maze.txt", "--out", ".").err
    assert "the original is kept as mine.maze.original.txt" in err and "replaced grades.csv" in err
    assert Path("mine.maze.original.txt").read_bytes() == LOOP != Path("mine.maze.txt").read_bytes()
