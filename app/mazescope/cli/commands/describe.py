"""`mazescope describe`: how a file was read."""

from mazescope.cli.console import print_json, progress_bar
from mazescope.cli.options import Json, MazeName, reads_maze
from mazescope.formats import Reading, ReadOptions, open_maze
from mazescope.formats.notes import SettingRow, setting_rows
from mazescope.formats.opening import check_no_doubts
from mazescope.maze.formatting import printable


@reads_maze
def command(name: MazeName, options: ReadOptions, json: Json = False) -> None:
    """Show how a file is read: its format, what each symbol means, the ends, and every guess."""
    with progress_bar("Reading") as progress:
        reading = open_maze(name, options, progress, allow_doubts=not json)
    rows = list(setting_rows(reading.dialect))
    if json:
        print_json(_record(reading, rows))
        return
    _print_table(reading, rows)
    # A file in doubt is described as it would be read, and then refused as by any other command.
    check_no_doubts(reading, options)


def _record(reading: Reading, rows: list[SettingRow]) -> dict[str, object]:
    maze, dialect = reading.maze, reading.dialect
    symbols = [
        {"symbol": symbol, "count": dialect.counts[symbol], "role": role.value, "origin": role.origin}
        for symbol, role in dialect.roles.items()
    ]
    return {
        "format": reading.format,
        "rows": maze.rows,
        "columns": maze.columns,
        "start": maze.start,
        "goals": maze.goals,
        **({"rules": str(maze.rules)} if maze.rules else {}),
        "notes": reading.notes,
        "symbols": symbols,
        "settings": {
            row.name: {"value": row.value, "origin": row.origin} for row in rows if not row.is_symbol
        },
    }


def _print_table(reading: Reading, rows: list[SettingRow]) -> None:
    maze = reading.maze
    unit = "cells" if maze.walls is None else "rooms"
    print(printable(f"{reading.name}: {maze.rows:,} x {maze.columns:,} {unit}"))
    names, values = max(len(row.name) for row in rows), max(len(row.value) for row in rows)
    for row in rows:
        origin = f"{row.origin}, {row.reason}" if row.reason else row.origin
        print(printable(f"  {row.name:{names}}  {row.value:{values}}  {origin}"))
