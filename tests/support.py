"""Shared test helpers: small mazes, a networkx oracle, and running the command."""

import io
import math
import re
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from time import monotonic, sleep
from typing import NamedTuple

import networkx as nx
import psutil
from hypothesis import strategies as st

from mazescope.maze import Maze

# In DFS order, and written out again here so that the oracle shares nothing with the product.
MOVES = [(-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (-1, -1), (1, 1), (1, -1)]
QUOTE = '"' if sys.platform == "win32" else "'"  # as the system's shell wants it
_CMD_WORD = re.compile(r'(?:"[^"]*")+|\S+')
ARROWS = {"^": (-1, 0), "v": (1, 0), ">": (0, 1), "<": (0, -1)}


def maze_of(*rows, **settings):
    """A maze from rows of `#.SEL^v<>` and digits, built without any reader."""
    cells, columns = "".join(rows), len(rows[0])
    return Maze(
        len(rows),
        columns,
        "".join("." if symbol in "SE123456789" else symbol for symbol in cells).encode(),
        start=divmod(cells.index("S"), columns),
        goals=tuple(divmod(cell, columns) for cell, symbol in enumerate(cells) if symbol == "E"),
        costs=[int(symbol) if symbol.isdigit() else 1 for symbol in cells],
        **settings,
    )


@st.composite
def mazes(draw, most_rows=4, most_columns=5, *, arrows=True, terrain=True, thin=True, diagonals=True):
    """Any maze up to that size: with walls, letters, several goals, and whatever else is not turned off."""
    rows, columns = draw(st.integers(1, most_rows)), draw(st.integers(1, most_columns))
    size = rows * columns

    def layer(values):
        """In one draw, since a draw for each cell takes longer than most tests do."""
        return [values[byte % len(values)] for byte in draw(st.binary(min_size=size, max_size=size))]

    def sometimes(allowed):
        return allowed and draw(st.integers(0, 2)) == 2

    tiles = layer("." * 12 + ("###L^v<>" if sometimes(arrows) else "###L"))
    cells = st.integers(0, size - 1)
    start, goals = draw(cells), {size - 1 - cell for cell in draw(st.sets(cells, min_size=1, max_size=3))}
    for end in start, *goals:
        tiles[end] = tiles[end].replace("#", ".")
    return Maze(
        rows,
        columns,
        "".join(tiles).encode(),
        start=divmod(start, columns),
        goals=tuple(divmod(goal, columns) for goal in goals),
        costs=layer([1, 1, 1, 2, 5, 9]) if sometimes(terrain) else None,
        walls=bytes(layer([0, 0, 0, 0, 1, 2, 3])) if sometimes(thin) else None,
        diagonal=sometimes(diagonals),
    )


def graph_of(maze):
    """Every allowed move between `(row, column)` cells with its `weight`, added in DFS order."""

    def tile(row, column):
        inside = 0 <= row < maze.rows and 0 <= column < maze.columns
        return chr(maze.tiles[row * maze.columns + column]) if inside else "#"

    def joined(a, b):
        if "#" in (tile(*a), tile(*b)):
            return False
        row, column = min(a, b)
        return not (maze.walls and maze.walls[row * maze.columns + column] & (1 if a[0] == b[0] else 2))

    def diagonal_is_open(a, b):
        return all(joined(a, corner) and joined(corner, b) for corner in [(a[0], b[1]), (b[0], a[1])])

    graph = nx.DiGraph()
    graph.add_nodes_from((r, c) for r in range(maze.rows) for c in range(maze.columns) if tile(r, c) != "#")
    for here in list(graph):
        for down, across in MOVES[: 8 if maze.diagonal else 4]:
            there = here[0] + down, here[1] + across
            if not maze.two_way and ARROWS.get(tile(*here), (down, across)) != (down, across):
                continue
            is_open = diagonal_is_open(here, there) if down and across else joined(here, there)
            if is_open:
                price = maze.costs[there[0] * maze.columns + there[1]] if maze.costs else 1
                graph.add_edge(here, there, weight=price * math.hypot(down, across))
    return graph


def every_route(maze):
    """Each route as a tuple of `(row, column)`, in DFS order, by brute force."""
    if maze.start in maze.goals:
        return [(maze.start,)]
    graph = graph_of(maze)
    graph.remove_edges_from(list(graph.out_edges(maze.goals)))
    return [tuple(path) for path in nx.all_simple_paths(graph, maze.start, set(maze.goals))]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments):
    """Run the `mazescope` command in this process."""
    from mazescope.cli import main

    out, err, status = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return Ran(status, out.getvalue(), err.getvalue())


def shell_words(line):
    """The words that this system's shell would find in a command line."""
    if sys.platform == "win32":
        return [word[1:-1].replace('""', '"') if word[0] == '"' else word for word in _CMD_WORD.findall(line)]
    return shlex.split(line)


def until(holds, seconds=60):
    deadline = monotonic() + seconds
    while not holds():
        assert monotonic() < deadline, "it never happened"
        sleep(0.02)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def child_processes(parent=None):
    """The ids of the Mazescope children of this process, or of `parent`."""
    return _ids_of_workers(psutil.Process(parent).children(recursive=True))


def background_processes():
    """The ids of all live Mazescope children on this machine."""
    return _ids_of_workers(psutil.process_iter())


def _ids_of_workers(processes):
    found = set()
    for process in processes:
        with suppress(psutil.Error):
            is_forked = process.cmdline()[-1:] == ["tests.forking"] == process.parent().cmdline()[-1:]
            if is_forked or "mazescope.processes" in " ".join(process.cmdline()):
                found.add(process.pid)
    return found
