import asyncio
import errno
import os
import sys

import pytest
from PIL import Image
from textual import events

from mazescope import load
from mazescope.generators import Plan
from mazescope.processes.parent_side import in_child
from mazescope.tui.commands import exporting
from mazescope.tui.commands.mazes import saving
from tests.tui.driving import exploring

CORRIDOR, LOOP = "#####\n#S.E#\n#####\n", "#####\n#S..#\n#.#.#\n#..E#\n#####\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop.txt").write_text(LOOP)
    return tmp_path


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no control character in a name")
async def test_a_bad_file_leaves_the_maze_in_place_and_names_stay_text(folder):
    (folder / "a[").mkdir()
    (folder / "a[/x]\x1b[2J.txt").write_text("Dear reader, this is no maze at all.\n")
    (folder / "a[/b]ok.txt").write_text(LOOP)
    async with exploring() as user:
        await user.press("o")
        await user.answer("a[/")
        assert "x]\ufffd[2J.txt" in user.text
        await user.press("up", "enter")
        await user.is_told(r"a\[/x\]\ufffd\[2J.txt")
        assert "six-ways" in user.text and "\x1b" not in user.text
        await user.press("o")
        await user.answer("a[/b]ok.txt")
        await user.sees(r"b\]ok.txt.*2 solutions")


async def test_pasting_opens_a_maze_or_a_dropped_file(folder):
    async with exploring() as user:
        user.app.post_message(events.Paste(CORRIDOR.replace("\n", "\r")))
        await user.sees("pasted text.*1 solution")
        user.app.post_message(events.Paste(f"'{folder / 'loop.txt'}' "))
        await user.sees("loop.txt.*2 solutions")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a file whose reading never ends")
async def test_a_slow_load_can_be_cancelled(folder):
    os.mkfifo(folder / "never")
    async with exploring() as user:
        await user.press("o")
        await user.answer("never")
        await user.sees("Opening never")
        await user.press("escape")
        await user.sees("six-ways")


async def test_a_file_that_changes_is_reloaded_but_never_over_edits(folder):
    async with exploring("loop.txt") as user:
        (folder / "loop.txt").write_text(CORRIDOR)
        await user.sees("1 solution")
        await user.press("e", "right", "#")
        edited = user.state.document.maze
        (folder / "loop.txt").write_text(LOOP)
        await user.sees("changed on disk")
        await user.press("enter", "ctrl+s", "enter")
        await user.sees("already exists")
        await user.press("enter")
        assert user.state.document.maze is edited and (folder / "loop.txt").read_text() == LOOP


async def test_a_scenario_is_stepped_through_with_its_published_costs(folder):
    (folder / "m.map").write_text("type octile\nheight 2\nwidth 3\nmap\n...\n...\n")
    (folder / "m.scen").write_text("version 1\n0 m.map 3 2 0 0 2 0 2\n0 m.map 3 2 0 0 2 1 2.41421356\n")
    async with exploring("m.scen", "astar") as user:
        await user.click("›")
        await user.sees("2/2.*published 2.41")
        await user.press("end")
        await user.sees("solution 20 of 24.*cost 2.41.*Published: 2.41")
        for _ in range(3):  # quicker than they can be read
            await user.app.commands.start("next_problem")
        await user.sees("1/2.*published 2 ")


async def test_drawing_by_key_and_mouse_updates_the_advice_and_undoes():
    async with exploring("loop.txt") as user:
        await user.press("e")
        await user.sees("Shortest 4 moves +Solutions 2")
        await user.press("right", "#")
        await user.sees("Solutions 1")
        await user.drag(user.middle_of(3, 1), user.middle_of(3, 2))
        await user.sees("No route")
        assert str(user.state.document.maze) == "#####\n#S#.#\n#.#.#\n###E#\n#####"
        await user.press("u", "7", "left", "L", "up", "v", "right", "G")
        assert str(user.state.document.maze) == "#####\n#S#.#\n#vE.#\n#L7E#\n#####"
        await user.press(*"u" * 9)
        assert user.state.document.maze == load("loop.txt") and "unsaved" not in user.text
        await user.press("U", "e")
        await user.sees(r"unsaved.*1 solution")


async def test_a_new_thin_maze_is_drawn_saved_and_opens_identical():
    async with exploring() as user:
        await user.press("e")
        await user.click("New")
        await user.press("t", "enter")
        await user.answer("3x3")
        await user.press("shift+right", "down", "5")
        await user.press("ctrl+s")
        await user.answer("new.txt")
        await user.is_told("Saved")
        maze = user.state.document.maze
        assert (
            maze.walls[0] == 1 and 5 in maze.costs and load("new.txt") == maze and "unsaved" not in user.text
        )


