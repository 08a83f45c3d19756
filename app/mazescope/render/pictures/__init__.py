"""Pictures to print and share: PNG, SVG, and a GIF of a search."""

from collections.abc import Callable
from pathlib import PurePath

from mazescope.maze import MazeError
from mazescope.render.pictures.layout import PictureContent

__all__ = ["PictureContent", "picture", "picture_kind"]


def picture_kind(name: str) -> str:
    if (kind := PurePath(name).suffix.lower()[1:]) not in ("png", "svg", "gif"):
        raise MazeError("a picture's name must end in .png, .svg or .gif", name)
    return kind


def picture(content: PictureContent, kind: str, progress: Callable[[float], None] = lambda _: None) -> bytes:
    from mazescope.render.pictures import gif, png, svg

    if kind == "gif":
        return gif.gif(content, progress)
    return png.png(content) if kind == "png" else svg.svg(content)
