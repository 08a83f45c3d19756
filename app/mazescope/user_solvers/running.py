"""Run a user's solver on a maze, and judge its answer."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from mazescope.maze import Maze, MazeError
from mazescope.maze.blocks import as_blocks
from mazescope.maze.formatting import printable
from mazescope.maze.tiles import WALL
from mazescope.processes.parent_side import in_child
from mazescope.user_solvers.calling.answers import Results
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.judging import fewest_moves
from mazescope.user_solvers.result import Judgement, NoAnswerError, Trace, unfit
from mazescope.user_solvers.runner.arguments import Given
from mazescope.user_solvers.runner.messages import TOO_DEEP, Reply
from mazescope.user_solvers.runner.step_log import LoggedSteps, StepLog
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.solvers import Solver, started
from mazescope.user_solvers.tasks import (
    RIGHT_AND_DOWN,
    MoveSet,
    Promises,
    in_order,
    possible_moves,
)

Result = TypeVar("Result")

_NO_STEPS = LoggedSteps(array("B"), array("i"), array("i"), array("H"))
_IS_FLOOR = bytes(tile != WALL for tile in range(256))
_QUICK_CELLS = 20_000


async def trace(
    solver: Solver, maze: Maze, seconds: float = 10, record_lines: bool = True, file: str | None = None
) -> Trace:
    """Run the solver on `maze`, which came from `file`. Cancelling kills it and its own children.

    Raises MazeError if the script cannot be read or lacks the named function. The Trace has the rest.
    """
    maze = await _without_stalling(maze, blocks_with_one_goal, maze)
    stated = MoveSet(maze.diagonal, maze.rules)
    moves = (stated,) if solver.task is not None else possible_moves(maze.diagonal or None, maze.rules)
    async with started(solver, seconds, moves, maze) as (connection, learner):
        source, notes = connection.job.source if isinstance(solver, SolverFile) else "", learner.notes
        try:
            convention = await learner.learn()
            maze = _as_given(maze, convention, solver.task, moves, notes)
            _check_that_it_suits(maze, convention, solver.task)
        except NoAnswerError as error:
            return _trace_of(error.judgement, source=source, maze=maze, steps=_NO_STEPS, notes=notes)
        request = convention.request(maze, twice=solver.twice, record_lines=record_lines)
        if file and convention.call.supplies(Given.FILE):
            request = request._replace(puzzle=request.puzzle._replace(file=connection.copy_of(file)))
        reply = await connection.run(request)
        if record_lines and reply.failure and reply.failure.error == TOO_DEEP:
            await connection.close()
            reply = await connection.run(request._replace(record_lines=False))
            notes.append("It recurses too deeply for this Python to record its lines.")
        output = await connection.close()
        arguments = convention, maze, reply, seconds, connection.step_log
        judgement, steps, expanded = await _without_stalling(maze, _judge, *arguments)
    return _trace_of(
        judgement,
        source=source,
        maze=maze,
        steps=steps,
        notes=[*notes, *reply.notes],
        expanded=expanded,
        output=output,
        call=convention.call.code or None,
        recording=reply.recording,
        swapped=convention.is_swapped,
    )


def _as_given(
    maze: Maze, convention: Convention, task: Promises | None, moves: Sequence[MoveSet], notes: list[str]
) -> Maze:
    """The maze to give the solver. What was changed is noted."""
    maze, more_notes = convention.assumptions.suited(maze, convention.needs if task is None else task)
    notes += more_notes
    if convention.moves in moves[1:]:
        maze = convention.moves.on(maze)
        notes.append(f"It moves as under {convention.moves.options()}, and is judged by that.")
    return maze


def _check_that_it_suits(maze: Maze, convention: Convention, task: Promises | None) -> None:
    if broken := frozenset(promise for promise in task or () if not promise.holds_for(maze)):
        promises = " and ".join(in_order(broken))
        raise NoAnswerError(unfit(f"this maze breaks the task's promise of {promises}."))
    if objection := convention.assumptions.objection(maze):
        raise NoAnswerError(unfit(objection))


def blocks_with_one_goal(maze: Maze) -> Maze:
    """Keeps the nearest goal, since a solver takes a single `end`."""
    if not maze.goals:
        raise MazeError("your own solver needs a goal to head for, and a route here ends on the last key")
    blocks = as_blocks(maze)
    if len(blocks.goals) == 1:
        return blocks
    route = fewest_moves(blocks)
    return replace(blocks, goals=(blocks.position(route[-1]) if route else blocks.goals[0],))


async def _without_stalling(maze: Maze, function: Callable[..., Result], *arguments: object) -> Result:
    """On a large maze the work is done in a child, so that the screen stays responsive."""
    return function(*arguments) if len(maze.tiles) < _QUICK_CELLS else await in_child(function, *arguments)


def _judge(
    convention: Convention, maze: Maze, reply: Reply, seconds: float, log: Path
) -> tuple[Judgement, LoggedSteps, int]:
    steps = StepLog(log).steps() if log.exists() else _NO_STEPS
    expanded = (int.from_bytes(maze.tiles.translate(_IS_FLOOR)) & int.from_bytes(steps.seen)).bit_count()
    results = Results(reply)
    judgement = convention.judge(maze, results, seconds)
    if (
        judgement.wrong
        and not reply.failure
        and convention.moves == RIGHT_AND_DOWN
        and convention.judge(convention.moves.on(maze), results, seconds).right
    ):
        hint = f"It would be right under {convention.moves.options()}."
        judgement = replace(judgement, sentence=f"{judgement.sentence} {hint}")
    return judgement, steps, expanded


def _trace_of(judgement: Judgement, notes: list[str], **fields: object) -> Trace:
    fields |= vars(judgement) | {
        "sentence": printable(judgement.sentence),
        "notes": tuple(map(printable, notes)),
    }
    return Trace(**fields)  # type: ignore[arg-type]
