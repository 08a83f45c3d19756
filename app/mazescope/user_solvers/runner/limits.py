"""Run a user's code with room to recurse, and with limits on its time and memory."""

from __future__ import annotations

import faulthandler
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic, process_time
from typing import Any

MOST_GIGABYTES = 2
_FRAMES_A_CELL = 6  # a level of recursion may pass through a helper, a generator and any()
_STACK_BYTES_A_FRAME = 1024
_LARGEST_STACK = (255 << 20) if sys.platform == "win32" else (4 << 30)
_POLL_SECONDS = 0.02
_GRACE_SECONDS = 1
_SLOWEST_MACHINE = 10  # wall seconds to allow for one second of processor time


class OutOfTime(BaseException):
    """Raised inside the user's code. `except Exception` does not catch it."""


class Limits:
    """First raises OutOfTime in the code. If that does not stop it, ends the process.

    faulthandler ends it, and writes the call stack to a file then or at a hard crash. It needs no help from
    the interpreter, so it works inside `10**10**10` and past any `except:`.
    """

    def __init__(self, stack_dump: Path) -> None:
        self._dump = stack_dump.open("wb")
        faulthandler.enable(self._dump, all_threads=False)
        self._clock: Callable[[], float] = monotonic
        self._deadline = float("inf")

    def allow(self, seconds: float, processor_time: bool = False) -> None:
        """Set the limit, from now. Processor time does not depend on how busy the machine is."""
        self._deadline = float("inf")
        self._clock = process_time if processor_time else monotonic
        self._deadline = self._clock() + seconds
        self.add_time(0)

    def add_time(self, seconds: float) -> None:
        self._deadline += seconds
        left = max(self._deadline - self._clock(), 0)
        if self._clock is process_time:
            left = min(left * _SLOWEST_MACHINE, left + 10) + _GRACE_SECONDS
        faulthandler.dump_traceback_later(left + _GRACE_SECONDS, exit=True, file=self._dump)

    def lift(self) -> None:
        self._deadline = float("inf")
        faulthandler.cancel_dump_traceback_later()

    def run(self, work: Callable[[], Any], cells: int) -> Any:
        """Call `work` in a thread that can recurse through `cells` cells, though not for ever."""
        frames = 1000 + _FRAMES_A_CELL * cells
        stack = min((32 << 20) + (frames * _STACK_BYTES_A_FRAME >> 20 << 20), _LARGEST_STACK)
        sys.setrecursionlimit(frames)
        threading.stack_size(stack)
        results: list[Any] = []

        def run_work() -> None:
            threading.stack_size(0)  # for any thread that it starts, faulthandler's among them
            results.append(work())

        thread = threading.Thread(target=run_work, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(_POLL_SECONDS)
            if self._clock() > self._deadline:
                self._interrupt(thread)
        self.lift()
        return results[0]

    def _interrupt(self, thread: threading.Thread) -> None:
        import ctypes

        if self._clock is process_time and _is_importing(thread):  # a large library takes a while, once
            self.allow(1, processor_time=True)
        elif self._clock() > self._deadline:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread.ident or 0), ctypes.py_object(OutOfTime)
            )


def _is_importing(thread: threading.Thread) -> bool:
    frame = sys._current_frames().get(thread.ident or 0)
    in_library = False
    while frame:
        name = frame.f_code.co_filename
        in_library = in_library or (frame.f_code.co_name == "<module>" and "site-packages" in name)
        if in_library and "importlib" in name:
            return True
        frame = frame.f_back
    return False


@contextmanager
def memory_limit() -> Iterator[None]:
    """Allows MOST_GIGABYTES more. The limit is lifted afterwards, to leave room to report a MemoryError."""
    if sys.platform != "linux":
        yield
        return
    import resource

    data_pages = int(Path("/proc/self/statm").read_bytes().split()[5])  # with the thread's large stack
    most = data_pages * resource.getpagesize() + (MOST_GIGABYTES << 30)
    soft, hard = before = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY or soft > most:
        resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
