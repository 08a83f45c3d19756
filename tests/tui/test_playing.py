import pytest

from mazescope import parse
from mazescope.generators import Plan
from mazescope.render.cell_styles import Ink
from mazescope.render.layers.raster import Raster
from mazescope.solvers import ALGORITHMS
from tests.support import maze_of, run, shell_words
from tests.tui.driving import exploring, settled

ROOM = maze_of("S" + "." * 7, *["." * 8] * 6, "." * 7 + "E")


async def test_it_opens_paused_with_a_hint_a_legend_and_the_maze_as_the_largest_pane():
    async with exploring() as user:
        await user.sees("6 solutions", "Step 0", "Space plays", "S start +E goal +L letter")
        assert "not marked" not in user.text
        assert user.maze_view.region.area > user.app.explorer.panes["solutions"].region.area


@pytest.mark.parametrize("algorithm", ALGORITHMS)
async def test_forward_then_back_gives_the_identical_screen(algorithm):
    async with exploring(algorithm=algorithm, size=(160, 45)) as user:
        await user.press("i", "l")
        await settled(user)
        player = user.state.player
        solution = int(player.run.marked_steps(type(player.breakpoints)(solutions=True))[0])
        for step in 0, solution, player.run.last - 1:
            await user.run("seek", step)
            await settled(user)
            before = user.picture
            await user.press("right")
            await user.sees(f"Step {step + 1} ")
            await user.press("left")
            await user.sees_again(before)


async def test_stepping_back_also_undoes_the_scrolling():
    async with exploring(maze_of("S" + "." * 120 + "E")) as user:
        await settled(user)
        seen = []
        for _ in range(7):
            seen.append(user.picture)
            await user.press("shift+right")
            await settled(user)
        assert user.camera.left > 0
        for picture in reversed(seen):
            await user.press("shift+left")
            await user.sees_again(picture)


async def test_play_pause_and_reverse():
    async with exploring(ROOM) as user:  # its search cannot end before the pause, however late that comes
        await user.press("+", "+", "space")
        await user.until(lambda: user.state.player.run.position > 5)
        await user.press("space")
        await user.until(lambda: not user.state.player.direction)
        await user.sees(f"Step {user.state.player.run.position:,} ", "50/s")
        await user.press("r")
        await user.sees("Step 0 ")


async def test_going_to_the_end_and_to_a_step():
    async with exploring() as user:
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
        await user.until(lambda: not user.state.player.direction)
        await user.sees(f"Step {user.state.player.run.position:,} ")


async def test_the_buttons_and_the_timeline_work_by_mouse():
    async with exploring() as user:
        await user.click("End")
        await user.sees("Step 155 ")
        await user.click("Start")
        await user.sees("Step 0 ")
        x, y = user.place_of("◆")
        await user.click((x, y))
        await user.sees("Found solution 1")
        await user.drag((x, y), (50, y + 2), (79, y))
        await user.sees("Step 155 ")


async def test_breakpoints_stop_play_both_ways_and_show_on_the_timeline():
    async with exploring() as user:
        await user.click(user.middle_of(2, 6))
        await user.press("b", *"+" * 8, "space")
        await user.sees("Breakpoint. Moved up to 2,6")
        await user.sees("━[━◆]*█.*●")
        await user.run("break_on_dead_ends")
        await user.press("end")
        await settled(user)
        await user.press("b", "r")
        await user.sees("Breakpoint. Dead end at")


async def test_the_inspector_shows_the_heap_the_lit_line_and_the_cell():
    async with exploring("swamp", "astar", size=(160, 45)) as user:
        await user.press("i", "right", "right", "right")
        await user.sees(r"▶ +heappush")
        await user.sees(r"Heap: 1\b", r"▶ +4,2 +1 +11 +12")
        await user.press("end")
        await settled(user)
        await user.click(user.middle_of(4, 2))
        await user.sees("4,2 +g 1 +h 11 +f 12 +parent 4,1")
        await user.click("When")
        await user.sees("Step 3 ")
        await user.click("Source")
        await user.until(lambda: "heappush" not in user.text)
        await user.run("only_the_maze")
        await user.until(lambda: user.maze_view.size == (158, 42))


async def test_a_race_shows_the_table_of_compare():
    async with exploring("swamp", size=(120, 40)) as user:
        await user.run("race")
        await user.press("down", "down", "down", "space", "enter", "end")
        await user.sees(r"bfs +12 +49 +66 +9.*\n.*dfs +38 +95 +49 +22.*\n.*dijkstra +18 +20 +65 +11")
        await user.sees(" solutions")
        assert "maze 2" in user.state.layout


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
        await user.sees("Line 2 read 0,0: a wall", r"2▶    print\(")
        await user.press("right")
        await user.sees(r"│ \[b]hi 1")
        script.write_text("def solve(maze, start, end):\n    maze[1][1] = 2\n    return 1 / 0\n")
        await user.press("ctrl+r")
        await user.sees("ZeroDivisionError")
        await user.press("right", "right")
        await user.sees("Line 2 wrote to 1,1")


async def test_generation_plays_on_the_timeline_and_leaves_a_maze_to_solve():
    async with exploring() as user:
        await user.run("generate")
        await user.press("k", "enter", *"3x4", "tab", "tab", "5", "enter")
        await user.sees("1 solution")
        assert user.state.maze == Plan(3, 4, "kruskal", seed=5).maze()
        await user.press("right")
        await user.sees("Opened")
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
        await user.sees("Queue")
        await user.press("tab")
        await user.sees("Stack", "▸ dfs")


async def test_a_lit_line_is_wrapped_not_cut(tmp_path):
    (script := tmp_path / "long.py").write_text(
        f"def solve(maze, start, end):\n    if {'start and ' * 9}maze[1][1]:\n        return None\n"
    )
    async with exploring(solver=script) as user:
        await user.sees("Wrong")
        await user.press("right")
        await user.sees(r"\[1]:")


@pytest.mark.parametrize(("rooms", "key"), [("5x5", "m"), ("5x5", "n"), ("45x45", "0")])
async def test_a_generated_maze_is_never_painted_as_solid_wall(rooms, key):
    async with exploring() as user:
        await user.run("generate")
        await user.press("enter")
        await user.answer(rooms)
        await user.press(*["end"] * (key == "0"))
        await user.until(lambda: user.state.playback.name == "backtracker" and not user.state.needs_ticks)
        await user.press(key)
        await user.until(lambda: key == "0" or user.state.heat_drawn is not None or user.state.solution_drawn)
        pixels = Raster(user.scene, user.camera).pixels()
        assert (pixels == Ink.WALL).sum() < 0.7 * (pixels != Ink.OUTSIDE).sum()
        assert user.camera.is_overview == (key == "0")


async def test_the_dialog_generates_a_shape():
    async with exploring() as user:
        await user.run("generate")
        await user.press("enter", *"9x9", "tab", "tab", "1", "tab", *"heart", "enter")
        await user.sees("backtracker-1")
        assert user.state.maze == parse(run("generate", *shell_words(user.state.document.recipe)).out)
        assert user.state.maze.tiles[0] == ord(".")
