"""Everything that the screen takes from a timeline."""

from mazescope.playback.inspection import frontier
from mazescope.playback.narration import sentence
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.solvers import ALGORITHMS
from tests.support import maze_of

ROOM = maze_of("S" + "." * 7, *["." * 8] * 6, "." * 7 + "E")


def timeline_of(name, maze, **settings):
    return Timeline(SearchSource(ALGORITHMS[name], maze), **settings)


def story(timeline):
    """What does not depend on where the recording began."""
    step = timeline.step
    return timeline.path.tolist(), step.cell, step.current, step.site, sentence(timeline)


def moment(timeline):
    counters = timeline.counters
    counters = counters.expanded, counters.frontier, counters.peak, counters.solutions
    return story(timeline), timeline.states.packed.tobytes(), counters, frontier(timeline, 9)


def each_step(timeline, look, most=400):
    seen = [look(timeline)]
    while len(seen) < most and timeline.position < timeline.last:
        timeline.advance(1)
        seen.append(look(timeline))
    return seen
