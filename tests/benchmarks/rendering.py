"""The renderer's CPU time in the panes of a 200x50 terminal, without a screen."""

from itertools import islice, pairwise
from time import process_time

import numpy as np

from mazescope import Route, load, solutions, solve
from mazescope.render.characters import Characters
from mazescope.render.scene import Scene, with_change_lit
from mazescope.render.thumbnails import gallery_layout, thumbnail
from tests.playback.moments import timeline_of
from tests.render.views import opened

PANE, GALLERY = (150, 41), (198, 41)


def _milliseconds(draw, times):
    """The mean of `draw(0)`, `draw(1)` and so on."""
    began = process_time()
    for number in range(times):
        draw(number)
    return f"{(process_time() - began) / times * 1000:.1f} ms"


def _frame(name, algorithm, step):
    maze = load(name)
    timeline, camera = timeline_of(algorithm, maze), opened(maze, *PANE)
    timeline.advance(step)

    def draw(_):
        return Characters(Scene(maze).with_search(timeline), camera)

    first = draw(0)
    changes = (np.diff(first.fronts) != 0) | (np.diff(first.backs) != 0)
    return f"{_milliseconds(draw, 100)}, {np.count_nonzero(changes) + PANE[1]} segments"


def _page(name):
    layout = gallery_layout(maze := load(name), *GALLERY, 10**9)
    routes = list(islice(solutions(maze), layout.per_page + 1))
    time = _milliseconds(lambda _: [thumbnail(new, layout, old) for old, new in pairwise(routes)], 5)
    return f"{time} for {layout.per_page}"


def measure(inputs):
    yield "a frame of backtrack on galaxy", _frame("galaxy", "backtrack", 3000)
    yield "a frame of dfs on the big picture", _frame(inputs.big_picture, "dfs", 900_000)
    path = list(solve(maze := load(inputs.big_picture)).path)
    routes, camera = [Route(maze, path) for _ in range(11)], opened(maze, *PANE)

    def change(number):
        Characters(Scene(maze, lines=with_change_lit(routes[number + 1], routes[number])), camera)

    yield f"drawing a new route of {len(path):,} cells there", _milliseconds(change, 10)
    for name in "rooms", "galaxy":
        yield f"a page of the gallery of {name}", _page(name)
