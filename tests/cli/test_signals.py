"""Signals, job control and a terminal that closes. Windows has none of them."""

import shlex
import signal
import sys
from contextlib import suppress

import psutil
import pytest

from tests.support import until
from tests.terminals import MAZESCOPE, Terminal

if sys.platform == "win32":
    pytest.skip("Windows has no such signals, and no job control", allow_module_level=True)

ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"
CTRL_Z = "\x1a"
# Only what is kept on the way out can pass these tests, since the timer never fires.
WITHOUT_TIMER = [
    sys.executable,
    "-c",
    "from mazescope.tui import app; app._KEEP_EDITS = 999; from mazescope.cli import main; main()",
]


def draw_a_wall(terminal):
    terminal.wait_for("6 solutions")
    terminal.type("e\x1b[C#")
    terminal.wait_for("unsaved")


def kept_files(folder):
    return list(folder.glob("unsaved/*.json"))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP], ids=lambda it: it.name)
def test_a_signal_restores_the_terminal_and_keeps_unsaved_edits(number, tmp_path):
    with Terminal(WITHOUT_TIMER, MAZESCOPE_STATE=str(tmp_path)) as terminal:
        draw_a_wall(terminal)
        terminal.process.send_signal(number)
        terminal.wait_for_exit()
        assert terminal.settings == terminal.first_settings and SHOW_CURSOR in terminal.raw
        assert b"edits to six-ways are kept" in terminal.raw.partition(LEAVE_FULL_SCREEN)[2]
    assert len(kept_files(tmp_path)) == 1


@pytest.mark.parametrize("prefix", [[], ["sh", "-c", 'trap "" HUP; exec "$@"', "sh"]], ids=["", "nohup"])
def test_the_explorer_ends_with_its_terminal_and_keeps_unsaved_edits(prefix, tmp_path):
    with Terminal([*prefix, *WITHOUT_TIMER], MAZESCOPE_STATE=str(tmp_path)) as terminal:
        draw_a_wall(terminal)
        terminal.type("e ")  # it is drawing frames as the terminal goes
        terminal.wait_for("Pause")
        terminal.close_window()
        until(lambda: terminal.process.poll() is not None)
    assert len(kept_files(tmp_path)) == 1


@pytest.fixture
def shell(tmp_path):
    command = ["bash", "--norc", "--noprofile", "-i"]
    with Terminal(command, PS1="ready> ", HISTFILE="", MAZESCOPE_STATE=str(tmp_path)) as terminal:
        terminal.wait_for("ready> ")
        yield terminal
        for job in psutil.Process(terminal.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                job.kill()


def test_ctrl_z_suspends_the_whole_job_and_fg_brings_it_back(shell):
    shell.type("sh -c " + shlex.quote(f"{shlex.join(MAZESCOPE)}; exit") + "\n")
    shell.wait_for("6 solutions")
    shell.type(CTRL_Z)
    shell.wait_for("Stopped")
    assert shell.raw.rfind(LEAVE_FULL_SCREEN) > shell.raw.rfind(ENTER_FULL_SCREEN)
    shell.type("fg\n")
    shell.wait_for("6 solutions")
    shell.type("nn")
    shell.wait_for("Solution 2 of 6")


def test_ctrl_z_suspends_from_a_dialog_too_and_bg_does_no_harm(shell):
    shell.type(shlex.join(MAZESCOPE) + "\n")
    shell.wait_for("6 solutions")
    shell.type("?")
    shell.wait_for("Help, page")
    shell.type(CTRL_Z)
    shell.wait_for("Stopped")
    shell.type("bg; fg\n")
    shell.wait_for("Help, page")


def test_killing_a_suspended_explorer_keeps_unsaved_edits(shell, tmp_path):
    shell.type(shlex.join(WITHOUT_TIMER) + "\n")
    draw_a_wall(shell)
    shell.type("e" + CTRL_Z)
    shell.wait_for("Stopped")
    shell.type("kill %1\n")
    shell.wait_for("are kept")
    assert len(kept_files(tmp_path)) == 1


def test_a_signal_leaves_the_cursor_of_the_animation_showing():
    with Terminal([*MAZESCOPE, "solve", "dungeon", "--animate", "--delay", "9"]) as terminal:
        terminal.wait_for("O")
        terminal.process.terminate()
        terminal.wait_for_exit()
        assert HIDE_CURSOR not in terminal.raw.rpartition(SHOW_CURSOR)[2]


def test_a_signal_leaves_the_cursor_of_a_progress_bar_showing():
    with Terminal([*MAZESCOPE, "generate", "2000x2000", "--json"]) as terminal:
        terminal.wait_for("Generating")
        terminal.wait_for("%")
        terminal.process.terminate()
        terminal.wait_for_exit()
        assert HIDE_CURSOR not in terminal.raw.rpartition(SHOW_CURSOR)[2]
