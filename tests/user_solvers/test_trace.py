"""Real scripts in real child processes."""

import asyncio
import os
import sys
import tempfile
from select import select
from textwrap import dedent

import pytest

from mazescope.formats import open_maze
from mazescope.maze import MazeError
from mazescope.solvers.events import Kind
from mazescope.user_solvers import SolverFile, trace
from mazescope.user_solvers.access_log import MOST_STEPS
from tests.support import maze_of

BEND = maze_of("S.#", "#.E")
ROUTE = "[(0, 0), (0, 1), (1, 1), (1, 2)]"
RIGHT = f"def solve(maze, start, end):\n    return {ROUTE}\n"


@pytest.fixture
def run(tmp_path):
    async def traced(source, maze=BEND, seconds=20):
        path = tmp_path / "élève.py"
        path.write_text(dedent(source).lstrip("\n"), encoding="utf-8")
        return await trace(SolverFile(path), maze, seconds)

    return traced


def steps(result):
    return list(zip(result.kinds, result.cells, result.lines, strict=True))


@pytest.mark.parametrize(
    ("solver", "maze", "outcome"),
    [
        ("right_bfs", "dungeon", "shortest"),
        ("wrong_dfs", "six-ways", "longer"),
        ("wrong_dfs", "dungeon", "missed"),
    ],
)
async def test_the_bundled_examples(solver, maze, outcome):
    result = await trace(SolverFile.named(solver), open_maze(maze).maze)
    assert (result.outcome, result.wrong) == (outcome, outcome == "missed")
    assert all("maze[row][column]" in result.source.splitlines()[line - 1] for line in result.lines)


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
    assert steps(result) == [(Kind.READ, 5, 4), (Kind.WRITE, 1, 4), (Kind.READ, 3, 5)]
    assert (result.expanded, result.truncated, result.route.moves) == (1, False, 3)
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
        ("ctypes.string_at(0)", "crashed", 4, "segmentation fault"),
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
        ("return True", "invalid", None, "It returned True, not a list of cells or None."),
        ("return {start, end}", "invalid", None, "not a list of cells"),
        ("return [start, end], 7", "invalid", None, "[(0, 0), (1, 2)], which is not a (row, column) cell"),
        ("return iter(lambda: start, None)", "invalid", None, "stays where it is"),
    ],
)
async def test_the_steps_before_a_failure_are_kept(run, statement, outcome, line, words):
    source = f"import ctypes, os, sys\ndef solve(maze, start, end):\n    maze[0][1]\n    {statement}\n"
    result = await run(source, seconds=0.5 if outcome == "timeout" else 20)
    assert (result.outcome, result.line, result.wrong) == (outcome, line, True)
    assert words in result.sentence
    assert steps(result) == [(Kind.READ, 1, 3)]
    assert len(result.output) <= 16_384
    assert len(result.sentence) < 300


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("x = 1\ndef solve(:\n", "Crashed while loading on line 2: SyntaxError: invalid syntax."),
        (RIGHT + "import nowhere\n", "Crashed while loading on line 3: ModuleNotFoundError"),
    ],
)
async def test_a_file_that_does_not_load_has_crashed(run, source, sentence):
    result = await run(source)
    assert (result.outcome, result.source) == ("crashed", source)
    assert result.sentence.startswith(sentence)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def bfs(m, s, e): pass", "py: it has no function called solve; name one of bfs with --solver"),
        ("x = 1\ndef solve(maze): pass", r"py, line 2: solve\(maze\) must take \(maze, start, end\)"),
    ],
)
async def test_a_file_without_the_function_is_bad_input(run, source, message):
    with pytest.raises(MazeError, match=message):
        await run(source)


async def test_recording_stops_at_its_cap_but_the_solver_goes_on(run):
    result = await run(
        f"""
        def solve(maze, start, end):
            for _ in range({MOST_STEPS // 3 + 1}):
                maze[0][:] = 0, 0, 1
            maze[1][1]
            return {ROUTE}
    """,
        seconds=120,
    )
    assert (len(result.lines), result.truncated, result.expanded) == (MOST_STEPS, True, 1)
    assert result.outcome == "shortest"


async def test_thin_walls_come_as_blocks_with_the_nearest_goal(run):
    maze = maze_of("E.SE", walls=bytes(4))
    result = await run("def solve(maze, start, end):\n    print(maze[1], start, end)", maze)
    assert result.output == "[1, 0, 0, 0, 0, 0, 0, 0, 1] (1, 5) (1, 7)"
    assert (result.maze.rows, result.maze.goals, result.outcome) == (3, ((1, 7),), "missed")


async def test_cancelling_leaves_no_process_and_no_file(run, tmp_path, monkeypatch):
    scratch, pipe = tmp_path / "scratch", tmp_path / "pipe"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    os.mkfifo(pipe)
    task = asyncio.create_task(
        run(f"held = open({str(pipe)!r}, 'w', 1)\nheld.write('up\\n')\nsum(range(10**15))", seconds=1e9)
    )
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as held:
        while not held.read() and not task.done():
            await asyncio.sleep(0.01)
        assert task.cancel()
        await asyncio.wait([task])
        assert select([held], [], [], 10)[0]
        assert held.read() == b""  # the pipe ends only when the solver has died
    assert not list(scratch.iterdir())
