"""The child's side: run the function that the parent sends."""

import os
import pickle
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, BinaryIO

HEADER = struct.Struct("<Q")
WHEN_ORPHANED: set[Callable[[], None]] = set()
"""What to do before exiting, if the parent has gone without killing this process."""


def framed(message: object) -> bytes:
    body = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(len(body)) + body


class Link:
    """Messages to and from the parent. This process exits when the parent does."""

    def __init__(self, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        self._incoming, self._outgoing, self._sending = incoming, outgoing, Lock()
        Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        with self._sending:
            self._outgoing.write(framed(message))
            self._outgoing.flush()

    def _listen(self) -> None:
        try:
            while header := self._incoming.read(HEADER.size):
                self.inbox.put(pickle.loads(self._incoming.read(*HEADER.unpack(header))))
        finally:
            for tidy_up in list(WHEN_ORPHANED):
                tidy_up()
            os._exit(0)


def _serve() -> None:
    with suppress(AttributeError, OSError):
        os.nice(5)  # give the screen priority
    # The pipes move off the standard streams, so that no stray print() or input() can touch them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    link = Link(incoming, outgoing)
    function, arguments = link.inbox.get()
    function(link, *arguments)
    os._exit(0)


if __name__ == "__main__":
    sys.modules["mazescope.processes.child_side"] = sys.modules[__name__]
    _serve()
