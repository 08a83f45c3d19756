"""Grading a class, scoring a mouse, and opening and seeking a long run of a user's solver."""

import asyncio
import gc
import json
import random
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from mazescope.generators import Plan
from mazescope.solvers.events import Kind
from tests.terminals import MAZESCOPE
from tests.tui.driving import exploring
from tests.user_solvers.scripts import CORNERS, EVERY_ROUTE, NEGATIVE_INDEX, NO_POP, RECURSIVE, script

SOLVE = "def solve(maze, start, end):"
# Each source, how many of the class hand it in, and its verdict.
CLASS = [
    (script(SOLVE), 8, "pass"),
    (RECURSIVE, 6, "pass"),
    (script(is_open="maze[r][c] != '#'"), 4, "pass"),
    (script("class Solution:\n    def steps(self, maze):", CORNERS, "return len(path) - 1"), 3, "pass"),
    (EVERY_ROUTE, 2, "pass"),
    (NO_POP, 4, "fail"),
    (NEGATIVE_INDEX, 4, "depends"),
    (script(SOLVE, moves="(0, 1), (1, 0), (0, -1)"), 3, "depends"),
    (script(SOLVE, last="parent[end]\nreturn path"), 3, "depends"),
    (script(SOLVE, last="while not path:\n    pass\nreturn path"), 2, "depends"),
    ("def unfinished(maze):\n    pass\n", 1, "unfit"),
]
LEAST_LINES = 100_000


def _grade_a_class(folder):
    handed_in = [(source, verdict) for source, copies, verdict in CLASS for _ in range(copies)]
    for number, (source, _) in enumerate(handed_in):
        (folder / f"student{number:02}.py").write_text(source)
    began = perf_counter()
    done = subprocess.run([*MAZESCOPE, "grade", folder, "--json"], capture_output=True, text=True)
    seconds = perf_counter() - began
    assert [json.loads(line)["verdict"] for line in done.stdout.splitlines()] == [
        each for _, each in handed_in
    ]
    return f"grade {len(handed_in)} solvers (16 faulty, 2 of them endless)", f"{seconds:.1f} s"


def _score_the_mouse(folder):
    folder.mkdir()
    for seed in range(100):
        (folder / f"{seed}.txt").write_text(str(Plan(16, 16, seed=seed, loops=seed % 30).maze()))
    began = perf_counter()
    done = subprocess.run([*MAZESCOPE, "mouse", folder, "--json"], capture_output=True, text=True)
    seconds = perf_counter() - began
    assert [json.loads(line)["reached"] for line in done.stdout.splitlines()] == [True] * 100
    return "score the bundled mouse on 100 mazes of 16x16", f"{seconds:.1f} s"


async def _open_and_seek(name, solver, maze):
    """At 140x42. Opening is from ctrl+r until the run is shown, and a seek includes drawing its frame."""
    gc.disable()  # as the command does, so that the explorer sets up the collector after its first frame
    async with exploring(maze, size=(140, 42), solver=solver) as user:
        await user.until(lambda: user.state.playback.code)
        before, began = user.state.playback, perf_counter()
        await user.run("reload")
        await user.until(lambda: user.state.playback is not before and user.state.playback.code)
        opening, timeline = perf_counter() - began, user.state.timeline
        lines = timeline.recorded.of(Kind.LINE)
        assert lines >= LEAST_LINES and timeline.finished, lines
        dice, slowest = random.Random(1), 0
        for step in timeline.last - 1, 1, *(dice.randrange(timeline.last) for _ in range(50)):
            began = perf_counter()
            await user.app.commands.start("go_to_step", step)
            user.app.redraw()
            slowest = max(slowest, perf_counter() - began)
            assert timeline.position == step and (step < 100 or user.state.playback.code.drawn)
            await user.pilot.pause()
    return [
        (f"open a run of {lines:,} lines of {name}", f"{opening:.2f} s"),
        ("  the slowest of 52 seeks in it", f"{slowest * 1000:.0f} ms"),
    ]


def measure(inputs):
    with TemporaryDirectory() as name:
        folder = Path(name)
        yield _grade_a_class(folder)
        yield _score_the_mouse(folder / "mazes")
        (folder / "recursive.py").write_text(RECURSIVE)
        yield from asyncio.run(_open_and_seek("bfs", "right_bfs", Plan(42, 42, "prim", seed=1).maze()))
        yield from asyncio.run(
            _open_and_seek("a recursive dfs", folder / "recursive.py", Plan(55, 55, seed=1).maze())
        )
