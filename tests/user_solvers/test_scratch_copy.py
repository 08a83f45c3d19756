import json
from pathlib import Path

import pytest

from mazescope.user_solvers.needed_files import needed_files
from tests.support import run
from tests.user_solvers.scripts import script

HARM = """
import os, sqlite3, subprocess, sys
open("grades.csv", "r+").truncate()
os.close(os.open("notes/today.txt", os.O_WRONLY | os.O_TRUNC))
sqlite3.connect("marks.db").execute("create table if not exists marks(name)").connection.close()
open(os.path.join(os.path.dirname(__file__), "other.txt"), "w").close()
if __name__ == "__main__":
    subprocess.run([sys.executable, "-S", "-c", "import os; os.remove('list.txt')"])
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def verdict(solver):
    return json.loads(run("grade", solver, "--json").out)["verdict"]


def test_a_solver_that_destroys_the_teachers_files_destroys_copies():
    make(dict.fromkeys(["grades.csv", "notes/today.txt", "class/other.txt", "list.txt"], "the teacher's"))
    make({"class/a.py": script(after=HARM)})
    before = everything()
    assert verdict("class/a.py") == "pass"
    assert run("solve", "six-ways", "--solver", "class/a.py").status == 0
    assert everything() == before


def test_a_solver_reads_back_its_own_file_and_finds_none_from_an_earlier_call():
    last = "open('way.txt', 'x').close()\nwith open('way.txt', 'a') as file: print(path, file=file)\n"
    last += "way = eval(open('way.txt').read())\nreturn way"
    make({"a.py": script(last=last)})
    assert run("solve", "six-ways", "--solver", "a.py").status == 0 and list(everything()) == [Path("a.py")]


def test_a_change_that_keeps_a_files_time_is_put_back_too():
    first = "assert open('b.txt').read() == 'b'\nimport shutil; shutil.copy2('a.txt', 'b.txt')"
    make({"a.txt": "a", "b.txt": "b", "a.py": script(first=first)})
    assert run("solve", "six-ways", "--solver", "a.py").status == 0


def test_a_helper_two_folders_up_is_found(monkeypatch):
    finding = "import os, sys\nsys.path.insert(0, os.path.join(os.path.dirname(__file__), '..', '..', 'lib'))"
    solving = "import helper\ndef solve(maze, start, end):\n    return helper.find(maze, start, end)"
    make({"lib/helper.py": script(), "work/alice/a.py": f"{finding}\n{solving}"})
    monkeypatch.chdir("work")
    assert run("solve", "six-ways", "--solver", "alice/a.py").status == 0


def test_the_file_of_the_maze_is_a_copy_too():
    make(
        {"mazes/m.txt": "S.E\n", "a.py": "def walk(path):\n    open(path, 'r+').truncate()\n    return True"}
    )
    run("solve", "mazes/m.txt", "--solver", "a.py", "--call", "walk({file})")
    assert Path("mazes/m.txt").read_text() == "S.E\n"


def test_a_watched_script_writes_where_python_would():
    make({"a.py": "grid = [[0, 0], [1, 0]]\nopen('out.txt', 'w').write(str(grid[0][1] + grid[1][0]))"})
    run("watch", "a.py", "--json")
    assert Path("out.txt").read_text() == "1"


def test_what_is_copied(tmp_path):
    source = "import helpers.moves\nopen(f'mazes/maze{n}.txt'), open('../data/one.txt')"
    needed = {
        "work/src/a.py": source,
        "work/src/beside.txt": "",
        "work/src/helpers/moves.py": "from shared import steps",
        "work/shared.py": "open('big.txt')",
        "work/big.txt": "x" * 2**21,
        "work/mazes/maze1.txt": "",
        "work/called/c.txt": "",
        "data/one.txt": "",
    }
    make(
        needed | {"work/photos/cat.jpg": "", "work/film.mp4": "x" * 2**21, "work/.secret": "", "far.txt": ""}
    )
    found = needed_files(tmp_path / "work/src/a.py", tmp_path / "work", "load('called/c.txt')")
    assert {path.relative_to(tmp_path).as_posix() for path in found if path.is_file()} == set(needed)


def test_a_word_names_a_folder_further_up_only_in_a_script_that_looks_up(tmp_path):
    (tmp_path / "w").mkdir()
    (home := tmp_path / "class" / "student").mkdir(parents=True)
    for code, is_needed in ("open('out', 'w')", False), ("Path(__file__).parents[2] / 'w'", True):
        (home / "mine.py").write_text(code)
        assert (tmp_path / "w" in needed_files(home / "mine.py", home, "")) == is_needed
