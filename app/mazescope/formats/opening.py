"""Open a maze by its file name, or parse one from a file's content."""

import os
import re
from dataclasses import replace
from pathlib import Path

from mazescope.bundled import example_mazes
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.ends import build_maze
from mazescope.formats.files import check_bytes, check_estimate, content_of, decoded, standard_input, tidied
from mazescope.formats.options import Progress, Reading, ReadOptions
from mazescope.formats.sniffing import read_text
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

READ_FORMATS = (
    *("text", "chars", "pacman", "thin"),
    *("matrix", "terrain", "pyamaze"),
    *("movingai", "scenario", "picture", "pixels"),
)
_OTHER_NAMES = {
    **dict.fromkeys(("block", "blocks", "txt"), "text"),
    **dict.fromkeys(("thinwall", "thin-wall", "micromouse", "box", "underscore"), "thin"),
    **dict.fromkeys(("csv", "tsv", "json", "python", "list"), "matrix"),
    **dict.fromkeys(("png", "gif", "bmp", "jpg", "jpeg", "image"), "picture"),
    "map": "movingai",
    "scen": "scenario",
}
_PICTURE = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0\0\0\0", re.S)
_NO_OPTIONS = ReadOptions()


def open_maze(
    name: str | os.PathLike[str], options: ReadOptions = _NO_OPTIONS, progress: Progress | None = None
) -> Reading:
    """Read a file, `-` for standard input, or a bundled example. A file wins over an example of its name."""
    name, path, examples = os.fspath(name), None, example_mazes()
    try:
        if name == "-":
            name = "standard input"
            content = standard_input()
        elif name in examples and not Path(name).is_file():
            content = content_of(examples[name])
        elif not os.path.lexists(name) and re.fullmatch(r"[\w-]*", name):
            raise MazeError(f"there is no such file or example: the examples are {', '.join(examples)}")
        else:
            content = content_of(path := Path(name))
        return _read(content, name, ReadContext(_checked(options), progress, path))
    except MazeError as error:
        raise error.in_file(name) from None


def parse_maze(
    content: str | bytes,
    options: ReadOptions = _NO_OPTIONS,
    name: str = "text",
    progress: Progress | None = None,
) -> Reading:
    """Read a maze from text or bytes. Errors call it `name`."""
    try:
        return _read(content, name, ReadContext(_checked(options), progress))
    except MazeError as error:
        raise error.in_file(name) from None


def _checked(options: ReadOptions) -> ReadOptions:
    format = options.format and _OTHER_NAMES.get(options.format.lower(), options.format.lower())
    if format is not None and format not in READ_FORMATS:
        raise MazeError(f"there is no format '{options.format}': --format takes {', '.join(READ_FORMATS)}")
    if options.moves not in (None, 4, 8):
        raise MazeError(f"--moves takes 4 or 8, not {options.moves}")
    if options.wall == "":
        raise MazeError("--wall needs at least one symbol")
    return replace(options, format=format)


def _read(content: str | bytes, name: str, context: ReadContext) -> Reading:
    format, draft = _draft_of(content, context)
    if context.options.problem is not None and not draft.problem:
        raise MazeError("--problem is for a MovingAI scenario, and this is not one")
    maze = build_maze(draft, context)
    context.report(1)
    return Reading(maze, name, format, tuple(context.notes), context.path, draft.problem, draft.title)


def _draft_of(content: str | bytes, context: ReadContext) -> tuple[str, Draft]:
    check_bytes(len(content))
    context.report(0)
    is_picture = isinstance(content, bytes) and _PICTURE.match(content)
    if context.options.format in ("picture", "pixels") or (is_picture and not context.options.format):
        from mazescope.formats.image.picture import read_picture

        return "picture", read_picture(content if isinstance(content, bytes) else b"", context)
    if len(content) > MOST_CELLS and isinstance(content, bytes):
        check_estimate(content, len(content))
    text = tidied(content if isinstance(content, str) else decoded(content, context))
    if not text or text.isspace():
        raise MazeError("it is empty")
    return read_text(text, context)
