"""The child that runs a program once for each maze. It takes the requests that the Python runner takes."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from time import monotonic

import psutil

from mazescope.maze.formatting import shell_line
from mazescope.processes.child_side import Link
from mazescope.processes.commands import how_it_ended, kill_descendants, start_command
from mazescope.user_solvers.programs.output import answer_in
from mazescope.user_solvers.runner.arguments import CONTAINERS
from mazescope.user_solvers.runner.messages import DIED, RETURNED, TIMEOUT, CallRequest, Failure, Job, Reply
from mazescope.user_solvers.runner.values import pack

_POLL_SECONDS = 0.05
_SLOWEST_MACHINE = 5  # wall seconds to allow for one second of processor time
_SPARE_BYTES, _BYTES_A_CELL, _SHOWN_BYTES = 1 << 20, 32, 2000


def serve(link: Link, job: Job) -> None:
    link.send("ready")
    start_up = 0.0
    while True:
        request, began = link.inbox.get(), monotonic()
        seconds = min(
            job.seconds, request.trial_seconds + 2 * start_up if request.trial_seconds else job.seconds
        )
        link.send(reply := _answer(job, request, seconds))
        if not (start_up or reply.failure):  # the first maze is trivial, and a Java takes a while to start
            start_up = monotonic() - began


def _answer(job: Job, request: CallRequest, seconds: float) -> Reply:
    puzzle, style = request.puzzle, request.style
    maze, out, errors = (Path(job.folder, name) for name in ("maze.txt", "out", "errors"))
    maze.write_bytes(
        f"{puzzle.rows} {puzzle.columns}\n{CONTAINERS[style.container](puzzle, style)}\n".encode()
    )
    command = job.source.replace("{file}", shell_line([str(maze)]))
    with maze.open("rb") as stdin, out.open("wb") as stdout, errors.open("wb") as stderr:
        process = start_command(command, job.current_folder, stdin=stdin, stdout=stdout, stderr=stderr)
    failure = _wait(process, seconds, (out, errors), _SPARE_BYTES + _BYTES_A_CELL * len(puzzle.walls))
    kill_descendants()
    process.wait()
    if failure:
        return Reply(failure)
    text, remarks = (file.read_text("utf-8", "replace") for file in (out, errors))
    if request.trial_seconds is None:
        print(remarks[-_SHOWN_BYTES:], end="", file=sys.stderr, flush=True)
    answer = answer_in(text)
    if process.returncode and not (process.returncode == 1 and answer is False and text.strip()):
        return Reply(Failure(DIED, how_it_ended(process.returncode, remarks)))
    return Reply(places={RETURNED: pack(answer)})


def _wait(
    process: "subprocess.Popen[bytes]", seconds: float, files: tuple[Path, ...], most: int
) -> Failure | None:
    """Why it had to be stopped, if it did. It may write `most` bytes to the files."""
    soonest = monotonic() + seconds  # a runtime with many threads spends processor time faster than that
    latest = monotonic() + min(seconds * _SLOWEST_MACHINE, seconds + 10)
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        if sum(file.stat().st_size for file in files) > most:
            return Failure(DIED, f"it printed more than {most >> 20} MB, and was stopped")
        if process.returncode is not None:
            return None
        if monotonic() > latest or (monotonic() > soonest and _processor_time() > seconds):
            return Failure(TIMEOUT)


def _processor_time() -> float:
    seconds = 0.0
    for descendant in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(descendant.cpu_times()[:2])
    return seconds
