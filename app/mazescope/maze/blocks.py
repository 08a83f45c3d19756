"""Convert a thin-wall maze to a block maze, where a wall is a whole cell."""

from mazescope.maze.fields import Position
from mazescope.maze.maze import Maze
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

_EAST = bytes(WALL if sides & EAST_WALL else FLOOR for sides in range(256))
_SOUTH = bytes(WALL if sides & SOUTH_WALL else FLOOR for sides in range(256))


def block_position(room: Position) -> Position:
    return 2 * room[0] + 1, 2 * room[1] + 1


def as_blocks(maze: Maze) -> Maze:
    """Turn R x C rooms into (2R+1) x (2C+1) cells, doubling every length. A block maze is unchanged."""
    if maze.walls is None:
        return maze
    rows, columns = 2 * maze.rows + 1, 2 * maze.columns + 1
    tiles = bytearray([WALL]) * (rows * columns)
    costs = [1] * len(tiles) if maze.costs else None
    for row in range(maze.rows):
        rooms = slice(row * maze.columns, (row + 1) * maze.columns)
        first, below = (2 * row + 1) * columns + 1, (2 * row + 2) * columns
        tiles[first : below - 1 : 2] = maze.tiles[rooms]
        tiles[first + 1 : below : 2] = maze.walls[rooms].translate(_EAST)
        tiles[below + 1 : below + columns - 1 : 2] = maze.walls[rooms].translate(_SOUTH)
        if costs and maze.costs:
            costs[first : below - 1 : 2] = maze.costs[rooms]
    letters = _between_blocks(maze.letters, maze.columns) if maze.letters else None
    start, goals = block_position(maze.start), tuple(map(block_position, maze.goals))
    blocks = rows, columns, bytes(tiles), start, goals, costs, None, maze.diagonal, maze.two_way
    return Maze(*blocks, rules=maze.rules, letters=letters)


def _between_blocks(letters: bytes, columns: int) -> bytes:
    width = 2 * columns + 1
    spread = bytearray(width * (2 * len(letters) // columns + 1))
    for row, first in enumerate(range(0, len(letters), columns)):
        spread[(2 * row + 1) * width + 1 : (2 * row + 2) * width : 2] = letters[first : first + columns]
    return bytes(spread)
