from itertools import islice

from hypothesis import given

from mazescope.routes import Filter, dfs_routes
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.graph.passages import Passages
from mazescope.routes.listing.dfs_routes import walk
from tests.support import every_route, maze_of, mazes


@given(mazes(3, 4))
def test_routes_come_in_dfs_order(maze):
    assert [route.cells for route in dfs_routes(maze)] == every_route(maze)


@given(mazes(3, 4))
def test_a_walk_goes_either_way_from_any_route(maze):
    meter = Meter(UNLIMITED)
    passages = Passages(maze, Filter(), meter)
    paths = list(walk(passages, meter))
    for place in range(0, len(paths), len(paths) // 4 + 1):
        assert list(walk(passages, meter, paths[place])) == paths[place + 1 :]
        assert list(walk(passages, meter, paths[place], backwards=True)) == paths[:place][::-1]


def test_a_long_corridor_needs_no_recursion():
    assert [route.moves for route in dfs_routes(maze_of("S" + "." * 100_000 + "E"))] == [100_001]


def test_an_unsolvable_room_is_not_searched_path_by_path():
    assert list(dfs_routes(maze_of("S" + "." * 40 + "#E", *["." * 41 + "##"] * 40))) == []


def test_a_room_beside_the_way_is_not_searched_path_by_path():
    maze = maze_of("S..E" + "#" * 26, "#.##" + "#" * 26, *["." * 30] * 30)
    assert [route.moves for route in islice(dfs_routes(maze), 2)] == [3]
