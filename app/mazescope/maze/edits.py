"""The edits themselves. A *symbol* is what the saved text would show: one of `#.SEL^v<>` or a digit."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.tiles import DELTAS, EAST_WALL, FLOOR, SOUTH_WALL, TILES, WALL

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
    """With `symbol` in those cells. The start and the last goal are never painted over."""
    tiles, start, goals = bytearray(maze.tiles), maze.start, set(maze.goals)
    costs: bytearray | list[int] | None = None
    if maze.costs or symbol.isdigit():
        costs = (
            list(maze.costs) if isinstance(maze.costs, tuple) else bytearray(maze.costs or b"\1" * len(tiles))
        )
    for position in positions:
        if symbol == "S":
            start = position
        elif symbol == "E":
            goals.add(position)
        elif position == start or goals == {position}:
            continue
        else:
            goals.discard(position)
        tiles[maze.cell(position)] = ord(symbol) if ord(symbol) in TILES else FLOOR
        if costs:
            costs[maze.cell(position)] = int(symbol) if symbol.isdigit() else 1
    prices = bytes(costs) if isinstance(costs, bytearray) else costs
    return replace(maze, tiles=bytes(tiles), start=start, goals=tuple(goals), costs=prices, symbols=None)


def is_wall(maze: Maze, position: Position) -> bool:
    return maze.tiles[maze.cell(position)] == WALL


def has_thin_wall(maze: Maze, side: Side) -> bool:
    stored = _stored(maze, side)
    return stored is None or bool(maze.walls and maze.walls[stored[0]] & stored[1])


def with_thin_walls(maze: Maze, sides: Iterable[Side], standing: bool) -> Maze:
    """With those walls put up or taken down. The border always stands."""
    walls = bytearray(maze.walls or b"")
    for cell, bit in filter(None, (_stored(maze, side) for side in sides)):
        walls[cell] = walls[cell] | bit if standing else walls[cell] & ~bit
    return replace(maze, walls=bytes(walls))


def _stored(maze: Maze, side: Side) -> tuple[int, int] | None:
    """The room and the bit that hold a wall; None for the border."""
    room, direction = side
    down, across = DELTAS[direction]
    beyond = room[0] + down, room[1] + across
    return (maze.cell(min(room, beyond)), SOUTH_WALL if down else EAST_WALL) if maze.holds(beyond) else None


def stroke(first: Position, last: Position) -> Iterator[Position]:
    """Each cell on the way, with no gaps, since a quick drag reports only some of them."""
    down, across = last[0] - first[0], last[1] - first[1]
    length = max(abs(down), abs(across), 1)
    for step in range(length + 1):
        yield first[0] + round(down * step / length), first[1] + round(across * step / length)
