import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope import load, solutions
from mazescope.maze.tiles import DOWN, DOWN_RIGHT, LEFT, RIGHT, UP
from mazescope.render.cell_styles import Ink
from mazescope.tui.state.walk import Walk
from tests.support import maze_of, mazes
from tests.tui.driving import exploring, settled


async def labels(user):
    await user.until(
        lambda: user.state.ways_from_walker and all(way.count.exact for way in user.state.ways_from_walker)
    )
    return {user.state.maze.position(cell): text for cell, text in user.scene.labels.items()}


@pytest.mark.parametrize(
    ("rows", "diagonal", "moves", "reason"),
    [
        (["S#E"], False, [RIGHT], "into a wall"),
        (["S.", ".E"], False, [DOWN_RIGHT], "needs --moves 8"),
        (["S#", ".E"], True, [DOWN_RIGHT], "cuts the corner"),
        (["Sv.", "..E"], False, [RIGHT, RIGHT], "one-way"),
        (["SEE"], False, [RIGHT, RIGHT], "past a goal"),
        (["S..", "..E"], False, [RIGHT, DOWN, LEFT, UP], "back onto the path"),
    ],
)
def test_a_refused_move_says_why(rows, diagonal, moves, reason):
    walk = Walk(maze_of(*rows, diagonal=diagonal))
    for direction in moves:
        assert not walk.refusal
        walk.move(direction)
    assert reason in walk.refusal and len(walk.path) == len(moves)


@settings(max_examples=60)
@given(mazes(4, 4), st.integers(0, 10**6))
def test_any_keys_leave_a_legal_path_that_can_be_undone(maze, seed):
    dice, walk, grid = random.Random(seed), Walk(maze), maze.grid
    for _ in range(30):
        walk.move(dice.randrange(8), to_next_fork=dice.random() < 0.3)
        path = walk.path
        assert path[0] == grid.start and len(set(path)) == len(path) and grid.goals.isdisjoint(path[:-1])
        assert all(onto in grid.neighbours(cell) for cell, onto in pairwise(path))
        assert all(walk.seen[cell] for cell in path)
    while len(walk.path) > 1:
        before = walk.path
        walk.move(grid.direction(before[-1], before[-2]))
        assert walk.path == before[:-1]


async def test_each_way_is_labelled_the_list_narrows_and_arriving_names_the_solution():
    async with exploring() as user:
        await user.press("w", "shift+right")
        assert await labels(user) == {(2, 3): "2", (1, 4): "4"}
        await user.press("shift+right")
        await user.sees("4 solutions")
        await user.press("left", "left", "down")
        await user.sees("2 solutions")
        await user.press("down", "shift+left")
        await user.sees("Arrived! This is solution 2: 14 moves, 4 more than the shortest")
        await user.press("escape")
        await user.sees("Solution 2 of 6(.|\n)*Found solution 2")


async def test_escape_gives_back_the_whole_list_and_the_search():
    async with exploring() as user:
        await user.press("n", "w", "shift+right", "down")
        await user.sees("2 solutions")
        await user.press("escape")
        await user.sees("Solution 1 of 6")


async def test_as_a_game_nothing_gives_the_way_away_until_a_hint_is_asked_for():
    async with exploring("rooms") as user:
        await user.press("w", "V", "right", "down")
        await user.until(lambda: user.state.solutions.client.count == (83, True))
        await user.sees("225 solutions")
        assert "83" not in user.text and not user.scene.labels and not all(user.scene.seen)
        await user.press("enter")
        await user.sees("The goal is 26 moves away")
        assert user.scene.lines[-1].ink is Ink.HINT


async def test_the_search_carries_on_from_the_walker():
    async with exploring(algorithm="bfs") as user:
        await settled(user)
        await user.run("break_on_solutions")
        await user.press(*"++++", "w", "shift+right", "shift+right", "right", "space")
        await user.sees("Solution 5 of 6(.|\n)*Breakpoint")
        assert user.state.selection.route == solutions(load("six-ways"))[4]


async def test_diagonals_several_goals_and_the_mouse():
    async with exploring(replace(maze_of("S.E", "...", "E.."), diagonal=True)) as user:
        await user.press("w", "3")
        counts = await labels(user)
        begun = [route for route in solutions(user.state.maze) if route.cells[1] == (1, 1)]
        assert counts[0, 2] == counts[2, 0] == "1" and sum(map(int, counts.values())) == len(begun)
        await user.click(user.middle_of(2, 0))
        await user.sees("Arrived!")


async def test_in_a_maze_too_wide_the_walk_says_what_its_labels_mean():
    async with exploring(maze_of("S" + "." * 29, *["." * 30] * 28, "." * 29 + "E")) as user:
        await user.press("w", "right")
        await user.sees("Not counted|Estimated")
        assert len(user.scene.labels) == 2