async def test_dragging_along_a_line_of_thin_walls_raises_them_all():
    async with exploring() as user:
        await user.press("e")
        await user.click("New")
        await user.press("t", "enter")
        await user.answer("3x3")
        (x, top), (next_x, bottom) = user.middle_of(0, 0), user.middle_of(2, 1)
        await user.drag(((x + next_x) // 2, top), (x, bottom))
        assert [sides & 1 for sides in user.state.document.maze.walls[::3]] == [1, 1, 1]
        await user.sees("No route")


async def test_quitting_or_opening_asks_first_and_a_failed_save_keeps_the_edits(folder, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    async with exploring("loop.txt") as user:
        await user.press("e", "right", "#", "e", "o", "enter")
        await user.sees("Unsaved edits")
        await user.press("escape", "ctrl+c")
        await user.sees("Unsaved edits")
        monkeypatch.setattr(os, "fsync", full_disk)
        await user.press("enter", "enter")
        await user.is_told("(?i)no space left")
        assert user.app.is_running and "(unsaved)" in user.text
        assert [path.read_text() for path in folder.iterdir()] == [LOOP]
        await user.press("q", "d", "enter")
        assert user.app.return_code == 0


async def test_saving_says_what_a_format_would_lose(folder):
    async with exploring("swamp") as user:
        await user.run("save_as")
        await user.answer("swamp.map")
        await user.sees("would lose: terrain costs")
        await user.press("enter")
        assert not (folder / "swamp.map").exists()


async def test_check_shows_the_verdict_and_fixes_the_maze():
    async with exploring("sealed") as user:
        await user.press("c")
        await user.sees("Removing 1 wall")
        await user.click("Fix it")
        await user.sees(r"unsaved(.|\n)*exactly one")


async def test_pictures_are_exported_and_the_route_is_copied():
    async with exploring() as user:
        await user.press("n", "n")
        await user.run("copy_route")
        await user.run("export")
        await user.press("s", "o", "enter", "enter")
        await user.is_told("Saved six-ways-solution.png")
        assert Image.open("six-ways-solution.png").width > 500
        assert "(3, 3)->(3, 2)" in user.app.clipboard
        await user.run("export")
        await user.press("h", "enter")
        await user.answer("'my heat.PNG' ")  # as a terminal quotes a dropped path
        await user.is_told("Saved my heat.PNG")
        assert not user.state.solutions.is_exporting_heat  # or each later filter would pay for a heat map


@pytest.fixture
def held_writes(monkeypatch):
    """The children that make a file's content wait until the returned event is set."""
    release = asyncio.Event()

    async def held(*arguments, **options):
        await release.wait()
        return await in_child(*arguments, **options)

    monkeypatch.setattr(saving, "in_child", held)
    monkeypatch.setattr(exporting, "in_child", held)
    return release


async def test_other_slow_work_and_escape_cancel_neither_a_save_nor_an_export(held_writes):
    maze = Plan(60, 60, seed=1).maze()
    async with exploring(maze) as user:
        await user.press("ctrl+s", "enter")
        await user.run("export")
        await user.press("m", "enter", "enter", "c")
        await user.sees("Saving test.txt, Drawing test-maze.png")
        await user.sees("Check.*\n.*Close")
        await user.press("escape", "escape")
        held_writes.set()
        await user.is_told("Saved test-maze.png")
        assert load("test.txt") == maze and Image.open("test-maze.png").width > 500


async def test_quitting_offers_to_wait_for_a_file(held_writes, folder):
    async with exploring() as user:
        await user.run("export")
        await user.press("enter", "enter", "ctrl+c")
        await user.sees("Drawing six-ways-maze.png is under way")
        await user.press("enter")
        assert user.app.return_code is None
        held_writes.set()
        await user.until(lambda: user.app.return_code == 0)
    assert (folder / "six-ways-maze.png").exists()


async def test_cancelling_a_write_says_so(held_writes, folder):
    async with exploring() as user:
        await user.run("export")
        await user.press("enter", "enter")
        await user.click("Cancel")
        await user.is_told("cancelled. No file was written")
        await user.until(lambda: not user.state.jobs.running)
        assert not (folder / "six-ways-maze.png").exists()


async def test_a_gif_shows_the_solver_that_is_being_watched(folder):
    (folder / "three.py").write_text("def solve(maze, start, end):\n    maze[1][2], maze[1][3], maze[2][3]\n")
    async with exploring(solver="three.py") as user:
        await user.sees("Source: three.py")
        await user.run("export")
        await user.press("s", "e", "enter", "enter")
        await user.is_told("Saved six-ways-search.gif")
    assert (
        Image.open("six-ways-search.gif").n_frames == 6
    )  # its beginning, three reads, its return and its end


@pytest.mark.parametrize(
    ("name", "text", "loss"),
    [
        ("level.json", '{"grid": [[0, 0, 0], [0, 0, 0]], "music": "a.ogg"}', 'the key "music"'),
        ("signed.txt", LOOP + "\nDrawn by the class.\n", "1 line under the maze"),
        ("spaced.txt", LOOP.replace(".", " "), "its own symbols"),
    ],
    ids=["keys", "lines", "symbols"],
)
async def test_saving_asks_before_it_drops_anything_that_the_file_had(folder, name, text, loss):
    (folder / name).write_text(text)
    async with exploring(name) as user:
        await user.press("e", "right", "#", "ctrl+s", "enter")
        await user.sees(f"would lose: {loss}")
        await user.press("enter")
        assert (folder / name).read_text() == text
        await user.press("ctrl+s", "enter", "s", "enter")
        await user.is_told("Saved")
        assert load(name) == user.state.maze
