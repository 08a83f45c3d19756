import re

from textual import events

from mazescope.generators import Plan
from tests.tui.driving import exploring, settled

BIG = Plan(100, 100, loops=0, seed=1).maze()


async def test_the_menu_finds_and_runs_a_command():
    async with exploring() as user:
        await user.press("ctrl+p")
        await user.press(*"next sol")
        await user.until(lambda: "Next solution" in user.text and "Faster" not in user.text)
        await user.press("enter")
        await user.sees("Solution 1 of")


async def test_zoom_pan_and_the_minimap():
    async with exploring(BIG, size=(120, 40)) as user:
        view = user.maze_view

        def place():
            return user.camera.top, user.camera.left

        await user.press("ctrl+right", "ctrl+down")
        top, left = place()
        assert top > 0 and left > 0
        await user.drag((20, 20), (15, 18))
        assert place() == (top + 4, left + 5)
        user.mouse(events.MouseScrollDown, (20, 20))
        await user.until(lambda: place() == (top + 10, left + 5))
        await user.click((view.region.right - 3, 8))
        assert min(place()) > 100
        await user.press("0")
        assert user.camera.shows_all and user.camera.is_overview
        await user.press(*"]]]]]")
        assert user.camera.side == 4


async def test_a_resize_keeps_the_step_the_solution_and_the_action_in_view():
    async with exploring(BIG) as user:
        await user.run("go_to_step", 900)
        for size in (200, 50), (60, 18), (80, 24):
            await user.pilot.resize_terminal(*size)
            await user.pilot.pause()
            camera = user.camera
            row, column = BIG.position(user.state.player.run.step.current)
            assert row in camera.window[0] and column in camera.window[1]
            assert "Step 900" in user.text and "solution" in user.text


async def test_the_smallest_terminal_still_shows_the_maze_the_step_and_the_solution():
    async with exploring(size=(20, 6)) as user:
        await user.press("n")
        await user.sees("[▀▄█](.|\n)*Step \\d\\d.*\nSolution 1 of 6")


async def test_without_colour_every_state_has_its_own_glyph(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with exploring() as user:
        await settled(user)
        await user.run("go_to_step", 40)
        maze = "\n".join(row[:50] for row in user.text.split("\n")[1:18])
        assert set("█SEL@━×") <= set(maze)
        await user.press("a", "b", "f", "enter", "shift+right", "shift+right")
        await user.sees("bfs.*Step 20 ")
        assert re.search("·(.|\n)*○", "\n".join(row[:50] for row in user.text.split("\n")[1:18]))


async def test_an_ascii_locale_gets_only_ascii():
    async with exploring(ascii_only=True) as user:
        for keys in ("n", "shift+right"), ("i", "m"), ("a",), ("escape", "?"), ("escape", "e"):
            await user.press(*keys)
            assert user.text.isascii() and "?" * 2 not in user.text
        assert "####" in user.text


async def test_the_light_theme_repaints_the_maze():
    async with exploring() as user:
        await settled(user)
        dark = user.picture
        await user.run("light_or_dark")
        await user.until(lambda: all(a[2] != b[2] for a, b in zip(dark[8], user.picture[8], strict=True)))
