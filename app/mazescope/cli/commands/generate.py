"""`mazescope generate`: a new maze."""

import random
from typing import Annotated

import typer

from mazescope.cli.console import print_json, progress_bar, remark
from mazescope.cli.files import write
from mazescope.cli.options import Json
from mazescope.formats import WRITE_FORMATS, encoded, format_for
from mazescope.generators import GENERATORS, Plan, size_from
from mazescope.maze import MazeError


def command(
    size: Annotated[str, typer.Argument(metavar="ROWSxCOLS", help="How many rooms, such as 10x20.")],
    generator: Annotated[
        str,
        typer.Option(
            "--generator",
            "-g",
            metavar="NAME",
            help=f"One of {', '.join(GENERATORS)}.",
            autocompletion=lambda: list(GENERATORS),
        ),
    ] = Plan.generator,
    loops: Annotated[int, typer.Option(min=0, metavar="N", help="Open this many more walls.")] = 0,
    seed: Annotated[int | None, typer.Option(min=0, metavar="S", help="Same seed, same maze.")] = None,
    out: Annotated[str, typer.Option("--out", "-o", metavar="OUT", help="Write to this file.")] = "-",
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help=f"One of {', '.join(WRITE_FORMATS)}.")
    ] = None,
    json: Json = False,
) -> None:
    """Make a new maze with exactly one route, or with more if you ask for loops."""
    plan = Plan(*size_from(size), generator, loops, random.randrange(10**6) if seed is None else seed)
    format = format_for(out, plan.blank(), to)  # before the work, which may be long
    if out == "-" and format == "png":
        raise MazeError("a PNG needs a file: name one with -o")
    if seed is None:
        remark(f"seed not given: using --seed {plan.seed}")
    with progress_bar("Generating") as progress:
        content = encoded(plan.maze(progress), format)
    if out != "-":
        write(out, content)
    if json:
        result = {"maze": content.decode()} if out == "-" else {"file": out}
        print_json({**vars(plan), "format": format, **result})
    elif out == "-":
        print(content.decode(), end="")
