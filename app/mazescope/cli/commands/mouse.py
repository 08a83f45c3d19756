"""`mazescope mouse`: a program for the mms simulator, shown on one maze or scored on many."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mazescope.cli.console import EXIT_NO_ROUTE, print_json, remark
from mazescope.cli.files import files_named
from mazescope.cli.launching import Appearance, has_screen, launch_on_mouse
from mazescope.cli.options import Ascii, Json, Light, reads_maze, refuse_nan
from mazescope.formats import Reading, ReadOptions, open_maze
from mazescope.maze import Maze, MazeError
from mazescope.maze.formatting import amount, counted, printable

if TYPE_CHECKING:  # these are slow to import, and `--help` does not need them
    from mazescope.mouse.record import MouseRun
    from mazescope.mouse.running import Mouse

_HEADINGS = "reached", "crashes", "distance", "turns", "best run", "its turns", "score"


@reads_maze
def command(
    names: Annotated[list[str], typer.Argument(metavar="MAZE...", help="Mazes, or folders of them.")],
    options: ReadOptions,
    run: Annotated[str, typer.Option(metavar="COMMAND", help="The mouse; one is bundled.")] = "flood_fill",
    steps: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stop it after so many moves and turns.")
    ] = 10_000,
    time_limit: Annotated[
        float,
        typer.Option(
            min=0.01, callback=refuse_nan, metavar="SECONDS", help="How long it may think about a move."
        ),
    ] = 10,
    light: Light = None,
    ascii_only: Ascii = False,
    json: Json = False,
) -> None:
    """Run a micromouse program written for mms: in the explorer on one maze, or scored on several."""
    import asyncio

    from mazescope.mouse.host import MouseLimits
    from mazescope.mouse.running import Mouse

    if options.start or options.rules or options.moves == 8:
        raise MazeError(
            "a mouse starts at the bottom left and has its own moves: leave out --start, --rules and --moves"
        )
    mouse = Mouse(run, MouseLimits(steps, time_limit), keeps_goals=bool(options.goals or options.sides))
    files = list(files_named(names, "*"))
    if len(files) == 1 and not Path(names[0]).is_dir() and has_screen() and not json:
        launch_on_mouse(mouse, _read(files[0], options), options, Appearance(light, ascii_only))
    arenas = [_arena(file, options, mouse) for file in files]
    runs = asyncio.run(_score(mouse, files, arenas, json))
    scores = [run.card.score for run in runs if run.card.best]
    mean = f", with a mean score of {amount(sum(scores) / len(scores))}" if scores else ""
    remark(f"it reached the goal in {len(scores)} of {counted(len(runs), 'maze')}{mean}")
    if len(scores) < len(runs) or any(run.is_faulty for run in runs):
        raise typer.Exit(EXIT_NO_ROUTE)


def _read(name: str, options: ReadOptions) -> Reading:
    """Without the notes on where its ends were taken to be, since a mouse has its own."""
    reading = open_maze(name, options)
    notes = tuple(note for note in reading.notes if not note.startswith(("start ", "goal ")))
    for note in notes:
        remark(f"{name}: {note}")
    return replace(reading, notes=notes)


def _arena(name: str, options: ReadOptions, mouse: "Mouse") -> Maze:
    from mazescope.mouse.arena import arena_of

    try:
        return arena_of(_read(name, options).maze, mouse.keeps_goals)
    except MazeError as error:
        raise error.in_file(name) from None


async def _score(
    mouse: "Mouse", names: Sequence[str], arenas: Sequence[Maze], json: bool
) -> list["MouseRun"]:
    """Prints each result in its turn, while later ones are being run."""
    import asyncio

    slots, width = asyncio.Semaphore(min(os.cpu_count() or 1, 8)), max(map(len, ["maze", *names]))

    async def scored(arena: Maze) -> "MouseRun":
        async with slots:
            return await mouse.run(arena, records=False)

    tasks = [asyncio.create_task(scored(arena)) for arena in arenas]
    try:
        if not json:
            print(_row("maze", _HEADINGS, width))
        for name, task in zip(names, tasks, strict=True):
            record = _record(run := await task)
            if json:
                print_json({"maze": name} | record | {"ending": run.ending})
            else:
                print(_row(name, [_shown(value) for value in record.values()], width), flush=True)
            if run.is_faulty or not run.card.best:
                remark(f"{name}: {run.ending}")
        return [task.result() for task in tasks]
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _record(run: "MouseRun") -> dict[str, float | None]:
    card, best = run.card, run.card.best
    return {
        "reached": best is not None,
        "crashes": card.crashes,
        "total_distance": _plain(card.total.distance),
        "total_turns": card.total.turns,
        "best_run_distance": _plain(best.distance) if best else None,
        "best_run_turns": best.turns if best else None,
        "score": card.score,
    }


def _plain(number: float) -> float:
    """A whole number as an int."""
    return number if number % 1 else int(number)


def _shown(value: float | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else amount(value)


def _row(name: str, cells: Sequence[str], width: int) -> str:
    return printable(name).ljust(width) + "".join(cell.rjust(11) for cell in cells)
