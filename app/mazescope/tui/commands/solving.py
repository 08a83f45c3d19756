"""Commands that choose what runs on the maze."""

from mazescope.bundled import example_solvers
from mazescope.playback.race import FEWEST_LANES, MOST_LANES
from mazescope.solvers import ALGORITHMS
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.state.modes import Racing, RunningOwnSolver, Searching

_RACE, _OWN = "race…", "your own…"
_USUAL_RACE = ("bfs", "dfs")


def _summaries() -> dict[str, str]:
    return {name: algorithm.summary for name, algorithm in ALGORITHMS.items()}


class Solving(CommandGroup):
    """Search."""

    @command("a")
    async def choose_algorithm(self) -> None:
        """Algorithm, or a race."""
        options = _summaries() | {
            _RACE: "Two to four of these side by side.",
            _OWN: "A Python file of yours.",
        }
        name = await self.ui.choose("Algorithm", options, self.state.playback.name)
        if name == _RACE:
            await self.race()
        elif name == _OWN:
            await self.own_solver()
        elif name:
            self.state.play(Searching(ALGORITHMS[name], self.state.maze))

    @command()
    async def race(self) -> None:
        """Race two to four algorithms."""
        playback = self.state.playback
        ticked = [each.name for each in playback.algorithms] if isinstance(playback, Racing) else _USUAL_RACE
        if names := await self.ui.choose_several(
            "Race", _summaries(), ticked, range(FEWEST_LANES, MOST_LANES + 1)
        ):
            self.state.play(Racing([ALGORITHMS[name] for name in names], self.state.maze))

    @command()
    async def own_solver(self) -> None:
        """Run your own solver."""
        from mazescope.user_solvers import SolverFile

        explanation = (
            "A Python file with solve(maze, start, end), or FILE:FUNCTION. It runs with your own rights."
        )
        examples = dict.fromkeys(example_solvers(), "example")
        if name := await self.ui.pick_file("Your own solver", examples, explanation):
            self.state.play(RunningOwnSolver.before_run(SolverFile.named(name), self.state.maze))
            await self.run_own_solver()

    @gesture
    async def run_own_solver(self) -> None:
        """Run it on the open maze, if a user's solver is what is being watched."""
        state, playback = self.state, self.state.playback
        if not isinstance(playback, RunningOwnSolver):
            return
        from mazescope.playback.sources.user_solver import UserSolverSource
        from mazescope.user_solvers import trace

        solver = playback.solver
        with state.jobs.replaceable(f"Running {solver}"):
            result = await trace(solver, state.maze, state.time_limit)
        if state.playback is playback:
            state.play(RunningOwnSolver(solver, UserSolverSource(solver.path.name, result)))
            state.view.shows_inspector = True
            if state.maze.walls is not None:
                self.ui.tell("Your solver got this maze as blocks, so that is how it is shown.")
