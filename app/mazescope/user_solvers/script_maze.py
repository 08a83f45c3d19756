"""Work out the maze of a watched script: which grid it is, and its walls and ends."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, islice, product
from typing import Any, NamedTuple

from mazescope.maze import NOWHERE, Maze, MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.solvers.flood import UNREACHED, flood
from mazescope.user_solvers.recording import Recording
from mazescope.user_solvers.runner.messages import SeenGrid
from mazescope.user_solvers.runner.step_log import GRID_SHIFT, READ, WRITE, LoggedSteps
from mazescope.user_solvers.runner.values import Instance
from mazescope.user_solvers.script_grid import read_by_formats, thin_walls_in
from mazescope.user_solvers.user_values import cell_in

_WALLS_NAME = re.compile("wall|obstacle|barrier|block", re.I)
_WALKED_NAME = re.compile("path|route|came_from|parent|explored|closed", re.I)
_MISSING = "\n"  # stands for a cell past the end of a short row
_MOST_STEPS_STUDIED = 200_000
_LARGEST_SIDE = 2000


class ScriptMaze(NamedTuple):
    maze: Maze
    note: str
    swapped: bool = False
    """The script writes cells as (column, row)."""
    has_ends: bool = False
    """It names or marks both its ends."""


def main_grid(grids: list[SeenGrid], steps: LoggedSteps) -> int | None:
    """The most searched grid that looks like a maze: `visited` begins blank, and distances are varied."""
    searched, last_cells = [0] * len(grids), [0] * len(grids)
    for kind, cell, detail in zip(steps.kinds, steps.cells, steps.details, strict=True):
        if kind == READ and (number := detail >> GRID_SHIFT) < len(grids):
            if cell < last_cells[number]:  # parsing a grid or printing it only goes forwards
                searched[number] += 1
            last_cells[number] = cell

    def likelihood(number: int) -> tuple[bool, bool, int, int]:
        rows = grids[number].rows
        kinds = len({symbol for row in rows for symbol in row})
        return (
            grids[number].reads > 0 and min(len(rows), max(map(len, rows))) > 2,
            1 < kinds < 12,
            searched[number],
            grids[number].reads,
        )

    used = [number for number, grid in enumerate(grids) if grid.reads or grid.first_written]
    return max(used, key=likelihood, default=None)


def _searched_cells(steps: LoggedSteps, shape: tuple[int, int], kind: int) -> list[int]:
    """The cells read or written, without the lines that just sweep the grid to print it or to find a mark."""
    chosen = list(
        islice(compress(range(len(steps.kinds)), map(kind.__eq__, steps.kinds)), _MOST_STEPS_STUDIED)
    )
    by_line: defaultdict[int, dict[int, None]] = defaultdict(dict)
    for step in chosen:
        by_line[steps.lines[step]][steps.cells[step]] = None
    sweeps = {line for line, cells in by_line.items() if _is_a_sweep(list(cells), shape)}
    return [steps.cells[step] for step in chosen if steps.lines[step] not in sweeps]


def _is_a_sweep(cells: list[int], shape: tuple[int, int]) -> bool:
    """Do they go row by row, or column by column, past the end of the first?"""
    rows, columns = shape
    by_columns = [cell % columns * rows + cell // columns for cell in cells]
    return any(
        len(order) > line and order == list(range(len(order)))
        for order, line in ((cells, columns), (by_columns, rows))
    )


def maze_of_grid(
    grid: SeenGrid, steps: LoggedSteps, recording: Recording | None, wall: str | None
) -> ScriptMaze:
    """`wall` holds the symbols that are walls, if the user said."""
    rows, columns = len(grid.rows), max(map(len, grid.rows))
    symbols = [
        row[column] if column < len(row) else _MISSING for row in grid.rows for column in range(columns)
    ]
    if len(set(symbols)) == 1:  # the script made its maze in it
        symbols = [grid.first_written.get(cell, symbol) for cell, symbol in enumerate(symbols)]
    read, written = (_searched_cells(steps, (rows, columns), kind) for kind in (READ, WRITE))
    counts = Counter(symbols)
    walked = _walked_cells(recording) if recording else set()

    def cell_at(position: Position, swapped: bool) -> int:
        row, column = position[::-1] if swapped else position
        return row * columns + column if 0 <= row < rows and 0 <= column < columns else NOWHERE

    def agreement(choice: tuple[set[Any], bool]) -> int:
        walls, swapped = choice
        cells = [cell_at(position, swapped) for position in walked]
        in_walls = sum(cell == NOWHERE or symbols[cell] in walls for cell in cells)
        return _agreement(walls, symbols, columns, read, written) - 3 * in_walls

    table = [
        [str(symbol).replace(_MISSING, "#") for symbol in symbols[first : first + columns]]
        for first in range(0, len(symbols), columns)
    ]
    as_a_file = read_by_formats(table)
    choices = (
        [{symbol for symbol in counts if str(symbol) in wall}]
        if wall
        else _possible_walls(symbols, as_a_file)
    )
    walls, swapped = max(product(choices, (False, True)), key=agreement)
    tiles = bytes(WALL if symbol in walls or symbol == _MISSING else FLOOR for symbol in symbols)
    if FLOOR not in tiles:
        raise MazeError("every cell of its grid is a wall")
    named = {role: [cell_at(position, swapped)] for role, position in _named_ends(recording).items()}
    visited = [cell for cell in read if tiles[cell] == FLOOR] or [tiles.index(FLOOR), tiles.rindex(FLOOR)]
    ends_read = (as_a_file.grid.start, *as_a_file.grid.goals) if as_a_file else ()
    starts, goals = (
        [cell for cell in ends if counts[symbols[cell]] == 1] for ends in (ends_read[:1], ends_read[1:])
    )
    start = next(
        cell for cell in (*named.get("start", ()), *starts, *visited) if cell >= 0 and tiles[cell] == FLOOR
    )
    others = (*goals, *named.get("goal", ()), *reversed(visited))
    goal = next((cell for cell in others if cell >= 0 and cell != start and tiles[cell] == FLOOR), start)
    maze = Maze(rows, columns, tiles, divmod(start, columns), (divmod(goal, columns),))
    named_walls = " and ".join(sorted(map(repr, walls))) or "nothing"
    note = f"Taking {named_walls} as a wall, {ends_in_words(maze)}."
    return ScriptMaze(
        maze,
        note,
        swapped,
        start in (*named.get("start", ()), *starts) and goal in (*goals, *named.get("goal", ())),
    )


def ends_in_words(maze: Maze) -> str:
    return f"{place(maze.start)} as the start and {place(maze.goals[0])} as the goal"


def _possible_walls(symbols: list[Any], as_a_file: Maze | None) -> list[set[Any]]:
    """First those of a file with these symbols, and then each common one, since the script may differ."""
    common = [
        {symbol} for symbol, count in Counter(symbols).most_common(4) if count > 1 and symbol != _MISSING
    ]
    if as_a_file is None or as_a_file.walls is not None:
        return common if len(common) > 1 else [set()]
    walls = {symbol for symbol, tile in zip(symbols, as_a_file.tiles, strict=True) if tile == WALL} - {
        _MISSING
    }
    is_terrain = len(set(as_a_file.costs or ())) > 2
    return [walls] if is_terrain or len(common) < 2 else [*filter(None, [walls]), *common]


def _agreement(walls: set[Any], symbols: list[Any], columns: int, read: list[int], written: list[int]) -> int:
    """A search reads only cells beside those that it can reach, and writes to no wall."""
    tiles = bytes(WALL if symbol in walls else FLOOR for symbol in symbols)
    first = next((divmod(cell, columns) for cell in read if tiles[cell] == FLOOR), None)
    if first is None:
        return -len(symbols) if read else 0
    parent = flood(Maze(len(tiles) // columns, columns, tiles, first, (first,)).grid, goals=()).parent
    reached = {cell for cell, before in enumerate(parent) if before != UNREACHED}
    beside = {cell + offset for cell in reached for offset in (0, 1, -1, columns, -columns)}
    return -len(set(read) - beside) - len(set(written) - reached)


def _walked_cells(recording: Recording) -> set[Position]:
    """The cells in a variable such as `path`, which must be open."""
    last_step = len(recording.call_of_step)
    values = {id(value): value for name, value in _variables(recording) if _WALKED_NAME.search(str(name))}
    held = [recording.cells_in(value, last_step, (0, 0)) for value in islice(values.values(), 200)]
    return set(max(held, key=len, default=())[:1000])


def final_path(recording: Recording, swapped: bool) -> list[Position]:
    """The cells in a global `path` or `route` when the script ended."""
    values = (recording.globals.get(name) for name in ("path", "route"))
    path = next((value for value in values if isinstance(value, list)), [])
    return recording.cells_in(path, len(recording.call_of_step), (0, 0), swapped)


def _variables(recording: Recording) -> Iterator[tuple[str, Any]]:
    """The variables of the first calls, the globals, and their attributes, as they ended."""
    calls = (recording.call(number) for number in range(min(len(recording.depths()), 200)))
    for scope in *(call.scope for call in calls if call.scope is not recording.globals), recording.globals:
        for name, value in scope.items():
            yield name, value
            if isinstance(value, Instance):
                yield from value.attributes.items()


def _named_ends(recording: Recording | None) -> dict[str, Position]:
    ends: dict[str, Position] = {}
    for name, value in _variables(recording) if recording else ():
        for role, words in ("start", "start|source|src|begin"), ("goal", "goal|end|target|dest|finish|exit"):
            if re.match(words, str(name), re.I) and (cell := cell_in(value)):
                ends.setdefault(role, cell)
    return ends


def maze_of_sides(recording: Recording, grid: SeenGrid | None) -> ScriptMaze | None:
    """For a script whose cells have thin walls. If it indexed a grid, the maze must be of that shape."""
    shape = grid and (len(grid.rows), max(map(len, grid.rows)))
    values = {id(value): value for _, value in _variables(recording)}
    for found in filter(None, map(thin_walls_in, values.values())):
        if shape in (None, (found.rows, found.columns)):
            break
    else:
        return None
    rooms = [divmod(cell, found.columns) for cell, tile in enumerate(found.tiles) if tile == FLOOR]
    named = {role: cell for role, cell in _named_ends(recording).items() if cell in rooms}
    start = named.get("start", rooms[0])
    goal = named.get("goal", rooms[0] if start == rooms[-1] else rooms[-1])
    maze = replace(found, start=start, goals=(goal,))
    return ScriptMaze(maze, "The walls are drawn from its cells' sides, as they were when it ended.")


def maze_of_variables(recording: Recording, needs_walls: bool) -> ScriptMaze | None:
    """For a script whose maze is a set of walls or a dictionary of cells."""
    last_step = len(recording.call_of_step)
    walls: set[Position] = set()
    cells: set[Position] = set()
    graph: set[Position] = set()
    for name, value in _variables(recording):
        held = recording.cells_in(value, last_step, (0, 0))
        if len(held) < 3 or not all(0 <= index < _LARGEST_SIDE for cell in held for index in cell):
            continue
        cells.update(held)
        if _WALLS_NAME.search(str(name)):
            walls.update(held)
        elif isinstance(value, dict) and re.search("graph|maze|grid|adj", str(name), re.I):
            graph.update(held)
    open_cells = sorted(cells - walls)
    if not open_cells or (needs_walls and not walls):
        return None
    rows, columns = (max(indexes) + 1 for indexes in zip(*cells, strict=True))
    everywhere = [(row, column) for row in range(rows) for column in range(columns)]
    if graph and not walls:
        walls = set(everywhere) - cells
    tiles = bytes(WALL if cell in walls else FLOOR for cell in everywhere)
    named = {role: cell for role, cell in _named_ends(recording).items() if cell in open_cells}
    maze = Maze(rows, columns, tiles, named.get("start", open_cells[0]), (named.get("goal", open_cells[-1]),))
    return ScriptMaze(maze, "It indexes no grid, so the maze is drawn from the cells in its variables.")
