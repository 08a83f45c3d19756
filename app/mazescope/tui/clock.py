"""The one timer that drives play."""

from collections.abc import Callable
from time import monotonic

from textual.message_pump import MessagePump

_FRAME = 1 / 40


class Clock:
    """Calls `on_frame` with the seconds that have passed. It stops while the screen is still."""

    def __init__(self, owner: MessagePump, on_frame: Callable[[float], None]) -> None:
        self._on_frame = on_frame
        self._timer = owner.set_interval(_FRAME, self._tick, pause=True)
        self._last_tick: float | None = None

    def run(self, is_running: bool = True) -> None:
        if is_running:
            self._last_tick = self._last_tick or monotonic()
            self._timer.resume()
        else:
            self._last_tick = None
            self._timer.pause()

    def _tick(self) -> None:
        if self._last_tick is not None:
            before, self._last_tick = self._last_tick, monotonic()
            self._on_frame(self._last_tick - before)
