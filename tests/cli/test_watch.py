import asyncio
import io
import json
import re
import sys

import pytest

from mazescope.user_solvers import watching
from tests.support import run
from tests.user_solvers.scripts import CORNERS, NO_POP, script

CALL = "find({}, (0, 0), (2, 3))"
WAYS = "[[1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]]"
CELLS = """
class Cell:
    def __init__(self, value):
        self.is_wall = not value
"""


@pytest.fixture
def watch(tmp_path, monkeypatch):
    def watched(source, *arguments, judged=False):
        if not judged:  # which takes longer than the rest
            monkeypatch.setattr(watching, "reviewed", lambda *_: asyncio.sleep(0))
        (tmp_path / "mine.py").write_text(source, "utf-8")
        return run("watch", tmp_path / "mine.py", "--json", *arguments)

    return watched


def test_the_json_has_the_size_the_reads_and_the_depth():
    ran = run("watch", "forgetful_dfs", "--json")
    assert ran.status == 0 and "Taking '#' as a wall, 1,1 as the start and 5,7 as the goal" in ran.err
    record = json.loads(ran.out)
    assert [record[name] for name in ("rows", "columns", "depth")] == [7, 9, 16]


def test_reads_and_depth_are_counted(watch):
    source = (
        "grid = ['..#', '#..', '...']\ndef go(n):\n    return n and grid[1][n - 1] and go(n - 1)\ngo(3)\n"
    )
    assert json.loads(watch(source).out).items() >= {"reads": 3, "depth": 4}.items()


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (
            script(is_open="maze[r][c]", after=CALL.format(WAYS)),
            "Taking 0 as a wall, 0,0 as the start and 2,3",
        ),
        (script(is_open="maze[r][c] != 'x'", after=CALL.format("('.x..', '.xx.', '....')")), "Taking 'x'"),
        (
            "import numpy\n" + script(is_open="maze[r, c]", after=CALL.format(f"numpy.array({WAYS})")),
            "Taking 0",
        ),
        (
            CELLS
            + script(
                is_open="not maze[r][c].is_wall",
                after=CALL.format(f"[list(map(Cell, row)) for row in {WAYS}]"),
            ),
            "Taking True",
        ),
        (
            script(
                "def find(walls, start, end):",
                inside="0 <= r < 3 and 0 <= c < 4",
                is_open="near not in walls",
                after=CALL.format("{(0, 1), (1, 1), (1, 2)}"),
            ),
            "drawn from the cells in its variables",
        ),
    ],
    ids=["1 for the way", "strings", "numpy", "objects", "a set of walls"],
)
def test_the_grid_and_its_walls_are_found(watch, source, note):
    ran = watch(source)
    assert (ran.status, json.loads(ran.out)["rows"], json.loads(ran.out)["columns"]) == (0, 3, 4)
    assert note in ran.err


def test_the_grid_that_is_searched_wins_over_the_text_that_it_was_parsed_from(watch):
    parsed = "[[c == 'x' for c in row] for row in ['...xxxxx', '.xxx.xxx', '....x..x', 'xxxxxxxx']]"
    assert "Taking True as a wall" in watch(script(after=CALL.format(parsed))).err


def test_a_file_that_it_puts_in_place_of_its_input_is_read(watch, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    source = "import io, sys\nsys.stdin = io.StringIO('..#\\n#.x')\n"
    source += "grid = [input(), input()]\nprint(grid[1][2] * 3)"
    assert "xxx" in watch(source).err


def test_a_script_that_waits_on_its_window_is_ended(watch):
    source = "import curses\ndef main(screen):\n    screen.addstr(['..#', '#..', '...'][0][0])\n"
    ran = watch(source + "    while True:\n        screen.refresh()\ncurses.wrapper(main)\n")
    assert (ran.status, json.loads(ran.out)["reads"]) == (0, 1) and "so it was ended" in ran.err


def test_digits_are_costs_and_not_walls(watch):
    source = script(
        is_open="maze[r][c] != 'X'", moves="(1, 1), (0, 1)", after=CALL.format("['2X44', 'X345', '4X67']")
    )
    assert "Taking 'X' as a wall" in watch(source).err


def test_a_window_library_can_be_imported_whole(watch):
    ran = watch("from turtle import *\ngrid = ['..#', '#..', '...']\nforward(len(grid[0][0]), pen=DOWN)\n")
    assert (ran.status, json.loads(ran.out)["reads"]) == (0, 1)


def test_it_runs_as_python_would_with_arguments_and_input(watch, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"..#\n#..\n")))
    source = """
import sys
if __name__ == "__main__":
    grid = [input(), input()]
    shared = [[0] * 3] * 2
    shared[0][1] = 5
    print(sys.argv[1:], grid[1][2], shared, type(grid[0]).__name__)
"""
    assert "['a', '-b'] . [[0, 5, 0], [0, 5, 0]] str" in watch(source, "--", "a", "-b").err


