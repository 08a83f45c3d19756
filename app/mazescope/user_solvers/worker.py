"""The process in which a user's code runs. It leaves all that it has to say in files."""

import faulthandler
import os
import pickle
import reprlib
import sys
import traceback
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from operator import index
from pathlib import Path
from typing import Any

from mazescope.maze import Maze, MazeError, Position
from mazescope.processes.child_side import Link
from mazescope.user_solvers.access_log import AccessLog
from mazescope.user_solvers.result import Judgement, Outcome
from mazescope.user_solvers.solver_loader import SolverLoader, UnusableError
from mazescope.user_solvers.watched_rows import watched_rows

TAPE, ANSWER, LAST_WORDS = "tape", "answer", "last-words"
MOST_GIGABYTES = 2
_LONGEST_MESSAGE = 200

Answer = list[Position] | Judgement | MazeError
"""The cells returned (none for no route), or why there are none to judge, or why the file is of no use."""


@dataclass(frozen=True)
class Job:
    source: str
    path: Path
    function: str
    maze: Maze
    seconds: float
    folder: Path


def work(link: Link, job: Job) -> None:
    os.dup2(2, 1)  # the supervisor listens to standard error
    sys.stdout, sys.stderr = (
        os.fdopen(stream, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)
        for stream in (1, 2)
    )
    answer = _answer(job)
    with suppress(Exception):
        sys.stdout.flush()
    (job.folder / ANSWER).write_bytes(pickle.dumps(answer))


def _answer(job: Job) -> Answer:
    maze, script = job.maze, SolverLoader(job.source, job.path, job.function)
    rows = watched_rows(maze, AccessLog(job.folder / TAPE).recorder(str(job.path)))
    # Deep enough for any honest recursion on this maze, yet a runaway one still ends.
    sys.setrecursionlimit(1000 + 3 * len(maze.tiles))
    try:
        with _time_limit(job.seconds, job.folder / LAST_WORDS), _memory_limit():
            return _cells_in(script.function()(rows, maze.start, maze.goals[0]), most=len(maze.tiles) + 1)
    except UnusableError as error:
        return error
    except BaseException as error:
        return _crash(error, str(job.path), script.loading)


@contextmanager
def _time_limit(seconds: float, last_words: Path) -> Iterator[None]:
    """End the process when time is up, and write where it was then, or at a hard crash, to `last_words`.

    faulthandler needs no help from the interpreter, so it works inside `10**10**10` and past any `except:`.
    """
    with last_words.open("wb") as file:
        faulthandler.enable(file, all_threads=False)
        faulthandler.dump_traceback_later(seconds, exit=True, file=file)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            faulthandler.disable()


@contextmanager
def _memory_limit() -> Iterator[None]:
    """Lifted on the way out, which leaves room to report the MemoryError."""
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
    when = " while loading" * loading + (f" on line {line}" if line else "")
    cause = f"{type(error).__name__}: {message}" if message else type(error).__name__
    return Judgement(outcome=Outcome.CRASHED, sentence=f"Crashed{when}: {cause.rstrip('.')}.", line=line)


def _message(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return f"it may use {MOST_GIGABYTES} GB at most"
    try:
        return " ".join(str(error)[:_LONGEST_MESSAGE].split())
    except Exception:
        return ""
