"""Textual's driver, made to bear a terminal that closes or that sends bytes which are not UTF-8."""

import codecs
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TextIO

from textual import events
from textual.driver import Driver
from textual.message import Message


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


def _lenient_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
    return partial(codecs.getincrementaldecoder(encoding), errors="replace")


def tolerant_driver(usual: type[Driver], on_key_read: Callable[[str], None]) -> type[Driver]:
    """`on_key_read` is called by the thread that reads the terminal, before the key joins the app's queue."""
    # The Unix driver makes its decoder inside its reading loop, and takes no option for it.
    vars(sys.modules[usual.__module__])["getincrementaldecoder"] = _lenient_decoder

    class TolerantDriver(usual):  # type: ignore[misc, valid-type]
        def __init__(self, *arguments: object, **options: object) -> None:
            super().__init__(*arguments, **options)
            self._file: Any = _OutputThatMayClose(self._file)

        def process_message(self, message: Message) -> None:
            if isinstance(message, events.Key):
                on_key_read(message.key)
            super().process_message(message)

    return TolerantDriver
