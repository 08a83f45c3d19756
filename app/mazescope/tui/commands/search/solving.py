"""Commands that choose what runs on the maze."""

import asyncio
from dataclasses import replace

from mazescope.bundled import example_solvers
from mazescope.maze import Maze, MazeError
from mazescope.playback.race import FEWEST_LANES, MOST_LANES
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.algorithm import WITH_A_HEURISTIC, Algorithm
from mazescope.solvers.heuristics import HEURISTICS, default_heuristic
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.mazes.saving import may_drop_edits
from mazescope.tui.commands.search.mousing import StartingMouse
from mazescope.tui.commands.user_interface import FormField
from mazescope.tui.state.document import Document
from mazescope.tui.state.modes import Racing, RunningMouse, RunningOwnSolver, Searching

_SETTINGS, _RACE, _OWN = "A* settings…", "race…", "your own…"
_USUAL_RACE = ("bfs", "dfs")
_MOST_STEPS_RECORDED_AT_ONCE = 400_000


def _summary(algorithm: Algorithm, maze: Maze) -> str:
    return f"{reason}." if (reason := algorithm.why_not(maze.rules)) else algorithm.summary


class Solving(CommandGroup):
    HEADING = "Search"

    @command("a", words="solver bfs dfs astar a* dijkstra greedy backtrack change")
    async def choose_algorithm(self) -> None:
        """Algorithm, or a race."""
        options = {name: _summary(algorithm, self.state.maze) for name, algorithm in ALGORITHMS.items()} | {
            _SETTINGS: "Choose the heuristic and the weight.",
            _RACE: "Two to four of these side by side.",
            _OWN: "A Python file of yours.",
        }
        name = await self.ui.choose("Algorithm", options, self.state.playback.name.partition(" ")[0])
        if name == _SETTINGS:
            await self.estimate_settings()
        elif name == _RACE:
            await self.race()
        elif name == _OWN:
            await self.own_solver()
        elif name:
            self.state.play(Searching(ALGORITHMS[name], self.state.maze))

    @command(words="astar estimate manhattan")
    async def estimate_settings(self) -> None:
        """Choose the heuristic and the weight of A* or greedy."""
        watched = self.state.timeline.source.algorithm
        algorithm = watched if watched and watched.name in WITH_A_HEURISTIC else ALGORITHMS["astar"]
        if chosen := await self._ask_for_settings(algorithm, f"Heuristic for {algorithm.name}"):
            self.state.play(Searching(chosen, self.state.maze))

    @command(words="astar compare")
    async def race_settings(self) -> None:
        """Compare two settings of A* in a race."""
        first = await self._ask_for_settings(ALGORITHMS["astar"], "Heuristic for the first A*")
        if first and (second := await self._ask_for_settings(first, "Heuristic for the second A*")):
            self.state.play(Racing([first, second], self.state.maze))

    async def _ask_for_settings(self, algorithm: Algorithm, title: str) -> Algorithm | None:
        current = algorithm.heuristic or default_heuristic(self.state.maze.grid)
        options = {name: heuristic.summary for name, heuristic in HEURISTICS.items()}
        if not (heuristic := await self.ui.choose(title, options, current)):
            return None
        if algorithm.name != "astar":
            return algorithm.with_settings(heuristic)

        def weighted(weight: str) -> Algorithm:
            try:
                return algorithm.with_settings(heuristic, float(weight))
            except ValueError:
                raise MazeError("The weight is a number, such as 1.5.") from None

        explanation = (
            "It multiplies the estimate. Above 1, A* expands fewer cells and may miss the cheapest route."
        )
        return await self.ui.fill_in(
            "Weight", weighted, FormField("Weight", f"{algorithm.weight:g}"), explanation=explanation
        )

    @command(words="compare versus against side")
    async def race(self) -> None:
        """Race two to four algorithms, or your solver against them."""
        playback = self.state.playback
        watched = [lane.source.algorithm for lane in playback.timelines if lane.source.algorithm]
        algorithms = {each.label: each for each in (*ALGORITHMS.values(), *watched)}
        options = {label: _summary(algorithm, self.state.maze) for label, algorithm in algorithms.items()}
        ticked = [lane.source.name for lane in playback.timelines]
        own = playback.own if isinstance(playback, Racing) else None
        if isinstance(playback, RunningOwnSolver) and playback.has_run:
            own = playback
        if own:
            options = {own.name: "Your own solver."} | options
        if len(ticked) == 1:
            rival = "bfs" if ticked[0] not in algorithms else ticked[0].partition(" ")[0]
            ticked = [ticked[0], rival] if ticked[0] in options and ticked[0] != rival else list(_USUAL_RACE)
        names = await self.ui.choose_several("Race", options, ticked, range(FEWEST_LANES, MOST_LANES + 1))
        if names:
            rivals = [algorithms[name] for name in names if name in algorithms]
            if own is playback:  # its inspector opened by itself, and the lanes need the room
                self.state.view.shows_inspector = False
            self.state.play(Racing(rivals, self.state.maze, own if len(rivals) < len(names) else None))

    @command(words="python file my code")
    async def own_solver(self) -> None:
        """Run your own solver."""
        from mazescope.user_solvers import SolverFile

        explanation = "A Python file that has a solver, or FILE:FUNCTION. It runs with your own rights."
        examples = dict.fromkeys(example_solvers(), "example")
        if name := await self.ui.pick_file("Your own solver", examples, explanation):
            self.state.play(RunningOwnSolver.before_run(SolverFile.named(name), self.state.maze))
            await self.run_own_solver()

    @command(words="python debug my code")
    async def watch_script(self) -> None:
        """Watch a script of yours on its own maze."""
        from mazescope.user_solvers import SolverFile

        explanation = "A Python file that holds a maze and solves it. It runs with your own rights."
        name = await self.ui.pick_file("Watch a script", {"forgetful_dfs": "example"}, explanation)
        if name and await may_drop_edits(self.state, self.ui):
            script = replace(SolverFile.named(name), script_arguments=())
            self.state.play(RunningOwnSolver.before_run(script, self.state.maze))
            await self.run_own_solver()

    @gesture
    def rerun_saved_code(self) -> None:
        earlier = self.state.playback
        if isinstance(earlier, RunningOwnSolver):
            waiting = earlier.for_maze(self.state.maze)
            waiting.earlier_code = earlier.earlier_code or earlier.code
            self.state.replace_playback(waiting)
            waiting.player.go_to_bookmark(earlier.player.bookmark)

    @gesture
    async def run_own_solver(self) -> None:
        """Run it on the open maze, if a user's solver is what is being watched and has yet to run."""
        state, playback = self.state, self.state.playback
        was_due, playback.is_due_to_run = playback.is_due_to_run, False
        if isinstance(playback, RunningMouse) and was_due:
            await self.ui.run(StartingMouse.run_mouse, playback)
        if not isinstance(playback, RunningOwnSolver) or playback.has_run:
            return
        from mazescope.user_solvers import trace, watch

        solver, result = playback.solver, playback.trace
        with state.jobs.replaceable(f"Running {solver.name}"):
            if result is None and solver.script:
                result = await watch(solver.script, state.time_limit)
            elif result is None:
                document = state.document
                file = (
                    str(document.reading.path.absolute())
                    if document.reading.path and not document.is_unsaved
                    else None
                )
                result = await trace(solver, state.maze, state.time_limit, file=file)
            ran = RunningOwnSolver.after_run(solver, result, state.maze)
            # The timeline then shows the whole run, and any step of it is reached at once.
            while ran.timeline.last < _MOST_STEPS_RECORDED_AT_ONCE and ran.timeline.record():
                ran.timeline.go_to(ran.timeline.last)
                await asyncio.sleep(0)
            ran.timeline.go_to(0)
        if state.playback is not playback:
            return
        ran.stamp, breakpoints = playback.stamp, state.player.breakpoints
        if solver.script and result.maze != state.maze:
            state.open(Document.without_file(result.maze, solver.name))
        state.replace_playback(Racing(playback.rivals, state.maze, ran) if playback.rivals else ran)
        if not result.steps.kinds:  # it did not load, so the next save goes on from the same place
            ran.earlier_code = playback.earlier_code
        elif ran.code and playback.earlier_code:
            lines = ran.code.go_on_from(playback.earlier_code, breakpoints.lines)
            state.player.breakpoints = state.player.breakpoints._replace(lines=lines)
        if playback.player.is_at_bookmark:
            state.playback.go_on_from(playback)
        state.view.shows_inspector = state.view.shows_inspector or bool(ran.code and not playback.rivals)
        notes = list(result.notes)
        if state.maze.walls is not None and result.maze.walls is None:
            notes.append("Your solver got this maze as blocks, so that is how it is shown.")
        if notes and notes != playback.notes_told:
            self.ui.tell(*notes)
        ran.notes_told = notes
