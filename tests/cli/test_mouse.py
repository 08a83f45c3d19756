import json
import sys

import psutil
import pytest

from mazescope.generators import Plan
from mazescope.maze.formatting import shell_line
from mazescope.mouse.arena import arena_of
from mazescope.solvers.flood import flood
from tests.support import is_alive, run, until


def test_the_bundled_mouse_finds_the_shortest_run_in_each_maze_of_a_folder(tmp_path):
    mazes = [Plan(side, side, seed=side, loops=8).maze() for side in (7, 8)]
    for number, maze in enumerate(mazes):
        (tmp_path / f"{number}.txt").write_text(str(maze))
    ran = run("mouse", tmp_path, "--json")
    records = [json.loads(line) for line in ran.out.splitlines()]
    assert ran.status == 0 and [each["crashes"] for each in records] == [0, 0]
    assert [each["best_run_distance"] for each in records] == [
        len(flood(arena_of(maze).grid).path()) - 1 for maze in mazes
    ]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("while True: print('turnLeft', flush=True); input()", "stopped after 50 moves and turns"),
        ("print('wallLeft'); time.sleep(99)", "no move for 1 s, and was stopped. Does it flush"),
        ("while True: print('wasReset', flush=True); input()", "sent 5,000 lines without moving"),
        ("1 / 0", 'It died: it exited with status 1 ("ZeroDivisionError'),
    ],
)
def test_a_mouse_that_never_stops_hangs_floods_or_dies(tmp_path, monkeypatch, code, words):
    monkeypatch.chdir(tmp_path)
    note = f"import os, time\nprint(os.getpid(), file=open({str(tmp_path / 'pid')!r}, 'w'), flush=True)\n"
    (tmp_path / "mine.py").write_text(note + code)
    command, seconds = shell_line([sys.executable, "-SE", "mine.py"]), 1 if "sleep" in code else 60
    ran = run("mouse", "galaxy", "--run", command, "--steps", 50, "--time-limit", seconds)
    assert ran.status == 1 and words in ran.err and ran.out.split()[-1] == "2,000"
    pid = int((tmp_path / "pid").read_text())
    until(lambda: not psutil.pid_exists(pid) or not is_alive(psutil.Process(pid)), 5)
