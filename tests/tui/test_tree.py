"""The tree of choices and the gallery."""

import re
from itertools import islice
from math import comb

import numpy as np
import pytest
from PIL import Image

from mazescope import load, solutions
from mazescope.render.cell_styles import Ink
from mazescope.routes import Order, Query
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.graph.passages import Passages
from mazescope.routes.listing.dfs_routes import walk
from mazescope.routes.query import EVERY_ROUTE
from mazescope.routes.solutions import Solutions
from tests.support import maze_of
from tests.tui.driving import exploring, settled

WIDE_ROOM = maze_of("S" + "." * 29, *["." * 30] * 28, "." * 29 + "E")


async def rows_of(user):
    """Each row's path and count, once the tree has caught up."""
    state = user.state
    await user.until(lambda: state.tree.is_current and not state.selection.is_awaited)
    await user.until(lambda: all(row.branch.count.exact for row in state.tree.rows))
    await settled(user)
    return [(row.path, row.branch.count.value) for row in state.tree.rows]


def beginning(routes, path):
    return [route for route in routes if route.path[: len(path)] == path]


@pytest.mark.parametrize("name", ["rooms", "one-way"])
async def test_each_branch_has_its_count_and_highlighting_it_chooses_its_first_solution(name):
    routes = list(solutions(load(name)))
    async with exploring(name, size=(120, 36)) as user:
        await user.press("tab")
        for key in "down", "enter", "down", "enter", "up", "up", "down", "backspace":
            await user.press(key)
            for path, count in await rows_of(user):
                assert count == len(beginning(routes, path))
            if not (row := user.state.tree.highlighted):
                continue
            own = beginning(routes, row.path)
            assert f"Solution {routes.index(own[0]) + 1} of {len(routes)}" in user.text
            assert user.state.timeline.path.tolist() == list(own[0].path)
            await user.until(lambda: user.scene.tinted is not None)
            assert set(np.flatnonzero(user.scene.tinted)) == {cell for route in own for cell in route.path}
            assert user.scene.lines[-1].ink is Ink.BRANCH


async def test_enter_leads_to_a_goal_at_any_depth_even_when_typed_ahead():
    first = solutions(load("galaxy"))[0]
    async with exploring("galaxy") as user:
        await user.press("tab")
        for _ in range(20):
            for _ in range(10):
                await user.app.commands.start("open_branch")
            await user.until(lambda: len(user.app.workers) == 2)  # the clock and the list
        await user.until(lambda: (row := user.state.tree.highlighted) and row.path == first.path)
        await user.sees(r"forks above(.|\n)*●.* #1 ")
        assert len(user.state.tree.rows) < 20


async def test_a_key_typed_before_the_tree_has_rows_acts_when_they_arrive():
    async with exploring() as user:
        await settled(user)  # so that the rows are the last answer to come
        await user.app.commands.start("next_tab")
        await user.app.commands.start("next_branch")
        await user.sees("Solution 1 of 6")


async def test_the_tree_follows_the_list_and_the_search_and_works_by_mouse():
    async with exploring(size=(120, 36)) as user:
        await user.click("Tree")
        await user.press("n", "n", "n")
        await rows_of(user)
        assert user.state.tree.highlighted.path == solutions(load("six-ways"))[2].path
        await user.press("home")
        assert [count for _, count in await rows_of(user)] == [2, 4]
        await user.click("→ from 1,3")
        await user.sees("Solution 3 of 6")
        x, y = user.place_of("▸ → from 1,3")
        await user.click((x, y))
        assert [count for _, count in await rows_of(user)] == [2, 4, 2, 2]


async def test_the_tree_obeys_filters_narrows_the_list_and_shows_dead_ends():
    async with exploring(size=(120, 36)) as user:
        await user.press("tab", "f", "s", "enter")
        await user.sees("3 solutions")
        assert [count for _, count in await rows_of(user)] == [1, 2]
        await user.press("down", "down", "/")
        await user.sees(r"Solution 3 of 6(.|\n)*via R4.*1st of 2")
        await user.press("escape")
        await user.sees("2nd of 3")
        await user.press("/")
        await user.sees("via R4")
        await user.press("/", "f", "c", "enter")
        await user.sees("of 6")
        await user.press("v", "g", "5", "enter")
        await rows_of(user)
        dead = next(row for row in user.state.tree.rows if row.is_dead_end)
        await user.run("pick_branch", dead)
        await settled(user)
        assert tuple(user.state.timeline.path) == dead.path


async def test_in_a_maze_too_wide_the_tree_says_what_it_shows():
    async with exploring(WIDE_ROOM, size=(120, 36)) as user:
        await user.press("tab", "down", "down")
        await user.sees(r"→ from 0,0 +(✓|~\d)(.|\n)*(✓ marks|~ marks)")
        await user.until(lambda: user.state.selection.route and user.state.selection.route.path[1] == 1)


async def test_n_and_p_go_on_from_a_route_whose_number_is_out_of_reach():
    async with exploring(WIDE_ROOM, size=(120, 36)) as user:
        selection = user.state.selection
        await user.press("tab", "down", "down")
        await user.sees("Found a solution")
        first, meter = selection.route.path, Meter(UNLIMITED)
        _, second = islice(walk(Passages(WIDE_ROOM, EVERY_ROUTE, meter), meter, after=first), 2)
        await user.press("n", "n")
        await user.until(lambda: selection.route.path == second and not selection.is_awaited)
        await user.press("p", "p")
        await user.until(lambda: selection.route.path == first and not selection.is_awaited)


async def test_a_wide_maze_is_never_said_to_have_fewer_solutions_than_its_shortest():
    async with exploring(WIDE_ROOM) as user:
        client = user.state.solutions.client
        await user.until(lambda: client.count.value >= comb(58, 29) or client.estimate or client.limit)
        assert client.count.value >= comb(58, 29)


async def test_the_six_solutions_fit_one_page_of_the_gallery_at_80x24(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with exploring() as user:
        await user.press("tab", "tab")
        await user.until(lambda: re.findall(r"(\d) · \d+", user.text) == list("123456"))
        await user.click("5 · ")
        await user.sees("Solution 5 of 6")
        await user.click("Export")
        await user.press("enter")
        await user.is_told("Saved six-ways-gallery.png")
        assert Image.open("six-ways-gallery.png").width > 500
        await user.press("enter")
        assert "maze 0" in user.state.layout


async def test_the_gallery_pages_through_the_list_in_its_order():
    routes = solutions(load("rooms"))
    longest = Solutions(routes.maze, Query(order=Order.LONGEST))
    async with exploring("rooms", size=(120, 36)) as user:
        await user.press("f", "o", "enter", "l", "enter", "tab", "tab", "n")
        await settled(user)
        size = user.state.solutions.page_size
        await user.press("pagedown")
        expected = [
            (str(routes.index(route) + 1), str(route.moves)) for route in islice(longest, size, 2 * size)
        ]
        await user.until(lambda: re.findall(r"(\d+) · (\d+) moves", user.text) == expected)
