"""What a lecture needs: the listing, a projector, hidden solutions, and ways to find things."""

import re
import runpy

import pytest

from mazescope import load, solve
from mazescope.tui.commands.registry import commands_for_menu
from mazescope.tui.dialogs.menu import matching
from mazescope.tui.state.layers import Layer
from mazescope.tui.state.settings import Settings
from tests.terminals import MAZESCOPE, Terminal
from tests.tui.driving import exploring
from tests.tui.test_layout import state_at

WIDE = (120, 36)


async def test_the_listing_is_lit_and_saved_and_names_what_the_heap_and_the_cells_do(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    async with exploring("swamp", "astar", size=WIDE) as user:
        await user.press("i", *["right"] * 3)
        await user.sees(r"▶ +heappush\(heap, \(f, h,", "cell +g +h +f", r"f = 1 \+ 11 = 12")
        await user.click("Save")
        await user.press("enter")
    runpy.run_path("my_astar.py", run_name="__main__")
    assert capsys.readouterr().out.splitlines() == list(map(str, solve(load("swamp"), "astar").cells))


async def test_a_projector_keeps_the_names_the_legend_and_one_sentence():
    async with exploring() as user:
        await user.run("race")
        await user.press("enter", "right", "right")
        await user.run("only_the_maze")
        await user.sees("bfs.*2 expanded.*dfs", "frontier", "Each has expanded 2")
        assert "Play" not in user.text


async def test_hidden_solutions_appear_as_the_search_finds_them():
    async with exploring(size=WIDE) as user:
        await user.click("Hide")
        await user.sees("0 found so far")
        assert not re.search("◆|6 solutions|six solutions|moves", user.text)
        await user.press("tab", "n", "n")
        await user.sees("2 found so far", "#1  10 moves", "#2  14 moves")
        assert not re.search("#3|of 6|shortest", user.text) and user.text.count("◆") == 1
        await user.click("Show all")
        await user.sees("Solution 2 of 6")


async def test_pointing_cuts_no_counter_and_the_heat_map_names_the_cells_on_every_route():
    async with exploring(size=WIDE) as user:
        await user.press("m")
        await user.sees("On every route: 1,1 1,2 1,3 6,6")
        await user.press("m", *["right"] * 3, "l")
        await user.sees(r"Expanded 3  Depth 3 ─* +1,3 ")


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("longest", "longest_first"),
        ("new", "new_maze"),
        ("blank", "new_maze"),
        ("draw", "edit"),
        ("race", "race"),
        ("rewind", "play_backwards"),
    ],
)
def test_the_menu_knows_plain_words(word, name):
    commands = [
        each for section in commands_for_menu(state_at("six-ways", WIDE)).values() for each in section
    ]
    assert name in [command.name for command in matching(word, commands)[:2]]


async def test_the_menu_is_grouped_pages_and_says_when_nothing_matches():
    async with exploring() as user:
        assert ": Menu" in user.text
        await user.press(":")
        await user.sees(r"Play +.*\n.*Play or pause +space")
        pages = []
        while "Quit" not in user.text:
            pages.append(user.text)
            await user.press("pagedown")
        assert 3 < len(pages) < 12 and not re.search("MovingAI|Clear the filters|Undo", "".join(pages))
        await user.press(*"zzz", "enter")
        await user.sees("Nothing matches")


@pytest.mark.parametrize(("typed", "shown"), [("new", "New maze"), ("gen", "Generator")])
async def test_new_and_generate_are_in_the_open_dialog(typed, shown):
    async with exploring() as user:
        await user.press("o", *typed, "enter")
        await user.sees(shown)


async def test_escape_leaves_whatever_was_last_entered():
    async with exploring(size=WIDE) as user:
        state = user.state
        await user.press("right", "m", "h")
        await user.run("lengths")
        for left in [Layer.HEAT, Layer.CURSOR], [Layer.HEAT], []:
            await user.press("escape")
            assert state.entered == left
        assert not (state.solutions.shows_heat or state.solutions.shows_lengths)
        await user.run("race")
        await user.press("enter", "escape")
        await user.sees("backtrack ▾ · Step 1 ")


async def test_the_keypad_and_letters_stand_in_for_keys_that_a_terminal_may_change():
    async with exploring("galaxy") as user:
        speed = user.state.player.speed
        await user.press("add", "add", "subtract", "]", "]")
        left = user.camera.left
        await user.press("L")
        assert user.state.player.speed == 2 * speed and user.camera.left > left


def test_the_theme_and_the_speed_are_remembered(tmp_path):
    for keys, shown in ("++:theme\r", "50/s"), ("", "50/s"):
        with Terminal(MAZESCOPE, MAZESCOPE_STATE=str(tmp_path)) as terminal:
            terminal.wait_for("10/s" if keys else shown)
            terminal.type(keys + "q")
            terminal.wait_for_exit()
    assert b"48;2;241;239;232" in terminal.raw  # the light background


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"dark": true, "speed_notches": 1e999}'])
def test_damaged_settings_are_the_usual_ones(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert Settings.read(tmp_path / "settings.json") == Settings()
