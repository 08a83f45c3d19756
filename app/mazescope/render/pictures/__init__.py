"""Pictures to print and share: PNG, SVG, and a GIF of a search."""

from collections.abc import Callable
from pathlib import PurePath

from mazescope.maze import MazeError
from mazescope.render.pictures.sheet import Subject

__all__ = ["Subject", "picture", "picture_kind"]


def picture_kind(name: str) -> str:
    if (kind := PurePath(name).suffix.lower()[1:]) not in ("png", "svg", "gif"):
        raise MazeError("a picture's name must end in .png, .svg or .gif", name)
    return kind


def picture(subject: Subject, kind: str, progress: Callable[[float], None] = lambda _: None) -> bytes:
    from mazescope.render.pictures import bitmap, film, vector

    if kind == "gif":
        return film.gif(subject, progress)
    return bitmap.png(subject) if kind == "png" else vector.svg(subject)
