"""A user's code, the calls of `backtrack` and the settings of A*, as they are shown."""

import re

import pytest

from mazescope.playback.breakpoints import Breakpoints
from mazescope.render.cell_styles import Ink
from mazescope.tui.state.command_line import command_line
from tests.support import maze_of
from tests.tui.driving import exploring
from tests.user_solvers.scripts import NEGATIVE_INDEX, NO_POP, RECURSIVE

FORK = maze_of(".S.", "##E")


@pytest.fixture
def solver(tmp_path):
    def written(source):
        (tmp_path / "mine.py").write_text(source)
        return tmp_path / "mine.py"

    return written


async def step_until(user, words):
    while words not in user.text:
        assert not user.state.player.at_end, user.text
        await user.run("next_line")


def path_drawn(user):
    return {cell for line in user.scene.lines if line.ink is Ink.PATH for cell in line.sources.tolist()}


async def test_calls_and_variables_rewind_with_the_maze(solver):
    async with exploring(FORK, size=(140, 42), solver=solver(NO_POP)) as user:
        await user.sees("Press . to run its first line")
        await step_until(user, "Entered walk(r=0, c=0)")
        entered = user.picture
        assert "Calls: 3" in user.text and re.search(r"walk\(r=0, c=1\) +line 14", user.text)
        await user.press("<")
        assert "14▶" in user.text and "down 0" in user.text
        await user.press("u")
        assert "Calls: 2" in user.text and "[(0, 1), (0, 0)]" in user.text and path_drawn(user) == {0, 1}
        await user.click("path [")
        assert path_drawn(user) == set()
        await user.click("path [")
        await user.run("step_back_over")
        await user.press(".")
        assert user.picture == entered
        await user.press("comma", "/")
        assert "Next is line 13" in user.text and "Calls: 2" in user.text


async def test_running_it_again_keeps_the_breakpoints_and_another_maze_drops_their_cells():
    async with exploring("dungeon", solver="right_bfs") as user:
        await user.until(lambda: user.state.playback.code)
        await user.run("break_on_solutions")
        await user.press("l", "b")
        first, breakpoints = user.state.playback, user.state.player.breakpoints
        await user.press("ctrl+r")
        await user.until(lambda: user.state.playback is not first and user.state.playback.code)
        assert user.state.player.breakpoints == breakpoints and breakpoints.cells
        await user.press("o", *"trap", "enter")
        await user.sees("trap")
        assert user.state.player.breakpoints == Breakpoints(solutions=True)


async def test_a_solver_is_run_again_on_the_fixed_maze():
    async with exploring(solver="right_bfs") as user:
        await user.until(lambda: user.state.playback.code)
        before = user.state.maze
        await user.run("fix")
        await user.until(lambda: user.state.playback.code and user.state.maze.tiles != before.tiles)
        await user.sees("exactly one route")


async def test_a_solver_is_run_on_a_maze_that_was_opened_in_the_editor():
    async with exploring(solver="right_bfs") as user:
        await user.until(lambda: user.state.playback.code)
        await user.press("e")
        await user.run("paste", "S..\n##E")
        await user.press("e")
        await user.sees("Valid and shortest")
        assert user.state.timeline.maze.shape == (2, 3)


async def test_drawing_one_variable_leaves_those_of_other_roles_drawn(solver):
    source = "def solve(maze, start, end):\n    a, b, c = [start], {start}, {end}\n    return [start]\n"
    async with exploring(FORK, solver=solver(source)) as user:
        await user.until(lambda: user.state.playback.code)
        code = user.state.playback.code
        while len(code.debugger.variables(code.position, 0)) < 6:
            assert not user.state.player.at_end
            await user.run("next_line")
        for name, drawn in ("a", {"a", "b"}), ("c", {"a", "c"}), ("b", {"a", "b"}):
            await user.run("toggle_variable", name)
            assert {each.name for each in code.drawn.values()} == drawn


