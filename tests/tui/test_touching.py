"""Dragging the ends and toggling walls while a search is shown."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from mazescope import load
from mazescope.generators import Plan
from mazescope.maze.edits import is_wall
from mazescope.playback.player import ENDLESS
from mazescope.routes import Order
from mazescope.tui.state.solutions.solution_list import SolutionsTab
from tests.support import maze_of
from tests.tui.driving import exploring, settled
from tests.tui.modes import enter

RIGHT_BUTTON = 3


async def start(user, mode, step):
    if mode == "race":
        await user.run("race")
        await user.press("enter")
    await user.run("seek", step)


async def screen_below_title(user):
    await settled(user)
    await user.until(lambda: "Solution …" not in user.text)
    return user.picture[1:]


async def touch_at_random(user, dice):
    maze = user.state.maze
    cells = [(row, column) for row in range(1, maze.rows - 1) for column in range(1, maze.columns - 1)]
    cells = [cell for cell in cells if cell not in (maze.start, *maze.goals)]
    if dice.random() < 0.6:
        stops = dice.choice([maze.start, maze.goals[0]]), *dice.sample(cells, 3)
        await user.drag(*(user.middle_of(*cell) for cell in stops))
    else:
        await user.drag(user.middle_of(*dice.choice(cells)), button=RIGHT_BUTTON)


@pytest.mark.parametrize(
    ("name", "mode", "step"),
    [
        ("six-ways", "backtrack", 25),
        ("dungeon", "astar", ENDLESS),
        ("rooms", "bfs", 60),
        ("six-ways", "race", 9),
    ],
)
async def test_the_screen_is_that_of_the_edited_maze_and_undo_restores_it(name, mode, step):
    dice, algorithm = random.Random(name + mode), mode.replace("race", "bfs")
    async with exploring(load(name), algorithm, size=(100, 30)) as user:
        await start(user, mode, step)
        before = await screen_below_title(user)
        for _ in range(4):
            await touch_at_random(user, dice)
        edited = user.state.maze
        assert edited != load(name)
        async with exploring(edited, algorithm, size=(100, 30)) as other:
            await start(other, mode, step)
            wanted = await screen_below_title(other)
        await user.until(lambda: user.picture[1:] == wanted)
        await user.press(*"uuuu")
        assert user.state.maze == load(name)
        await user.until(lambda: user.picture[1:] == before)


async def test_the_cursor_does_the_same_and_the_count_follows():
    async with exploring(algorithm="bfs") as user:
        await user.press("end", "h", "l", "l", "j", "#")
        await user.sees("unsaved", "Solution 3 of 4")
        await user.press("k", "l", "E")
        await user.sees(r"bfs found solution 1 of 1: 3 moves")
        await user.press("j", "S")
        await user.is_told("2,4 is a wall")
        await user.press("k", "l", "S")
        assert (user.state.maze.start, user.state.maze.goals) == ((1, 5), ((1, 4),))


@pytest.mark.parametrize("cell", ["9", ">", "L"])
async def test_taking_a_wall_down_again_brings_back_what_it_covered(cell):
    async with exploring(maze := maze_of(f"S{cell}.", ".5E")) as user:
        await user.press("l", "l", "#")
        assert is_wall(user.state.maze, (0, 1))
        await user.press("#")
        assert user.state.maze == maze


async def test_a_thin_wall_is_toggled_by_its_side():
    async with exploring("rooms") as user:
        await user.press("h", "#", "r", "enter")
        assert user.state.maze.walls[0] == load("rooms").walls[0] ^ 1


async def test_a_drag_leaves_terrain_as_it_was_and_keeps_the_view_of_the_list():
    async with exploring("swamp", "astar", size=(120, 36)) as user:
        await user.press("s", "m", "tab")
        await user.drag(*(user.middle_of(4, column) for column in (13, 8, 7, 12)))
        state = user.state
        assert state.maze == replace(load("swamp"), goals=((4, 12),))
        assert (state.solutions.query.order, state.solutions.tab) == (Order.SHORTEST, SolutionsTab.TREE)
        await user.until(lambda: state.heat_drawn is not None)


async def test_a_plain_click_or_drag_changes_nothing_and_the_floor_still_pans():
    async with exploring(Plan(30, 60, seed=1).maze()) as user:
        wall, left = user.middle_of(4, 4), user.camera.left
        await user.drag(wall)
        await user.drag(user.middle_of(5, 25), user.middle_of(5, 5))
        await user.drag(user.middle_of(5, 25), user.middle_of(5, 26), button=RIGHT_BUTTON)
        assert not user.state.document.is_unsaved and user.camera.left > left


async def test_quitting_asks_and_the_file_is_untouched_until_it_is_saved(tmp_path):
    (file := tmp_path / "maze.txt").write_text(text := "#####\n#S..#\n#..E#\n#####\n")
    async with exploring(file) as user:
        await user.drag(user.middle_of(2, 3), user.middle_of(2, 2))
        await user.press("q")
        await user.sees("(?i)unsaved.*\n(.|\n)*Save")
        assert user.app.is_running and file.read_text() == text
        await user.press("escape", "ctrl+s", "enter")
        await user.is_told("Saved.*\nWhat it held is kept as ")
        assert Path(user.messages.rpartition(" kept as ")[2]).read_text() == text
    assert load(file).goals == ((2, 2),)


async def test_a_users_solver_runs_again_and_comes_back_to_its_end():
    async with exploring() as user:
        await enter(user, "own solver", "six-ways")
        await user.press("end")
        await user.drag(user.middle_of(6, 6), user.middle_of(1, 4))
        await user.until(lambda: user.state.playback.code and user.state.player.at_end)
        assert user.state.timeline.maze.goals == ((1, 4),)


async def test_in_the_editor_an_end_is_dragged_and_e_moves_the_goal():
    async with exploring(size=(100, 30)) as user:
        await user.press("e")
        await user.drag(*(user.middle_of(1, column) for column in (1, 2, 3)))
        assert user.state.maze == replace(load("six-ways"), start=(1, 3))
        await user.press("right", "E")
        assert user.state.maze.goals == ((1, 2),)
        await user.press("right", "right", "G")
        assert user.state.maze.goals == ((1, 2), (1, 4))
        await user.press("right", "#", "t", "down", "t", "down")
        assert [is_wall(user.state.maze, (row, 5)) for row in (1, 2)] == [True, True]
