import re

import pytest
from textual import events

from mazescope.bundled import manual_pages
from mazescope.generators import Plan
from mazescope.tui.commands import commands_of
from mazescope.tui.editor.screen import Editor
from mazescope.tui.explorer import Explorer
from tests.tui.driving import exploring, settled

BIG = Plan(100, 100, loops=0, seed=1).maze()


@pytest.mark.parametrize("screen", [Explorer, Editor])
def test_no_two_commands_share_a_key_or_a_name(screen):
    commands = [command for group in screen.GROUPS for command in commands_of(group)]
    keys, names = (
        [key for command in commands for key in command.keys],
        [command.name for command in commands],
    )
    assert len(set(keys)) == len(keys) and len(set(names)) == len(names)
    assert all(command.description for command in commands)


async def test_help_lists_every_command_and_turns_to_every_page():
    async with exploring(size=(160, 70)) as user:
        commands = user.app.screen.commands.values()
        await user.press("?")
        assert [each.name for each in commands if each.description not in user.text] == []
        await user.press("right")
        await user.sees(f"page 2 of {len(manual_pages()) + 1}(.|\n)*same pages")
        await user.press("left")
        await user.sees("One step forward")
        await user.click("One step forward")
        await user.sees("Step 1 ")


async def test_the_menu_finds_and_runs_a_command():
    async with exploring() as user:
        await user.click("Menu")
        await user.press(*"next sol")
        await user.until(lambda: "Next solution" in user.text and "Faster" not in user.text)
        await user.press("enter")
        await user.sees("Solution 2 of")


async def test_zoom_pan_and_the_minimap():
    async with exploring(BIG, size=(120, 40)) as user:
        view = user.app.screen.maze_views[0]

        def place():
            return view.viewpoint.camera.top, view.viewpoint.camera.left

        await user.press("L", "J")
        top, left = place()
        assert top > 0 and left > 0
        await user.drag((20, 20), (15, 18))
        assert place() == (top + 4, left + 5)
        user.mouse(events.MouseScrollDown, (20, 20))
        await user.until(lambda: place() == (top + 10, left + 5))
        await user.click((view.size.width - 3, 7))
        assert min(place()) > 100
        await user.press("0")
        assert view.viewpoint.camera.shows_all and view.viewpoint.camera.is_overview
        await user.press(*"]]]]]")
        assert view.viewpoint.camera.zoom == 3


async def test_a_resize_keeps_the_step_the_solution_and_the_action_in_view():
    async with exploring(BIG) as user:
        await user.press("G", *"900", "enter")
        for size in (200, 50), (60, 18), (80, 24):
            await user.pilot.resize_terminal(*size)
            await user.pilot.pause()
            camera = user.app.screen.viewpoints[0].camera
            row, column = BIG.position(user.session.run.step.current)
            assert row in camera.window[0] and column in camera.window[1]
            assert "Step 900" in user.text and "Solution 1 of" in user.text


async def test_the_smallest_terminal_still_shows_the_maze_the_step_and_the_solution():
    async with exploring(size=(20, 6)) as user:
        await user.press("right", "n")
        await user.sees("Solution 2 of 6(.|\n)*[▀▄█](.|\n)*Step 1")


async def test_without_colour_every_state_has_its_own_glyph(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with exploring() as user:
        await settled(user)
        await user.press("n", "G", "4", "0", "enter")
        maze = "\n".join(row[:50] for row in user.text.split("\n")[1:18])
        assert set("█SEL@━═×") <= set(maze)
        await user.press("a", "b", "f", "enter", "shift+right", "shift+right")
        assert re.search("·(.|\n)*○", "\n".join(row[:50] for row in user.text.split("\n")[1:18]))


async def test_an_ascii_locale_gets_only_ascii():
    async with exploring(ascii_only=True) as user:
        for keys in ("n", "shift+right"), ("i", "M"), ("a",), ("escape", "?"), ("escape", "e"):
            await user.press(*keys)
            assert user.text.isascii() and "?" * 2 not in user.text
        assert "####" in user.text


async def test_the_light_theme_repaints_the_maze():
    async with exploring() as user:
        await settled(user)
        dark = user.picture
        await user.press("T")
        await user.until(lambda: all(a[2] != b[2] for a, b in zip(dark[8], user.picture[8], strict=True)))
