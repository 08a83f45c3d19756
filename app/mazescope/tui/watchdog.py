"""A thread that sees to it that the explorer ends, whatever state its message loop is in."""

import os
from collections.abc import Callable
from threading import Thread
from time import monotonic, sleep

_INTERVAL, _PATIENCE = 0.2, 4  # seconds


class Watchdog:
    """Calls `ask_to_end` once the explorer should end, and `force_end` if it then makes no progress."""

    def __init__(self, ask_to_end: Callable[[], None], force_end: Callable[[], None]) -> None:
        self._ask_to_end, self._force_end = ask_to_end, force_end
        self.is_told_to_stop = False
        """By a signal, or by the closing of the terminal."""
        self._waiting_since: float | None = None
        self._is_ending = False

    def start(self) -> None:
        Thread(target=self._watch, daemon=True).start()

    def stop_explorer(self, *_: object) -> None:
        """Also a signal handler."""
        self.is_told_to_stop = True
        self.note_ending()
        self._ask_to_end()

    def note_ending(self) -> None:
        if not self._is_ending:
            self._is_ending, self._waiting_since = True, monotonic()

    def note_quit_key_read(self) -> None:
        self._waiting_since = self._waiting_since or monotonic()

    def note_key_handled(self, is_quit_key: bool) -> None:
        """The keys that were typed before ctrl+c get their turn, however many they are."""
        if self._waiting_since and not self._is_ending:
            self._waiting_since = None if is_quit_key else monotonic()

    def _watch(self) -> None:
        while True:
            sleep(_INTERVAL)
            # A signal may have come during start-up, and a terminal may close without sending one.
            if self.is_told_to_stop or not os.isatty(0):
                self.stop_explorer()
            if (since := self._waiting_since) and monotonic() - since > _PATIENCE:
                self.is_told_to_stop |= not self._is_ending
                self._force_end()
                return
