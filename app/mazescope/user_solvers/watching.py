"""Run a whole script as `python` would, and find the maze among the grids that it indexed."""

import asyncio
import re
from array import array
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import counted, printable
from mazescope.processes.parent_side import in_child
from mazescope.user_solvers.connection import connected
from mazescope.user_solvers.grading.own_answer import Review, reviewed
from mazescope.user_solvers.judging import judge_failure
from mazescope.user_solvers.recording import Recording
from mazescope.user_solvers.result import Judgement, Outcome, Trace
from mazescope.user_solvers.runner.messages import Reply, SeenGrid, WatchRequest
from mazescope.user_solvers.runner.step_log import GRID_SHIFT, READ, WRITE, LoggedSteps, StepLog
from mazescope.user_solvers.script_maze import (
    ends_in_words,
    final_path,
    main_grid,
    maze_of_grid,
    maze_of_sides,
    maze_of_variables,
)
from mazescope.user_solvers.solver_file import SolverFile

OTHER_GRID = 0
"""The kind given to a read or a write of a grid that is not the maze."""
_MOST_SECONDS_TO_JUDGE = 10
READS_INPUT = re.compile(r"\binput\s*\(|\bstdin\b|\bopen\(0")


async def watch(script: SolverFile, seconds: float = 10) -> Trace:
    """Raises MazeError if the script works on no grid."""
    async with connected(script, seconds, in_place=True) as connection:
        reply = await connection.run(WatchRequest(script.script_arguments or (), script.standard_input))
        output = await connection.close()
        arguments = connection.job.source, reply, output, connection.step_log, seconds, script.wall
        trace, has_ends, path = await in_child(_build_trace, *arguments)
    if trace.outcome is not Outcome.FINISHED or trace.maze.walls is not None:
        return trace
    with suppress(TimeoutError):
        reviewing = reviewed(script, seconds, trace.maze, has_ends, path)
        if review := await asyncio.wait_for(reviewing, _MOST_SECONDS_TO_JUDGE):
            return _with_review(trace, review)
    return trace


def _with_review(trace: Trace, review: Review) -> Trace:
    """Its call shows the ends more surely than its reads do."""
    notes = tuple(note.replace(ends_in_words(trace.maze), ends_in_words(review.maze)) for note in trace.notes)
    trace = replace(
        trace, maze=replace(trace.maze, start=review.maze.start, goals=review.maze.goals), notes=notes
    )
    if not (wrong := review.mistake):
        return trace
    sentence, hints = printable(f"{trace.sentence} {wrong.sentence}"), tuple(map(printable, review.hints))
    return replace(
        trace, sentence=sentence, path=wrong.path, fault=wrong.fault, is_mistaken=True, hints=hints
    )


def _build_trace(
    source: str, reply: Reply, output: str, log: Path, seconds: float, wall: str | None
) -> tuple[Trace, bool, list[Position]]:
    """With whether the ends are the script's own, and any cells that it left in `path`."""
    steps = StepLog(log).steps()
    recording = Recording(reply.recording) if reply.recording else None
    ending = judge_failure(reply.failure, seconds) if reply.failure else None
    number = main_grid(list(reply.grids), steps)
    grid = reply.grids[number] if number is not None else None
    steps = _only_of_grid(steps, number, grid)
    found = maze_of_sides(recording, grid) if recording and not wall else None
    if grid and not found and not grid.opaque_class:
        found = maze_of_grid(grid, steps, recording, wall)
    if recording and not found:
        found = maze_of_variables(recording, needs_walls=grid is not None)
    if grid and not found:
        raise MazeError(
            f"its grid holds {grid.opaque_class} objects, and nothing in them shows which are walls. "
            "An attribute such as is_wall would."
        )
    if not found:
        raise MazeError(_why_no_maze(ending, source, output))
    if ending is None:
        depth = f", at most {counted(reply.depth, 'call')} deep" if reply.depth else ""
        sentence = f"Finished after {counted(steps.reads, 'read')}{depth}."
        ending = Judgement(outcome=Outcome.FINISHED, sentence=sentence)
    trace = Trace(
        outcome=ending.outcome,
        sentence=printable(ending.sentence),
        line=ending.line,
        source=source,
        maze=found.maze,
        swapped=found.swapped,
        steps=steps,
        output=output,
        notes=tuple(map(printable, (found.note, *reply.notes))),
        recording=reply.recording,
        depth=reply.depth,
    )
    return trace, found.has_ends, final_path(recording, found.swapped) if recording else []


def _only_of_grid(steps: LoggedSteps, number: int | None, grid: SeenGrid | None) -> LoggedSteps:
    first = grid.first_step if grid else 0
    kinds = array("B", steps.kinds)
    for step, kind in enumerate(kinds):
        if kind in (READ, WRITE) and (step < first or steps.details[step] >> GRID_SHIFT != number):
            kinds[step] = OTHER_GRID
    return steps._replace(kinds=kinds, reads=grid.reads if grid else 0)


def _why_no_maze(ending: Judgement | None, source: str, output: str) -> str:
    sentences = [ending.sentence if ending else "it ended without using a grid."]
    if last_line := output.strip().rpartition("\n")[2]:
        sentences.append(f'It last printed "{last_line[:100]}".')
    if re.search(r"\bargv\b|parse_args", source):
        sentences.append("Its arguments go after its name.")
    elif READS_INPUT.search(source):
        sentences.append("Its input can be piped in.")
    sentences.append("To give its solver a maze: mazescope MAZE --solver FILE")
    return " ".join(sentences)
