"""What brute force says about a maze's routes."""

import math
from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from mazescope.maze.tiles import DFS_ORDER
from mazescope.routes import Count, Filter
from mazescope.routes.tree.forks import Branch, Fork, ForksAlong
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


def allowed_paths(maze, filter):
    return [tuple(map(maze.cell, cells)) for cells in allowed_routes(maze, filter)]


def open_neighbours(maze, path):
    if path[-1] in maze.grid.goals:
        return []
    return [cell for cell in maze.grid.neighbours(path[-1], DFS_ORDER) if cell not in path]


def random_path(maze, routes, random):
    """Part of a route, then often a few moves at random, which may lead nowhere."""
    route = random.choice(routes) if routes else (maze.grid.start,)
    path = route[: random.randint(1, len(route))]
    for _ in range(random.choice([0, 0, 1, 4])):
        if cells := open_neighbours(maze, path):
            path += (random.choice(cells),)
    return path


class BruteForceTree:
    """The tree of choices, from a list of every route."""

    def __init__(self, maze, filter):
        self.maze, self.routes, self.every = maze, allowed_paths(maze, filter), allowed_paths(maze, Filter())

    def via(self, path):
        return [route for route in self.routes if route[: len(path)] == path]

    def choices(self, path, with_dead_ends):
        cells = open_neighbours(self.maze, path)
        return cells if with_dead_ends else [cell for cell in cells if self.via((*path, cell))]

    def extended(self, path, with_dead_ends):
        while len(cells := self.choices(path, with_dead_ends)) == 1:
            path = (*path, *cells)
        return path

    def branch(self, path, length, with_dead_ends):
        """The branch of the routes that begin with `path`, at a fork after `length` cells."""
        routes = self.via(path)
        cells = self.extended(path, with_dead_ends or not routes)[length:]
        if not routes:
            return Branch(cells)
        first, place = self.every.index(routes[0]) + 1, self.routes.index(routes[0])
        return Branch(cells, Count(len(routes), exact=True), first, place, min(map(len, routes)) - 1)

    def branches(self, path, cells, with_dead_ends):
        return tuple(self.branch((*path, cell), len(path), with_dead_ends) for cell in cells)

    def forks_along(self, path, levels, with_dead_ends):
        def forks_at(paths):
            choices = [(each, self.choices(each, with_dead_ends)) for each in paths]
            return [
                Fork(len(each), self.branches(each, cells, with_dead_ends))
                for each, cells in choices
                if len(cells) > 1
            ]

        along, ahead = forks_at(path[:n] for n in range(1, len(path))), self.extended(path, with_dead_ends)
        hidden = max(len(along) - levels, 0)
        forks = (*along[hidden:], *forks_at([ahead]))
        ways = self.branches(path, open_neighbours(self.maze, path), with_dead_ends)
        return ForksAlong(path, hidden, forks, ways, ahead[len(path) :], with_dead_ends)

    def outline(self, path, depth, length=0, level=0):
        if not self.via(path):
            return [(0, Branch(path))]
        nodes, end = [(level, self.branch(path, length, False))], self.extended(path, False)
        for cell in self.choices(end, False) if level < depth else []:
            nodes += self.outline((*end, cell), depth, len(end), level + 1)
        return nodes
