"""Thousands of random keys, clicks and resizes, on every screen."""

import asyncio
import random

import pytest
from textual import events
from textual.keys import _character_to_key

from mazescope.formats import ReadOptions, open_maze
from mazescope.solvers import ALGORITHMS
from mazescope.tui.app import Mazescope
from mazescope.tui.commands.registry import COMMANDS, commands_that_apply
from mazescope.tui.state.document import Document
from mazescope.tui.state.modes import Searching
from mazescope.tui.widgets.base import CommandRequested
from tests.support import child_processes
from tests.tui.driving import exploring

KEYS = sorted({key for command in COMMANDS.values() for key in command.keys})
COMMON = ["enter", "escape", "down", "tab", "right", "n"]
SIZES = [(20, 6), (33, 9), (57, 16), (80, 24), (80, 24), (111, 31), (160, 45)]
MOUSE = [events.MouseDown, events.MouseUp, events.MouseMove, events.MouseScrollDown, events.MouseScrollUp]
ACTS_IN_A_MODE = 45

# How each mode is entered: a command, the keys after it, and text that shows that it is there.
MODES = {
    "tree": ("next_tab", "", "dead ends"),
    "gallery": ("next_tab", "tab", "Export"),
    "walk": ("walk", "", "Walking"),
    "fog": ("walk", "v V", "Walking"),
    "heat": ("heat_map", "", r"\d%"),
    "lengths": ("lengths", "", "Routes by moves"),
    "editor": ("edit", "", "Undo"),
    "check": ("check", "", "There are "),
    "generator": ("generate", "enter enter", "backtracker-"),
    "preview": ("preview_reading", "", "How to read"),
    "inspector": ("inspector", "", "Source: backtrack"),
    "race": ("race", "enter", "Standings"),
    "own solver": ("own_solver", "enter", "Reads"),
    "script": ("watch_script", "enter", "Reads"),
}


async def start_afresh(user, maze):
    """Whatever the random keys have left open or hidden, the next mode must be reachable."""
    state = user.state
    await user.pilot.resize_terminal(100, 30)
    while user.app.screen is not user.app.explorer or state.jobs.running:
        for job in state.jobs.running:
            job.task.cancel()
        await user.press("escape")
    state.editor = None
    state.open(Document(open_maze(maze), ReadOptions()))
    state.play(Searching(ALGORITHMS["backtrack"], state.maze))
    state.view.shows_solutions, state.view.shows_inspector, state.view.shows_only_maze = True, False, False


async def act(user, dice):
    roll, app = dice.random(), user.app
    place = dice.randrange(app.size.width), dice.randrange(app.size.height)
    if roll < 0.12 and app.screen is app.explorer:
        keyless = [command.name for command in commands_that_apply(user.state) if not command.keys]
        app.explorer.post_message(CommandRequested(dice.choice(keyless)))
    elif roll < 0.68:
        key = dice.choice(KEYS if roll < 0.5 else COMMON)
        app.post_message(events.Key(*((_character_to_key(key), key) if len(key) == 1 else (key, None))))
    elif roll < 0.86:
        button = dice.choice((1, 1, 1, 2, 3))
        for kind in events.MouseDown, events.MouseUp:
            user.mouse(kind, place, button)
    elif roll < 0.975:
        user.mouse(dice.choice(MOUSE), place, ctrl=dice.random() < 0.2)
    elif roll < 0.98:
        app.post_message(events.Paste(dice.choice(["S.\n.E", "S", "SE", "[/]", "#S#\n#.#\n#9#\n#E#"])))
    else:
        await user.pilot.resize_terminal(*dice.choice(SIZES))


@pytest.mark.parametrize(("seed", "maze"), [(0, "six-ways"), (1, "rooms"), (2, "swamp")])
async def test_nothing_a_user_does_raises(seed, maze, tmp_path, monkeypatch):
    # What it types is saved and run as files, so keep it well inside a folder of its own.
    (folder := tmp_path.joinpath(*"abcdef")).mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(Mazescope, "exit", lambda *_: None)
    dice = random.Random(seed)
    async with exploring(maze) as user:
        for command, keys, sign in MODES.values():
            await start_afresh(user, maze)
            await user.run(command)
            await user.press(*keys.split())
            await user.sees(sign)
            for _ in range(ACTS_IN_A_MODE):
                await act(user, dice)
                await asyncio.sleep(0.002)
                await user.until(lambda: not user.app.message_queue_size or not user.app.is_running)
                assert user.app.is_running
        await asyncio.sleep(0.3)  # keys still on their way would arrive after the screens have gone
        monkeypatch.undo()
    await user.until(lambda: not child_processes())
