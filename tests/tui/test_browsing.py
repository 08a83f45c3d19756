import os
import signal

import pytest
from textual import events

from mazescope import load, solutions
from mazescope.tui.model.outline import outline
from tests.support import child_processes, maze_of
from tests.tui.driving import exploring, settled


def drawn(user):
    """The cells that the maze widget paints as the chosen solution."""
    line = user.app.screen.maze_views[0]._scene.lines[0]
    return (*zip(line.rows[0], line.columns[0], strict=True), (line.rows[1][-1], line.columns[1][-1]))


async def test_moving_through_the_list_draws_each_route():
    routes = list(solutions(load("six-ways")))
    async with exploring() as user:
        await settled(user)
        for key, number in ("n", 2), ("down", 3), ("p", 2), ("N", 6), ("n", 6), ("up", 5), ("P", 1), ("p", 1):
            await user.press(key)
            assert f"Solution {number} of 6" in user.text and drawn(user) == routes[number - 1].cells
        await user.click("→5 ↓5")
        assert "Solution 5 of 6" in user.text


async def test_enter_walks_a_marker_from_start_to_goal():
    async with exploring() as user:
        browser, seen = user.session.browser, []
        await user.app.screen.action_do("walk")
        await user.until(lambda: seen.append(browser.walker) or not browser.is_walking)
        path = browser.chosen.route.path
        walked = [cell for cell in dict.fromkeys(seen) if cell >= 0]
        assert walked == [cell for cell in path if cell in walked] and (walked[0], walked[-1]) == (
            path[0],
            path[-1],
        )


async def test_a_number_past_the_end_gets_the_count_and_a_bad_one_an_objection():
    async with exploring() as user:
        await user.press("g", "7", "enter")
        await user.is_told("no solution 7.*6 solutions")
        await user.press("g", "x", "enter")
        assert "not a whole number" in user.text
        await user.answer("4")
        await user.sees("Solution 4 of 6")


async def test_a_huge_list_jumps_scrolls_to_its_last_row_and_joins_the_player():
    routes = solutions(load("galaxy"))
    async with exploring("galaxy", size=(120, 40)) as user:
        browser = user.session.browser
        await user.press("g", *"10^30", "enter", "F")
        await user.sees("Step 0 · counted from solution 1.0e30")
        assert (
            tuple(user.session.run.path) == tuple(routes[10**30 - 1].path) and "Reached the goal" in user.text
        )
        await user.press("left")
        assert "Step -1 " in user.text
        user.mouse(events.MouseScrollDown, (100, 10))
        await user.until(lambda: browser.cursor == 10**30 + 2)
        await user.drag((119, 5), (119, 39))
        await user.until(lambda: browser.cursor == routes.count - 1 and browser.chosen)
        assert browser.chosen.route == routes[-1]
        await user.press("#")
        await user.until(lambda: user.text.count(f"{routes.count:,}") >= 2)


async def test_orders_and_filters_change_the_list_and_the_count():
    async with exploring() as user:
        await user.press("s", "l", "enter")
        await user.sees(r"1 +22 .*\n.*2 +22 .*\n.*3 +14 ")
        await user.press("S")
        await user.sees("Solution 1 of 3")
        await user.click(user.middle_of(2, 5))
        await user.click("Through")
        await user.sees("Solution 1 of 1")
        await user.press("x")
        await user.sees("Solution 1 of 2")
        await user.press("X", "ctrl+l")
        await user.sees("Solution 1 of 1")
        await user.press("X", "ctrl+f", "1", "1", "tab", "2", "0", "enter")
        await user.sees(r"Solution 1 of 1(.|\n)*1 +14 ")


async def test_heat_lengths_and_the_difference_between_two_routes():
    async with exploring(size=(120, 40)) as user:
        await user.click(user.middle_of(1, 4))
        await user.press("m", "M")
        await user.sees("1,4 +on 66.7% of the routes")
        await user.sees(r"10 █+ 3.*\n.*14 █+\S? +1.*\n.*22 █+\S? +2")
        await user.press("m", "*", "n")
        assert "other" in user.text and "★" in user.text
        lines = user.app.screen.maze_views[0]._scene.lines
        assert [line.rows.shape[1] for line in lines[:3]] == [4, 6, 10]


async def test_a_maze_too_wide_says_at_least_and_still_browses():
    async with exploring(maze_of("S" + "." * 29, *["." * 30] * 28, "." * 29 + "E")) as user:
        await user.press("pagedown", "pagedown")
        await user.until(lambda: user.session.browser.chosen)
        await user.sees(r"Solution [23]\d of at least \d")


async def test_children_stop_with_their_maze_and_a_killed_one_is_reported():
    async with exploring() as user:
        first = child_processes()
        await user.press("o", *"dun", "enter")
        await user.sees("Solution 1 of 4")
        assert first and not first & child_processes()
        os.kill(min(child_processes()), signal.SIGKILL)
        await user.sees("background process")
        await user.press("ctrl+r")
        await user.until(lambda: "background process" not in user.text and "Solution 1 of 4" in user.text)
    await user.until(lambda: not child_processes())


@pytest.mark.parametrize(("width", "expected"), [(20, ("→2 ↓3 ", "→2 ↑")), (9, ("… ↓3 ", "→2 ↑"))])
def test_an_outline_gives_up_what_it_shares_with_the_row_above_first(width, expected):
    assert outline(bytes([2, 2, 1, 1, 1, 2, 2, 0]), bytes([2, 2, 1, 1, 1, 2, 1]), width) == expected
