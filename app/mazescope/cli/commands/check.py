"""`mazescope check`: is there exactly one route?"""

from typing import Annotated

import typer

from mazescope.cli.console import EXIT_NO_ROUTE, print_json, progress_bar, remark
from mazescope.cli.files import read, write
from mazescope.cli.options import Json, MazeName, reads_maze, refuse_nan
from mazescope.formats import Reading, ReadOptions, encoded, format_for, losses, losses_that_change_routes
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import digits
from mazescope.maze.text import drawn
from mazescope.uniqueness import QUICK, Finding, Verdict, check

_LARGEST_DRAWN = 60  # a bigger picture would scroll the verdict away


@reads_maze
def command(
    name: MazeName,
    options: ReadOptions,
    fix: Annotated[
        str | None, typer.Option(metavar="OUT", help="Write the maze with walls added or removed.")
    ] = None,
    budget: Annotated[
        float,
        typer.Option(
            min=0.01, callback=refuse_nan, metavar="SECONDS", help="How long to spend counting routes."
        ),
    ] = QUICK.seconds,
    json: Json = False,
) -> None:
    """Say whether a maze has exactly one route, and which walls would fix it. Exits 1 if it has not."""
    reading = read(name, options)
    maze = reading.maze
    with progress_bar("Counting") as progress:
        verdict = check(maze, QUICK._replace(seconds=budget), progress)
    if fix is not None:
        _write(verdict, fix, reading)
    if json:
        print_json(_record(maze, verdict))
    else:
        print(verdict.headline, *verdict.sentences, sep="\n")
        for picture in _pictures(maze, verdict):
            print(f"\n{picture}")
    if verdict.kind != Finding.UNIQUE:
        raise typer.Exit(EXIT_NO_ROUTE)


def _write(verdict: Verdict, out: str, source: Reading) -> None:
    fix = verdict.fix
    if out == "-":
        raise MazeError("--fix takes a file, as the verdict goes to standard output")
    if fix is None:
        remark(f"{out} is not written: there is no fix")
        return
    format = format_for(out, fix)
    lost = [*losses(fix, format), *source.extras]
    if grave := " and ".join(losses_that_change_routes(fix, format)):
        raise MazeError(f"{format} would lose {grave}, which changes the routes: use .txt or .json", out)
    write(out, encoded(fix, format))
    remark(f"wrote {out}; not kept in {format}: {'; '.join(lost)}" if lost else f"wrote {out}")
    if verdict.warning:
        remark(verdict.warning)


def _pictures(maze: Maze, verdict: Verdict) -> list[str]:
    if max(maze.rows, maze.columns) > _LARGEST_DRAWN or verdict.kind == Finding.UNIQUE:
        return []
    if verdict.routes:
        return [str(route).rstrip("\n") for route in verdict.routes]
    marks = {cell: "~" for cell, reached in enumerate(verdict.reachable) if reached}
    marks |= dict.fromkeys(verdict.changes, "!")
    for end in maze.grid.start, *maze.grid.goals:
        marks.pop(end, None)
    return [drawn(maze, marks)]


def _record(maze: Maze, verdict: Verdict) -> dict[str, object]:
    walls = [[maze.position(cell) for cell in wall] for wall in verdict.walls]
    fix = walls if verdict.fix else None
    details: dict[Finding, dict[str, object]] = {
        Finding.UNIQUE: {"dead_ends": verdict.dead_ends, "junctions": verdict.junctions},
        Finding.MULTIPLE: {"add": fix},
        Finding.UNSOLVABLE: {"reachable": verdict.reachable.count(1), "remove": fix},
    }
    return {
        "verdict": verdict.kind,
        "count": digits(verdict.count.value),
        "exact": verdict.count.exact,
        "difficulty": verdict.difficulty,
        **details[verdict.kind],
        "routes": [
            {"moves": route.moves, "cost": route.cost, "path": route.cells} for route in verdict.routes
        ],
    }
