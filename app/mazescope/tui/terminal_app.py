"""What the explorer owes its terminal: to restore it on a signal, to suspend, and to end when it closes."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import sleep
from typing import Any, TextIO

from textual import events, on
from textual.app import App
from textual.driver import Driver

_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGBREAK")
_TERMINAL_WATCH, _BACKGROUND_WATCH = 0.4, 0.1  # seconds
_LONGEST_CLEANUP = 2  # seconds


class _OutputThatMayClose:
    """Drops what a closed terminal refuses. Else Textual's writing thread dies, and the app waits for it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


class TerminalApp(App[None]):
    _is_told_to_stop = False
    _loop_once_ready: asyncio.AbstractEventLoop | None = None

    def after_exit(self, was_chosen: bool) -> None:
        """Called once the terminal is restored. `was_chosen` is false after a signal or a crash."""

    def run_in_terminal(self) -> None:
        """As `run`, but a signal or the closing of the terminal ends the app in good order."""
        with self._catching_stop_signals():
            try:
                asyncio.run(self._run_and_let_workers_end())
            finally:
                self._finish()

    async def _run_and_let_workers_end(self) -> None:
        """Textual cancels them but does not wait. On Windows, a pipe left open ends in a traceback."""
        await self.run_async()
        ends = asyncio.gather(*(worker.wait() for worker in self.workers), return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(ends, _LONGEST_CLEANUP)

    def _finish(self) -> None:
        if not os.isatty(2):  # the terminal has closed, and a last message to it would raise
            for output in 1, 2:
                os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        self.after_exit(was_chosen=self.return_code == 0 and not self._is_told_to_stop)

    @contextmanager
    def _catching_stop_signals(self) -> Iterator[None]:
        numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
        # A signal that our parent ignores, as `nohup` does, stays ignored.
        caught = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
        handlers = {number: signal.signal(number, self._stop) for number in caught}
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    def _stop(self, *_: object) -> None:
        self._is_told_to_stop = True
        if self._loop_once_ready and not self._loop_once_ready.is_closed():
            self._loop_once_ready.call_soon_threadsafe(self.exit)

    @on(events.Ready)
    def _watch_terminal(self) -> None:
        if not self.is_headless:
            self._loop_once_ready = asyncio.get_running_loop()
            self.set_interval(_TERMINAL_WATCH, self._stop_if_due)

    def _stop_if_due(self) -> None:
        """Covers a signal that came during start-up, and a terminal that closed without sending one."""
        if self._is_told_to_stop or not os.isatty(0):
            self._stop()

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()

        class DriverOfClosableTerminal(usual):  # type: ignore[misc, valid-type]
            def __init__(self, *arguments: object, **options: object) -> None:
                super().__init__(*arguments, **options)
                self._file: Any = _OutputThatMayClose(self._file)

        return DriverOfClosableTerminal

    def action_suspend_process(self) -> None:
        """Stop the whole job until the shell's `fg`.

        Textual's action stops this process alone, which hangs a pipeline or a script that started it.
        """
        if sys.platform == "win32" or self.is_headless:
            return
        with self.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            # After `bg` or `kill`. To stop again could strand a signal that another thread is about to take.
            while _is_in_background() and not self._is_told_to_stop:
                sleep(_BACKGROUND_WATCH)
            signal.signal(signal.SIGTSTP, handler)
            if self._is_told_to_stop or not os.isatty(0):
                # Textual's own exit would need the terminal back. It is already restored.
                self._is_told_to_stop = True
                self._finish()
                os._exit(0)
        self.refresh(layout=True)


def _is_in_background() -> bool:
    try:
        return sys.platform != "win32" and os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        return False
