"""The options that several commands share."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from math import isnan
from typing import Annotated, Any

import typer

from mazescope.formats import ReadOptions
from mazescope.formats.judging.sides import SIDES
from mazescope.maze import MazeError, Position
from mazescope.maze.budget import DEFAULT_BUDGET, Budget
from mazescope.maze.formatting import shortened, whole_number
from mazescope.maze.rules.statement import RULES
from mazescope.solvers import ALGORITHMS

Command = Callable[..., None]

Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
Light = Annotated[bool | None, typer.Option("--light/--dark", help="Start in this theme.")]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw in ASCII, for a font that draws blocks badly.")]
AlgorithmName = Annotated[
    str | None,
    typer.Option(
        "--algorithm",
        "-a",
        metavar="NAME",
        help=f"One of {', '.join(ALGORITHMS)}.",
        autocompletion=lambda: list(ALGORITHMS),
    ),
]


def position_from(text: str, option: str) -> Position:
    found = re.fullmatch(r"\(?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*\)?", text.strip())
    if not found:
        raise MazeError(f"{option} takes a cell as ROW,COLUMN, such as 3,5, not '{text}'")
    return int(found[1]), int(found[2])


def number_from(text: str, option: str, least: int) -> int:
    try:
        number = whole_number(text)
    except ValueError as error:
        raise MazeError(f"{option}: {error}") from None
    if number < least:
        raise MazeError(f"{option} must be at least {least}, not {shortened(number)}")
    return number


def refuse_nan(value: float | None) -> float | None:
    """A callback for an option, since `nan` is neither below its `min` nor above its `max`."""
    if value is not None and isnan(value):
        raise typer.BadParameter("nan is not a number")
    return value


def option_group(build: Callable[..., object], parameter: str) -> Callable[[Command], Command]:
    """A decorator that gives a command the options of `build`, and passes its result as `parameter`."""
    shared = inspect.signature(build).parameters

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_group(**given: Any) -> None:
            group = build(**{name: given.pop(name) for name in shared})
            command(**given, **{parameter: group})

        parameters = []
        for own in inspect.signature(command).parameters.values():
            options = shared.values() if own.name == parameter else [own]
            parameters += [option.replace(kind=option.KEYWORD_ONLY) for option in options]
        with_group.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_group.__annotations__ = {option.name: option.annotation for option in parameters}
        return with_group

    return decorate


def _read_options(
    start: Annotated[str | None, typer.Option(metavar="R,C", help="Start here.")] = None,
    goal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="R,C|SIDE", help=f"End here, or anywhere along the {', '.join(SIDES)}; repeatable."
        ),
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help=f"Any of: {' '.join(rule.example for rule in RULES.values())}."),
    ] = None,
    format: Annotated[str | None, typer.Option(metavar="NAME", help="Read as this format.")] = None,
    wall: Annotated[str | None, typer.Option(metavar="CHARS", help="The symbols that are walls.")] = None,
    moves: Annotated[int | None, typer.Option(metavar="4|8", help="8 allows diagonals.")] = None,
    two_way: Annotated[bool, typer.Option("--two-way", help="Ignore one-way arrows.")] = False,
    problem: Annotated[int | None, typer.Option(metavar="N", help="Which problem of a .scen.")] = None,
    legend: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What symbols mean, as in 'wall=#F start=D goal=S'.")
    ] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="The file's text encoding.")] = None,
    lines: Annotated[str | None, typer.Option(metavar="A-B", help="The lines that hold the maze.")] = None,
    separator: Annotated[
        str | None, typer.Option(metavar="CHAR", help="What splits a row into cells.")
    ] = None,
    cell_width: Annotated[
        int | None, typer.Option(metavar="N", help="Characters or pixels to a cell.")
    ] = None,
    margin: Annotated[
        str | None, typer.Option(metavar="kept|cropped", help="Is an empty margin part of the maze?")
    ] = None,
    dialect: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Override other guesses, as in 'frame=2'.")
    ] = None,
) -> ReadOptions:
    sides = tuple(text.lower() for text in goal or () if text.isalpha())
    return ReadOptions(
        start=position_from(start, "--start") if start is not None else None,
        goals=tuple(position_from(text, "--goal") for text in goal or () if not text.isalpha()),
        sides=sides,
        rules=rules,
        format=format,
        wall=wall,
        moves=moves,
        two_way=two_way,
        problem=problem,
        legend=legend,
        encoding=encoding,
        lines=_lines_from(lines) if lines is not None else None,
        separator=separator,
        cell_width=cell_width,
        margin=margin,
        dialect=dialect,
    )


def _lines_from(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})(?: ?[-,:] ?(\d{1,9}))?", text.strip())
    if not found:
        raise MazeError(f"--lines takes the first and the last line, such as 3-12, not '{text}'")
    return int(found[1]), int(found[2] or found[1])


MazeName = Annotated[
    str, typer.Argument(metavar="MAZE", help="A file, - for standard input, or a bundled example.")
]
reads_maze = option_group(_read_options, "options")
"""Gives a command with an `options: ReadOptions` parameter --start, --goal, --format and the rest."""


def _budget(
    budget: Annotated[
        float, typer.Option(metavar="SECONDS", help="Give up after this long.")
    ] = DEFAULT_BUDGET.seconds,
    memory: Annotated[
        float, typer.Option(metavar="MB", help="Give up rather than take more memory.")
    ] = DEFAULT_BUDGET.megabytes,
) -> Budget:
    for option, value in ("--budget", budget), ("--memory", memory):
        if value <= 0 or isnan(value):
            raise MazeError(f"{option} must be more than 0, not {value:g}")
    return Budget(budget, memory)


has_budget = option_group(_budget, "limits")
"""Gives a command with a `limits: Budget` parameter --budget and --memory."""
