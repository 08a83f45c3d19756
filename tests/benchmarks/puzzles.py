"""Books, and mazes with a chosen number of routes, as whole processes."""

import subprocess
from statistics import median
from time import perf_counter

from tests.terminals import MAZESCOPE


def seconds_for(*arguments):
    began = perf_counter()
    subprocess.run([*MAZESCOPE, *map(str, arguments)], check=True, capture_output=True)
    return perf_counter() - began


def measure(inputs):
    books = [
        seconds_for("book", inputs.folder / f"{seed}.pdf", "--puzzles=50", "--seed", seed)
        for seed in range(3)
    ]
    yield "a book of 50 puzzles", f"{median(books):.2f} s"
    times = [seconds_for("generate", "12x12", "--solutions", count, "--seed=1") for count in range(1, 101)]
    yield "12x12 with each of 1 to 100 routes", f"median {median(times):.2f} s, slowest {max(times):.2f} s"
