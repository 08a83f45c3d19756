"""`mazescope generate`: a new maze."""

from typing import Annotated

import typer

from mazescope.cli.console import print_json, progress_bar
from mazescope.cli.files import write
from mazescope.cli.options import Json
from mazescope.cli.recipe_options import Seed, seed_or_any, takes_recipe, tell_seed
from mazescope.formats import WRITE_FORMATS, encoded, format_for
from mazescope.generators import size_from
from mazescope.maze import MazeError
from mazescope.puzzles.recipe import Recipe


@takes_recipe
def command(
    recipe: Recipe,
    size: Annotated[
        str | None,
        typer.Argument(metavar="[ROWSxCOLS]", help="How many rooms, such as 10x20. A shape needs none."),
    ] = None,
    seed: Seed = None,
    out: Annotated[str, typer.Option("--out", "-o", metavar="OUT", help="Write to this file.")] = "-",
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help=f"One of {', '.join(WRITE_FORMATS)}.")
    ] = None,
    json: Json = False,
) -> None:
    """Make a new maze with exactly one route, or with as many as you ask for."""
    plan = recipe.plan(None if size is None else size_from(size), seed_or_any(seed))
    format = format_for(out, plan.blank(), to)  # before the work, which may be long
    if out == "-" and format == "png":
        raise MazeError("a PNG needs a file: name one with -o")
    if plan.shape and format in ("movingai", "thin"):
        raise MazeError(
            f"{format} cannot hold a shape with its ends: use another format, or draw it as a .pdf"
        )
    tell_seed(seed, plan.seed)
    with progress_bar("Generating") as progress:
        content = encoded(recipe.maze(plan, progress), format)
    if plan.shape and format == "text":
        content = content.replace(b".", b" ")  # so that the outside is blank
    if out != "-":
        write(out, content)
    if json:
        asked = {name: value for name, value in vars(recipe).items() if value is not None}
        result = {"maze": content.decode()} if out == "-" else {"file": out}
        print_json(
            {
                "rows": plan.rows,
                "columns": plan.columns,
                **asked,
                "seed": plan.seed,
                "format": format,
                **result,
            }
        )
    elif out == "-":
        print(content.decode(), end="")
