"""A search as an animated GIF."""

from collections.abc import Callable
from io import BytesIO

from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.render.pictures.layout import PictureContent, whole_view
from mazescope.render.pictures.png import image_of
from mazescope.render.scene import Scene
from mazescope.solvers import algorithm_named

_PIXELS, _MOST_FRAMES = 640, 120
_FRAME, _LAST_FRAME = 70, 2500  # milliseconds
_MOST_STEPS_A_CELL, _FEWEST_STEPS_ALLOWED = 4, 200_000  # only naive backtracking goes past these


def gif(content: PictureContent, progress: Callable[[float], None]) -> bytes:
    source = content.source or SearchSource(algorithm_named(content.algorithm), content.maze, one_route=True)
    maze = source.maze
    most = max(_MOST_STEPS_A_CELL * len(maze.tiles) * (2 if maze.diagonal else 1), _FEWEST_STEPS_ALLOWED)
    steps = 0
    for steps, _ in zip(range(most), source.events(), strict=False):
        if not steps % 10_000:
            progress(steps / most / 2)
    timeline = Timeline(source)
    camera = whole_view(maze, _PIXELS, may_shrink=True)
    frames, intervals = [], min(steps, _MOST_FRAMES - 1)
    for frame in range(intervals + 1):
        timeline.advance(steps * frame // intervals - timeline.position)
        frames.append(image_of(Scene(maze).with_search(timeline), camera))
        progress(0.5 + frame / intervals / 2)
    file, durations = BytesIO(), [_FRAME] * intervals + [_LAST_FRAME]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()
