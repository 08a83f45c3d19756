"""An error that nobody expected costs the user one command."""

import sys
from pathlib import Path

import pytest

from mazescope.playback.player import Player
from mazescope.storage import state_folder
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.file_picker import FilePicker
from mazescope.tui.dialogs.form import Form
from mazescope.tui.state.solutions.selection import Selection
from tests.tui.driving import exploring


def broken(*_):
    raise ZeroDivisionError("[/] on purpose")


@pytest.mark.parametrize(
    ("owner", "method", "keys"),
    [
        (Selection, "choose", ["n"]),
        (Selection, "update", ["right"]),
        (Player, "tick", ["space"]),
        (Choice, "body", ["a"]),
        (Form, "action_accept", ["g", "1", "enter", "escape"]),
    ],
    ids=["command", "settling", "play", "opening a dialog", "answering one"],
)
async def test_the_explorer_reports_a_fault_and_goes_on(owner, method, keys, monkeypatch):
    async with exploring() as user:
        with monkeypatch.context() as patch:
            patch.setattr(owner, method, broken)
            await user.press(*keys)
            await user.is_told(r"ZeroDivisionError: \[/\] on purpose\n.*last-error.txt")
        assert "in broken" in (state_folder() / "last-error.txt").read_text()
        user.app.commands.last_fault = None
        await user.press("g", "2", "enter")
        await user.sees("Solution 2 of 6")


async def test_children_that_cannot_start_leave_the_explorer_running(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    async with exploring(size=(120, 30)) as user:
        monkeypatch.setattr(sys, "executable", "no-such-python")
        await user.run("export")
        await user.press("enter", "enter")
        await user.is_told("cannot start a background process")
        await user.press("ctrl+r", "e", "e", "right")
        await user.sees("Step 1", "background process")


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges")
async def test_a_link_to_itself_hides_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    Path("maze.txt").touch()
    assert {"loop", "maze.txt"} <= set(FilePicker("", {}).offers(""))
