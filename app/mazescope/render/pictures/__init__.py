"""Pictures to print and share: PNG, SVG, PDF, and a GIF of a search."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt
from pathlib import PurePath

from mazescope.maze import MazeError, Route
from mazescope.maze.formatting import printable
from mazescope.render.pictures.layout import PictureContent

__all__ = ["PictureContent", "gallery_picture", "picture", "picture_kind"]


def picture_kind(name: str) -> str:
    if (kind := PurePath(name).suffix.lower()[1:]) not in ("png", "svg", "gif", "pdf"):
        raise MazeError("a picture's name must end in .png, .svg, .pdf or .gif", name)
    return kind


def picture(content: PictureContent, kind: str, progress: Callable[[float], None] = lambda _: None) -> bytes:
    from mazescope.render.pictures import gif, png, svg

    if kind == "gif":
        return gif.gif(content, progress)
    if kind == "pdf":
        from mazescope.render.pictures.pdf import Sheet, pdf

        return pdf([Sheet("", [content])])
    return png.png(content) if kind == "png" else svg.svg(content)


def gallery_picture(routes: Sequence[tuple[str, Route]], kind: str, across: int | None = None) -> bytes:
    """Routes side by side, each above its caption. By default the sheet's shape is near 3:2."""
    from mazescope.render.pictures import png, svg

    if kind not in ("png", "svg"):
        raise MazeError("a gallery is a .png or an .svg")
    if not routes:
        raise MazeError("there is no route to draw")
    maze = routes[0][1].maze
    if across is None:
        down = max(round(sqrt(len(routes) * maze.columns / maze.rows / 1.5)), 1)
        across = ceil(len(routes) / down)
    contents = [PictureContent(maze, route.path, caption=printable(caption)) for caption, route in routes]
    write = png.gallery_png if kind == "png" else svg.gallery_svg
    return write(contents, min(across, len(routes)))
