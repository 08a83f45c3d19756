"""The options that say what maze to generate."""

import random
from typing import Annotated

import typer

from mazescope.cli.console import remark
from mazescope.cli.options import option_group
from mazescope.generators import GENERATORS
from mazescope.puzzles.recipe import Recipe
from mazescope.puzzles.shapes import NAMED_SHAPES

Seed = Annotated[int | None, typer.Option(min=0, metavar="S", help="Same seed, same maze.")]


def seed_or_any(seed: int | None) -> int:
    return random.randrange(10**6) if seed is None else seed


def tell_seed(given: int | None, used: int) -> None:
    if given is None:
        remark(f"seed not given: using --seed {used}")


def _recipe(
    generator: Annotated[
        str,
        typer.Option(
            "--generator",
            "-g",
            metavar="NAME",
            help=f"One of {', '.join(GENERATORS)}.",
            autocompletion=lambda: list(GENERATORS),
        ),
    ] = Recipe.generator,
    loops: Annotated[int, typer.Option(min=0, metavar="N", help="Open this many more walls.")] = 0,
    shape: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|PICTURE", help=f"Fill a picture's dark part, or a {', '.join(NAMED_SHAPES)}."
        ),
    ] = None,
    text: Annotated[str | None, typer.Option(metavar="WORD", help="Fill the letters of a word.")] = None,
    solutions: Annotated[int | None, typer.Option(min=1, metavar="N", help="Make exactly N routes.")] = None,
) -> Recipe:
    return Recipe(generator, loops, shape, text, solutions)


takes_recipe = option_group(_recipe, "recipe")
"""Gives a command with a `recipe: Recipe` parameter --generator, --shape and the rest."""
