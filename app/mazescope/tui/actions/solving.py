"""Commands that choose what runs on the maze."""

from mazescope.bundled import example_solvers
from mazescope.playback.race import FEWEST_LANES, MOST_LANES
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.commands import command, gesture
from mazescope.tui.dialogs.choice import Choice, Choices
from mazescope.tui.dialogs.file_picker import FilePicker

_RACE, _OWN = "race…", "your own…"
_USUAL_RACE = ("bfs", "dfs")


def _summaries() -> dict[str, str]:
    return {name: algorithm.summary for name, algorithm in ALGORITHMS.items()}


class Solving(ExplorerGroup):
    """Solvers."""

    @command("a", footer="Solver")
    async def choose_algorithm(self) -> None:
        """Choose an algorithm."""
        options = _summaries() | {
            _RACE: "Two to four of these side by side.",
            _OWN: "A Python file of yours.",
        }
        name = await self.screen.ask(Choice("Algorithm", options, self.session.algorithms[0].name))
        if name == _RACE:
            await self.race()
        elif name == _OWN:
            await self.own_solver()
        elif name:
            self._choose([name])

    @command("R", wide_footer="Race")
    async def race(self) -> None:
        """Race two to four algorithms."""
        running = [algorithm.name for algorithm in self.session.algorithms]
        ticked = running if len(running) > 1 else _USUAL_RACE
        if names := await self.screen.ask(
            Choices("Race", _summaries(), ticked, range(FEWEST_LANES, MOST_LANES + 1))
        ):
            self._choose(names)

    @command("U")
    async def own_solver(self) -> None:
        """Run your own solver."""
        from mazescope.user_solvers import SolverFile

        explanation = (
            "A Python file with solve(maze, start, end), or FILE:FUNCTION. It runs with your own rights."
        )
        picker = FilePicker("Your own solver", dict.fromkeys(example_solvers(), "example"), explanation)
        if name := await self.screen.ask(picker):
            self.session.solver = SolverFile.named(name)
            await self.run_solver()

    @command("u")
    async def reload_solver(self) -> None:
        """Run your solver again, after an edit."""
        await (self.run_solver() if self.session.solver else self.own_solver())

    @gesture
    async def run_solver(self) -> None:
        from mazescope.playback.sources.user_solver import UserSolverSource
        from mazescope.user_solvers import trace

        session, solver, maze = self.session, self.session.solver, self.session.maze
        assert solver
        with self.screen.busy(f"Running {solver}"):
            result = await trace(solver, maze, session.time_limit)
        if session.solver is solver and session.maze is maze:
            session.watch(Timeline(UserSolverSource(solver.path.name, result)))
            self.screen.add_class("-inspecting")
            if maze.walls is not None:
                self.screen.say("Your solver got this maze as blocks, so that is how it is shown.")

    def _choose(self, names: list[str]) -> None:
        self.session.choose([ALGORITHMS[name] for name in names])
