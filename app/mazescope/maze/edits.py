"""Edits, each returning a new maze. A *symbol* is one of `#.SEL^v<>` or a digit, as in saved text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import dist

from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.tiles import DELTAS, EAST_WALL, FLOOR, SOUTH_WALL, TILES, WALL

ANOTHER_GOAL = "G"
Side = tuple[Position, int]
"""A room, and the direction in which one of its thin walls lies."""


def blank(rows: int, columns: int, thin: bool) -> Maze:
    """An empty room of that many cells, with the start and the goal in opposite corners."""
    if thin:
        size = rows * columns
        return Maze(rows, columns, b"." * size, (0, 0), ((rows - 1, columns - 1),), walls=bytes(size))
    if min(rows, columns) < 3:
        raise MazeError("a maze with a border of blocks needs at least 3 rows and 3 columns")
    tiles = b"#" * columns + (b"#" + b"." * (columns - 2) + b"#") * (rows - 2) + b"#" * columns
    return Maze(rows, columns, tiles, (1, 1), ((rows - 2, columns - 2),))


def painted(maze: Maze, positions: Iterable[Position], symbol: str) -> Maze:
    """Put `symbol` in those cells. `E` moves the nearest goal. No last end is painted over."""
    tiles, start, goals = bytearray(maze.tiles), maze.start, set(maze.goals)
    costs: bytearray | list[int] | None = None
    if isinstance(maze.costs, tuple):
        costs = list(maze.costs)
    elif maze.costs or symbol.isdigit():
        costs = bytearray(maze.costs or b"\1" * len(tiles))
    if symbol in "Lv" and maze.rules.letter_rule:
        raise MazeError(f"under the rule {maze.rules.letter_rule}, '{symbol}' is a letter like any other")
    letters, keeps_letter = bytearray(maze.letters or b""), symbol in "SEG" and maze.rules.climb is not None
    for position in positions:
        if symbol == "S":
            start = position
        elif symbol == "E":
            goals = goals - {nearest_goal(maze, position)} | {position}
        elif symbol == ANOTHER_GOAL:
            goals.add(position)
        elif position == start or goals == {position}:
            continue
        else:
            goals.discard(position)
        tiles[maze.cell(position)] = ord(symbol) if ord(symbol) in TILES else FLOOR
        if letters and not keeps_letter:
            letters[maze.cell(position)] = 0
        if costs:
            costs[maze.cell(position)] = int(symbol) if symbol.isdigit() else 1
    layer = bytes(costs) if isinstance(costs, bytearray) else costs
    return replace(
        maze,
        tiles=bytes(tiles),
        letters=bytes(letters) or None,
        start=start,
        goals=tuple(goals),
        costs=layer,
        symbols=None,
    )


def with_end_moved(maze: Maze, end: Position, to: Position) -> Maze:
    """The start or that goal moved, with the cells left as they are. Not onto a wall or another end."""
    if is_wall(maze, to) or to in (maze.start, *maze.goals):
        return maze
    if end == maze.start:
        return maze.with_ends(to, maze.goals)
    return maze.with_ends(maze.start, (to, *(goal for goal in maze.goals if goal != end)))


def with_cell_as_in(maze: Maze, earlier: Maze, position: Position) -> Maze:
    """With the tile, the cost and the letter that this cell had."""
    cell, size = maze.cell(position), len(maze.tiles)

    def layer(now: Sequence[int] | None, then: Sequence[int] | None, usual: int) -> Sequence[int]:
        now, value = now or bytes([usual]) * size, then[cell] if then else usual
        values = bytearray(now) if isinstance(now, bytes) and value < 256 else list(now)
        values[cell] = value
        return bytes(values) if isinstance(values, bytearray) else values

    tiles, costs = bytes(layer(maze.tiles, earlier.tiles, FLOOR)), layer(maze.costs, earlier.costs, 1)
    letters = bytes(layer(maze.letters, earlier.letters, 0)) if maze.rules.letter_rule else None
    return replace(maze, tiles=tiles, costs=costs, letters=letters, symbols=None)


def nearest_goal(maze: Maze, position: Position) -> Position:
    """The position itself, in a maze that has none."""
    return min(maze.goals, key=partial(dist, position), default=position)


def is_wall(maze: Maze, position: Position) -> bool:
    return maze.tiles[maze.cell(position)] == WALL


def has_thin_wall(maze: Maze, side: Side) -> bool:
    stored = _wall_bit(maze, side)
    return stored is None or bool(maze.walls and maze.walls[stored[0]] & stored[1])


def with_thin_walls(maze: Maze, sides: Iterable[Side], standing: bool) -> Maze:
    """Add those walls, or remove them if not `standing`. The border stays."""
    walls = bytearray(maze.walls or b"")
    for cell, bit in filter(None, (_wall_bit(maze, side) for side in sides)):
        walls[cell] = walls[cell] | bit if standing else walls[cell] & ~bit
    return replace(maze, walls=bytes(walls))


def _wall_bit(maze: Maze, side: Side) -> tuple[int, int] | None:
    """The room and the bit that hold a wall; None for the border."""
    room, direction = side
    down, across = DELTAS[direction]
    beyond = room[0] + down, room[1] + across
    return (maze.cell(min(room, beyond)), SOUTH_WALL if down else EAST_WALL) if maze.holds(beyond) else None


def stroke(first: Position, last: Position) -> Iterator[Position]:
    """Every cell on the line between two, since a quick drag skips some."""
    down, across = last[0] - first[0], last[1] - first[1]
    length = max(abs(down), abs(across), 1)
    for step in range(length + 1):
        yield first[0] + round(down * step / length), first[1] + round(across * step / length)
