"""Only a task convicts a solver, and every part of its answer is judged."""

import csv
import json
from xml.etree import ElementTree

import pytest

from mazescope import parse
from mazescope.maze import rules_from
from mazescope.user_solvers.calling.assumptions import Assumptions
from mazescope.user_solvers.grading.mazes import Suite
from mazescope.user_solvers.tasks import MoveSet, Promise, Task
from tests.support import run, shell_words
from tests.user_solvers.scripts import CORNERS, NO_POP, ROLLING, script

RIGHT_AND_DOWN = script(moves="(0, 1), (1, 0)")
NO_BOUNDS = script(inside="True")
PRINTS_DEAD_ENDS = NO_POP.replace("def solve", "def find").replace(
    "return path if walk(*start) else None",
    "found = walk(*start)\n    print(path if found else 'none')\n    return found",
)
# Each source, its verdict with no task, what that assumes, and the rules that it assumes.
CLASS = {
    "walls": (NO_BOUNDS, "depends", ["walled"], None),
    "own_walls": (
        NO_BOUNDS + "find([[1, 1, 1, 1], [0, 0, 0, 1], [1, 1, 1, 1]], (1, 1), (1, 2))",
        "pass",
        ["walled"],
        None,
    ),
    "own_gaps": (NO_BOUNDS + "find([[0, 1, 1], [0, 0, 1], [1, 1, 1]], (0, 0), (1, 1))", "fail", [], None),
    "two_ways": (RIGHT_AND_DOWN, "depends", [], "ways=DR"),
    "own_detour": (RIGHT_AND_DOWN + "find([[0, 1, 0], [0, 0, 0]], (0, 0), (0, 2))", "fail", [], None),
    "ball": (ROLLING, "depends", [], "slide"),
    "fixed_ends": (
        script("def find(maze):", CORNERS, "return bool(path or maze[-1][-1])"),
        "pass",
        ["corners"],
        None,
    ),
    "prints": (PRINTS_DEAD_ENDS, "fail", [], None),
    "shows_its_search": (
        script(last="print('Visited:', queue) if path else 0\nreturn path, len(queue)"),
        "pass",
        [],
        None,
    ),
    "miscounts": (script(last="print('Length:', len(queue)) if path else 0\nreturn path"), "fail", [], None),
}


def graded(*arguments):
    return json.loads(run("grade", *arguments, "--json").out)


@pytest.fixture
def saved(tmp_path):
    def save(text, name="mine.py"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return save


def test_with_no_task_a_solver_is_blamed_only_if_its_own_maze_allows_no_excuse(saved, tmp_path):
    names = {name: str(saved(case[0], f"{number}.py")) for number, (name, case) in enumerate(CLASS.items())}
    ran = run(
        "grade", *names.values(), "--json", "--out", tmp_path / "out", "--junit", tmp_path / "junit.xml"
    )
    records = dict(zip(CLASS, map(json.loads, ran.out.splitlines()), strict=True))
    assert {name: (each["verdict"], each["assumes"], each["rules"]) for name, each in records.items()} == {
        name: case[1:] for name, case in CLASS.items()
    }
    assert ran.status == 1 and "10 solvers: 3 pass, 3 depends, 4 fail, 0 unfit" in ran.err
    assert records["prints"]["judgement"].startswith("Wrong in what it prints")

    walls = records["walls"]  # its command shows the failure, and so adds no walls
    again = json.loads(run("solve", *shell_words(walls["command"])[1:], "--json").out)
    assert again["judgement"] == walls["judgement"] and len(parse(walls["counterexample"]).tiles) == 2

    with (tmp_path / "out" / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["assumes"], row["rules"]) for row in csv.DictReader(file)]
    assert rows == [(" ".join(case[2]), case[3] or "") for case in CLASS.values()]
    suite = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["10", "7", "0"]
    assert "right if it may assume ways=DR)" in suite[3][0].get("message")
    assert "it passes --task any --rules ways=DR" in suite[3][0].text
    assert [case[0].get("type", "pass") for case in suite] == [case[1] for case in CLASS.values()]


@pytest.mark.parametrize(
    ("source", "options", "verdict"),
    [
        (NO_BOUNDS, ["--task", "walled"], "pass"),
        (RIGHT_AND_DOWN, ["--task", "corners", "--rules", "ways=DR"], "pass"),
        (RIGHT_AND_DOWN, ["--task", "square,solvable"], "fail"),
        (script(), ["--moves", "8", "--expect", "shortest", "--task", "any"], "fail"),
    ],
)
def test_what_is_stated_is_not_guessed(saved, source, options, verdict):
    assert graded(saved(source), *options)["verdict"] == verdict


def test_a_guessed_call_that_is_wrong_on_trivial_mazes_blames_nobody(saved):
    source = script("def steps(maze):", CORNERS, "return len(path) - 1 if len(maze) > 3 else 7")
    assert "wrong on most trivial mazes" in graded(saved(source))["judgement"]


def test_a_teachers_maze_is_never_excused(saved):
    maze = saved("S#E\n...\n", "detour.txt")
    assert graded(saved(RIGHT_AND_DOWN), "--mazes", maze)["verdict"] == "fail"
    assert graded(saved(NO_BOUNDS), "--mazes", maze, "--task", "walled")["verdict"] == "fail"


def test_solve_takes_a_task_and_rules(saved):
    maze, solver = saved("S#E\n...\n", "detour.txt"), saved(RIGHT_AND_DOWN)
    assert "and there is none" in run("solve", maze, "--solver", solver, "--rules", "ways=DR").err
    assert "promise of corners" in run("solve", maze, "--solver", solver, "--task", "corners").err
    on_ice = run("solve", saved("S..\n.E.\n...\n", "a.txt"), "--solver", "right_bfs", "--rules", "slide")
    assert "to 1,1, breaks the rules (slide)" in on_ice.err
    assert "some of square, walled" in run("grade", solver, "--task", "round").err


@pytest.mark.parametrize("rules", ["", "keys", "portals", "climb=9"])
def test_the_narrowest_suite_is_still_varied(rules):
    mazes = Suite(Task(frozenset(Promise), MoveSet(rules=rules_from(rules))), Assumptions(), False).mazes()
    assert len(mazes) > 25 and all(promise.holds_for(maze) for maze in mazes for promise in Promise)
    assert bool(rules) == (sum(bool(maze.letters) for maze in mazes) > 20)
