"""What the commands print. Results go to standard output, and everything else to standard error."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic

from mazescope.maze.formatting import printable

NO_ROUTE, BAD_INPUT = 1, 2
_BAR_WIDTH = 30
_BAR_DELAY = 0.3


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr)


def complain(text: str) -> None:
    remark(f"mazescope: {text}")


def print_json(record: Mapping[str, object]) -> None:
    print(json.dumps(record))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A function to call with the share done. It draws on a terminal, once the work has proved slow."""
    next_draw, drawn = monotonic() + _BAR_DELAY, False

    def show(share: float) -> None:
        nonlocal next_draw, drawn
        if monotonic() >= next_draw and sys.stderr.isatty():
            next_draw, drawn = monotonic() + 0.1, True
            bar = ("#" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
            print(f"\r{label} [{bar}] {share:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if drawn:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
