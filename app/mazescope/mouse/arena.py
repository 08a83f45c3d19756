"""A maze as a mouse meets it: thin walls, the start at the bottom left, and the goal in the centre."""

from itertools import product

from mazescope.maze import Maze, MazeError, Position
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

_LONGEST_SIDE = 256


def arena_of(maze: Maze, keeps_goals: bool = False) -> Maze:
    """Unless it `keeps_goals`, they are the centre, since that is where a mouse expects them."""
    if max(maze.shape) > (_LONGEST_SIDE if maze.walls is not None else 2 * _LONGEST_SIDE + 1):
        raise MazeError(f"a mouse's maze may be {_LONGEST_SIDE} rooms across at most")
    rooms = maze if maze.walls is not None else _rooms_between_posts(maze) or _a_room_a_cell(maze)
    start, centre = _ends(rooms)
    if rooms.tiles[rooms.cell(start)] == WALL:
        raise MazeError("a mouse starts at the bottom left, which is a wall here")
    goals = rooms.goals if keeps_goals else tuple(at for at in centre if rooms.tiles[rooms.cell(at)] != WALL)
    if not goals:
        raise MazeError("a mouse heads for the centre, which is a wall here; give it another --goal")
    tiles = bytes(WALL if tile == WALL else FLOOR for tile in rooms.tiles)
    return Maze(rooms.rows, rooms.columns, tiles, start, goals, walls=rooms.walls)


def _ends(rooms: Maze) -> tuple[Position, list[Position]]:
    rows, columns = ({(side - 1) // 2, side // 2} for side in rooms.shape)
    return (rooms.rows - 1, 0), [(row, column) for row in rows for column in columns]


def _rooms_between_posts(blocks: Maze) -> Maze | None:
    """None unless it has a room at each odd row and column, and a wall all round but for doors."""
    rows, columns = blocks.rows // 2, blocks.columns // 2
    cells = [blocks.cell((2 * row + 1, 2 * column + 1)) for row in range(rows) for column in range(columns)]
    posts = [(row, column) for row in range(0, blocks.rows, 2) for column in range(0, blocks.columns, 2)]
    missing = sum(blocks.tiles[blocks.cell(post)] != WALL for post in posts)
    if not (blocks.rows % 2 and blocks.columns % 2 and cells) or missing > 1:  # the centre has no post
        return None
    walls = bytes(
        EAST_WALL * (blocks.tiles[cell + 1] == WALL)
        | SOUTH_WALL * (blocks.tiles[cell + blocks.columns] == WALL)
        for cell in cells
    )
    start, *goals = (
        (min(row // 2, rows - 1), min(column // 2, columns - 1))
        for row, column in (blocks.start, *blocks.goals)
    )
    return Maze(rows, columns, bytes(blocks.tiles[cell] for cell in cells), start, tuple(goals), walls=walls)


def _a_room_a_cell(blocks: Maze) -> Maze:
    """Without the rows and columns of wall round it."""
    floor = {blocks.position(cell) for cell, tile in enumerate(blocks.tiles) if tile != WALL}
    rows, columns = (range(min(indexes), max(indexes) + 1) for indexes in zip(*floor, strict=True))
    tiles, walls = bytearray(), bytearray()
    for row, column in product(rows, columns):
        is_open = (row, column) in floor
        leads_east, leads_south = (
            is_open and near in floor for near in ((row, column + 1), (row + 1, column))
        )
        tiles.append(FLOOR if is_open else WALL)
        walls.append((0 if leads_east else EAST_WALL) | (0 if leads_south else SOUTH_WALL))
    start, *goals = ((row - rows[0], column - columns[0]) for row, column in (blocks.start, *blocks.goals))
    return Maze(len(rows), len(columns), bytes(tiles), start, tuple(goals), walls=bytes(walls))
