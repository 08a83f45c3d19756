"""What the commands print. Results go to standard output, and everything else to standard error."""

import json
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from typing import NoReturn, TextIO

from mazescope.maze.formatting import printable

EXIT_NO_ROUTE, EXIT_BAD_INPUT = 1, 2
_BAR_DELAY, _BAR_INTERVAL = 0.3, 0.1  # seconds


def is_screen(stream: TextIO) -> bool:
    """Is this a terminal that obeys escape sequences?"""
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr)


def fail(cause: str) -> NoReturn:
    remark(f"mazescope: {cause}")
    sys.exit(EXIT_BAD_INPUT)


def print_json(record: Mapping[str, object]) -> None:
    print(json.dumps(record))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the share done. The bar appears only on a terminal, for slow work."""
    next_draw, bar = monotonic() + _BAR_DELAY, None

    def show(share: float) -> None:
        nonlocal next_draw, bar
        if monotonic() < next_draw or not is_screen(sys.stderr):
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress, TimeElapsedColumn

            # The time shows that work goes on while the share stands still.
            columns = *Progress.get_default_columns()[:-1], TimeElapsedColumn()
            bar = Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True)
            bar.add_task(label, total=1)
            bar.start()
            bar.console.show_cursor()  # or a signal would leave it hidden
        bar.update(bar.task_ids[0], completed=share, refresh=True)
        next_draw = monotonic() + _BAR_INTERVAL

    try:
        yield show
    finally:
        if bar is not None:
            bar.stop()
