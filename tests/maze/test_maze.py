import dataclasses
import pickle

import pytest
from hypothesis import given

from mazescope.maze import Maze, MazeError, Route
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import DFS_ORDER
from tests.support import graph_of, maze_of, mazes


@given(mazes())
def test_moves_and_costs_agree_with_the_rules(maze):
    graph, grid = graph_of(maze), maze.grid
    for here in graph:
        cell = maze.cell(here)
        assert [maze.position(near) for near in grid.neighbours(cell, DFS_ORDER)] == list(graph[here])
        assert {maze.position(near) for near in grid.predecessors(cell)} == set(graph.pred[here])
        for there, edge in graph[here].items():
            assert grid.cost(cell, maze.cell(there)) == pytest.approx(edge["weight"])


@given(mazes())
def test_a_maze_can_be_pickled(maze):
    copy = pickle.loads(pickle.dumps(maze))
    assert (copy, hash(copy), copy.grid.exits) == (maze, hash(maze), maze.grid.exits)


def test_a_maze_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        maze_of("S.E").start = (0, 1)


def test_water_can_be_left_but_not_entered_from_land():
    grid = Maze(1, 4, b".WW.", (0, 0), ((0, 3),)).grid
    assert [grid.neighbours(cell) for cell in range(4)] == [[], [2, 0], [3, 1], []]


@pytest.mark.parametrize(
    ("start", "cause"), [((0, 1), "is a wall"), ((0, 3), "outside"), ((-1, 0), "outside")]
)
def test_an_end_must_be_an_open_cell(start, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(1, 3, b".#.", start, ((0, 2),))


def test_a_route_is_dashes_up_to_the_goal_and_then_its_cells():
    assert str(Route(maze_of("S.#", "#.E"), [0, 1, 4, 5])) == "--#\n#-E\n(0, 0)->(0, 1)->(1, 1)->(1, 2)\n"


def test_between_thin_walls_a_route_is_stars():
    maze = maze_of("SE", "..", walls=bytes([1, 0, 0, 0]))
    assert str(Route(maze, [0, 2, 3, 1])).splitlines()[:5] == [
        "+---+---+",
        "| * | E |",
        "+   +   +",
        "| *   * |",
        "+---+---+",
    ]
    assert str(as_blocks(maze)).splitlines() == ["#####", "#S#E#", "#.#.#", "#...#", "#####"]


def test_cost_is_terrain_times_root_two_on_a_diagonal():
    route = Route(maze_of("S..", ".3E", diagonal=True), [0, 4, 5])
    assert (route.moves, route.cost) == (2, pytest.approx(3 * 2**0.5 + 1))
