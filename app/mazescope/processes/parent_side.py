"""Start child processes and exchange messages with them."""

import asyncio
import logging
import os
import pickle
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process, SubprocessStreamProtocol
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from typing import Any, TypeVar

from mazescope.maze import MazeError
from mazescope.processes import child_side, start
from mazescope.processes.child_side import HEADER, Link, framed

Result = TypeVar("Result")
_READ_AHEAD = 1 << 16
_SECONDS_TO_END = 2

# asyncio would warn on the terminal of each killed child that is reaped after the loop has closed.
logging.getLogger("asyncio").setLevel(logging.ERROR)


class ChildStoppedError(MazeError):
    """The child process could not start, or ended before it answered."""


class Child:
    def __init__(self, process: Process) -> None:
        assert process.stdin and process.stdout
        self.process, self.pid = process, process.pid
        self._to_child, self._from_child = process.stdin, process.stdout

    def send(self, message: object) -> None:
        if not self._to_child.is_closing():
            self._to_child.write(framed(message))

    def hang_up(self) -> None:
        """A child exits when its input ends."""
        self._to_child.close()

    async def receive(self) -> Any:
        try:
            header = await self._from_child.readexactly(HEADER.size)
            return pickle.loads(await self._from_child.readexactly(*HEADER.unpack(header)))
        except asyncio.IncompleteReadError:
            raise ChildStoppedError("the background process stopped before it finished") from None


@asynccontextmanager
async def child_running(
    function: Callable[..., None], *arguments: object, stderr: int = DEVNULL, python: str | None = None
) -> AsyncIterator[Child]:
    """Run the module-level `function(link, *arguments)` in a child, which is killed on leaving the block.

    `python` is for a user's code: it may be any from 3.9 on, so it skips the `__init__` of `user_solvers`.
    """
    command = [python or sys.executable, start.__file__, child_side.__name__]
    if python:
        command.append("user_solvers")
    # If asyncio is cancelled while it starts a process, it leaves the pipes open.
    starting = asyncio.create_task(_start(command, stderr))
    try:
        child, _ = await asyncio.shield(starting)
        child.send((function, arguments))
        yield child
    finally:
        child, transport = await starting
        _kill_with_descendants(child.process)
        child.hang_up()  # which ends a Python whose launcher was killed as it started it
        # A process that escaped the kill may hold the pipes, so the wait is limited. It may be cancelled too.
        with closing(transport), suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_END):
                await child.process.communicate()


async def _start(command: Sequence[str], stderr: int) -> tuple[Child, asyncio.SubprocessTransport]:
    loop, environment = asyncio.get_running_loop(), {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    if sys.platform == "win32" and command[0] == sys.executable:
        # A venv's Python is a launcher, which leaves a process behind if it is killed early. This skips it.
        environment["__PYVENV_LAUNCHER__"] = sys.executable
        command = [vars(sys)["_base_executable"], *command[1:]]
    try:
        transport, protocol = await loop.subprocess_exec(
            lambda: SubprocessStreamProtocol(_READ_AHEAD, loop),
            *command,
            stdin=PIPE,
            stdout=PIPE,
            stderr=stderr,
            env=environment,
            start_new_session=True,
        )
    except (OSError, RuntimeError) as error:  # the second is for a thread to wait for it
        cause = getattr(error, "strerror", None) or str(error)
        raise ChildStoppedError(f"cannot start a background process: {cause.lower()}") from None
    return Child(Process(transport, protocol, loop)), transport


def _kill_with_descendants(process: Process) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.returncode is None:
        import psutil

        family = []
        with suppress(psutil.Error):
            child = psutil.Process(process.pid)
            family = [child, *child.children(recursive=True)]
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        psutil.wait_procs(family, timeout=1)  # their files cannot be deleted until they have gone


async def in_child(
    function: Callable[..., Result], *arguments: object, progress: Callable[[float], None] | None = None
) -> Result:
    """Await `function(*arguments)` from a child process; cancel to kill it. Its MazeError is raised here.

    With `progress`, the function is also given a `progress=` callback, whose values are passed on to it.
    """
    async with child_running(_answer, function, arguments, progress is not None) as child:
        while isinstance(message := await child.receive(), float):
            assert progress
            progress(message)
    if isinstance(message, MazeError):
        raise message
    result: Result = message[0]
    return result


def _answer(
    link: Link, function: Callable[..., object], arguments: tuple[object, ...], reports: bool
) -> None:
    options = {"progress": lambda share: link.send(float(share))} if reports else {}
    try:
        link.send([function(*arguments, **options)])
    except MazeError as error:
        link.send(error)
    except MemoryError:
        link.send(MazeError("there is not enough memory"))
