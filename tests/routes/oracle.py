"""What brute force says about a maze's routes."""

import math
from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from mazescope.routes import Filter
from tests.support import every_route, maze_of, mazes


def room(rows, columns, **settings):
    """An open room, crossed from corner to corner."""
    cells = "S" + "." * (rows * columns - 2) + "E"
    return maze_of(*[cells[first : first + columns] for first in range(0, len(cells), columns)], **settings)


def rings(count):
    """Rings in a row, each passed on either side: 2^count routes, all of one length."""
    return maze_of("#" + "...#" * count + "#", "S" + ".#.." * count + "E", "#" + "...#" * count + "#")


def small_mazes():
    """Few enough routes for brute force, which diagonals multiply."""
    loopy = st.integers(0, 10**6).map(loopy_maze)
    return st.one_of(loopy, mazes(4, 5, diagonals=False), mazes(3, 3), mazes(2, 5))


def loopy_maze(seed):
    """Ends far apart and few walls, which Hypothesis seldom draws by itself."""
    random = Random(seed)
    diagonal = random.random() < 0.25
    rows, columns = (3, 3) if diagonal else random.choice([(4, 4), (3, 6), (5, 4), (2, 9)])
    symbols = (
        "." * 24
        + "##L"
        + random.choice(["", "^v<>"])
        + random.choice(["", "2235"])
        + random.choice(["", "E"])
    )
    cells = random.choices(symbols, k=rows * columns)
    cells[random.choice([0, 0, 1, columns + 1])], cells[-1] = "S", "E"
    lines = ["".join(cells[first : first + columns]) for first in range(0, len(cells), columns)]
    return maze_of(*lines, diagonal=diagonal)


@st.composite
def filtered_mazes(draw):
    maze = draw(small_mazes())
    floor = [maze.position(cell) for cell, tile in enumerate(maze.tiles) if tile != ord("#")]

    def sometimes(strategy, otherwise):
        return draw(strategy) if draw(st.integers(0, 3)) == 3 else otherwise

    cells, moves = st.frozensets(st.sampled_from(floor), min_size=1, max_size=2), st.integers(0, 12)
    return maze, Filter(
        through=sometimes(cells, frozenset()),
        avoid=sometimes(cells, frozenset()),
        collect=sometimes(st.just(True), False),
        min_moves=sometimes(moves, None),
        max_moves=sometimes(moves, None),
        cheapest=sometimes(st.just(True), False),
    )


def cost_of(maze, cells):
    prices = maze.costs or [1] * len(maze.tiles)
    return round(sum(prices[maze.cell(to)] * math.dist(at, to) for at, to in pairwise(cells)), 6)


def allowed_routes(maze, filter):
    letters = {maze.position(cell) for cell, tile in enumerate(maze.tiles) if tile == ord("L")}
    required = filter.through | (letters if filter.collect else set())
    most = math.inf if filter.max_moves is None else filter.max_moves
    routes = [
        cells
        for cells in every_route(maze)
        if required <= set(cells)
        and not filter.avoid & set(cells)
        and (filter.min_moves or 0) <= len(cells) - 1 <= most
    ]
    least = min((cost_of(maze, cells) for cells in routes), default=None)
    return [cells for cells in routes if not filter.cheapest or cost_of(maze, cells) == least]
