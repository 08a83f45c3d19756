"""A user's own solver or script, before and after it has run."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from mazescope.maze import Maze
from mazescope.playback.player import Player
from mazescope.playback.sources.event_source import EventSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers.algorithm import Algorithm
from mazescope.tui.state.code_inspection import CodeInspection
from mazescope.tui.state.document import stamp_of
from mazescope.tui.state.modes.mode import Panes
from mazescope.tui.state.modes.playback import Playback

if TYPE_CHECKING:  # these are slow to import, and not needed for the first frame
    from mazescope.user_solvers import Solver, SolverFile, Trace

_ROOM_FOR_WRAPPING = 1.18


class RunningOwnSolver(Playback):
    HAS_EVEN_CELLS = True

    def __init__(self, solver: "Solver", source: EventSource) -> None:
        super().__init__(Player(Timeline(source)))
        self.solver = solver
        self.trace: Trace | None = None
        """A run that was made before the explorer opened."""
        self.rivals: Sequence[Algorithm] = ()
        """What to race it against once it has run."""
        self.notes_told: list[str] = []
        self.has_run = False
        self.stamp = stamp_of(solver.path)
        """Of its file, when it was last run."""
        self.earlier_code: CodeInspection | None = None
        """What was being looked at before its file was saved."""
        self._code: CodeInspection | None = None

    @property
    def code(self) -> CodeInspection | None:
        return self._code

    @classmethod
    def before_run(cls, solver: "Solver", maze: Maze) -> "RunningOwnSolver":
        """With no steps, until the solver has been run on this maze."""
        source = EventSource(solver.name, maze)
        source.first_sentence = f"{solver.name} has not run on this maze yet. Press ctrl+r to run it."
        return cls(solver, source)

    @classmethod
    def after_run(cls, solver: "Solver", trace: "Trace", maze: Maze) -> "RunningOwnSolver":
        from mazescope.playback.sources.user_solver import ProgramSource, UserSolverSource

        if not trace.source:
            mode = cls(solver, ProgramSource(solver.name, trace, maze))
        else:
            source = UserSolverSource(solver.name, trace, maze)
            mode = cls(solver, source)
            mode._code = CodeInspection(mode.timeline, source.debugger)
        mode.has_run = True
        return mode

    def for_maze(self, maze: Maze) -> "RunningOwnSolver":
        """On another maze than its own, a watched script's solver is called."""
        solver = self.solver
        if self.script and maze != self.timeline.maze:
            solver = replace(self.script, script_arguments=None)
        waiting = self.before_run(solver, maze)
        waiting.rivals, waiting.notes_told = self.rivals, self.notes_told
        waiting.is_due_to_run = True
        return waiting

    def is_out_of_date(self) -> bool:
        """A file that is gone, as while some editors save it, has not changed."""
        return stamp_of(self.solver.path) not in (None, self.stamp)

    @property
    def script(self) -> "SolverFile | None":
        return self.solver.script

    @property
    def panes(self) -> Panes:
        sentence = self.timeline.source.first_sentence
        return super().panes._replace(longest_sentence=int(_ROOM_FOR_WRAPPING * len(sentence)))

    def flags(self) -> list[str]:
        return self.solver.from_anywhere().options()
