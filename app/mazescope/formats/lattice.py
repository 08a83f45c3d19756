"""Convert between thin walls and a *lattice*: a block grid with a cell for every wall and post."""

from dataclasses import replace

from mazescope.formats.border import border_of
from mazescope.formats.draft import Draft
from mazescope.formats.strings import rows_of
from mazescope.maze import Maze, Position
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL


def _sides(east: bytes, south: bytes) -> bytes:
    """Each room's wall bits, from the tiles to its east and to its south."""
    bits = 0
    for tiles, side in (east, EAST_WALL), (south, SOUTH_WALL):
        bits |= int.from_bytes(tiles.translate(bytes(side if tile == WALL else 0 for tile in range(256))))
    return bits.to_bytes(len(east))


def rooms_of(lattice: list[bytes]) -> Draft:
    """The rooms in 2R+1 rows of 2C+1 tiles. The posts are not looked at."""
    floors, levels = lattice[1::2], lattice[2::2]
    right, left = bytes(row[-1] for row in floors), bytes(row[0] for row in floors)
    return Draft(
        rows=len(floors),
        columns=len(lattice[0]) // 2,
        tiles=b"".join(row[1::2] for row in floors),
        walls=_sides(b"".join(row[2::2] for row in floors), b"".join(row[1::2] for row in levels)),
        doors=lattice[0][1::2] + right + lattice[-1][1::2][::-1] + left[::-1],
    )


def is_lattice(maze: Maze) -> bool:
    """Whether this block maze is a lattice, with its ends in rooms or in its border."""
    if maze.rows % 2 == 0 or maze.columns % 2 == 0 or min(maze.rows, maze.columns) < 3 or maze.diagonal:
        return False
    tiles = bytearray(maze.tiles)
    for row, column in maze.start, *maze.goals:
        if row in (0, maze.rows - 1) or column in (0, maze.columns - 1):
            tiles[maze.cell((row, column))] = WALL
        elif row % 2 == 0 or column % 2 == 0:
            return False
    rows = rows_of(bytes(tiles), maze.columns)
    solid = border_of(bytes(tiles), maze.columns) + b"".join(row[::2] for row in rows[::2])
    return (
        set(solid) == {WALL}
        and set(_between_rooms(rows)) <= {WALL, FLOOR}
        and not any(WALL in row[1::2] for row in rows[1::2])
        and _only_rooms_cost_more(maze)
    )


def _between_rooms(rows: list[bytes]) -> bytes:
    return b"".join(row[1 - number % 2 :: 2] for number, row in enumerate(rows))


def _only_rooms_cost_more(maze: Maze) -> bool:
    costly = (maze.position(cell) for cell, cost in enumerate(maze.costs or ()) if cost > 1)
    return all(row % 2 and column % 2 for row, column in costly)


def as_rooms(maze: Maze) -> Maze:
    """A maze with thin walls. A lattice gives its rooms; in any other maze each cell becomes a room."""
    if maze.walls is not None:
        return maze
    if not is_lattice(maze):
        return replace(maze, walls=_walls_round_blocks(maze), symbols=None)
    rooms = rooms_of(rows_of(maze.tiles, maze.columns))

    def room(position: Position) -> Position:
        return min(position[0] // 2, rooms.rows - 1), min(position[1] // 2, rooms.columns - 1)

    costs = maze.costs and [
        cost
        for row in range(1, maze.rows, 2)
        for cost in maze.costs[row * maze.columns + 1 : (row + 1) * maze.columns : 2]
    ]
    ends = room(maze.start), tuple(map(room, maze.goals))
    return Maze(rooms.rows, rooms.columns, rooms.tiles, *ends, costs, rooms.walls, two_way=maze.two_way)


def _walls_round_blocks(maze: Maze) -> bytes:
    tiles, columns = maze.tiles, maze.columns
    beside = _sides(tiles[1:] + tiles[:1], tiles[columns:] + tiles[:columns])
    return (int.from_bytes(beside) | int.from_bytes(_sides(tiles, tiles))).to_bytes(len(tiles))
