"""Children forked from one process that has done the imports, which are most of what a short child costs.

Only the tests under Pilot use them. Those of `processes`, and those in a terminal, start real ones.
"""

import asyncio
import os
import signal
import socket
import sys
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from subprocess import Popen
from types import SimpleNamespace

from mazescope.processes import child_side
from mazescope.processes.parent_side import Child

_MODULES = (
    "routes.service.dfs_worker routes.service.index_worker routes.index.full_index routes.diagram.sweep"
)
_LONGEST_REQUEST = 1 << 16


@contextmanager
def forker():
    """Yields a stand-in for `parent_side._start`."""
    ours, theirs = socket.socketpair()

    async def start(command, stderr):
        near, far = socket.socketpair()
        with far:
            socket.send_fds(ours, [bytes(Path.cwd())], [far.fileno()])
            pid = int(ours.recv(_LONGEST_REQUEST))
        reader, writer = await asyncio.open_connection(sock=near)
        process = SimpleNamespace(pid=pid, stdin=writer, stdout=reader, communicate=partial(asyncio.sleep, 0))
        return Child(process), writer.transport

    command, environment = [sys.executable, "-m", __name__], os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with ours, theirs, Popen(command, stdin=theirs, env=environment, cwd=Path(__file__).parents[1]) as server:
        yield start
        server.kill()


def _serve():
    for name in _MODULES.split():
        import_module(f"mazescope.{name}")
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    requests = socket.socket(fileno=os.dup(0))
    while True:
        folder, (link,), *_ = socket.recv_fds(requests, _LONGEST_REQUEST, 1)
        if not (pid := os.fork()):
            os.setsid()
            os.chdir(folder)
            os.dup2(link, 0)
            os.dup2(link, 1)
            try:
                child_side._serve()
            finally:
                os._exit(1)
        os.close(link)
        requests.send(b"%d" % pid)


if __name__ == "__main__":
    _serve()
