"""Remake every picture in this folder from the real explorer: `python screenshots/make.py`."""

import asyncio
import os
import sys
from pathlib import Path

from terminal import painted

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))
os.environ["COLORTERM"] = "truecolor"
os.environ.pop("NO_COLOR", None)

from tests.tui.driving import exploring, settled  # noqa: E402


async def shot(user):
    await settled(user)
    return painted(user.strips, user.app.size.width)


async def go_to_step(user, step):
    await user.press("G", *str(step), "enter")
    await user.sees(f"Step {step:,}")


async def explorer():
    async with exploring("rooms", "backtrack", size=(116, 33)) as user:
        await go_to_step(user, 118)
        await user.press("n")
        return await shot(user)


async def inspector():
    async with exploring("swamp", "astar", size=(140, 40)) as user:
        await go_to_step(user, 61)
        await user.press("i", "h")
        return await shot(user)


async def race():
    async with exploring("trap", size=(110, 39)) as user:
        await user.press(
            "R", "down", "down", "space", "down", "down", "space", "down", "space", "down", "space"
        )
        await user.press("enter", "d")
        await go_to_step(user, 96)
        return await shot(user)


async def heat():
    async with exploring("rooms", size=(116, 39)) as user:
        await user.press("m", "M")
        catalogue = user.session.browser.catalogue
        await user.until(lambda: catalogue.heat is not None and catalogue.lengths)
        return await shot(user)


async def light():
    async with exploring("dungeon", "bidirectional", dark=False) as user:
        await go_to_step(user, 52)
        return await shot(user)


async def tour():
    """Each frame with its milliseconds."""
    frames = []

    async def film(keys, pause):
        for key in keys:
            await user.press(key)
            frames.append((await shot(user), pause))

    async with exploring(size=(142, 41)) as user:
        frames.append((await shot(user), 1200))
        await film(["right"] * 16, 170)
        await film(["left"] * 8, 170)
        await user.press("o", *"gal", "enter")
        await user.sees("galaxy.*Solution")
        frames.append((await shot(user), 1200))
        await film(["g", *"10^30"], 260)
        await film(["enter", "n", "n", "F"], 900)
        await film(["left"] * 24, 110)
    return frames


async def main():
    for scene in explorer, inspector, race, heat, light:
        (await scene()).save(HERE / f"{scene.__name__}.png", optimize=True)
    images, pauses = zip(*await tour(), strict=True)
    images[0].save(HERE / "tour.gif", save_all=True, append_images=images[1:], duration=pauses, loop=0)


if __name__ == "__main__":
    asyncio.run(main())
