import sys

from mazescope.maze.formatting import shell_line
from mazescope.tui.state.modes import RunningOwnSolver
from mazescope.user_solvers import Program
from tests.support import maze_of
from tests.tui.driving import exploring
from tests.user_solvers.scripts import NO_POP, RECURSIVE


def lit_code(user):
    listing, line = user.state.timeline.step.site
    return listing.text.split("\n")[line - 1].strip()


async def test_saving_runs_it_again_at_the_same_step_with_its_breakpoints(tmp_path):
    (file := tmp_path / "mine.py").write_text(NO_POP)
    async with exploring("dungeon", size=(140, 42), solver=file) as user:
        await user.until(lambda: user.state.playback.code)
        await user.run("toggle_line", 10)
        await user.press("space")
        await user.until(lambda: user.state.player.at_breakpoint)
        step = user.state.timeline.position
        assert lit_code(user) == "path.append((r, c))" and "10●" in user.text

        file.write_text("def solve(:")
        await user.sees("SyntaxError")
        file.write_text("# Mended.\n" + RECURSIVE)
        await user.sees("11●")
        assert user.state.timeline.position == step and user.state.player.breakpoints.lines == {11}
        await user.press("end")
        await user.sees("Valid")


async def test_the_route_of_a_program_is_walked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = Program(shell_line([sys.executable, "-SE", "-c", "print('DRD')"]))
    async with exploring(maze_of("S#", "..", "#E")) as user:
        user.state.play(RunningOwnSolver.before_run(program, user.state.maze))
        await user.run("run_own_solver")
        await user.sees("Valid and shortest: 3 moves")
        await user.press("right", "right", "right")
        await user.sees("Moved right to 1,1")
