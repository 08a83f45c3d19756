"""Dropped files, the clipboard, and windows too small to show anything."""

import shlex

import pyperclip
import pytest
from textual import events

from mazescope.tui.state.typed_paths import path_meant
from tests.tui.driving import exploring

SPELLINGS = {
    "followed by a space": lambda path: f"{path} ",
    "in double quotes": lambda path: f'"{path}"',
    "quoted for a Unix shell": lambda path: shlex.quote(str(path)) + " ",
    "escaped": lambda path: "".join(f"\\{sign}" if sign in "\\ '()" else sign for sign in str(path)) + " ",
    "for PowerShell": lambda path: f"& '{path}'",
    "as an address": lambda path: path.as_uri() + "\r\n",
}


@pytest.fixture
def maze_file(tmp_path):
    path = tmp_path / "Zoë's maze (1).txt"
    path.write_text("S.E\n")
    return path


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_dropped_path_is_understood(maze_file, spelling):
    assert path_meant(SPELLINGS[spelling](maze_file)) == str(maze_file)


def test_a_file_whose_name_has_quotes_is_taken_as_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "a", "'a'":
        (tmp_path / name).touch()
    assert [path_meant(text) for text in ("'a'", '"a"', "'new.txt' ", "\0")] == ["'a'", "a", "new.txt", "\0"]


@pytest.mark.parametrize("keys", ["o", ""], ids=["in the Open dialog", "on the maze"])
async def test_a_dropped_file_opens(maze_file, keys):
    async with exploring(size=(120, 30)) as user:
        await user.press(*keys)
        user.app.post_message(events.Paste(SPELLINGS["escaped"](maze_file)))
        if keys:
            await user.until(lambda: user.app.focused.value)
            await user.press("enter")
        await user.sees(r"maze \(1\).txt.*1 solution")


async def test_copying_claims_success_only_when_the_clipboard_holds_the_text(monkeypatch):
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    async with exploring() as user:
        await user.run("copy_route")
        await user.is_told("Asked the terminal to copy the solution")
        held = ["something else"]
        monkeypatch.setattr(pyperclip, "paste", lambda: held[-1])
        monkeypatch.setattr(pyperclip, "copy", lambda text: None)
        await user.run("copy_route")
        assert "Copied" not in user.messages
        monkeypatch.setattr(pyperclip, "copy", held.append)
        await user.run("copy_route")
        await user.is_told("Copied the solution")
        assert held[-1] == user.app.clipboard and "(1, 1)->" in held[-1]


@pytest.mark.parametrize("size", [(5, 3), (1, 1)])
async def test_paging_through_a_list_works_in_a_tiny_window(size):
    async with exploring(size=size) as user:
        for command in "race", "help", "choose_algorithm":
            await user.press("escape")
            await user.run(command)
            await user.press("pagedown", "pageup", "pagedown")
        assert user.app.focused.highlighted > 0
