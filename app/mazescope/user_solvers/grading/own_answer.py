"""Judge a watched script's answer for its own maze."""

from collections.abc import Sequence
from typing import NamedTuple

from mazescope.maze import Maze, Position
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.own_maze import OwnMaze
from mazescope.user_solvers.grading.examiner import Examiner
from mazescope.user_solvers.grading.hints import Trial, hints_for, in_one_run
from mazescope.user_solvers.judging import judge
from mazescope.user_solvers.result import Judgement, NoAnswerError
from mazescope.user_solvers.runner.messages import Reply
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.solvers import started
from mazescope.user_solvers.tasks import (
    EIGHT_WAYS,
    FOUR_WAYS,
    SLIDING,
    MoveSet,
    Promise,
    Task,
)


class Review(NamedTuple):
    maze: Maze
    """With the ends that its solver is given."""
    mistake: Judgement | None = None
    hints: Sequence[str] = ()


async def reviewed(
    script: SolverFile, seconds: float, watched: Maze, has_ends: bool, path: list[Position]
) -> Review | None:
    """None if its call or its answer is not understood.

    `has_ends` if the script named or marked both. `path` is what it left in a global of that name.
    """
    async with started(script, seconds, (FOUR_WAYS, *EIGHT_WAYS)) as (connection, learner):
        try:
            convention = await learner.learn()
        except NoAnswerError:
            return _mistake_in(path, watched) if has_ends else None
        maze = _as_called(watched, has_ends, convention, await learner.own_maze(convention))
        if maze is None:
            return None
        examiner = Examiner(connection, convention, shortest=False)
        [trial] = await examiner.try_own([maze])
        if not trial.failed or await examiner.passes(Task(moves=SLIDING)):  # a ball rightly rolls past a goal
            return Review(maze)
        promises = frozenset(each for each in (Promise.SQUARE, Promise.WALLED) if each.holds_for(maze))
        trials = await examiner.try_suite(Task(promises, MoveSet(maze.diagonal, maze.rules)))
        return Review(maze, trial.judgement, hints_for(trial, trials, connection.job.source))


def _as_called(watched: Maze, has_ends: bool, convention: Convention, own: OwnMaze | None) -> Maze | None:
    """The watched maze with the solver's ends and moves, if those are known."""
    if own and own.has_ends and (own.maze.shape, own.maze.tiles) == (watched.shape, watched.tiles):
        watched = own.maze
    elif not (has_ends or (convention.assumptions.fixed_start and convention.assumptions.fixed_goal)):
        return None
    if convention.assumptions.objection(watched) or convention.uses_costs or not convention.answer:
        return None
    return convention.moves.on(watched) if convention.moves.diagonal else watched


def _mistake_in(path: list[Position], maze: Maze) -> Review | None:
    """Only a list from one end to the other is surely meant as the route."""
    path = path[::-1] if path[:1] == [maze.goals[0]] else path
    if path[:1] + path[-1:] != [maze.start, maze.goals[0]] or judge(EIGHT_WAYS[-1].on(maze), path).right:
        return None
    judgement = judge(maze, path)
    return Review(maze, judgement, list(in_one_run(Trial(maze, judgement, Reply(), failed=True))))
