"""The timeline, without a screen."""

import os
import random
from time import perf_counter

from mazescope import load
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.render.scene import Scene
from mazescope.solvers import ALGORITHMS
from tests.benchmarks.inputs import BRAID_141
from tests.benchmarks.processes import megabytes_of

MILLION = 1_000_000


def _slowest_seek(timeline):
    """With the path to the new current cell, which the screen needs next."""
    dice, slowest = random.Random(1), 0
    for step in 0, MILLION, 0, *(dice.randrange(MILLION) for _ in range(100)):
        began = perf_counter()
        timeline.advance(step - timeline.position)
        Scene(timeline.maze).with_search(timeline)
        slowest = max(slowest, perf_counter() - began)
    return f"{slowest * 1000:.0f} ms"


def measure(inputs):
    timeline = Timeline(SearchSource(ALGORITHMS["backtrack"], load(BRAID_141)))
    before, began = megabytes_of(os.getpid(), "VmRSS"), perf_counter()
    timeline.advance(10 * MILLION)
    grown, seconds = megabytes_of(os.getpid(), "VmRSS") - before, perf_counter() - began
    yield "recording backtrack on braid-141", f"{10 * MILLION / seconds:,.0f} steps a second"
    yield "memory grown over 10 million steps", f"{grown * 2**20 / (10 * MILLION):.1f} bytes a step"
    yield "slowest of 103 seeks in its first million steps", _slowest_seek(timeline)
    timeline = Timeline(SearchSource(ALGORITHMS["bfs"], load(inputs.big_picture)))
    timeline.advance(MILLION)
    yield "the same for bfs on the big picture", _slowest_seek(timeline)
