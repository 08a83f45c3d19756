"""Remake every picture in this folder from the real explorer: `python screenshots/make.py`."""

import asyncio
import os
import re
import sys
from pathlib import Path

from terminal import painted

from mazescope.routes.service.questions import HeatQuestion

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))
os.environ["COLORTERM"] = "truecolor"
os.environ.pop("NO_COLOR", None)

from tests.tui.driving import exploring, settled  # noqa: E402

STILL_TO_COME = "#…  |#… ·|Measuring"  # a row's number, or a part of the summary
PRIVATE_ALPHABET = """
WWWWWWWWWWWWWWW
WK....W.......W
W.WWW.W.WWWWW.W
W.W...W.W...W.W
W.W.WWW.W.W.W.W
W.........W..QW
WWWWWWWWWWWWWWW
"""


async def shot(user):
    await settled(user)
    await asyncio.sleep(0.3)  # for the answers that come after the rows, such as the tinted cells
    await user.until(lambda: not re.search(STILL_TO_COME, user.text))
    await user.until(lambda: user.state.walk or "Heat map" not in user.text)  # it becomes the common cells
    await user.pilot.pause()
    return painted(user.strips, user.app.size.width)


async def explorer():
    async with exploring("rooms", size=(156, 44)) as user:
        await user.press("d", "n", "n")
        return await shot(user)


async def gallery():
    async with exploring("galaxy", size=(156, 47)) as user:
        await user.press("tab", "tab", "n", "n")
        return await shot(user)


async def walk():
    async with exploring("rooms", size=(116, 36)) as user:
        await user.press("w", "shift+right", "shift+right", "shift+right", "shift+right")
        return await shot(user)


async def inspector():
    async with exploring("swamp", "astar", size=(168, 44)) as user:
        await user.run("go_to_step", 61)
        await user.press("i")
        return await shot(user)


async def solver():
    async with exploring("dungeon", size=(140, 42), solver="forgetful_dfs") as user:
        await user.until(lambda: user.state.playback.code)
        await user.run("go_to_step", 305)
        user.app.clear_notifications()
        return await shot(user)


async def keys():
    async with exploring("vault", size=(132, 36)) as user:
        await user.press("s")
        return await shot(user)


async def ice():
    async with exploring("rink", size=(132, 36)) as user:
        await user.press("w", "right", "down", "right", "up")
        return await shot(user)


async def preview():
    async with exploring(size=(116, 36)) as user:
        await user.run("paste", PRIVATE_ALPHABET)
        await user.sees("How to read")
        await user.pilot.pause(0.3)
        return painted(user.strips, user.app.size.width)


async def race():
    async with exploring("trap", size=(116, 41)) as user:
        await user.run("race")
        await user.press(*["down", "down", "space"] * 2, *["down", "space"] * 2, "enter")
        await user.run("shade")
        await user.run("go_to_step", 96)
        return await shot(user)


async def heat():
    async with exploring("rooms", size=(116, 41)) as user:
        await user.press("m")
        client = user.state.solutions.client
        await user.until(lambda: client.answer(HeatQuestion))
        return await shot(user)


async def light():
    async with exploring(dark=False) as user:
        await user.press("n", "n", "n")
        return await shot(user)


async def tour():
    """Each frame with its milliseconds."""
    frames = []

    async def record(keys, pause):
        for key in keys:
            await user.press(key)
            frames.append((await shot(user), pause))

    async with exploring(size=(142, 41)) as user:
        frames.append((await shot(user), 1200))
        await record(["right"] * 12, 170)
        await record(["left"] * 4, 170)
        await record("nnn", 900)
        await user.press("o", *"gal", "enter")
        await user.sees("galaxy.*solutions")
        frames.append((await shot(user), 1200))
        await record("dnn", 900)
        await record(["d", "escape"], 300)
        await record(["tab", "down", "down", "enter", "down", "enter", "enter", "down", "enter", "down"], 650)
        await record(["tab", "pagedown"], 1300)
        await record(["w", "shift+right", "shift+down", "shift+right", "shift+down"], 800)
    return frames


async def main():
    for scene in explorer, gallery, walk, inspector, solver, preview, race, heat, light, keys, ice:
        (await scene()).save(HERE / f"{scene.__name__}.png", optimize=True)
    images, pauses = zip(*await tour(), strict=True)
    images[0].save(HERE / "tour.gif", save_all=True, append_images=images[1:], duration=pauses, loop=0)


if __name__ == "__main__":
    asyncio.run(main())