async def test_a_small_screen_shows_one_pane_at_a_time(solver):
    async with exploring(
        FORK, solver=solver(RECURSIVE.replace("path.pop()", "print('back from', path.pop())"))
    ) as user:
        await user.sees("Valid and shortest")
        await user.press("end", "v")
        await user.sees("Calls: 1")
        await user.click("Output")
        await user.sees(r"back from \(0, 0\)")
        await user.press("home")
        assert "back from (0, 0)" not in user.text


@pytest.mark.parametrize(
    "value",
    [
        "[start, (9, 9), (0, 0), end] * 9",
        "[(10**5000, -1), start]",
        "[(1, 1), (8, 8)]",
        "(x := []).append(x) or x",
    ],
)
async def test_no_returned_value_can_crash_the_explorer(solver, value):
    source = f"def solve(maze, start, end):\n    path = {value}\n    return path\n"
    async with exploring("dungeon", size=(140, 42), solver=solver(source)) as user:
        await user.sees("Wrong|Not judged")
        await user.press("end", "left", "left", "right", "right")
        assert "3▶" not in user.text and re.search("Wrong|Not judged", user.text)


async def test_a_cell_with_a_negative_index_is_drawn_where_it_wraps_round(solver):
    async with exploring(maze_of("S.E", "...", ".##"), size=(140, 42), solver=solver(NEGATIVE_INDEX)) as user:
        await user.sees("Press . to run its first line")
        await step_until(user, "[(0, 0), (-1, 0)]")
        assert path_drawn(user) == {0, 6}


async def test_a_solver_races_a_built_in_by_its_first_reads(solver):
    async with exploring("dungeon", size=(140, 42), solver="right_bfs") as user:
        await user.sees("Valid and shortest")
        await user.run("race")
        await user.press("enter")
        await user.sees("Ready to race")
        assert "Source:" not in user.text
        await user.press("right", "right", "right")
        assert [lane.counters.expanded for lane in user.state.playback.timelines] == [3, 3]
        await user.press("end")
        await user.sees(r"right_bfs.py +22 +22")
        assert re.search(r"--solver \S+right_bfs.py -a bfs", command_line(user.state))


async def test_a_script_is_watched_on_its_own_maze():
    async with exploring() as user:
        await user.run("watch_script")
        await user.press("enter")
        await user.sees("Finished after")
        assert user.state.maze.shape == (7, 9)
        await user.press(".", ".")
        assert re.fullmatch(r"mazescope watch \S+forgetful_dfs.py --step 2", command_line(user.state))


async def test_backtrack_shows_its_calls_with_their_untried_ways():
    async with exploring(maze_of("...", ".S.", "..E"), size=(100, 40)) as user:
        await user.press("i", "right", "right")
        assert "yield from visit(*near)" in user.text
        assert re.search(
            r"visit\(0,1\) +to try: right, left.*\n.*visit\(1,1\) +to try: down, right, left", user.text
        )
        await user.press(*["right"] * 5)  # to the goal, and back to 0,2
        calls = re.findall(r"visit\((\d,\d)\) +(?:to try: )?([a-z, ]+?)  ", user.text)
        assert calls == [("0,2", "nothing left"), ("0,1", "left"), ("1,1", "down, right, left")]


async def test_astar_settings_are_chosen_reported_and_raced():
    async with exploring("swamp", size=(140, 42)) as user:
        await user.run("estimate_settings")
        await user.press("enter")
        await user.answer("9")
        await user.press("end")
        await user.sees("astar manhattan ×9")
        assert "too high" in user.text and "costs 49, not 20" in user.text
        assert "-a astar --heuristic manhattan --weight 9" in command_line(user.state)
        await user.run("race_settings")
        for weight in "1", "9":
            await user.sees("Heuristic for")
            await user.press("enter")
            await user.answer(weight)
        await user.press("end")
        await user.sees("First to a goal: astar manhattan ×9")


async def test_large_cells_show_g_h_and_f_with_an_arrow_to_the_parent():
    async with exploring(maze_of("S..", "..E"), "astar", size=(100, 30)) as user:
        await user.press(*["right"] * 4)
        assert user.scene.figures[1] == ((1, 2, 3), "←") and "1+2" in user.text
        assert "f = g+h" in user.text
        await user.run("cell_figures")
        assert "1+2" not in user.text and "f = g+h" not in user.text
