"""All the solutions at a glance: the summary, the rows, the gallery's variety, and one number for each."""

import re
from itertools import islice

import pytest

from mazescope import load, solutions
from mazescope.generators import Plan
from mazescope.playback import backtrack_player
from mazescope.render.cell_styles import Ink
from mazescope.routes import Order, Query
from mazescope.routes.solutions import Solutions
from mazescope.tui.state.solutions.length_bars import length_bars
from mazescope.tui.state.solutions.wording import ordinal, row_name
from tests.benchmarks.inputs import BRAID_141
from tests.routes.oracle import rings, room
from tests.support import maze_of
from tests.tui.driving import exploring, settled

_SIDE = "#" * 10_001 + "...#" * 4 + "#"
FAR_RINGS = maze_of(_SIDE, "S" + "." * 10_000 + ".#.." * 4 + "E", _SIDE)


def numbers_in(order, maze, how_many):
    return [
        solutions(maze).index(route) + 1 for route in islice(Solutions(maze, Query(order=order)), how_many)
    ]


def names_on(user):
    """Of the rows or the captions."""
    return [int(number) for number in re.findall(r"#(\d+)(?:  +\d+ moves| · )", user.text)]


@pytest.mark.parametrize(
    ("number", "name"),
    [
        (84, "#84"),
        (156_392_160, "#156,392,160"),
        (34 * 10**32 + 828, "#3.4e33…0828"),
        (None, "#…"),
        (0, "3rd"),
    ],
)
def test_a_row_is_named_by_its_number_or_failing_that_its_place(number, name):
    assert row_name(number, place=2) == name


def test_ordinals():
    assert " ".join(map(ordinal, [1, 2, 4, 11, 13, 22, 1111])) == "1st 2nd 4th 11th 13th 22nd 1,111th"


def test_the_bars_of_the_lengths_have_equal_spans_and_keep_a_gap():
    lengths = {10: 3, 14: 1, 22: 2}
    assert [(list(moves), routes) for moves, routes in length_bars(lengths, 9)] == [
        ([10], 3),
        ([14], 1),
        ([18], 0),
        ([22], 2),
    ]
    assert [(list(moves), routes) for moves, routes in length_bars(lengths, 2)] == [
        ([10, 14], 4),
        ([18, 22], 2),
    ]


async def test_the_first_screen_sums_up_the_routes_and_says_each_in_words():
    async with exploring() as user:
        await user.sees(
            "10 ▇+▃+ +▅+ 22 moves",
            "4 cells are on every route",
            r"#2  14 moves ━+.*\n.*leaves #1 at 3,3, going left",
            "#4  22 moves ━+ longest",
        )
        await user.pilot.resize_terminal(120, 36)
        await user.sees(r"S[▀▄█ ]+ #1  10 moves shortest", "4 turns")
        await user.click("4 cells")
        await user.sees("0 ▂▂ 20 ▃▃ 40 ▄▄ 60 ▅▅ 80 ▆▆ 100% of routes  ◆ on every route")
        await user.pilot.resize_terminal(80, 16)
        await user.until(lambda: "Longest" not in user.text and re.search("10 ▇.* 22 moves", user.text))


async def test_a_key_or_a_click_sorts_and_every_place_gives_the_dfs_number():
    maze = load("rooms")
    async with exploring("rooms", size=(120, 36)) as user:
        for way, order in ("x", Order.LONGEST), ("ifferent", Order.VARIED), ("s", Order.SHORTEST):
            await (user.press(way) if len(way) == 1 else user.click(way))
            numbers = numbers_in(order, maze, 3)
            await user.until(lambda numbers=numbers: names_on(user)[:3] == numbers)
            await user.sees(f"Solution {numbers[0]} of 225", f"Found solution {numbers[0]}:", "1st listed")
        await user.press("g", *"160", "enter")
        await user.until(lambda: user.state.selection.route == solutions(maze)[159])
        await user.press("g", *"226", "enter")
        await user.is_told("no solution 226: there are only 225")
        await user.press("s")
        await user.sees("Solution 160 of 225", "#160 ", "DFS order")


