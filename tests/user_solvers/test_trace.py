"""Real scripts in real child processes."""

import asyncio
import sys
import tempfile
import venv
from textwrap import dedent

import psutil
import pytest

from mazescope.formats import open_maze
from mazescope.maze import MazeError
from mazescope.user_solvers import SolverFile, trace
from mazescope.user_solvers.runner.step_log import MOST_STEPS, READ, WRITE, StepLog
from tests.support import is_alive, maze_of, until

BEND = maze_of("S.#", "#.E")
ROUTE = "[(0, 0), (0, 1), (1, 1), (1, 2)]"
RIGHT = f"def solve(maze, start, end):\n    return {ROUTE}\n"
BAD_ADDRESS = "access violation" if sys.platform == "win32" else "segmentation fault"


@pytest.fixture
def run(tmp_path):
    async def traced(source, maze=BEND, seconds=20, **options):
        path = tmp_path / "élève.py"
        path.write_text(dedent(source).lstrip("\n"), encoding="utf-8")
        return await trace(SolverFile(path, **options), maze, seconds, record_lines=False)

    return traced


def steps(result):
    return list(zip(result.steps.kinds, result.steps.cells, result.steps.lines, strict=True))


@pytest.mark.parametrize(
    ("solver", "maze", "outcome"),
    [
        ("right_bfs", "dungeon", "shortest"),
        ("wrong_dfs", "six-ways", "longer"),
        ("wrong_dfs", "dungeon", "missed"),
    ],
)
async def test_the_bundled_examples(solver, maze, outcome):
    result = await trace(SolverFile.named(solver), open_maze(maze).maze, record_lines=False)
    assert (result.outcome, result.wrong) == (outcome, outcome == "missed")
    assert all("maze[row][column]" in result.source.splitlines()[line - 1] for line in result.steps.lines)


async def test_each_read_and_write_is_recorded_with_its_line(run, tmp_path):
    (tmp_path / "sibling.py").write_text("def peek(maze):\n    return maze[1][0]\n")
    result = await run(f"""
        from sibling import peek
        def solve(maze, start, end):
            assert (maze, start, end) == ([[0, 0, 1], [1, 0, 0]], (0, 0), (1, 2))
            maze[0][1] = maze[-1][-1] + 2
            peek(maze)
            return {ROUTE}
    """)
    assert steps(result) == [(READ, 5, 4), (WRITE, 1, 4), (READ, 3, 5)]
    assert (result.expanded, result.steps.truncated, result.route.moves) == (1, False, 3)
    assert not (tmp_path / "__pycache__").exists()


async def test_a_tutorial_script_runs_unchanged(run, capfd):
    result = await run(f"""
        from __future__ import annotations
        import os, sys, time
        from dataclasses import dataclass
        from time import sleep

        @dataclass
        class Node:
            parent: Node | None

        calls = []
        def solve(maze, start, end):
            calls.append(solve.name)
            os.system("clear")
            sleep(1000)
            input("Press enter")
            os.system("echo from a shell")
            print("\\x1b[31mred\\x07", file=sys.stderr)
            print("calls:", calls, end="")
            return {ROUTE}

        solve.name = "mine"
        for frame in range(3):
            time.sleep(1000)
        path = solve([[0]], (0, 0), (0, 0))
        length = len(path)
        while True:
            pass
    """)
    assert result.outcome == "shortest"
    assert result.output == "Press enter\nfrom a shell\nred\ufffd\ncalls: ['mine']"
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "source",
    [
        "size = int(input('Size? '))\nrows = [0] * size\n" + RIGHT,
        "import sys\nif len(sys.argv) < 2:\n    sys.exit('usage')\n" + RIGHT,
        RIGHT + "import time\nwhile True:\n    time.sleep(1)\n",
        RIGHT + "if __name__ == '__main__':\n    1 / 0\n",
        "def solve(m, s, e): pass\nprint(solve(0, 0, 0))\n" + RIGHT,
        f"def solve(maze, start, end, seen=None):\n    yield from map(list, {ROUTE})\n",
        f"import numpy\ndef solve(m, s, e):\n    return numpy.array({ROUTE}) * numpy.array(m)[1, 0]\n",
    ],
    ids=["asks", "exits", "animates for ever", "guarded", "redefined", "generator of lists", "numpy"],
)
async def test_scripts_with_demonstration_code_load(run, source):
    assert (await run(source)).sentence == "Valid and shortest: 3 moves."


async def test_recursion_may_go_as_deep_as_the_maze(run):
    source = """
        def solve(maze, start, end):
            return [end] if start == end else [start] + solve(maze, (0, start[1] + 1), end)
    """
    assert (await run(source, maze_of("S" + "." * 3000 + "E"))).route.moves == 3001


