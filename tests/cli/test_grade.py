import csv
import json
import sys

import pytest

from mazescope import parse
from tests.support import run, shell_words
from tests.user_solvers.scripts import CORNERS, NEGATIVE_INDEX, NO_POP, RECURSIVE, script

SOLVE = "def solve(maze, start, end):"
SHARED_DEFAULT = RECURSIVE.replace("end):", "end, visited=set()):").replace(
    "path, visited = [], set()", "path = []"
)
LATE_MARK = """
def solve(maze, start, end):
    paths, seen = [[start]], set()
    for path in paths:
        r, c = path[-1]
        seen.add((r, c))
        if (r, c) == end:
            return path
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and (y, x) not in seen and not maze[y][x]:
                paths.append([*path, (y, x)])
"""
FAULTY = {
    "no_pop": (NO_POP, 3, "dead ends"),
    "negative": (NEGATIVE_INDEX, 2, "reads [-1][0]"),
    "shared": (SHARED_DEFAULT, 2, "the default of visited"),
    "never_up": (script(SOLVE, moves="(0, 1), (1, 0), (0, -1)"), 2, "never moves up"),
    "square": (script(SOLVE, inside="0 <= r < len(maze) and 0 <= c < len(maze)"), 2, "not square"),
    "no_route": (script(SOLVE, last="parent[end]\nreturn path"), 3, "there is no route"),
    "hangs": (script(SOLVE, last="while not path:\n    maze[0][0]\nreturn path"), 3, "again and again"),
}
OTHERS = {
    "=right": RECURSIVE,
    "contest": script("def steps(maze):", CORNERS, "return len(path) - 1"),
    "late": LATE_MARK,
    "dies": "import os\n" + script(SOLVE, "if len(maze) == 1:\n    os._exit(3)"),
    "empty": "",
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    for name, source in ({name: fault[0] for name, fault in FAULTY.items()} | OTHERS).items():
        (folder / f"{name}.py").write_text(source)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        ran = run("grade", ".", "--json", "--out", folder / "out", "--time-limit", 4, "--task", "any")
    assert ran.status == 1 and "12 solvers: 2 pass, 8 fail, 2 unfit" in ran.err
    return folder / "out", {each["solver"][:-3]: each for each in map(json.loads, ran.out.splitlines())}


def test_each_fault_gets_its_smallest_maze_and_its_likely_cause(marked):
    for name, (_, cells, hint) in FAULTY.items():
        record = marked[1][name]
        assert record["verdict"] == "fail" and 0 < record["failed"] <= record["mazes"], name
        assert len(parse(record["counterexample"]).tiles) == cells, name
        assert hint in " ".join(record["hints"]), name

    verdicts = {name: marked[1][name]["verdict"] for name in OTHERS}
    assert verdicts == {
        "=right": "pass",
        "contest": "unfit",
        "late": "pass",
        "dies": "fail",
        "empty": "unfit",
    }
    assert (marked[1]["=right"]["hints"], marked[1]["=right"]["counterexample"]) == ([], None)
    assert "in an open room" in marked[1]["late"]["hints"][0]

    for name in "no_pop", "shared":  # the printed command shows the same failure
        maze, flag, solver, *rest = shell_words(marked[1][name]["command"])[1:]
        again = run("solve", maze, flag, marked[0].parent / solver, *rest, "--json")
        assert json.loads(again.out)["judgement"] == marked[1][name]["judgement"]

    with (marked[0] / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["solver"]: row for row in csv.DictReader(file)}
    assert rows["'=right.py"]["verdict"] == "pass" and len(rows) == 12
    assert (marked[0] / rows["no_pop.py"]["counterexample"]).read_text() == marked[1]["no_pop"][
        "counterexample"
    ]


def test_a_longer_route_fails_only_when_the_shortest_is_expected(tmp_path):
    (file := tmp_path / "dfs.py").write_text(RECURSIVE)
    ran = run("grade", file, "right_bfs", "--expect", "shortest")
    assert ran.status == 1 and "2 moves longer" in ran.out and "pass   right_bfs" in ran.out
    assert ("add --out DIR" if sys.platform == "win32" else "See it: printf '") in ran.out


def test_the_teachers_own_mazes_are_tried_too(tmp_path):
    (file := tmp_path / "tires.py").write_text(script(SOLVE, last="return path[:500]"))
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes" / "long.txt").write_text("S" + "." * 600 + "E\n")
    record = json.loads(run("grade", file, "--mazes", tmp_path / "mazes", "--json").out)
    assert (record["failed"], record["counterexample"].count(".")) == (1, 499)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["gone.py"], "no such file"), (["right_bfs", "--python", "none"], "--python takes")],
)
def test_bad_usage_exits_2(arguments, cause):
    status, out, err = run("grade", *arguments)
    assert (status, out) == (2, "") and cause in err
