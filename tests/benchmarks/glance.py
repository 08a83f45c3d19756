"""How soon after the first frame the real explorer has the varied routes and the whole summary."""

import re
from statistics import median
from time import perf_counter

from tests.benchmarks.explorer import FASTEST, delay, exploring, plain_text, summary
from tests.benchmarks.inputs import BRAID_141

LAUNCHES = 7
SIX_VARIED_ROWS = [r"(?s)(\d% (of its|with|like) .*?){5}"]  # each row after the first says what it shares
WHOLE_SUMMARY = ["76 [▁-▇]+ 688 moves", "7 cells are on every route"]


def seconds_to(patterns, maze, keys=""):
    with exploring(maze, until="Step 0") as terminal:
        began, written = perf_counter(), b""
        terminal.type(keys)
        while not all(re.search(pattern, plain_text(written)) for pattern in patterns):
            assert perf_counter() < began + 30, f"no {patterns}"
            written += terminal.read(0.01)
        return perf_counter() - began


def keys_until_summed_up():
    with exploring("galaxy", until="Step 0") as terminal:
        terminal.type(FASTEST)
        presses = [("-", "100k/s"), ("+", "max")] * 15
        return summary([delay(terminal, key, text) for key, text in presses])


def spread(seconds):
    return f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def measure(inputs):
    for name, maze in ("galaxy", "galaxy"), ("braid-141", BRAID_141), ("an open 30x30 room", inputs.room(30)):
        yield (
            f"six varied routes of {name}",
            spread([seconds_to(SIX_VARIED_ROWS, maze, "d") for _ in range(LAUNCHES)]),
        )
    yield "the summary of galaxy", spread([seconds_to(WHOLE_SUMMARY, "galaxy") for _ in range(LAUNCHES)])
    yield "  a key meanwhile", keys_until_summed_up()
