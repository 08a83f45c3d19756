"""What only a whole process shows: terminals, pipes, signals and imports."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import background_processes, child_processes
from tests.terminals import MAZESCOPE, Terminal

LEAVE_FULL_SCREEN, SHOW_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


@pytest.mark.parametrize("how", ["q", "\x03", "SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_exiting_leaves_no_child_and_restores_the_terminal_unless_killed(how):
    with Terminal([*MAZESCOPE, "trap"]) as terminal:
        terminal.wait_for(" solutions ")
        children = child_processes(terminal.process.pid)
        if how.startswith("SIG"):
            terminal.process.send_signal(signal.Signals[how])
        else:
            terminal.type(how)
        terminal.wait_for_exit()
        if how != "SIGKILL":
            assert terminal.settings == terminal.first_settings
            assert LEAVE_FULL_SCREEN in terminal.raw and SHOW_CURSOR in terminal.raw
        assert b"Traceback" not in terminal.raw and children
    for _ in range(500):
        if children.isdisjoint(background_processes()):
            return
        time.sleep(0.02)
    raise AssertionError("a child outlived the explorer")


@pytest.mark.parametrize(("keys", "shown"), [("", "Step 0"), ("?", "Help, page"), ("o", "Cancel")])
def test_ctrl_c_quits_at_the_first_frame_and_from_a_dialog(keys, shown):
    with Terminal(MAZESCOPE) as terminal:
        terminal.wait_for("Step 0")
        if keys:
            terminal.type(keys)
            terminal.wait_for(shown)
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0


def test_a_piped_maze_opens_with_a_working_keyboard_that_can_type_ahead():
    with Terminal([*MAZESCOPE, "-"], stdin=subprocess.PIPE) as terminal:
        terminal.process.stdin.write(b"S..\n...\n..E\n")
        terminal.process.stdin.close()
        terminal.wait_for("12 solutions")
        terminal.type("abf\r\x10step by\r19\x7f0\r\x1b[C")
        terminal.wait_for("Step 11 of 20")
        terminal.type("g11\rn")
        terminal.wait_for("Solution 12 of 12")


def test_the_time_limit_holds_for_a_solver_picked_in_the_explorer(tmp_path):
    (script := tmp_path / "endless.py").write_text("def solve(maze, start, end):\n    while True: pass\n")
    with Terminal([*MAZESCOPE, "--time-limit", "0.75"], size=(160, 40)) as terminal:
        terminal.wait_for("6 solutions")
        terminal.type(f"ay\r{script}\r")
        terminal.wait_for("0.75 s")


@pytest.mark.parametrize(
    ("options", "locale"), [([], "C"), (["--ascii"], "C.UTF-8")], ids=["locale", "option"]
)
def test_the_explorer_can_keep_to_ascii(options, locale):
    with Terminal([*MAZESCOPE, *options], LC_ALL=locale) as terminal:
        terminal.wait_for("6 solutions")
        terminal.type("n?")
        terminal.wait_for("Play or pause")
        assert terminal.raw.isascii()


def test_a_pipe_gets_utf_8_whatever_the_code_page(tmp_path):
    (tmp_path / "maze.txt").write_text("█████\n█S E█\n█████\n", "utf-8")
    done = subprocess.run(
        [*MAZESCOPE, "solve", tmp_path / "maze.txt"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert done.stdout.decode().startswith("█████")


def test_the_animation_walks_on_a_terminal():
    with Terminal([*MAZESCOPE, "solve", "dungeon", "--animate", "--delay", "0.02"]) as terminal:
        assert terminal.wait_for_exit() == 0
        assert terminal.raw.count(b"O") > 2


def test_a_dumb_terminal_is_sent_no_escape_sequence():
    with Terminal([*MAZESCOPE, "solve", "dungeon", "--animate", "--delay", "0.02"], TERM="dumb") as terminal:
        assert terminal.wait_for_exit() == 0
        assert terminal.raw.count(b"O") == 1 and b"\x1b" not in terminal.raw


def test_slow_work_shows_a_progress_bar_on_a_terminal(tmp_path):
    script = "from mazescope.cli import console, main; console._BAR_DELAY = 0; main()"
    command = [sys.executable, "-c", script, "generate", "9x9", "-o", tmp_path / "maze.txt"]
    with Terminal(command) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"Generating" in terminal.raw and b"100%" in terminal.raw and SHOW_CURSOR in terminal.raw


@pytest.fixture
def endless_listing():
    command = [*MAZESCOPE, "list", "galaxy"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process


def test_a_closed_pipe_ends_quietly(endless_listing):
    endless_listing.stdout.close()
    assert (endless_listing.stderr.read(), endless_listing.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends ctrl+c only to a whole console")
def test_ctrl_c_ends_quietly(endless_listing):
    endless_listing.send_signal(signal.SIGINT)
    assert (endless_listing.communicate()[1], endless_listing.wait()) == (b"", 130)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
def test_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*MAZESCOPE, "solve", "dungeon"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (
        2,
        "mazescope: cannot write the output: No space left on device\n",
    )


def test_the_shell_completes_commands_and_algorithms():
    def completions(*words):
        asked = {
            "_MAZESCOPE_COMPLETE": "complete_bash",
            "COMP_WORDS": " ".join(words),
            "COMP_CWORD": str(len(words) - 1),
        }
        return subprocess.run(
            MAZESCOPE, env=os.environ | asked, capture_output=True, text=True
        ).stdout.split()

    assert completions("mazescope", "co") == ["count", "compare", "convert"]
    assert completions("mazescope", "solve", "-a", "b") == ["backtrack", "bfs", "bidirectional"]


@pytest.mark.parametrize(
    "arguments", [["solve", "dungeon"], ["list", "dungeon"], ["generate", "3x3"], ["--help"]]
)
def test_headless_commands_load_no_heavy_library(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *MAZESCOPE[1:], *arguments], capture_output=True, text=True
    )
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "typer" in loaded and not loaded & {"textual", "rich", "numpy", "PIL"}