def test_a_crash_is_reported_with_the_steps_before_it(watch):
    ran = watch("grid = ['..#', '#..', '...']\ngrid[0][0]\ngrid[0][7]\n")
    assert (ran.status, json.loads(ran.out)["reads"]) == (1, 1) and "Crashed on line 3: IndexError" in ran.err


def test_a_script_without_a_grid_is_bad_input_and_the_screen_needs_a_terminal(watch):
    ran = watch("print(1)\n")
    assert ran.status == 2 and 'without using a grid. It last printed "1".' in ran.err
    assert "needs a terminal; without one, give watch --json" in run("watch", "forgetful_dfs").err


FUNCTIONAL = """
from collections import namedtuple
CELL
def marked(grid, r, c):
    return [[Cell(2 if (y, x) == (r, c) else at.n) for x, at in enumerate(row)] for y, row in enumerate(grid)]
def walk(grid, r, c):
    if not (0 <= r < 3 and 0 <= c < 4) or grid[r][c].n:
        return False
    return (r, c) == goal or any(walk(marked(grid, r, c), *to) for to in ((r, c + 1), (r + 1, c), (r - 1, c)))
start, goal = (0, 0), (2, 3)
walk([[Cell(int(n)) for n in row] for row in map(iter, ('0100', '0110', '0000'))], *start)
"""


@pytest.mark.parametrize(
    "cell", ["class Cell:\n    def __init__(self, n):\n        self.n = n", "Cell = namedtuple('Cell', 'n')"]
)
def test_cell_objects_that_are_copied_at_every_step_are_one_maze(watch, cell):
    ran = watch(FUNCTIONAL.replace("CELL", cell))
    assert "Taking 1 as a wall, 0,0 as the start and 2,3 as the goal" in ran.err
    assert json.loads(ran.out)["reads"] > 50


def test_cells_that_nothing_tells_apart_are_not_drawn_as_an_empty_room(watch):
    cell = "class Cell:\n    def __init__(self, n):\n        self.get = lambda: n\n"
    cell += "    n = property(lambda self: self.get())"
    ran = watch(FUNCTIONAL.replace("CELL", cell))
    assert ran.status == 2 and "its grid holds Cell objects" in ran.err


def test_a_solution_class_gets_the_imports_of_a_contest(watch):
    head = "class Solution:\n    def find(self, maze: List[List[int]], start, end):"
    assert watch(script(head, is_open="maze[r][c]", after="Solution()." + CALL.format(WAYS))).status == 0


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        (NO_POP + "solve([[0, 0, 0], [0, 1, 1], [0, 1, 0]], (0, 1), (0, 2))", "dead ends"),
        (
            script(
                moves="(0, 1), (1, 0), (0, -1)",
                after="find([[0, 1, 0], [0, 1, 0], [0, 0, 0]], (0, 0), (0, 2))",
            ),
            "never moves up",
        ),
        (
            "maze, start, end = ['...', '.#.', '.#.'], (0, 0), (0, 2)\n"
            "path = [(r, c) for r, c in [start, (1, 0), (2, 0), (2, 1), (0, 1), end] if maze[r][c] != '#']",
            "dead ends",
        ),
        (script(after="find([[0, 1, 0], [0, 1, 0], [0, 0, 0]], (0, 0), (0, 2))"), None),
    ],
)
def test_it_says_when_the_scripts_answer_is_wrong_for_its_own_maze(watch, source, hint):
    record = json.loads(watch(source, judged=True).out)
    assert (record["outcome"], record["wrong"], "Wrong" in record["judgement"]) == (
        "finished",
        bool(hint),
        bool(hint),
    )
    assert hint in record["hints"][0] if hint else not record["hints"]


def test_the_ends_are_those_of_its_call(watch):
    source = script("def find(maze):", CORNERS, after="find([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]])")
    source = re.sub(r"\bend\b", "b", source.replace("start", "a"))
    assert "0,0 as the start and 2,3 as the goal" in watch(source, judged=True).err
    assert "0,0 as the start and 2,3 as the goal" not in watch(source).err  # as its reads alone suggest
