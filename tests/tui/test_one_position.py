"""The search and the solutions are two views of one moment."""

import random
import re
import shlex

import pytest

from mazescope import load, solutions, solve
from mazescope.playback import backtrack_player
from mazescope.playback.breakpoints import SOLUTIONS
from mazescope.render.cell_styles import Ink
from tests.support import run
from tests.terminals import MAZESCOPE, Terminal
from tests.tui.driving import exploring, settled


async def summed_up(user):
    await settled(user)
    await user.until(
        lambda: "#…" not in user.text and re.search(r"\d+ cells? .*(every route|common)", user.text)
    )
    await user.sees(r"\d [▁-▇ ]+ \d+ moves|moves each")


def inks_of_lines(user):
    return [line.ink for line in user.scene.lines if len(line.sources)]


async def test_three_presses_of_n_show_what_69_steps_show():
    async with exploring() as user:
        await summed_up(user)
        assert "6 solutions" in user.text and inks_of_lines(user) == []
        await user.press("n", "n", "n")
        await settled(user)
        assert user.scene.dimmed  # which is all that browsing shows otherwise
        user.state.selection.is_browsing = False
        await settled(user)
        chosen = user.picture
        assert "Step 69 " in user.text and "Solution 3 of 6" in user.text and "Found 3" in user.text
        assert inks_of_lines(user) == [Ink.SOLUTION, Ink.CHANGED]
        await user.press("home")
        assert "Step 0 " in user.text and "6 solutions" in user.text
        for _ in range(69):
            await user.app.commands.start("step_forward")
        await settled(user)
        assert user.picture == chosen
        await user.press("right")
        assert "Solution 3 of 6" in user.text and inks_of_lines(user) == [Ink.PATH]


async def test_a_click_on_the_third_diamond_chooses_the_third_solution():
    async with exploring() as user:
        await settled(user)
        _, y = user.place_of("◆")
        await user.click(([match.start() for match in re.finditer("◆", user.text.split("\n")[y])][2], y))
        assert "Solution 3 of 6" in user.text and "Found solution 3:" in user.text


async def random_move(user, dice):
    last, count = user.state.player.run.last, user.state.solutions.client.count.value
    command, *arguments = dice.choice(
        [
            ("next_solution",),
            ("previous_solution",),
            ("choose_solution", dice.randrange(count)),
            ("step_forward",),
            ("step_back",),
            ("leap", "shift+left"),
            ("seek", dice.randint(0, last)),
            ("first_step",),
            ("last_step",),
        ]
    )
    await user.app.commands.start(command, *arguments)
    await user.until(lambda: not (user.state.needs_ticks or user.state.selection.is_awaited))


async def picture_without_history(user):
    """What is lit or faint, and how far the list has scrolled, depend on the way there."""
    selection = user.state.selection
    await user.until(lambda: not selection.route or (selection.number and selection.place is not None))
    selection.previous, selection.is_browsing = None, False
    user.state.solutions.top = 0
    await summed_up(user)
    return user.picture


@pytest.mark.parametrize(
    ("seed", "maze", "order"),
    [(1, "six-ways", "d"), (2, "one-way", "d"), (3, "dungeon", "l"), (4, "six-ways", "r")],
)
async def test_any_mix_of_choosing_stepping_and_seeking_gives_the_screen_of_plain_steps(seed, maze, order):
    dice = random.Random(seed)
    async with exploring(maze, size=(100, 30)) as user:
        await user.press("f", "o", "enter", order, "enter")
        await settled(user)
        for _ in range(5):
            for _ in range(dice.randint(1, 6)):
                await random_move(user, dice)
            mixed, step = await picture_without_history(user), user.state.player.run.position
            await user.run("first_step")
            for _ in range(step):
                user.state.player.step(1)
                user.state.settle()
            assert await picture_without_history(user) == mixed


async def test_far_from_the_start_steps_count_from_the_solution_and_nothing_is_negative(monkeypatch):
    monkeypatch.setattr(backtrack_player, "MOST_STEPS_TO_CATCH_UP", 10_000)
    async with exploring("galaxy", size=(120, 36)) as user:
        await user.press("g", *"1e30", "enter")
        await user.sees("At solution 1.0e30")
        assert "Found 1.0e30" in user.text
        await user.press("right", "right", "right")
        assert "3 steps after solution 1.0e30" in user.text
        await user.press(*["left"] * 5)
        assert "2 steps before solution 1.0e30" in user.text and not re.search(r" -\d", user.text)
        assert user.state.selection.place == 10**30 - 2 and user.state.player.found == 10**30 - 1
        await user.press("home")
        assert "Step 0 " in user.text and user.state.selection.place is None


async def test_under_a_filter_n_follows_the_list_and_the_search_goes_along():
    async with exploring() as user:
        await user.press("f", "s", "enter")
        await user.sees("3 solutions")
        await user.press("n", "n")
        await user.sees("Solution 3 of 6(.|\n)*2nd of 3(.|\n)*Step 69 (.|\n)*Found solution 3:")
        await user.run("seek", int(user.state.player.run.marked_steps(SOLUTIONS)[3]))
        await user.sees(r"not listed(.|\n)*Found solution 4:")
        await user.press("n")
        await user.sees("Solution 5 of 6(.|\n)*3rd of 3")


async def test_what_another_algorithm_finds_is_chosen_and_another_choice_is_drawn_over_it():
    maze = load("six-ways")
    number = solutions(maze).index(solve(maze, "bfs")) + 1
    async with exploring(algorithm="bfs") as user:
        await user.press("end")
        await user.sees(f"Solution {number} of 6(.|\n)*bfs found solution {number} of 6")
        step = user.state.player.run.position
        await user.press("p")
        await user.sees(f"Solution {number - 1} of 6")
        assert user.scene.dimmed and user.state.player.run.position == step
        await user.press("n")
        assert f"bfs found solution {number} of 6" in user.text
        await user.press("home")
        assert "6 solutions" in user.text


@pytest.mark.parametrize(
    ("algorithm", "keys", "line"),
    [
        ("backtrack", ["n", "n", "n", "right"], "mazescope six-ways --step 70"),
        ("bfs", ["right", "n"], "mazescope six-ways -a bfs --solution 1 --step 1"),
    ],
)
async def test_the_copied_command_names_the_moment(algorithm, keys, line):
    async with exploring(algorithm=algorithm) as user:
        await settled(user)
        await user.press(*keys)
        await user.run("copy_command_line")
        assert user.app.clipboard == line


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("six-ways --step 70", "Solution 3 of 6"),
        ("six-ways --solution 3", "Step 69"),
        ("six-ways -a bfs --step 7 --solution 2", "Showing solution 2 over the search"),
        ("galaxy --solution 1e30 --step -2", "2 steps before solution 1.0e30"),
        ("six-ways --solution 7", "There is no solution 7"),
    ],
)
def test_the_explorer_opens_at_a_moment(arguments, shown):
    with Terminal([*MAZESCOPE, *shlex.split(arguments)]) as terminal:
        terminal.wait_for(shown)
        assert b"Traceback" not in terminal.raw


@pytest.mark.parametrize("flags", [("--step", "-1"), ("--solution", "0"), ("--step", "soon")])
def test_a_bad_moment_is_bad_usage(flags):
    status, _, err = run("six-ways", *flags)
    assert status == 2 and flags[0] in err
