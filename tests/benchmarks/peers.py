"""Each peer doing a job as its own documentation would: `python peers.py JOB ARGUMENT...`."""

import sys
from itertools import islice
from pathlib import Path


def _read(path):
    rows = Path(path).read_text().split()
    start, goal = (next((r, row.index(end)) for r, row in enumerate(rows) if end in row) for end in "SE")
    return rows, start, goal


def _graph(rows):
    import networkx

    graph = networkx.Graph()
    for r, row in enumerate(rows[:-1]):
        for c, cell in enumerate(row[:-1]):
            if cell != "#":
                graph.add_edges_from(
                    ((r, c), (y, x)) for y, x in ((r + 1, c), (r, c + 1)) if rows[y][x] != "#"
                )
    return graph


def networkx(path):
    import networkx

    rows, start, goal = _read(path)
    return len(networkx.shortest_path(_graph(rows), start, goal)) - 1


def networkx_routes(path, limit):
    import networkx

    rows, start, goal = _read(path)
    return sum(1 for _ in islice(networkx.all_simple_paths(_graph(rows), start, goal), int(limit)))


def pathfinding(path):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    rows, start, goal = _read(path)
    grid = Grid(matrix=[[cell != "#" for cell in row] for row in rows])
    return len(BreadthFirstFinder().find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)[0]) - 1


def tcod(path):
    import numpy
    from tcod.path import Pathfinder, SimpleGraph

    rows, start, goal = _read(path)
    cost = numpy.frombuffer("".join(rows).encode(), numpy.uint8).reshape(len(rows), -1) != ord("#")
    finder = Pathfinder(SimpleGraph(cost=cost.astype(numpy.int8), cardinal=1, diagonal=0))
    finder.add_root(start)
    return len(finder.path_to(goal)) - 1


def tcod_terrain(path):
    import numpy
    from tcod.path import Pathfinder, SimpleGraph

    rows = Path(path).read_text().split()
    cost = numpy.frombuffer("".join(rows).encode(), numpy.int8).reshape(len(rows), -1) - ord("0")
    finder = Pathfinder(SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root((0, 0))
    return int(cost[tuple(finder.path_to((len(rows) - 1, len(rows[0]) - 1))[1:].T)].sum())


def graphillion(side):
    from graphillion import GraphSet, tutorial

    GraphSet.set_universe(tutorial.grid(int(side) - 1), traversal="as-is")
    return GraphSet.paths(1, int(side) ** 2).len()


def mazelib(name, rooms):
    from importlib import import_module

    from mazelib import Maze

    maze = Maze(1)
    maze.generator = getattr(import_module(f"mazelib.generate.{name}"), name)(int(rooms), int(rooms))
    maze.generate()
    return maze


def bare_textual():
    from textual.app import App
    from textual.widgets import Static

    class Bare(App):
        def compose(self):
            yield Static("Step 0")

    Bare().run()


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))
