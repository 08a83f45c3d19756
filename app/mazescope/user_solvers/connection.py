"""The parent's side of the runner: start it, send it requests, and start it again after it dies."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from mazescope.maze import MazeError
from mazescope.maze.formatting import printable
from mazescope.processes.parent_side import Child, ChildStoppedError, child_running
from mazescope.user_solvers.needed_files import files_of_command, needed_files, with_link_kept
from mazescope.user_solvers.runner import server
from mazescope.user_solvers.runner.messages import (
    DIED,
    STACK_DUMP,
    STEP_LOG,
    TIMEOUT,
    CallRequest,
    Failure,
    Job,
    Reply,
    Survey,
    SurveyRequest,
    WatchRequest,
)
from mazescope.user_solvers.scratch_copy import ScratchCopy, scratch_copy
from mazescope.user_solvers.solver_file import SolverFile

_OUTPUT_BYTES = 16_384
_GRACE_SECONDS = 60  # the runner enforces the time limit itself; this is in case it fails to
_LONGEST_SECONDS = 1e6
_ESCAPE_SEQUENCE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|c)")


def clean_output(text: str) -> str:
    """What a script printed, without colours or control characters."""
    return "\n".join(printable(line.expandtabs()) for line in _ESCAPE_SEQUENCE.sub("", text).splitlines())


class Connection:
    def __init__(
        self, job: Job, scratch: ScratchCopy, serve: Callable[..., None], python: str | None
    ) -> None:
        self.job, self._scratch, self._serve, self._python = job, scratch, serve, python
        self.step_log = Path(job.folder, STEP_LOG)
        self.deaths = 0
        self._child: Child | None = None
        self._cleanup = AsyncExitStack()
        self._output = bytearray()

    def copy_of(self, file: str) -> str:
        """The path to give the solver in place of this absolute one."""
        self._scratch.add([Path(file)])
        return str(self._scratch.path_of(Path(file)))

    async def survey(self, name: str | None, demonstrate: bool) -> Survey:
        answer = await self._ask(SurveyRequest(name, demonstrate))
        if not isinstance(answer, Failure):
            survey: Survey = answer
            return survey
        if demonstrate:
            return await self.survey(name, demonstrate=False)
        return Survey([], {}, {}, answer._replace(loading=True), None)

    async def run(self, request: CallRequest | WatchRequest) -> Reply:
        answer = await self._ask(request)
        return Reply(answer) if isinstance(answer, Failure) else answer

    async def close(self) -> str:
        """Kill the runner, and return the end of what it printed."""
        self._child = None
        await self._cleanup.aclose()
        return clean_output(bytes(self._output).decode(errors="replace"))

    async def _ask(self, request: object) -> Any:
        """The runner's answer, or a Failure if it died."""
        self._scratch.refresh()
        child = self._child or await self._start()
        child.send(request)
        try:
            answer = await asyncio.wait_for(child.receive(), 3 * self.job.seconds + _GRACE_SECONDS)
        except (TimeoutError, ChildStoppedError) as error:
            self.deaths += 1
            await self.close()
            return self._why_it_died(None if isinstance(error, TimeoutError) else child.process.returncode)
        if isinstance(answer, OSError):
            raise answer
        return answer

    async def _start(self) -> Child:
        reading, writing = os.pipe()
        self._output = bytearray()
        reader = Thread(target=_keep_tail, args=(reading, self._output), daemon=True)
        reader.start()
        # A process that the solver detached may hold the pipe open.
        self._cleanup.push_async_callback(asyncio.to_thread, reader.join, 0.5)
        python = os.path.expanduser(self._python or sys.executable)
        try:
            running = child_running(self._serve, self.job, stderr=writing, python=python)
            self._child = await self._cleanup.enter_async_context(running)
        finally:
            os.close(writing)
        try:
            await asyncio.wait_for(self._child.receive(), _GRACE_SECONDS)
        except (ChildStoppedError, TimeoutError, ValueError, OverflowError):
            last_line = (await self.close()).rpartition("\n")[2]
            raise MazeError(f"{python} did not start as Python 3.9 or later. {last_line}".strip()) from None
        return self._child

    def _why_it_died(self, status: int | None) -> Failure:
        """A time-out or a hard crash, with its line from faulthandler's stack dump."""
        dump = Path(self.job.folder, STACK_DUMP).read_bytes()
        filename = re.escape(self.job.path.encode("ascii", "backslashreplace"))
        found = re.search(rb'File "%b", line (\d+)' % filename, dump)
        line = int(found[1]) if found else None
        if status is None or dump.startswith(b"Timeout"):
            return Failure(TIMEOUT, "", line)
        if status < 0:
            return Failure(DIED, str(signal.strsignal(-status)).lower(), line)
        return Failure(DIED, f"it ended its process with status {status}", line)


def _keep_tail(pipe: int, tail: bytearray) -> None:
    while chunk := os.read(pipe, 1 << 16):
        tail[:] = (tail + chunk)[-_OUTPUT_BYTES:]
    os.close(pipe)


@asynccontextmanager
async def connected(solver: SolverFile, seconds: float, in_place: bool = False) -> AsyncIterator[Connection]:
    """The solver runs in a scratch copy of its files, unless `in_place`.

    Leaving the block kills the runner, with any process that it started.
    """
    source, script, current = solver.source(), solver.path.resolve(), Path.cwd()
    with scratch_copy(str(solver.path)) as scratch:
        if not in_place:
            scratch.add(needed_files(script, current, solver.call or ""))
            script, current = scratch.path_of(script), scratch.path_of(current)
        job = Job(source, str(script), str(current), str(scratch.root.parent), _checked(seconds))
        async with _closing(Connection(job, scratch, server.serve, solver.python)) as connection:
            yield connection


@asynccontextmanager
async def connected_to_command(command: str, seconds: float) -> AsyncIterator[Connection]:
    """As `connected`, for a program in any language."""
    from mazescope.user_solvers.programs import host

    with scratch_copy(command) as scratch:
        current = Path.cwd()
        command = with_link_kept(command, current)
        scratch.add(files_of_command(command, current))
        job = Job(command, "", str(scratch.path_of(current)), str(scratch.root.parent), _checked(seconds))
        async with _closing(Connection(job, scratch, host.serve, None)) as connection:
            yield connection


@asynccontextmanager
async def _closing(connection: Connection) -> AsyncIterator[Connection]:
    try:
        yield connection
    finally:
        await connection.close()


def _checked(seconds: float) -> float:
    if not seconds > 0:
        raise MazeError(f"the time limit must be more than 0 seconds, not {seconds}")
    return min(seconds, _LONGEST_SECONDS)
