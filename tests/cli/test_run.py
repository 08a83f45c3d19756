"""Programs under --run. These are in Python only so that the tests need nothing else."""

import json
import sys
from xml.etree import ElementTree

import psutil
import pytest

from mazescope.maze.formatting import shell_line
from mazescope.user_solvers.programs.output import answer_in
from tests.support import is_alive, run, until
from tests.user_solvers.scripts import script

READ = """
import sys
_, *maze = open(sys.argv[1] if sys.argv[1:] else 0).read().splitlines()
ends = [next((r, row.index(mark)) for r, row in enumerate(maze) if mark in row) for mark in MARKS]
path = find(maze, *ends)
"""
CELLS = "print(*path or ['NO'])"


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(last, marks="SE", wall="#", **habits):
        search = script(is_open=f"maze[r][c] != {wall!r}", **habits)
        (tmp_path / "mine.py").write_text(search + READ.replace("MARKS", repr(marks)) + last)
        return shell_line([sys.executable, "-SE", "mine.py"])

    return command


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("YES\n3\nDDR\n", ("DDR", 3, True)),
        ("D D\nR", ("DDR", None, None)),
        ("Path: (0, 0) -> (0,1)", ([(0, 0), (0, 1)], None, None)),
        ("2\n0 0\n0 1\n", ([(0, 0), (0, 1)], 2, None)),
        ("0,0 0,1\n1\n", ([(0, 0), (0, 1)], 1, None)),
        ("12", (None, 12, None)),
        ("yes", (None, None, True)),
    ],
)
def test_each_part_of_an_answer_is_read(text, parts):
    assert tuple(answer_in(text).values()) == parts


def test_no_route_and_no_answer_are_told_apart():
    assert [answer_in(text) for text in ("-1\n", "NO", "", "hello")] == [False, False, False, "hello"]


def test_a_program_is_graded_and_its_failure_is_shrunk(program, tmp_path):
    command = program("open('litter', 'w')\n" + CELLS, moves="(0, 1), (1, 0), (0, -1)")
    record = json.loads(run("grade", "--run", command, "--task", "any", "--json").out)
    assert (record["verdict"], record["counterexample"][-4:]) == ("fail", "E\nS\n")
    assert record["hints"] == ["It never moves up."] and not (tmp_path / "litter").exists()


def test_it_gets_a_file_in_the_symbols_of_the_legend(program):
    command = program("print(len(path) or -1)", marks="AB", wall="X") + " {file}"
    ran = run("solve", "dungeon", "--run", command, "--legend", "wall=X start=A goal=B", "--json")
    assert json.loads(ran.out)["judgement"] == "Right: the fewest cells are 23."


def test_a_wrong_length_beside_a_right_route_is_wrong(program):
    ran = run("solve", "dungeon", "--run", program(CELLS + "\nprint(min(len(path) - 1, 15))"))
    assert ran.status == 1 and "gives the length as 15, but its own route has 22 moves" in ran.err


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("while True: pass", "Timed out"),
        ("while True: print('x' * 9999)", "printed more than 1 MB"),
        ("1 / 0", 'status 1 ("ZeroDivisionError'),
    ],
)
def test_one_that_hangs_floods_or_dies_is_told_and_leaves_no_process(program, tmp_path, fault, words):
    note = f"import os; print(os.getpid(), file=open({str(tmp_path / 'pid')!r}, 'w'), flush=True)"
    ran = run(
        "solve",
        "dungeon",
        "--time-limit",
        1,
        "--run",
        program(f"{note}\nif len(path) > 20:\n  {fault}\n{CELLS}"),
    )
    assert ran.status == 1 and words in ran.err
    pid = int((tmp_path / "pid").read_text())
    until(lambda: not psutil.pid_exists(pid) or not is_alive(psutil.Process(pid)), 5)


def test_a_command_that_does_not_run_is_unfit_and_its_name_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("grade", "--run", 'no-such-solver "<&>"', "--junit", "a.xml").status == 1
    [case] = ElementTree.parse("a.xml").getroot()
    assert (case.get("name"), case[0].tag) == ('no-such-solver "<&>"', "error") and "exited" in case[0].text
