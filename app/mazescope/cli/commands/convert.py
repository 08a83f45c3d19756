"""`mazescope convert`: the maze in another format."""

import sys
from typing import Annotated

import typer

from mazescope.cli.console import print_json, remark
from mazescope.cli.files import read, write
from mazescope.cli.options import Json, MazeName, reads_maze
from mazescope.formats import (
    WRITE_FORMATS,
    ReadOptions,
    encoded,
    format_for,
    losses,
    losses_that_change_routes,
)
from mazescope.maze import MazeError


@reads_maze
def command(
    name: MazeName,
    out: Annotated[str, typer.Argument(metavar="OUT", help="The file to write, or - for standard output.")],
    options: ReadOptions,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help=f"One of {', '.join(WRITE_FORMATS)}.")
    ] = None,
    lossy: Annotated[bool, typer.Option("--lossy", help="Write even if that changes the routes.")] = False,
    json: Json = False,
) -> None:
    """Write a maze in another format, chosen by the extension of OUT or by --to."""
    if json and out == "-":
        raise MazeError("--json reports on a written file: for the maze itself as JSON, use --to json")
    reading = read(name, options)
    maze = reading.maze
    format = format_for(out, maze, to)
    lost = [*losses(maze, format), *reading.extras]
    if not lossy and (grave := " and ".join(losses_that_change_routes(maze, format))):
        advice = "use .txt or .json, or --lossy to write it anyway"
        raise MazeError(f"{format} would lose {grave}, which changes the routes: {advice}", out)
    if out == "-":
        _print(encoded(maze, format), format)
    else:
        write(out, encoded(maze, format))
    if lost:
        remark(f"not kept in {format}: {'; '.join(lost)}")
    if json:
        print_json({"file": out, "format": format, "lost": lost})


def _print(content: bytes, format: str) -> None:
    if format != "png":
        print(content.decode(), end="")
    elif sys.stdout.isatty():
        raise MazeError("a PNG cannot be shown on a terminal: name a file, or redirect the output")
    else:
        sys.stdout.buffer.write(content)
