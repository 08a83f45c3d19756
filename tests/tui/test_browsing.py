import psutil
from textual import events

from mazescope import load, solutions
from mazescope.maze import NOWHERE
from tests.support import child_processes, maze_of
from tests.tui.driving import exploring, settled


async def test_moving_through_the_list_chooses_each_route():
    routes = list(solutions(load("six-ways")))
    async with exploring() as user:
        await settled(user)
        for key, number in (
            ("n", 1),
            ("down", 2),
            ("pagedown", 6),
            ("n", 6),
            ("up", 5),
            ("pageup", 1),
            ("p", 1),
        ):
            await user.press(key)
            assert f"Solution {number} of 6" in user.text and user.state.selection.route == routes[number - 1]
        await user.click("leaves #4")
        assert "Solution 5 of 6" in user.text


async def test_a_marker_runs_along_the_solution_and_stops():
    async with exploring() as user:
        state, seen = user.state, []
        await user.app.commands.start("trace_solution")
        await user.until(
            lambda: seen.append(state.marker.cell if state.marker else NOWHERE) or not state.marker
        )
        path = state.selection.route.path
        passed = [cell for cell in dict.fromkeys(seen) if cell != NOWHERE]
        assert passed == [cell for cell in path if cell in passed] and len(passed) > 1


async def test_a_number_past_the_end_gets_the_count_and_a_bad_one_an_objection():
    async with exploring() as user:
        await user.press("g", "7", "enter")
        await user.is_told("no solution 7.*6 solutions")
        await user.press("g", "x", "enter")
        assert "not a whole number" in user.text
        await user.answer("4")
        await user.sees("Solution 4 of 6")


async def test_a_huge_list_jumps_and_scrolls_to_its_last_row():
    routes = solutions(load("galaxy"))
    async with exploring("galaxy", size=(120, 40)) as user:
        selection = user.state.selection
        await user.press("g", *"10^30", "enter")
        await user.until(lambda: selection.route == routes[10**30 - 1])
        user.mouse(events.MouseScrollDown, (110, 10))
        await user.until(lambda: selection.place == 10**30)
        await user.drag((118, 8), (118, 39))
        await user.until(lambda: selection.route == routes[-1])
        await user.run("whole_numbers")
        await user.until(lambda: user.text.count(f"{routes.count:,}") >= 2)


async def test_orders_and_filters_change_the_list_and_the_count():
    async with exploring() as user:
        await user.press("n", "f", "o", "enter", "l", "enter")
        await user.sees(r"#[46] +22 .*\n.*\n.*#[46] +22 .*\n.*\n.*#2 +14 ")
        await user.press("f", "s", "enter")
        await user.sees("Solution 1 of 6(.|\n)*1st of 3")
        await user.click(user.middle_of(2, 5))
        await user.click("Through")
        await user.sees("Solution 3 of 6(.|\n)*1st of 1")
        await user.click("Avoid")
        await user.sees("Solution 1 of 6(.|\n)*1st of 2")
        await user.press("f", "c", "enter", "f", "l", "enter", "n")
        await user.sees("1st of 1")
        await user.press("f", "c", "enter", "f", "m", "enter", "1", "1", "tab", "2", "0", "enter")
        await user.sees(r"#2 +14 (.|\n)*11–20 moves")


async def test_heat_and_lengths():
    async with exploring(size=(120, 40)) as user:
        await user.click(user.middle_of(1, 4))
        await user.press("m")
        await user.run("lengths")
        await user.sees("1,4 +on 66.7% of the routes")
        await user.sees(r"10 ━+ 3.*\n.*14 ━+╸? +1.*\n.*22 ━+╸? +2")


async def test_a_heat_map_shows_no_costs_which_would_be_taken_for_shares():
    async with exploring("swamp") as user:

        def digits_on_maze():
            rows = user.maze_view.render_lines(user.maze_view.size.region)
            return any(character.isdigit() for row in rows for character in row.text)

        await user.run("rulers")
        assert digits_on_maze()
        await user.press("m")
        await user.until(lambda: not digits_on_maze())


async def test_pinning_another_route_moves_the_pin_and_pinning_it_again_drops_it():
    routes = list(solutions(load("six-ways")))
    async with exploring() as user:
        await settled(user)
        for keys, pinned in ("n*", routes[0]), ("n*", routes[1]), ("*", None):
            await user.press(*keys)
            assert user.state.selection.pinned == pinned


async def test_a_maze_too_wide_says_so_and_still_browses():
    async with exploring(maze_of("S" + "." * 29, *["." * 30] * 28, "." * 29 + "E")) as user:
        await user.press("pagedown", "pagedown")
        await user.until(lambda: user.state.selection.route)
        await user.sees(r"Solution \d+ of (at least|about) \d")


async def test_an_estimate_is_marked_as_one_and_has_its_interval():
    async with exploring(maze_of("S" + "." * 19, *["." * 20] * 18, "." * 19 + "E"), size=(160, 40)) as user:
        await user.sees(r"about \d\.\de87 solutions(.|\n)*An estimate: about \d\.\de87 \(\d\.\de8\d to")
        await user.press("tab")
        await user.sees(r"↓ from 0,0 +~\d\.\de8[67] +\d\d% ━(.|\n)*~ marks an estimate")
        await user.press("w")
        await user.sees(r"Estimated \(~\) solutions: +↓ ~\d\.\de8[67]")


async def test_children_stop_with_their_maze_and_a_killed_one_is_reported():
    async with exploring() as user:
        first = child_processes()
        await user.press("o", *"dun", "enter")
        await user.sees("4 solutions")
        assert first and not first & child_processes()
        psutil.Process(min(child_processes())).kill()
        await user.sees("background process")
        await user.press("ctrl+r")
        await user.until(lambda: "background process" not in user.text and "4 solutions" in user.text)
    await user.until(lambda: not child_processes())
