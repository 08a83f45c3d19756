"""`mazescope book`: puzzles of rising difficulty as a PDF, with the answers at the back."""

from enum import StrEnum
from typing import Annotated

import typer

from mazescope.cli.console import print_json, progress_bar, remark
from mazescope.cli.files import read, write
from mazescope.cli.options import Json, reads_maze
from mazescope.cli.recipe_options import Seed, seed_or_any, takes_recipe, tell_seed
from mazescope.formats import ReadOptions
from mazescope.generators import size_from
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted, printable
from mazescope.puzzles.book import BookPuzzle, generated_puzzles
from mazescope.puzzles.recipe import Recipe

_USUAL_PUZZLES = 10


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@reads_maze
@takes_recipe
def command(
    out: Annotated[str, typer.Argument(metavar="OUT.pdf")],
    recipe: Recipe,
    options: ReadOptions,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[MAZE]...", help="Your own, in place of generated ones.")
    ] = None,
    puzzles: Annotated[
        int | None, typer.Option(min=1, max=1000, metavar="N", help=f"How many ({_USUAL_PUZZLES}).")
    ] = None,
    per_page: Annotated[int, typer.Option(min=1, max=12, metavar="K", help="Puzzles on a page.")] = 1,
    paper: Paper = Paper.A4,
    size: Annotated[
        str | None, typer.Option(metavar="ROWSxCOLS", help="Of each. Without it they grow.")
    ] = None,
    seed: Seed = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="At the top of the first page.")] = "Mazes",
    font: Annotated[str | None, typer.Option(metavar="FILE", help="A TrueType font for the title.")] = None,
    json: Json = False,
) -> None:
    """Make a PDF of puzzles of rising difficulty, with the answers at the back."""
    from mazescope.puzzles.pages import as_printed, sheets_of
    from mazescope.render.pictures.pdf import pdf

    if not out.lower().endswith(".pdf"):
        raise MazeError("a book's name must end in .pdf, and comes before any mazes", out)
    if names and (recipe != Recipe() or puzzles or size or seed is not None):
        raise MazeError("give your own mazes or the options that generate some, not both")
    if names:
        chosen = [_own_puzzle(name, options) for name in names]
    elif options != ReadOptions():
        raise MazeError("the reading options are for your own mazes, and none is given")
    else:
        tell_seed(seed, used := seed_or_any(seed))
        rooms = size_from(size) if size else None
        with progress_bar("Generating") as progress:
            chosen = list(
                generated_puzzles(recipe, rooms, puzzles or _USUAL_PUZZLES, per_page, used, progress)
            )
    chosen.sort(key=lambda puzzle: puzzle.difficulty)
    sheets = sheets_of(chosen, printable(title), per_page)
    write(out, pdf(sheets, paper, font))
    remark(f"wrote {out}: {counted(len(chosen), 'puzzle')} on {counted(len(sheets), 'page')}")
    for place, (answer, difficulty) in enumerate(chosen if json else ()):
        print_json({"page": place // per_page + 1, **as_printed(answer), "difficulty": difficulty})


def _own_puzzle(name: str, options: ReadOptions) -> BookPuzzle:
    try:
        return BookPuzzle.of(read(name, options).maze)
    except MazeError as error:
        raise error.in_file(name) from None
