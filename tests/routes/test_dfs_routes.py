from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazescope.routes import Budget, Filter
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.graph import passages as passages_module
from mazescope.routes.graph.passages import Passages
from mazescope.routes.listing.dfs_routes import walk
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.methods import dfs_routes
from mazescope.routes.solutions import Solutions
from tests.routes.oracle import allowed_paths, filtered_mazes, room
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


@given(filtered_mazes(), st.integers(0, 6))
def test_open_ground_is_searched_without_its_runs(case, via_length):
    maze, filter = case[0], case[1].at_any_cost
    paths, meter = allowed_paths(maze, filter), Meter(UNLIMITED)
    via = paths[len(paths) // 2][:via_length] if paths else ()
    paths = [path for path in paths if path[: len(via)] == via]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passages_module, "CACHED_JUNCTIONS", 0)
        passages = Passages(maze, replace(filter, via=via), meter)
        assert list(search(passages, meter)) == paths
        if paths:
            assert list(search(passages, meter, paths[-1], backwards=True)) == paths[-2::-1]


def test_the_first_routes_need_no_budget():
    assert Solutions(room(60, 60), budget=Budget(1e-9))[2].moves > 3000


def test_a_long_corridor_needs_no_recursion():
    assert [route.moves for route in dfs_routes(maze_of("S" + "." * 100_000 + "E"))] == [100_001]


def test_an_unsolvable_room_is_not_searched_path_by_path():
    assert list(dfs_routes(maze_of("S" + "." * 40 + "#E", *["." * 41 + "##"] * 40))) == []


def test_a_room_beside_the_way_is_not_searched_path_by_path():
    maze = maze_of("S..E" + "#" * 26, "#.##" + "#" * 26, *["." * 30] * 30)
    assert [route.moves for route in islice(dfs_routes(maze), 2)] == [3]
