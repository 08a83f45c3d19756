"""Run a user's solver in one child process, and judge its answer in another."""

import asyncio
import os
import re
import signal
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import printable
from mazescope.processes.parent_side import ChildStoppedError, child_running, in_child
from mazescope.user_solvers.access_log import AccessLog
from mazescope.user_solvers.judging import judge
from mazescope.user_solvers.result import Judgement, Outcome, Trace
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.worker import LOG, STACK_DUMP, Answer, Job, work

_OUTPUT_BYTES = 16_384
_GRACE_SECONDS = 5  # the worker enforces the time limit itself; this is in case it fails to
_LONGEST_SECONDS = 1e6
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|c)")


async def trace(solver: SolverFile, maze: Maze, seconds: float = 10) -> Trace:
    """Run the solver on `maze`. Cancelling kills it, with any process that it started.

    Raises MazeError if the file cannot be read or has no such function. Any other failure is in the Trace.
    """
    if not seconds > 0:
        raise MazeError(f"the time limit must be more than 0 seconds, not {seconds}")
    source, seconds = solver.source(), min(seconds, _LONGEST_SECONDS)
    try:
        with TemporaryDirectory(prefix="mazescope-", ignore_cleanup_errors=True) as folder:
            job = Job(source, solver.path.resolve(), solver.function, maze, seconds, Path(folder))
            return await in_child(_build_trace, *await _run_worker(job))
    except OSError as error:
        raise MazeError(f"cannot run it: {str(error.strerror).lower()}", str(solver.path)) from None
    except MazeError as error:
        raise error.in_file(str(solver.path)) from None


async def _run_worker(job: Job) -> tuple[Job, Answer, str]:
    """The job with the maze that the solver was given, its answer, and the end of its output."""
    reading, writing = os.pipe()
    tail = bytearray()
    reader = Thread(target=_keep_tail, args=(reading, tail), daemon=True)
    reader.start()
    try:
        async with child_running(work, job, stderr=writing) as child:
            if isinstance(given := await child.receive(), OSError):
                raise given
            job = replace(job, maze=given)
            answer = await asyncio.wait_for(child.receive(), job.seconds + _GRACE_SECONDS)
    except TimeoutError:
        answer = _why_no_answer(job, None)
    except ChildStoppedError:
        answer = _why_no_answer(job, child.process.returncode)
    finally:
        os.close(writing)
    await asyncio.to_thread(reader.join, 0.5)  # a process that the solver detached may hold the pipe open
    text = _ESCAPE_SEQUENCE.sub("", bytes(tail).decode(errors="replace"))
    return job, answer, "\n".join(printable(line.expandtabs()) for line in text.splitlines())


def _keep_tail(pipe: int, tail: bytearray) -> None:
    while chunk := os.read(pipe, 1 << 16):
        tail[:] = (tail + chunk)[-_OUTPUT_BYTES:]
    os.close(pipe)


def _build_trace(job: Job, answer: Answer, output: str) -> Trace:
    if isinstance(answer, MazeError):
        raise answer
    judgement = answer if isinstance(answer, Judgement) else judge(job.maze, answer)
    judgement = replace(judgement, sentence=printable(judgement.sentence))
    steps = AccessLog(job.folder / LOG).steps(job.maze)
    return Trace(source=job.source, maze=job.maze, output=output, **vars(steps), **vars(judgement))


def _why_no_answer(job: Job, status: int | None) -> Judgement:
    """A time-out or a hard crash, with its line from faulthandler's stack dump."""
    file = job.folder / STACK_DUMP
    dump = file.read_bytes() if file.exists() else b""
    filename = re.escape(str(job.path).encode("ascii", "backslashreplace"))
    found = re.search(rb'File "%b", line (\d+)' % filename, dump)
    line = int(found[1]) if found else None
    where = f" on line {line}" if line else ""
    if status is None or dump.startswith(b"Timeout"):
        sentence = f"Timed out: still running{where} after {job.seconds:g} s."
        return Judgement(outcome=Outcome.TIMEOUT, sentence=sentence, line=line)
    cause = f"it ended its process with status {status}"
    if status < 0:
        cause = str(signal.strsignal(-status)).lower()
    return Judgement(outcome=Outcome.CRASHED, sentence=f"Crashed{where}: {cause}.", line=line)
