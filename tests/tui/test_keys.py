import re

import pytest

from mazescope.bundled import manual_pages
from mazescope.tui.commands.registry import COMMANDS, GROUPS, commands_that_apply
from tests.tui.driving import exploring, settled

# Keys that move, or act on what is pointed at, in whatever way fits the mode.
MOVING = re.compile(r"(shift\+)?(left|right|up|down)|[hjkl]|enter|tab")


def test_commands_have_different_names():
    assert len(COMMANDS) == sum(len(group.commands) for group in GROUPS)


async def test_few_commands_have_keys_and_a_key_means_the_same_in_the_editor():
    async with exploring() as user:
        explorer = commands_that_apply(user.state)
        await user.press("e")
        editor = commands_that_apply(user.state)
    assert sum(bool(command.keys) for command in explorer) <= 42
    meanings = []
    for commands in explorer, editor:
        meanings.append({key: command.name for command in commands for key in command.keys})
        assert len(meanings[-1]) == sum(len(command.keys) for command in commands)
    differing = [key for key in meanings[0] if meanings[1].get(key, meanings[0][key]) != meanings[0][key]]
    assert [key for key in differing if not MOVING.fullmatch(key)] == ["S", "E", "#"]  # the same deeds
    assert [key for key in meanings[0] if key.isupper()] == ["S", "E", "U"]


async def test_the_first_help_page_shows_every_key_at_80x24():
    async with exploring() as user:
        await user.press("?")
        shown = {key for row in user.text.split("\n") for key in row.replace("│", " ").split()}
        keys = [key for command in commands_that_apply(user.state) for key in command.shown_key.split()]
        assert set(keys) <= shown and "q          Quit" in user.text


@pytest.mark.parametrize(
    ("key", "heading"), [("e", "In the editor"), ("w", "While walking"), ("tab", "In the tree")]
)
async def test_help_begins_with_the_keys_of_the_mode(key, heading):
    async with exploring() as user:
        await user.press(key, "?")
        assert heading in user.text and "Zoom in" not in user.text


async def test_help_turns_to_the_other_keys_and_the_manual():
    async with exploring() as user:
        await user.press("?", "right")
        await user.sees("In the editor")
        await user.click("Next page")
        await user.sees(f"page 3 of {len(manual_pages()) + 2}(.|\n)*same pages")


async def test_the_footer_follows_the_mode_and_can_be_clicked():
    async with exploring(size=(160, 36)) as user:
        await user.sees("space Play +← → Step +p n Solution")
        await user.click("e Edit")
        await user.sees("u Undo")
        assert "Solution " not in user.text.split("\n")[-1]


async def test_buttons_have_tooltips_and_tab_reaches_those_of_a_dialog():
    async with exploring() as user:
        await settled(user)
        assert user.app.screen.query_one("PlayButton").tooltip.plain == "Play or pause (space)"
        await user.press("g", "3", "tab", "tab", "enter")  # the second button is Cancel
        assert user.app.screen is user.app.explorer and user.state.selection.place is None
