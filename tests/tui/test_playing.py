import re

import pytest

from mazescope.generators import Plan
from mazescope.solvers import ALGORITHMS
from tests.support import maze_of
from tests.tui.driving import exploring, settled

ROOM = maze_of("S" + "." * 7, *["." * 8] * 6, "." * 7 + "E")


async def test_it_opens_paused_with_a_hint_a_legend_and_the_maze_as_the_largest_pane():
    async with exploring() as user:
        await user.sees("6 solutions")
        assert "Step 0" in user.text and "Press space" in user.text
        assert re.search("L letter.*path", user.text) and "not marked" not in user.text
        assert user.maze_view.region.area > user.app.explorer.panes["solutions"].region.area


@pytest.mark.parametrize("algorithm", ALGORITHMS)
async def test_forward_then_back_gives_the_identical_screen(algorithm):
    async with exploring(algorithm=algorithm, size=(160, 45)) as user:
        await user.press("i", "l")
        await settled(user)
        player = user.state.player
        solution = int(player.run.ticks(type(player.breakpoints)(solutions=True))[0])
        for step in 0, solution, player.run.last - 1:
            await user.run("seek", step)
            await user.pilot.pause()
            before = user.picture
            await user.press("right")
            assert f"Step {step + 1} " in user.text and user.picture != before
            await user.press("left")
            assert user.picture == before


async def test_stepping_back_also_undoes_the_scrolling():
    async with exploring(maze_of("S" + "." * 120 + "E")) as user:
        await settled(user)
        seen = []
        for _ in range(7):
            seen.append(user.picture)
            await user.press("shift+right")
        assert user.camera.left > 0
        for picture in reversed(seen):
            await user.press("shift+left")
            assert user.picture == picture


async def test_play_pause_reverse_and_the_ends():
    async with exploring() as user:
        await user.press("+", "+", "space")
        await user.until(lambda: user.state.player.run.position > 5)
        await user.press("space")
        assert "50/s" in user.text and f"Step {user.state.player.run.position} " in user.text
        await user.press("r")
        await user.sees("Step 0 .*\n")
        await user.press("end")
        await user.sees("every path has been tried")
        await user.click("Step 155")
        await user.press("1", "2", "enter")
        await user.sees("Step 12 ")


async def test_running_to_an_end_that_never_comes_can_be_interrupted():
    async with exploring(ROOM) as user:
        await user.run("last_step")
        await user.until(lambda: user.state.player.run.position > 20_000)
        await user.press("space")
        assert not user.state.player.direction and f"Step {user.state.player.run.position:,} " in user.text


async def test_the_buttons_and_the_timeline_work_by_mouse():
    async with exploring() as user:
        await user.click("End")
        assert "Step 155 " in user.text
        await user.click("Start")
        assert "Step 0 " in user.text
        x, y = user.place_of("◆")
        await user.click((x, y))
        assert "Found solution 1" in user.text
        await user.drag((x, y), (50, y + 2), (79, y))
        assert "Step 155 " in user.text


async def test_breakpoints_stop_play_both_ways_and_show_on_the_timeline():
    async with exploring() as user:
        await user.click(user.middle_of(2, 6))
        await user.press("b", *"+" * 8, "space")
        await user.sees("Breakpoint. Moved up to 2,6")
        assert re.search("━[━◆]*█.*●", user.text)
        await user.run("break_on_dead_ends")
        await user.press("end", "b", "r")
        await user.sees("Breakpoint. Dead end at")


async def test_the_inspector_shows_the_heap_the_lit_line_and_the_cell():
    async with exploring("swamp", "astar", size=(160, 45)) as user:
        await user.press("i", "right", "right", "right")
        assert re.search(r"▶ +yield kind, near, cell", user.text)
        assert re.search(r"Heap: 1\b", user.text) and re.search(r"▶ +4,2 +1 +11 +12", user.text)
        await user.press("end")
        await user.click(user.middle_of(4, 2))
        assert re.search("4,2 +distance 1 +estimate 11 +parent 4,1", user.text)
        await user.click("When")
        assert "Step 3 " in user.text
        await user.click("Source")
        assert "yield" not in user.text
        await user.run("only_the_maze")
        assert user.maze_view.size == (160, 45)


async def test_a_race_shows_the_table_of_compare():
    async with exploring("swamp", size=(120, 40)) as user:
        await user.run("race")
        await user.press("down", "down", "down", "space", "enter", "end")
        await user.sees(r"bfs +12 +49 +66 +9.*\n.*dfs +38 +95 +49 +22.*\n.*dijkstra +18 +20 +65 +11")
        assert "maze 2" in user.state.layout and " solutions" in user.text


async def test_no_route_is_said_plainly():
    async with exploring("sealed") as user:
        await user.sees("No route")
        await user.press("n", "*", "end")
        await user.sees("No route: no goal can be reached from the start")
        await user.is_told("no solution")


async def test_an_own_solver_is_played_judged_and_reloaded(tmp_path):
    script = tmp_path / "mine.py"
    script.write_text(
        "def solve(maze, start, end):\n    print('[b]hi', maze[0][0])\n    return [start, end]\n"
    )
    async with exploring(size=(160, 45), solver=script) as user:
        await user.sees("jumps")
        await user.press("right", "right")
        assert "Line 2 read 0,0: a wall" in user.text and "2▶    print(" in user.text
        await user.press("right")
        assert "│ [b]hi 1" in user.text
        script.write_text("def solve(maze, start, end):\n    maze[1][1] = 2\n    return 1 / 0\n")
        await user.press("ctrl+r")
        await user.sees("ZeroDivisionError")
        await user.press("right", "right")
        assert "Line 2 wrote to 1,1" in user.text


async def test_generation_plays_on_the_timeline_and_leaves_a_maze_to_solve():
    async with exploring() as user:
        await user.run("generate")
        await user.press("k", "enter", *"3x4", "tab", "tab", "5", "enter")
        await user.sees("1 solution")
        assert user.state.maze == Plan(3, 4, "kruskal", seed=5).maze()
        await user.press("right")
        assert "Opened" in user.text
        await user.press("end")
        await user.sees("Built from seed 5")


async def test_the_lanes_of_a_race_have_one_scale_and_each_can_be_inspected():
    async with exploring("dungeon") as user:
        await user.run("race")
        await user.press("space", *["down"] * 4, "space", "enter")
        for size in (80, 24), (83, 27), (160, 45):
            await user.pilot.resize_terminal(*size)
            await user.pilot.pause()
            await user.until(lambda: len({user.app.explorer.panes[f"maze {n}"].size for n in range(4)}) == 1)
        await user.press("i", "right")
        assert "Queue" in user.text
        await user.press("tab")
        assert "Stack" in user.text and "▸ dfs" in user.text


async def test_a_lit_line_is_wrapped_not_cut(tmp_path):
    (script := tmp_path / "long.py").write_text(
        f"def solve(maze, start, end):\n    if {'start and ' * 9}maze[1][1]:\n        return None\n"
    )
    async with exploring(solver=script) as user:
        await user.sees("Wrong")
        await user.press("right")
        assert "[1]:" in user.text
