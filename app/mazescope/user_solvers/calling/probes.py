"""Tiny mazes on which a guess at a solver's convention is tried."""

from dataclasses import replace
from functools import cache

from mazescope.maze import Maze, Position
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.user_solvers.calling.assumptions import enclosed
from mazescope.user_solvers.tasks import FOUR_WAYS, Corners, MoveSet

# Even a faulty solver gets through a plain corridor, so these two show whether a guess is right.
# The lone open cell shows that a marked grid is not just the maze.
CORRIDORS = {
    "corridor": "S..## ##.## ##... .###. ####E",
    "other corridor": "S##### .##### ...### ##.### ##.### ##...E",
}
# These tell answers and moves apart. A solver may fail them through a fault of its own.
TESTS = {
    "blocked": "S..# ##.# #### ##.E",
    "other blocked": "S.##. .###. .###. .###. .###E",
    "detour up": "S#... .#.#. ...#. ####. ####E",
    "detour left": "S..## ##.## ...## .#### ....E",
    "loop": "S.... .###. ...#. #.##. #...E",
    "uneven loop": "S.... .###. ..#.. #.#.# #...E",
    "fork": "S.... .#.## .#..# .##.# .##.E",
    "room": "S.. ... ..E",
    "diagonal gap": "S.## ..## ##.. ##.E",
}
# These show what a solver assumes.
VARIATIONS = {
    "wide": "S..### ##.... #####E",
    "tall": "S## .## ..# #.# #.# #.E",
    "moved start": "##S## ##.## ##... ####. ####E",
    "moved goal": "S..## ##.## ##..E ##### #####",
}
TERRAIN = {"terrain": "S999. .###. ...#. ##.#. ##..E", "other terrain": "S.... 9###. 9###2 9###. ....E"}
_PICTURES = CORRIDORS | TESTS | VARIATIONS | TERRAIN


def maze_from(picture: str) -> Maze:
    """From rows of `#.SE` and digits, with spaces between them."""
    rows = picture.split()
    cells, columns = "".join(rows), len(rows[0])
    tiles = bytes(WALL if symbol == "#" else FLOOR for symbol in cells)
    start, goal = (divmod(cells.index(mark), columns) for mark in "SE")
    costs = [int(symbol) if symbol.isdigit() else 1 for symbol in cells]
    return Maze(len(rows), columns, tiles, start, (goal,), costs)


@cache
def probe(name: str, corners: Corners, moves: MoveSet = FOUR_WAYS) -> Maze:
    maze = maze_from(_PICTURES[name])
    return moves.on(maze if corners is Corners.OUTER else enclosed(maze, corners))


def corridor_cells(corners: Corners) -> tuple[Position, Position]:
    """In the first probe: a cell in the middle of the route, and the lone open cell."""
    return ((2, 3), (3, 0)) if corners is Corners.OUTER else ((3, 4), (4, 1))


def in_symbols_of(maze: Maze, sample: Maze) -> Maze:
    """For `{text}`: the maze written with the characters that the sample's file uses."""
    if not sample.symbols:
        return maze
    ends = sample.grid.start, *sample.grid.goals
    plain = {
        tile: sample.symbols[cell] for cell, tile in enumerate(sample.tiles[:10_000]) if cell not in ends
    }
    symbols = [plain.get(tile, chr(tile)) for tile in maze.tiles]
    symbols[maze.grid.start] = sample.symbols[ends[0]]
    symbols[maze.cell(maze.goals[0])] = sample.symbols[ends[1]]
    return replace(maze, symbols="".join(symbols))
