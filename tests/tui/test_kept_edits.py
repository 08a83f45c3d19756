import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from mazescope import load
from mazescope.formats import ReadOptions, open_maze
from mazescope.tui.state.document import Document
from mazescope.tui.state.kept_edits import KeptEdits, restored
from tests.support import mazes, until
from tests.terminals import MAZESCOPE, Terminal
from tests.tui.driving import exploring

LOOP, EDITED = "#####\n#S..#\n#.#.#\n#..E#\n#####\n", "#####\n#S#.#\n#.#.#\n#..E#\n#####\n"


@pytest.fixture
def left(tmp_path, monkeypatch):
    """The file of an earlier run, which had edited loop.txt."""
    monkeypatch.chdir(tmp_path)
    Path("loop.txt").write_text(LOOP)
    Path("edited.txt").write_text(EDITED)
    options = ReadOptions(goals=((3, 3),), lines=(1, 5))
    document = Document(open_maze("loop.txt", options), options)
    document.history.change(load("edited.txt"))
    KeptEdits(tmp_path).update(document)
    (file,) = kept_files(tmp_path)
    return file


def kept_files(folder):
    return list(folder.glob("unsaved/*.json"))


async def offered(user, folder):
    user.state.kept_edits = KeptEdits(folder)
    await user.run("begin")


def test_edits_survive_a_kill_and_are_offered_at_the_next_start(tmp_path):
    with Terminal(MAZESCOPE, MAZESCOPE_STATE=str(tmp_path)) as terminal:
        terminal.wait_for("6 solutions")
        terminal.type("e\x1b[C#")
        until(lambda: terminal.read(0.01) is not None and kept_files(tmp_path))
    with Terminal([*MAZESCOPE, "trap"], MAZESCOPE_STATE=str(tmp_path)) as terminal:
        terminal.wait_for("Restore")
        terminal.type("\r")
        terminal.wait_for("(unsaved)")
        terminal.type("qd\r")
        assert terminal.wait_for_exit() == 0
    assert kept_files(tmp_path) == []


async def test_restored_edits_can_be_undone_and_saved_to_their_file(left, tmp_path):
    async with exploring() as user:
        await offered(user, tmp_path)
        await user.press("enter")
        await user.sees(r"loop.txt \(unsaved\).*1 solution")
        assert len(kept_files(tmp_path)) == 1 and not left.exists()
        assert user.state.document.options == ReadOptions(goals=((3, 3),), lines=(1, 5))
        await user.press("e", "ctrl+z")
        assert user.state.maze == load("loop.txt")
        await user.press("U", "ctrl+s", "enter")
        await user.is_told("Saved")
        await user.until(lambda: not kept_files(tmp_path))
    assert Path("loop.txt").read_text() == EDITED


async def test_restoring_notices_that_the_file_has_changed_since(left, tmp_path):
    Path("loop.txt").write_text("S.E\n")
    async with exploring() as user:
        await offered(user, tmp_path)
        await user.press("enter")
        await user.sees("changed on disk")


async def test_edits_stay_kept_until_they_are_discarded(left, tmp_path):
    async with exploring() as user:
        await offered(user, tmp_path)
        for keys in ["escape"], ["l", "enter"]:
            await user.sees("Edits were kept")
            await user.press(*keys)
            assert left.exists() and not user.state.document.is_unsaved
            await user.run("restore_edits")
        await user.press("d", "enter")
        await user.run("restore_edits")
        await user.is_told("No earlier run")
        assert not left.exists()


async def test_a_damaged_file_is_named_and_left_alone(left, tmp_path):
    left.write_text(json.dumps(json.loads(left.read_text()) | {"edited": {"rows": 2}}))
    async with exploring() as user:
        await offered(user, tmp_path)
        await user.is_told(f"{left.name}.*cannot be read")
        assert left.exists()


def test_the_edits_of_an_explorer_that_is_still_running_are_not_offered(left, tmp_path):
    command = [sys.executable, "-c", "import os; print(os.getpid(), flush=True); input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as it:
        theirs = left.rename(left.with_name(f"{int(it.stdout.readline())}-0.json"))
        theirs.touch()
        assert KeptEdits(tmp_path).left_behind() == []
        os.utime(theirs, (1e9, 1e9))  # older than that process, so another one wrote it
        assert [file for file, _ in KeptEdits(tmp_path).left_behind()] == [theirs]
        it.communicate(b"\n")


@settings(max_examples=30)
@given(mazes(), mazes())
def test_any_maze_comes_back_exactly(tmp_path_factory, original, edited):
    folder, document = tmp_path_factory.mktemp("kept"), Document.without_file(original, "test")
    document.history.change(edited)
    KeptEdits(folder).update(document)
    documents = map(restored, kept_files(folder))
    expected = [] if original == edited else [(original, edited)]
    assert [(each.reading.maze, each.maze) for each in documents] == expected
