"""The Python API as version 0.1.0 released it. It may gain names and arguments, but not lose any."""

from inspect import Parameter, signature

import pytest

import mazescope
from mazescope import Maze, MazeError, Route, load, parse, solutions, solve

REQUIRED = Parameter.empty
READING = {"start": None, "goals": (), "format": None, "wall": None, "moves": None, "two_way": False}
MAZE_FIELDS = dict.fromkeys(["rows", "columns", "tiles", "start", "goals"], REQUIRED)
MAZE_OPTIONS = {"costs": None, "walls": None, "diagonal": False, "two_way": False, "symbols": None}


def test_the_public_names():
    assert set(mazescope.__all__) >= {"Maze", "MazeError", "Route", "load", "parse", "solutions", "solve"}
    assert all(hasattr(mazescope, name) for name in mazescope.__all__)


@pytest.mark.parametrize(
    ("function", "positional", "keywords"),
    [
        (load, {"path": REQUIRED}, READING | {"problem": None}),
        (parse, {"text": REQUIRED}, READING),
        (solve, {"maze": REQUIRED, "algorithm": None}, {}),
        (solutions, {"maze": REQUIRED}, {"seconds": 20, "megabytes": 2048}),
        (Maze, MAZE_FIELDS | MAZE_OPTIONS, {}),
        (Route, {"maze": REQUIRED, "path": REQUIRED}, {}),
        (MazeError, {"cause": REQUIRED, "file": None, "line": None, "column": None}, {}),
    ],
)
def test_arguments_keep_their_names_order_and_defaults(function, positional, keywords):
    defaults = {name: parameter.default for name, parameter in signature(function).parameters.items()}
    assert list(defaults)[: len(positional)] == list(positional)
    assert defaults.items() >= (positional | keywords).items()
    signature(function).bind(*positional)  # raises if a new argument is required


def test_the_attributes_and_methods_of_a_maze():
    maze = parse("S5#\n.>E")
    assert (maze.rows, maze.columns, maze.start, maze.goals) == (2, 3, (0, 0), ((1, 2),))
    assert (maze.tiles, list(maze.costs), maze.symbols) == (b"..#.>.", [1, 5, 1, 1, 1, 1], "S5#.>E")
    assert (maze.walls, maze.diagonal, maze.two_way) == (None, False, False)
    assert (maze.cell(position=(1, 2)), maze.position(cell=5)) == (5, (1, 2))
    assert maze.holds(position=(1, 2)) and not maze.holds((2, 0))
    assert (str(maze), repr(maze)) == ("S5#\n.>E", "<Maze 2x3 from (0, 0) to (1, 2)>")
    assert {maze} == {Maze(2, 3, b"..#.>.", (0, 0), ((1, 2),), [1, 5, 1, 1, 1, 1])}


def test_the_attributes_and_methods_of_a_mazes_grid():
    grid = parse("S5#\n.>E").grid
    assert (grid.rows, grid.columns, grid.size, grid.start, grid.goals) == (2, 3, 6, 0, {5})
    assert (grid.diagonal, grid.one_way, list(grid.costs)) == (False, True, [1, 5, 1, 1, 1, 1])
    assert (list(grid.exits), list(grid.entrances)) == ([6, 10, 0, 5, 4, 8], [6, 8, 0, 1, 13, 8])
    assert (grid.neighbours(0), grid.predecessors(1), grid.towards(0, 1)) == ([1, 3], [0], 3)
    assert (grid.direction(0, 1), grid.cost(0, 1), grid.estimate(0)) == (2, 5, 3)
    assert grid.is_diagonal(0, 4)


def test_the_attributes_and_methods_of_a_route():
    maze = parse("S5#\n.>E")
    route = solve(maze, "bfs")
    assert (route.maze, route.path, route.cells) == (maze, (0, 1, 4, 5), ((0, 0), (0, 1), (1, 1), (1, 2)))
    assert (route.moves, route.cost, route.measure()) == (3, 7, "3 moves, cost 7")
    assert str(route) == "--#\n.-E\n(0, 0)->(0, 1)->(1, 1)->(1, 2)\n"
    assert repr(route) == "<Route of 3 moves to (1, 2)>"
    assert solve(load("sealed")) is None


def test_the_attributes_and_methods_of_solutions():
    maze = load("six-ways")
    routes = solutions(maze)
    assert (routes.maze, routes.query.order, routes.query.seed) == (maze, "dfs", 0)
    assert routes.lengths() == {10: 3, 14: 1, 22: 2}
    assert list(routes.heat()[9:16]) == pytest.approx([1, 1, 1, 2 / 3, 2 / 3, 1 / 3, 0])
    assert list(routes.numbered(first=4)) == [(5, routes[4]), (6, routes[-1])]
    assert routes and not solutions(load("sealed"))


def test_the_attributes_and_methods_of_an_error():
    error = MazeError("bad", line=3, column=7).in_file(file="maze.txt")
    assert (error.cause, error.file, error.line, error.column) == ("bad", "maze.txt", 3, 7)
    assert str(error) == "maze.txt, line 3, column 7: bad"


def test_the_ends_can_be_overridden(tmp_path):
    (path := tmp_path / "maze.txt").write_text("S..\n...\n..E\n")
    maze = load(path, start=(0, 2), goals=[(2, 0), (1, 1)])
    assert maze == parse(path.read_text(), start=(0, 2), goals=[(1, 1), (2, 0)])
    assert solve(maze).cells[::2] == ((0, 2), (1, 1))


def test_solutions_are_counted_indexed_and_iterated():
    routes = solutions(load("six-ways"))
    assert (routes.count, [route.moves for route in routes]) == (6, [10, 14, 10, 22, 10, 22])
    assert routes[0] == solve(load("six-ways"), "backtrack")
    with pytest.raises(MazeError, match="only 6"):
        routes[6]
    with pytest.raises(IndexError):
        routes[-7]