@pytest.mark.parametrize(
    ("statement", "outcome", "line", "words"),
    [
        ("maze[0][9]", "crashed", 4, "Crashed on line 4: IndexError: list index out of range."),
        ("sys.exit(3)", "crashed", 4, "SystemExit: 3"),
        ("raise ValueError('\\x1b[2J' * 999)", "crashed", 4, "ValueError: \ufffd[2J"),
        ("(again := lambda: again())()", "crashed", 4, "RecursionError"),
        ("os._exit(0)", "crashed", None, "ended its process with status 0"),
        ("ctypes.string_at(0)", "crashed", 4, BAD_ADDRESS),
        pytest.param(
            "bytearray(3 << 30)",
            "crashed",
            4,
            "2 GB",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="no limit"),
        ),
        (
            "while True: print('flood' * 9999)",
            "timeout",
            4,
            "Timed out: still running on line 4 after 0.5 s.",
        ),
        ("sum(range(10**15))", "timeout", 4, "Timed out"),
        ("return [start, 7]", "invalid", None, "holds 7, which is not a (row, column) cell"),
        ("return iter(lambda: start, None)", "invalid", None, "stays where it is"),
    ],
)
async def test_the_steps_before_a_failure_are_kept(run, statement, outcome, line, words):
    source = f"import ctypes, os, sys\ndef solve(maze, start, end):\n    maze[0][1]\n    {statement}\n"
    result = await run(source, seconds=0.5 if outcome == "timeout" else 20)
    assert (result.outcome, result.line, result.wrong) == (outcome, line, True)
    assert words in result.sentence
    assert steps(result) == [(READ, 1, 3)]
    assert len(result.output) <= 16_384
    assert len(result.sentence) < 300


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("x = 1\ndef solve(:\n", "Crashed while loading on line 2: SyntaxError: invalid syntax."),
        (RIGHT + "1 / 0\n", "Crashed while loading on line 3: ZeroDivisionError"),
    ],
)
async def test_a_file_that_does_not_load_has_crashed(run, source, sentence):
    result = await run(source)
    assert (result.outcome, result.source) == ("crashed", source)
    assert result.sentence.startswith(sentence)


async def test_naming_a_function_that_is_not_there_is_bad_input(run):
    with pytest.raises(MazeError, match="py: it has no function called dfs; name one of bfs with --solver"):
        await run("def bfs(m, s, e): pass", function="dfs")


async def test_a_crash_shows_the_values_on_its_line(run):
    result = await run("def solve(maze, start, end):\n    r, c = 5, -1\n    return maze[r][c]")
    assert result.sentence == "Crashed on line 3: IndexError: list index out of range. There, r = 5, c = -1."


async def test_copies_of_the_maze_are_followed_and_a_visited_table_is_not(run):
    result = await run(f"""
        import copy, numpy
        def solve(maze, start, end):
            visited = [[0] * 3 for _ in range(2)]
            visited[0][0] = 1
            copy.deepcopy(maze)[1][1] = 2
            [row[:] for row in maze][0][1]
            numpy.array(maze)[1, 2]
            for value in maze[0]:
                assert type(maze[0]) is list
            return {ROUTE}
    """)
    assert steps(result) == [
        (WRITE, 4, 5),
        (READ, 1, 6),
        (READ, 5, 7),
        *((READ, cell, 8) for cell in range(3)),
    ]


async def test_recursion_through_a_built_in_has_room(run):
    source = """
        def solve(maze, start, end):
            path = []
            def go(column):
                found = column == end[1] or any(go(near) for near in [column + 1] if near < len(maze[0]))
                return found and not path.append((0, column))
            return go(0) and path[::-1]
    """
    result = await run(source, maze_of("S" + "." * 40_000 + "E"))
    if sys.version_info < (3, 12) or result.route:
        assert result.route.moves == 40_001
    else:
        assert result.outcome == "unfit" and "fixed limit on recursion" in result.sentence


async def test_another_python_needs_no_mazescope(run, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "bare", symlinks=sys.platform != "win32")
    source = "import sys\nprint(sys.prefix)\n" + RIGHT
    python = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
    result = await run(source, python=str(tmp_path / "bare" / python))
    assert (result.outcome, result.output) == ("shortest", str(tmp_path / "bare"))
    with pytest.raises(MazeError, match=r"did not start as Python 3\.9"):
        await run(source, python="hostname")


def test_the_log_stops_at_its_cap_but_goes_on_counting(tmp_path):
    log = StepLog.blank(tmp_path / "log", cells=2)
    log.count = MOST_STEPS - 1
    log.add(WRITE, line=7, cell=0)
    log.add(READ, line=8, cell=1)
    kept = StepLog(tmp_path / "log").steps()
    assert (len(kept.lines), kept.lines[-1], kept.truncated) == (MOST_STEPS, 7, True)
    assert (kept.reads, kept.seen) == (1, b"\0\1")


async def test_thin_walls_come_as_blocks_with_the_nearest_goal(run):
    maze = maze_of("E.SE", walls=bytes(4))
    result = await run("def solve(maze, start, end):\n    print(maze[1], start, end)", maze)
    assert result.output == "[1, 0, 0, 0, 0, 0, 0, 0, 1] (1, 5) (1, 7)"
    assert (result.maze.rows, result.maze.goals, result.outcome) == (3, ((1, 7),), "missed")


async def test_cancelling_leaves_no_process_and_no_file(run, tmp_path, monkeypatch):
    scratch, report = tmp_path / "scratch", tmp_path / "pids"
    scratch.mkdir()
    report.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    source = f"""
import os, subprocess, sys
helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
os.write(os.open({str(report)!r}, os.O_WRONLY), b"%d %d" % (os.getpid(), helper.pid))
x = sum(range(10**15))
"""
    task = asyncio.create_task(run(source, seconds=1e9))
    while not report.read_text() and not task.done():
        await asyncio.sleep(0.01)
    processes = [psutil.Process(int(pid)) for pid in report.read_text().split()]
    assert task.cancel()
    await asyncio.wait([task])
    until(lambda: not any(map(is_alive, processes)), seconds=20)
    assert not list(scratch.iterdir())
