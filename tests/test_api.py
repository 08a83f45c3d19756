import pytest

import mazescope
from mazescope import MazeError, load, parse, solutions, solve


def test_the_public_names():
    assert mazescope.__all__ == ["Maze", "MazeError", "Route", "load", "parse", "solutions", "solve"]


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
