import pytest
from textual import events

from mazescope import load, parse
from mazescope.tui.state.command_line import command_line
from tests.formats.samples import ROWS, file_of, painted
from tests.support import QUOTE, maze_of
from tests.tui.driving import exploring

PRIVATE = "#######\n#D..#S#\n#.#...#\n#F###F#\n#######\n"
LOOP = "#####\n#S..#\n#.#.#\n#..E#\n#####\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.txt").write_text(PRIVATE)
    return tmp_path


async def previewing(user, name):
    await user.press("o")
    await user.answer(name)
    await user.sees(f"How to read {name}")


async def test_a_file_in_doubt_is_previewed_corrected_and_reloaded_the_same_way():
    async with exploring() as user:
        await previewing(user, "private.txt")
        await user.sees(r"unknown symbols: 'D' \(1\)[\s\S]*'D' +1  goal \?[\s\S]*'F' +2  floor \?")
        await user.press("s", "down", "w", "down", "down", "down", "g")
        await user.sees(f"--legend {QUOTE}wall=#F floor=. start=D goal=S{QUOTE}")
        assert "In doubt" not in user.text
        await user.press("enter")
        await user.sees("private.txt.*1 solution")
        expected = load("private.txt", legend="wall=#F start=D goal=S")
        assert user.state.maze == expected and f"--legend {QUOTE}wall=#F" in command_line(user.state)
        await user.press("ctrl+r")
        assert user.state.maze == expected and "How to read" not in user.text


async def test_cancelling_keeps_the_maze_that_was_open():
    async with exploring() as user:
        await previewing(user, "private.txt")
        await user.press("w", "escape")
        await user.sees("six-ways")
        assert user.state.maze == load("six-ways")


async def test_a_file_named_on_the_command_line_is_previewed_first():
    async with exploring("private.txt") as user:
        await user.sees("How to read private.txt")
        await user.press("enter")
        await user.until(lambda: user.state.document.options.legend)
        assert user.state.maze == load("private.txt", legend=user.state.document.options.legend)


async def test_cancelling_that_first_preview_quits():
    async with exploring("private.txt") as user:
        await user.sees("How to read private.txt")
        await user.pilot.press("escape")
        await user.until(lambda: user.app.return_code == 0)


async def test_the_ends_of_any_file_can_be_moved_by_key_but_not_onto_a_wall(folder):
    (folder / "loop.txt").write_text(LOOP)
    async with exploring("loop.txt") as user:
        await user.run("preview_reading")
        await user.sees("How to read loop.txt")
        await user.press("tab", "right", "s", "down", "g")
        await user.sees("An end cannot be on a wall")
        await user.press("right", "g", "left", "left", "a", "enter")
        await user.until(lambda: user.state.maze == maze_of("#####", "#.S.#", "#E#E#", "#...#", "#####"))


async def test_the_mouse_does_it_all_on_pasted_text():
    async with exploring() as user:
        user.app.post_message(events.Paste(PRIVATE))
        await user.sees("How to read pasted text")
        x, y = user.place_of("'F'   ")
        await user.click((x, y))
        await user.click("wall  floor")
        await user.sees(r"'F' +2  wall")
        await user.click(user.app.screen.query_one("PreviewPicture").region.center)
        await user.click("start here")
        await user.sees("Start 2,3")
        await user.click("Open")
        await user.until(lambda: user.state.maze == parse(PRIVATE, legend="wall=F goal=D", start=(2, 3)))


async def test_one_of_several_mazes_can_be_chosen(folder):
    (folder / "two.txt").write_text(f"{LOOP}\nThe second\n#####\n#E.S#\n#####\n")
    async with exploring() as user:
        await previewing(user, "two.txt")
        await user.press("n")
        await user.sees("2 of 2: lines 8-10")
        await user.press("enter")
        await user.until(lambda: user.state.maze == maze_of("#####", "#E.S#", "#####"))
        assert "--lines 8-10" in command_line(user.state)


async def test_making_the_only_floor_a_wall_swaps_the_two(folder):
    (folder / "bits.csv").write_text("0,1,1\n0,0,1\n1,0,0\n")
    (folder / "picture.png").write_bytes(file_of(painted(ROWS, 1, 1)))
    for name, keys, wall in ("bits.csv", ["w"], "0"), ("picture.png", ["f"], "light"):
        async with exploring(name) as user:
            await user.run("preview_reading")
            await user.sees("How to read")
            await user.press(*keys, "enter")
            await user.until(lambda name=name, wall=wall: user.state.maze == load(name, wall=wall))


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
async def test_symbols_stay_text_on_any_terminal(folder, size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    (folder / "odd.csv").write_text("S,[/b],0\n1,[/b],0\n1,0,E\n")
    async with exploring(size=size, ascii_only=True) as user:
        await previewing(user, "odd.csv")
        await user.press("f", "tab", "right", "enter")
        await user.until(lambda: user.state.maze == maze_of("S..", "#..", "#.E"))


async def test_a_maze_with_no_file_has_no_preview():
    async with exploring(maze_of("S.E")) as user:
        await user.run("preview_reading")
        await user.is_told("not read from a file")


async def test_a_large_maze_is_previewed_whole(folder):
    (folder / "large.txt").write_text("M" + "." * 199 + "\n" + ("." * 199 + "#\n") * 198 + "." * 199 + "Q\n")
    async with exploring("large.txt", size=(80, 24)) as user:
        await user.sees("How to read large.txt")
        await user.click((30, 17))
        await user.press("s", "enter")
        await user.until(lambda: min(user.state.maze.start) > 100)
