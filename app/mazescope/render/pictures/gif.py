"""A search, a race or a generator as an animated GIF."""

from collections.abc import Callable
from io import BytesIO

from PIL.Image import Image

from mazescope.playback.race import Race
from mazescope.playback.sources.search import SearchSource
from mazescope.playback.timeline import Timeline
from mazescope.render.camera import Camera
from mazescope.render.pictures.layout import PictureContent, whole_view
from mazescope.render.pictures.png import image_of, side_by_side
from mazescope.render.scene import Scene
from mazescope.solvers.events import Kind

_PIXELS, _MOST_FRAMES = 640, 120
_FRAME, _LAST_FRAME = 70, 2500  # milliseconds
_MOST_STEPS_A_CELL, _FEWEST_STEPS_ALLOWED = 4, 200_000  # only naive backtracking goes past these
_STRIDE = 10_000  # steps


def gif(content: PictureContent, progress: Callable[[float], None]) -> bytes:
    steps, endings = _outcome(_new_run(content), lambda share: progress(share / 2))
    run = _new_run(content)
    camera = whole_view(run.maze, _PIXELS, may_shrink=True)
    frames, intervals = [], min(steps, _MOST_FRAMES - 1)
    for frame in range(intervals + 1):
        run.advance(steps * frame // intervals - run.position)
        frames.append(_frame(_lanes_of(run), endings, camera, is_last=frame == intervals))
        progress(0.5 + frame / intervals / 2)
    file, durations = BytesIO(), [_FRAME] * intervals + [_LAST_FRAME]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


def _new_run(content: PictureContent) -> Timeline | Race:
    if len(content.algorithms) + bool(content.source) > 1:
        return Race(content.algorithms, content.maze, content.source)
    return Timeline(content.source or SearchSource(content.algorithms[0], content.maze, one_route=True))


def _lanes_of(run: Timeline | Race) -> list[Timeline]:
    return run.lanes if isinstance(run, Race) else [run]


def _outcome(run: Timeline | Race, progress: Callable[[float], None]) -> tuple[int, list[str]]:
    """How many steps the GIF has, and the caption with which each lane ends."""
    cells = len(run.maze.tiles) * (2 if run.maze.diagonal else 1)
    most, before = max(_MOST_STEPS_A_CELL * cells, _FEWEST_STEPS_ALLOWED), -1
    while before < run.position < most:
        before = run.position
        run.advance(min(_STRIDE, most - before))
        progress(run.position / most)
    return run.position, [f"{lane.source.name}: {_ending(lane)}" for lane in _lanes_of(run)]


def _ending(lane: Timeline) -> str:
    if lane.step.kind is not Kind.END:
        return "cut short"
    words, has_route = lane.source.result(lane.counters)
    return f"first route only, {words}" if has_route and lane.source.name == "backtrack" else words


def _frame(lanes: list[Timeline], endings: list[str], camera: Camera, is_last: bool) -> Image:
    width = max(map(len, endings))  # a caption's length sets its size, which must not change
    images = []
    for lane, ending in zip(lanes, endings, strict=True):
        caption = ending if is_last or lane.step.kind is Kind.END else lane.source.name
        caption = caption.replace("×", "x").center(width)  # Pillow's own font has no ×
        images.append(image_of(Scene(lane.maze).with_search(lane), camera, caption))
    return side_by_side(images, 3 if len(images) == 3 else 2) if len(images) > 1 else images[0]
