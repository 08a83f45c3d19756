"""Run a user's solver on a maze, and judge its answer."""

from array import array
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from mazescope.maze import NOWHERE, Maze, MazeError, Rules
from mazescope.maze.blocks import as_blocks
from mazescope.maze.formatting import printable
from mazescope.maze.tiles import WALL
from mazescope.processes.parent_side import in_child
from mazescope.solvers.flood import flood
from mazescope.user_solvers.calling.answers import Results
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.learning import learn
from mazescope.user_solvers.connection import connected
from mazescope.user_solvers.result import Judgement, Trace, unfit
from mazescope.user_solvers.runner.messages import TOO_DEEP, Reply
from mazescope.user_solvers.runner.step_log import LoggedSteps, StepLog
from mazescope.user_solvers.solver_file import SolverFile

Result = TypeVar("Result")

_NO_STEPS = LoggedSteps(array("B"), array("i"), array("i"), array("H"))
_IS_FLOOR = bytes(tile != WALL for tile in range(256))
_QUICK_CELLS = 20_000


async def trace(
    solver: SolverFile, maze: Maze, seconds: float = 10, record_lines: bool = True, file: str | None = None
) -> Trace:
    """Run the solver on `maze`, which came from `file`. Cancelling kills it and its own children.

    Raises MazeError if the script cannot be read or lacks the named function. The Trace has the rest.
    """
    check_has_no_rules(maze.rules)
    maze = await _without_stalling(maze, blocks_with_one_goal, maze)
    async with connected(solver, seconds) as connection:
        source = connection.job.source
        learned = await learn(connection, maze)
        convention, judgement = learned.convention, learned.judgement
        if convention:
            maze, notes = convention.assumptions.suited(maze)
            learned.notes.extend(notes)
            if objection := convention.assumptions.objection(maze):
                judgement = unfit(objection)
        if judgement or not convention:
            assert judgement
            return _trace_of(judgement, source=source, maze=maze, steps=_NO_STEPS, notes=learned.notes)
        request = convention.request(maze, twice=solver.twice, record_lines=record_lines)
        if file and "{file}" in convention.code:
            request = request._replace(puzzle=request.puzzle._replace(file=connection.copy_of(file)))
        reply = await connection.run(request)
        if record_lines and reply.failure and reply.failure.error == TOO_DEEP:
            await connection.close()
            reply = await connection.run(request._replace(record_lines=False))
            learned.notes.append("It recurses too deeply for this Python to record its lines.")
        output = await connection.close()
        judged = await _without_stalling(maze, _judge, convention, maze, reply, seconds, connection.step_log)
    judgement, steps, expanded = judged
    return _trace_of(
        judgement,
        source=source,
        maze=convention.as_shown(maze),
        steps=steps,
        notes=[*learned.notes, *reply.notes],
        expanded=expanded,
        output=output,
        call=convention.code,
        recording=reply.recording,
        swapped="[::-1]" in convention.code or bool(convention.answer and convention.answer.swapped),
    )


def check_has_no_rules(rules: Rules) -> None:
    if rules:
        raise MazeError(
            f"your own solver cannot be run or graded under rules ({rules}): the rules `none` take them off"
        )


def blocks_with_one_goal(maze: Maze) -> Maze:
    """Keeps the nearest goal, since a solver takes a single `end`."""
    blocks = as_blocks(maze)
    if len(blocks.goals) == 1:
        return blocks
    nearest = flood(blocks.grid).goal
    return replace(blocks, goals=(blocks.goals[0] if nearest == NOWHERE else blocks.position(nearest),))


async def _without_stalling(maze: Maze, function: Callable[..., Result], *arguments: object) -> Result:
    """On a large maze the work is done in a child, so that the screen stays responsive."""
    return function(*arguments) if len(maze.tiles) < _QUICK_CELLS else await in_child(function, *arguments)


def _judge(
    convention: Convention, maze: Maze, reply: Reply, seconds: float, log: Path
) -> tuple[Judgement, LoggedSteps, int]:
    steps = StepLog(log).steps() if log.exists() else _NO_STEPS
    expanded = (int.from_bytes(maze.tiles.translate(_IS_FLOOR)) & int.from_bytes(steps.seen)).bit_count()
    return convention.judge(maze, Results(reply), seconds), steps, expanded


def _trace_of(judgement: Judgement, notes: list[str], **fields: object) -> Trace:
    fields |= vars(judgement) | {
        "sentence": printable(judgement.sentence),
        "notes": tuple(map(printable, notes)),
    }
    return Trace(**fields)  # type: ignore[arg-type]
