import json
import re
from pathlib import Path

import pytest

from mazescope import load
from mazescope.storage.replacing import MOST_RERUNS_KEPT
from tests.support import run
from tests.user_solvers.scripts import NO_POP

LOOP = b"Level one\n#####\n#S..#\n#.#.#\n#..E#\n#####\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_bytes(LOOP)
    run("convert", "a.txt", "p.png")


def kept_copies(ran):
    """The copy that the command names for each file that it replaced."""
    found = re.findall(r"^replaced (.+); what it held is kept as (.+)$", ran.err, re.MULTILINE)
    return {name: Path(copy) for name, copy in found}


@pytest.mark.parametrize(
    "command",
    [
        "draw p.png p.png -a bfs",
        "convert a.txt a.txt",
        "check a.txt --fix a.txt",
        "draw six-ways p.png",
        "convert six-ways a.txt",
        "generate 3x3 -o a.txt",
    ],
)
def test_what_is_replaced_is_kept_outside_the_folder(command):
    before = {file.name: file.read_bytes() for file in Path().iterdir()}
    ((name, copy),) = kept_copies(run(*command.split())).items()
    assert copy.read_bytes() == before[name] != Path(name).read_bytes() and load(name).start == (1, 1)
    assert {file.name for file in Path().iterdir()} == set(before)


def test_a_new_file_or_the_same_content_replaces_nothing():
    assert [run("convert", "rooms", "new.txt").err for _ in range(2)] == ["", ""]


def test_reruns_push_out_only_our_own_old_outputs():
    def generate(seed):
        return kept_copies(run("generate", "5x5", "--seed", seed, "-o", "a.txt"))["a.txt"]

    first = generate(0)
    Path("a.txt").write_text("edited by hand")
    edited = generate(1)
    reruns = [generate(seed) for seed in range(2, MOST_RERUNS_KEPT + 5)]
    assert (first.read_bytes(), edited.read_text()) == (LOOP, "edited by hand")
    assert sum(copy.exists() for copy in reruns) == MOST_RERUNS_KEPT and reruns[-1].exists()


def test_without_a_state_folder_the_copy_is_hidden_beside_the_file(monkeypatch):
    monkeypatch.setenv("MAZESCOPE_STATE", "p.png")
    copy = kept_copies(run("convert", "six-ways", "a.txt"))["a.txt"]
    assert (copy.parts[0], copy.read_bytes()) == (".mazescope-replaced", LOOP)


def test_a_file_that_cannot_be_kept_is_not_replaced(monkeypatch):
    monkeypatch.setenv("MAZESCOPE_STATE", "p.png")
    Path(".mazescope-replaced").touch()
    ran = run("convert", "six-ways", "a.txt")
    assert ran.status == 2 and "cannot keep a copy" in ran.err and Path("a.txt").read_bytes() == LOOP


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


def test_grading_keeps_the_teachers_own_files():
    Path("mine.py").write_text(NO_POP)
    Path("grades.csv").write_text("last year")
    Path("mine.maze.txt").write_bytes(LOOP)
    copies = kept_copies(run("grade", "*.py", "--mazes", "mine.maze.txt", "--out", "."))
    assert copies["grades.csv"].read_text() == "last year"
    assert copies["mine.maze.txt"].read_bytes() == LOOP != Path("mine.maze.txt").read_bytes()
