"""Start the worker, drain its output, and piece a `Trace` together from what it leaves behind."""

import os
import pickle
import re
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from mazescope.maze import NOWHERE, Maze, MazeError
from mazescope.maze.blocks import as_blocks
from mazescope.maze.formatting import printable
from mazescope.processes.child_side import framed
from mazescope.solvers.flood import flood
from mazescope.user_solvers.access_log import AccessLog
from mazescope.user_solvers.judging import judge
from mazescope.user_solvers.result import Judgement, Outcome, Trace
from mazescope.user_solvers.solver_file import SolverFile
from mazescope.user_solvers.worker import ANSWER, LAST_WORDS, TAPE, Answer, Job, work

_OUTPUT_BYTES = 16_384
_GRACE_SECONDS = 5  # the worker keeps its own time; this is for one that cannot
_LONGEST_SECONDS = 1e6
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|c)")


async def trace(solver: SolverFile, maze: Maze, seconds: float = 10) -> Trace:
    """Run the file as it is now on `maze`. Cancel to kill it, with anything that it started.

    Raises MazeError if the file cannot be read or has no such function. Any other failure is in the Trace.
    """
    from mazescope.processes.parent_side import in_child

    if not seconds > 0:
        raise MazeError(f"the time limit must be more than 0 seconds, not {seconds}")
    source, seconds = solver.source(), min(seconds, _LONGEST_SECONDS)
    try:
        with TemporaryDirectory(prefix="mazescope-", ignore_cleanup_errors=True) as folder:
            job = Job(source, solver.path.resolve(), solver.function, maze, seconds, Path(folder))
            return await in_child(_supervise, job)
    except OSError as error:
        raise _cannot_run(error).in_file(str(solver.path)) from None
    except MazeError as error:
        raise error.in_file(str(solver.path)) from None


def _cannot_run(error: OSError) -> MazeError:
    return MazeError(f"cannot run it: {str(error.strerror).lower()}")


def _supervise(job: Job) -> Trace:
    job = replace(job, maze=_handed_over(job.maze))
    try:
        tape = AccessLog.blank(job.folder / TAPE, job.maze)
        status, output = _run_worker(job)
    except OSError as error:
        raise _cannot_run(error) from None
    answer = _answer(job, status)
    if isinstance(answer, MazeError):
        raise answer
    judgement = answer if isinstance(answer, Judgement) else judge(job.maze, answer)
    judgement = replace(judgement, sentence=printable(judgement.sentence))
    steps = tape.steps(job.maze)
    return Trace(source=job.source, maze=job.maze, output=output, **vars(steps), **vars(judgement))


def _handed_over(maze: Maze) -> Maze:
    """Blocks, with only the nearest goal: `solve` takes a single `end`."""
    blocks = as_blocks(maze)
    if len(blocks.goals) == 1:
        return blocks
    nearest = flood(blocks.grid).goal
    return replace(blocks, goals=(blocks.goals[0] if nearest == NOWHERE else blocks.position(nearest),))


def _run_worker(job: Job) -> tuple[int | None, str]:
    """Its exit status (None if it had to be killed), and the last of its output."""
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", "mazescope.processes.child_side"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    assert worker.stdin and worker.stderr
    tail = bytearray()
    listener = Thread(target=_keep_tail, args=(worker.stderr.fileno(), tail), daemon=True)
    listener.start()
    worker.stdin.write(framed((work, (job,))))
    worker.stdin.flush()
    try:
        status = worker.wait(job.seconds + _GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        worker.kill()
        status = None
    listener.join(0.5)  # a process that the solver started may hold the pipe open
    text = _ESCAPE_SEQUENCE.sub("", bytes(tail).decode(errors="replace"))
    return status, "\n".join(printable(line.expandtabs()) for line in text.splitlines())


def _keep_tail(pipe: int, tail: bytearray) -> None:
    while chunk := os.read(pipe, 1 << 16):
        tail[:] = (tail + chunk)[-_OUTPUT_BYTES:]


def _answer(job: Job, status: int | None) -> Answer:
    try:
        answer: Answer = pickle.loads((job.folder / ANSWER).read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):
        return _post_mortem(job, status)
    return answer


def _post_mortem(job: Job, status: int | None) -> Judgement:
    """Why the worker ended without an answer, from faulthandler's stack dump."""
    file = job.folder / LAST_WORDS
    dump = file.read_bytes() if file.exists() else b""
    filename = re.escape(str(job.path).encode("ascii", "backslashreplace"))
    found = re.search(rb'File "%b", line (\d+)' % filename, dump)
    line = int(found[1]) if found else None
    where = f" on line {line}" if line else ""
    if status is None or dump.startswith(b"Timeout"):
        sentence = f"Timed out: still running{where} after {job.seconds:g} s."
        return Judgement(outcome=Outcome.TIMEOUT, sentence=sentence, line=line)
    cause = (
        str(signal.strsignal(-status)).lower() if status < 0 else f"it ended its process with status {status}"
    )
    return Judgement(outcome=Outcome.CRASHED, sentence=f"Crashed{where}: {cause}.", line=line)
