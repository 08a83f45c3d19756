from mazescope.generators import Plan
from mazescope.render.cell_styles import Ink
from tests.tui.driving import exploring


async def test_a_mouse_is_played_rewound_and_reset():
    async with exploring(Plan(5, 5, seed=3, loops=2).maze(), size=(110, 40)) as user:
        await user.run("micromouse")
        await user.press("enter")
        await user.sees("It scores")
        at_first = bytes(user.scene.inks), dict(user.scene.texts)
        assert "↑ north" in user.text and Ink.WALL_READ not in at_first[0]

        await user.press("end")
        await user.sees("Racing")
        assert {Ink.WALL_READ, Ink.GREEN, Ink.SENSED} <= set(user.scene.inks) and user.scene.texts
        assert user.scene.maze.position(user.scene.walker) == (5, 5)
        await user.press("home")
        assert (bytes(user.scene.inks), user.scene.texts) == at_first and "Racing" not in user.text

        await user.run("go_to_step", 9)
        await user.press("R")
        await user.until(lambda: user.state.playback.moment and user.state.timeline.position == 9)
        await user.press("end")
        await user.sees("Reset: back to the start")
