"""What the explorer owes its terminal: to end and restore it when asked, and to suspend."""

import asyncio
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread
from time import sleep
from typing import Any

from textual import events, on
from textual.app import App
from textual.driver import Driver

from mazescope.maze.formatting import printable
from mazescope.tui.driver import tolerant_driver
from mazescope.tui.watchdog import Watchdog

QUIT_KEYS = ("ctrl+c", "ctrl+q")
_KEYPAD = {
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "equal": ("equals_sign", "="),
}
_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT", "SIGBREAK")
_BACKGROUND_WATCH, _LONGEST_CLEANUP = 0.1, 2  # seconds


class TerminalApp(App[None]):
    def __init__(self) -> None:
        self._watchdog = Watchdog(self._ask_to_end, self._force_end)
        super().__init__()
        self.is_ending = False
        self._loop_once_ready: asyncio.AbstractEventLoop | None = None
        self._finishing, self._is_finished = Lock(), False

    def last_words(self, was_chosen: bool) -> str:
        """Save what must outlive the app, and return what to print. `was_chosen` is false after a signal."""
        return ""

    def run_in_terminal(self) -> None:
        """As `run`, but a signal or the closing of the terminal ends the app in good order."""
        with self._catching_stop_signals():
            self._watchdog.start()
            try:
                asyncio.run(self._run_and_let_workers_end())
            finally:
                self._finish()

    def exit(self, *arguments: Any, **options: Any) -> None:
        self.is_ending = True
        self._watchdog.note_ending()
        super().exit(*arguments, **options)

    async def on_event(self, event: events.Event) -> None:
        """Input that is still queued when the app ends is dropped, since no dialog can open any more."""
        if not isinstance(event, events.InputEvent):
            await super().on_event(event)
        elif self.screen_stack and not self.is_ending:
            await self.take_input(_without_keypad(event))
            self._watchdog.note_key_handled(isinstance(event, events.Key) and event.key in QUIT_KEYS)

    async def take_input(self, event: events.InputEvent) -> None:
        await super().on_event(event)

    async def _run_and_let_workers_end(self) -> None:
        """Textual cancels them but does not wait. On Windows, a pipe left open ends in a traceback."""
        await self.run_async()
        ends = asyncio.gather(*(worker.wait() for worker in self.workers), return_exceptions=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(ends, _LONGEST_CLEANUP)

    @property
    def _was_chosen(self) -> bool:
        return self.return_code == 0 and not self._watchdog.is_told_to_stop

    def _finish(self) -> None:
        with self._finishing:
            self._is_finished = True
            if not os.isatty(2):  # the terminal has closed, and a last message to it would raise
                for output in 1, 2:
                    os.dup2(os.open(os.devnull, os.O_WRONLY), output)
            _say(self.last_words(self._was_chosen))

    def _force_end(self) -> None:
        """End the process from the watchdog's thread. Its children end when their input does."""
        with self._finishing:
            if self._is_finished:
                return
            words = self.last_words(self._was_chosen)
            # A terminal that takes no output would block this for good.
            restoring = Thread(target=self._restore_terminal, args=(words,), daemon=True)
            restoring.start()
            restoring.join(_LONGEST_CLEANUP)
            os._exit(0)

    def _restore_terminal(self, words: str) -> None:
        with suppress(Exception):
            if self._driver:
                self._driver.stop_application_mode()
                self._driver.close()
            _say(words)

    @contextmanager
    def _catching_stop_signals(self) -> Iterator[None]:
        numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
        # A signal that our parent ignores, as `nohup` does, stays ignored.
        caught = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
        handlers = {number: signal.signal(number, self._watchdog.stop_explorer) for number in caught}
        try:
            yield
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)

    @on(events.Ready)
    def _note_loop(self) -> None:
        self._loop_once_ready = asyncio.get_running_loop()

    def _ask_to_end(self) -> None:
        if self._loop_once_ready and not self.is_ending:
            with suppress(RuntimeError):  # the loop has closed
                self._loop_once_ready.call_soon_threadsafe(self.exit)

    def get_driver_class(self) -> type[Driver]:
        return tolerant_driver(super().get_driver_class(), self._note_key_read)

    def _note_key_read(self, key: str) -> None:
        if key in QUIT_KEYS:
            self._watchdog.note_quit_key_read()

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
            while _is_in_background() and not self._watchdog.is_told_to_stop:
                sleep(_BACKGROUND_WATCH)
            signal.signal(signal.SIGTSTP, handler)
            if self._watchdog.is_told_to_stop or not os.isatty(0):
                # Textual's own exit would need the terminal back. It is already restored.
                self._watchdog.is_told_to_stop = True
                self._finish()
                os._exit(0)
        self.refresh(layout=True)


def _without_keypad(event: events.InputEvent) -> events.InputEvent:
    """Under the kitty protocol, the keypad's signs have names of their own."""
    return (
        events.Key(*_KEYPAD[event.key]) if isinstance(event, events.Key) and event.key in _KEYPAD else event
    )


def _say(words: str) -> None:
    if words:
        print(printable(words), file=sys.__stderr__, flush=True)


def _is_in_background() -> bool:
    try:
        return sys.platform != "win32" and os.tcgetpgrp(0) != os.getpgrp()
    except OSError:
        return False
