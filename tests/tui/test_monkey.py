"""A thousand random keys, clicks and resizes, and every command, on every screen.

tests/cli/test_ending.py stops the real process while such keys are still queued.
"""

import asyncio
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from textual import events

from mazescope import MazeError
from mazescope.mouse.running import BUNDLED, Mouse
from mazescope.tui.command_runner import CommandRunner
from mazescope.tui.commands.mazes.ruling import UnderRules, WithNoRoute
from mazescope.tui.commands.registry import COMMANDS, commands_that_apply
from mazescope.tui.widgets.base import CommandRequested
from tests.support import child_processes
from tests.tui.driving import exploring
from tests.tui.modes import MODES, enter

KEYS = sorted({key for command in COMMANDS.values() for key in command.keys})
COMMON = ["enter", "escape", "down", "tab", "right", "n"]
SIZES = [(20, 6), (33, 9), (57, 16), (80, 24), (80, 24), (111, 31), (160, 45)]
MOUSE = [events.MouseDown, events.MouseUp, events.MouseMove, events.MouseScrollDown, events.MouseScrollUp]
ACTS_IN_A_MODE = 70


async def act(user, dice):
    roll, app = dice.random(), user.app
    place = dice.randrange(app.size.width), dice.randrange(app.size.height)
    if roll < 0.12 and app.screen is app.explorer:
        keyless = [command.name for command in commands_that_apply(user.state) if not command.keys]
        app.explorer.post_message(CommandRequested(dice.choice(keyless)))
    elif roll < 0.68:
        key = dice.choice(KEYS if roll < 0.5 else COMMON)
        user.post_key(key)
    elif roll < 0.86:
        button = dice.choice((1, 1, 1, 2, 3))
        for kind in events.MouseDown, events.MouseUp:
            user.mouse(kind, place, button)
    elif roll < 0.975:
        user.mouse(dice.choice(MOUSE), place, ctrl=dice.random() < 0.2)
    elif roll < 0.98:
        app.post_message(events.Paste(dice.choice(["S.\n.E", "S", "SE", "[/]", "#S#\n#.#\n#9#\n#E#"])))
    else:
        await user.resize(*dice.choice(SIZES))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    # What it types is saved and run as files, so keep it well inside a folder of its own.
    (folder := tmp_path.joinpath(*"abcdef")).mkdir(parents=True)
    monkeypatch.chdir(folder)
    monkeypatch.setattr(CommandRunner, "exit", lambda _: None)
    run = Mouse.run  # and what it types for a mouse must never reach a shell
    monkeypatch.setattr(Mouse, "run", lambda mouse, arena: run(replace(mouse, name=BUNDLED), arena))


@pytest.mark.parametrize(("seed", "maze"), [(0, "six-ways"), (1, "rooms"), (2, "swamp")])
async def test_nothing_a_user_does_raises(seed, maze, every_frame_drawn):
    dice = random.Random(seed)
    async with exploring(maze) as user:
        for mode in list(MODES)[seed::3]:
            await enter(user, mode, maze)
            for _ in range(ACTS_IN_A_MODE):
                await act(user, dice)
                await asyncio.sleep(0.002)
                await user.until(lambda: not user.app.message_queue_size or not user.app.is_running)
                assert user.app.is_running
        for key in "g1?o":  # still queued as it ends
            user.post_key(key)
        user.app.exit()
    await user.until(lambda: not child_processes())


def public_fields(part):
    return {name: value for name, value in vars(part).items() if not name.startswith("_")}


def accept_at_once(runner):
    """Have each question take its first or its offered answer, without the time that a dialog takes."""

    async def choose(title, options, *_, **__):
        return next(iter(options))

    async def choose_several(title, options, ticked, sizes):
        return list(options)[: sizes[0] or 1]

    async def fill_in(title, parse, *fields, **_):
        with suppress(MazeError, ValueError):
            return parse(*(field.value or ("" if len(fields) > 3 else "1") for field in fields))

    async def cancel(*_, **__):
        return None

    runner.choose, runner.choose_several, runner.fill_in = choose, choose_several, fill_in
    runner.pick_file, runner._ask = choose, cancel


def of_the_mode(commands):
    """Without those that come and go with the maze, which a command may edit."""
    return [command for command in commands if command not in UnderRules.commands + WithNoRoute.commands]


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "preview"])
async def test_every_command_of_the_menu_in_every_mode(mode):
    async with exploring() as user:
        await enter(user, mode, "six-ways")
        state, commands = user.state, commands_that_apply(user.state)
        accept_at_once(user.app.commands)
        before = [(part, public_fields(part)) for part in (state, state.view, state.solutions)]
        for command in commands:
            await user.app.commands.start_command(command)
            await asyncio.sleep(0)
            assert user.text and not user.app.commands.last_fault, command.name
            for job in state.jobs.running:
                job.task.cancel()
            for part, values in before:  # back to the mode, with whatever else the command has changed
                vars(part).update(values)
            state.settle()
            assert of_the_mode(commands_that_apply(state)) == of_the_mode(commands)
        assert len(commands) > 20
