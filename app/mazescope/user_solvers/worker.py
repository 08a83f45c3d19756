"""The child process in which a user's code runs."""

import faulthandler
import os
import reprlib
import sys
import traceback
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import islice
from operator import index
from pathlib import Path
from typing import Any

from mazescope.maze import NOWHERE, Maze, MazeError, Position
from mazescope.maze.blocks import as_blocks
from mazescope.processes.child_side import Link
from mazescope.solvers.flood import flood
from mazescope.user_solvers.access_log import AccessLog
from mazescope.user_solvers.result import Judgement, Outcome
from mazescope.user_solvers.solver_loader import SolverLoader
from mazescope.user_solvers.watched_rows import watched_rows

LOG, STACK_DUMP = "log", "stack"
MOST_GIGABYTES = 2
_LONGEST_MESSAGE = 200

Answer = list[Position] | Judgement | MazeError
"""The cells returned (empty for no route), a failed run, or an unusable file."""


@dataclass(frozen=True)
class Job:
    source: str
    path: Path
    function: str
    maze: Maze
    seconds: float
    folder: Path


def work(link: Link, job: Job) -> None:
    """Send the maze as the solver will get it, and then the solver's answer."""
    maze = _blocks_with_one_goal(job.maze)
    try:
        log = AccessLog.blank(job.folder / LOG, maze)
    except OSError as error:
        link.send(error)
        return
    link.send(maze)
    os.dup2(2, 1)  # the parent reads standard error
    sys.stdout, sys.stderr = (
        os.fdopen(stream, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
        for stream in (1, 2)
    )
    answer = _answer(job, maze, log)
    with suppress(Exception):
        sys.stdout.flush()
    link.send(answer)


def _blocks_with_one_goal(maze: Maze) -> Maze:
    """Keeps the nearest goal, since `solve` takes a single `end`."""
    blocks = as_blocks(maze)
    if len(blocks.goals) == 1:
        return blocks
    nearest = flood(blocks.grid).goal
    return replace(blocks, goals=(blocks.goals[0] if nearest == NOWHERE else blocks.position(nearest),))


def _answer(job: Job, maze: Maze, log: AccessLog) -> Answer:
    loader = SolverLoader(job.source, job.path, job.function)
    rows = watched_rows(maze, log.recorder(str(job.path)))
    # Deep enough to visit every cell, while infinite recursion still ends.
    sys.setrecursionlimit(1000 + 3 * len(maze.tiles))
    try:
        with _time_limit(job.seconds, job.folder / STACK_DUMP), _memory_limit():
            return _cells_in(loader.function()(rows, maze.start, maze.goals[0]), most=len(maze.tiles) + 1)
    except MazeError as error:
        return error
    except BaseException as error:
        return _crash(error, str(job.path), loader.loading)


@contextmanager
def _time_limit(seconds: float, stack_dump: Path) -> Iterator[None]:
    """End the process when time is up. Then, or at a hard crash, write the call stack to `stack_dump`.

    faulthandler needs no help from the interpreter, so it works inside `10**10**10` and past any `except:`.
    """
    with stack_dump.open("wb") as file:
        faulthandler.enable(file, all_threads=False)
        faulthandler.dump_traceback_later(seconds, exit=True, file=file)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            faulthandler.disable()


@contextmanager
def _memory_limit() -> Iterator[None]:
    """The limit is lifted afterwards, to leave room for reporting a MemoryError."""
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = before = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY or soft > MOST_GIGABYTES << 30:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_GIGABYTES << 30, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)


def _cells_in(returned: Any, most: int) -> Answer:
    if returned is None or returned is False:
        return []
    if isinstance(returned, str | bytes | Set | Mapping) or not hasattr(returned, "__iter__"):
        return _invalid(f"It returned {reprlib.repr(returned)}, not a list of cells or None.")
    cells = []
    for item in islice(returned, most):
        try:
            row, column = item
            cells.append((int(index(row)), int(index(column))))
        except (TypeError, ValueError):
            return _invalid(f"Its path holds {reprlib.repr(item)}, which is not a (row, column) cell.")
    return cells


def _invalid(sentence: str) -> Judgement:
    return Judgement(outcome=Outcome.INVALID, sentence=sentence)


def _crash(error: BaseException, filename: str, loading: bool) -> Judgement:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == filename]
    if isinstance(error, SyntaxError) and error.filename == filename:
        line, message = error.lineno, error.msg
    else:
        line, message = lines[-1] if lines else None, _message(error)
    when = " while loading" if loading else ""
    if line:
        when += f" on line {line}"
    cause = f"{type(error).__name__}: {message}" if message else type(error).__name__
    return Judgement(outcome=Outcome.CRASHED, sentence=f"Crashed{when}: {cause.rstrip('.')}.", line=line)


def _message(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return f"it may use {MOST_GIGABYTES} GB at most"
    try:
        return " ".join(str(error)[:_LONGEST_MESSAGE].split())
    except Exception:
        return ""
