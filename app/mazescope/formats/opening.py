"""From a name or some text to a maze."""

import os
import re
import sys
from dataclasses import replace
from pathlib import Path

from mazescope.bundled import example_mazes
from mazescope.formats.reading import Progress, Reading, ReadOptions
from mazescope.maze import Maze, MazeError

READ_FORMATS = ("text", "matrix")
_NO_OPTIONS = ReadOptions()


def open_maze(
    name: str | os.PathLike[str], options: ReadOptions = _NO_OPTIONS, progress: Progress | None = None
) -> Reading:
    name, path = os.fspath(name), Path(name)
    if name == "-":
        return parse_maze(sys.stdin.buffer.read(), options, "standard input")
    if not path.is_file() and name in example_mazes():
        return parse_maze(example_mazes()[name].read_bytes(), options, name)
    try:
        return replace(parse_maze(path.read_bytes(), options, name), path=path)
    except OSError as error:
        raise MazeError(str(error.strerror), name) from None


def parse_maze(
    content: str | bytes,
    options: ReadOptions = _NO_OPTIONS,
    name: str = "text",
    progress: Progress | None = None,
) -> Reading:
    text = content if isinstance(content, str) else content.decode("utf-8-sig", "replace")
    rows, title = text.rstrip().splitlines(), None
    if "[" in text:
        rows = [re.sub(r"\D", "", row) for row in re.findall(r"\[([\d, ]+)\]", text)]
    elif rows and re.search("[a-z]{4}", rows[0]):
        title = rows.pop(0)
    if not rows:
        raise MazeError("the file is empty", name)
    columns = max(map(len, rows))
    symbols = "".join(row.ljust(columns) for row in rows)
    walls = "1" if "[" in text else "#%X"
    tiles = "".join("#" if s in walls else s if s in "L^v<>" else "." for s in symbols)
    starts = [divmod(m.start(), columns) for m in re.finditer("[SsAP]", symbols)]
    goals = [divmod(m.start(), columns) for m in re.finditer("[EeBGF]", symbols)]
    if len(starts) > 1 and not options.start:
        raise MazeError("there are several starts", name)
    try:
        maze = Maze(
            len(rows),
            columns,
            tiles.encode(),
            options.start or (starts or [divmod(tiles.find("."), columns)])[0],
            options.goals or tuple(goals) or (divmod(tiles.rfind("."), columns),),
            costs=[int(s) if s in "123456789" else 1 for s in symbols],
            diagonal=options.moves == 8,
            two_way=options.two_way,
            symbols=symbols,
        )
    except MazeError as error:
        raise error.in_file(name) from None
    return Reading(maze, name, "text", title=title)