async def test_a_gallery_that_needs_pages_opens_on_the_most_different_and_the_list_keeps_its_order():
    async with exploring("rooms", size=(120, 36)) as user:
        await user.press("tab", "tab")
        varied = numbers_in(Order.VARIED, load("rooms"), user.state.solutions.page_size)
        await user.until(lambda: names_on(user) == varied and "most different first" in user.text)
        await user.press("n", "n", "enter")
        await user.sees(f"Solution {varied[1]} of 225", f"#{varied[1]}  ", "DFS order")
        await user.press("home", "tab", "tab", "d")
        await user.until(lambda: names_on(user)[:3] == [1, 2, 3])


async def test_rows_of_words_stay_still_until_the_cursor_leaves_and_then_move_half_a_page():
    async with exploring("galaxy") as user:
        await settled(user)
        first_page = names_on(user)
        await user.press(*"n" * len(first_page))
        await settled(user)
        assert names_on(user) == first_page
        await user.press("n")
        await settled(user)
        assert names_on(user)[len(first_page) // 2] == first_page[-1] + 1


async def test_the_rows_down_a_walked_branch_keep_their_numbers():
    async with exploring() as user:
        await user.press("w", "right", "right", "right")
        await user.until(lambda: names_on(user) == [3, 4, 5, 6])


async def test_a_maze_too_wide_to_count_has_its_most_different_routes():
    async with exploring(room(45, 45), size=(120, 36)) as user:
        await user.press("d")
        await user.sees(r"2nd +88 moves.*\n.*shares 2% ", "88 moves or more")


async def test_choosing_brings_the_change_into_view():
    async with exploring(Plan(100, 100, loops=12, seed=1).maze()) as user:
        await settled(user)
        await user.press("n")
        seen = set()
        for _ in range(6):
            await user.press("n")
            [changed] = [line for line in user.scene.lines if line.ink == Ink.CHANGED]
            (row, column), (rows, columns) = user.state.maze.position(changed.targets[0]), user.camera.window
            assert row in rows and column in columns
            seen.add(user.camera.view)
        assert len(seen) > 1


async def test_no_change_is_lit_over_the_heat():
    async with exploring() as user:
        await settled(user)
        await user.press("n", "n")
        assert [line.ink for line in user.scene.lines] == [Ink.SOLUTION, Ink.CHANGED]
        await user.press("m")
        await user.until(lambda: [line.ink for line in user.scene.lines] == [Ink.SOLUTION])


async def test_escape_chooses_none():
    async with exploring() as user:
        await settled(user)
        await user.press("n", "n", "l", "escape")
        assert "Solution 2 of 6" in user.text  # it put the cursor away first
        await user.press("escape")
        await user.sees("6 solutions", "Step 0 ")
        await user.run("go_to_step", 70)
        assert "Solution 3 of 6" in user.text and not user.scene.dimmed
        await user.press("escape")
        await user.sees("6 solutions", "Step 70 ")


async def test_after_a_far_jump_the_timeline_spans_the_solutions(monkeypatch):
    monkeypatch.setattr(backtrack_player, "MOST_STEPS_TO_CATCH_UP", 1000)
    async with exploring(rings(90), size=(120, 36)) as user:
        await user.sees(r"┄ first [\d,]+ steps")
        await user.run("choose_number", 2**88)
        await user.sees("█─+ all 1.2e27 solutions")
        behind, ahead = map(len, re.search("(━*)█(─+) all", user.text).groups())
        assert behind == round((behind + ahead) / 4)
        x, y = user.place_of(" all 1.2e27")
        await user.click((x - 1, y))
        await user.until(lambda: user.state.selection.number == 2**90)
        await user.run("race")
        await user.press("enter")
        await user.pilot.resize_terminal(200, 50)
        await user.sees("Standings", "1.2e27 solutions")


@pytest.mark.parametrize(
    ("maze", "size", "moves"),
    [(BRAID_141, (120, 36), "2,332"), (FAR_RINGS, (80, 24), "10,025")],
    ids=["deep", "wide"],
)
async def test_a_tree_in_a_narrow_pane_keeps_its_figures_whole(maze, size, moves):
    async with exploring(maze, size=size) as user:
        await user.press("n", "tab")
        await user.sees(rf"●.* #1 .*{moves} ")
        rows = [row for row in user.text.split("\n") if re.search("[▸▾][↑↓←→] ", row)]
        assert len(rows) > 2 and all(re.search(r" \d+,\d{3}\+ │$", row) for row in rows)
