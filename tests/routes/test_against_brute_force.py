from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazescope.routes import Count, Filter, Order, Query
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.estimate.lower_bounds import lower_bounds
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.route_set import RouteSet
from mazescope.routes.solutions import Solutions, count_routes
from tests.routes.oracle import allowed_paths, allowed_routes, cost_of, filtered_mazes, random_path
from tests.support import maze_of


def route_set(maze, filter):
    return RouteSet(maze, filter, Meter(UNLIMITED))


def cells_of(maze, paths):
    return [tuple(map(maze.position, path)) for path in paths]


@settings(max_examples=300)
@given(filtered_mazes())
def test_count(case):
    routes = allowed_routes(*case)
    assert count_routes(*case) == Count(len(routes), exact=True)
    assert bool(Solutions(case[0], Query(case[1]))) == bool(routes)


@given(filtered_mazes())
def test_every_place_in_the_index(case):
    maze, index, routes = case[0], route_set(*case).index(), allowed_routes(*case)
    assert cells_of(maze, index.paths(0)) == routes
    jumps = [next(index.paths(place)) for place in range(index.count)]
    assert cells_of(maze, jumps) == routes


@given(filtered_mazes())
def test_dfs_order_from_the_middle(case):
    solutions, routes = Solutions(case[0], Query(case[1])), list(enumerate(allowed_routes(*case), 1))
    for first in 0, len(routes) // 2, len(routes):
        assert [(number, route.cells) for number, route in solutions.numbered(first)] == routes[first:]


@pytest.mark.parametrize("order", [Order.SHORTEST, Order.LONGEST])
@given(filtered_mazes())
def test_order_by_cost(order, case):
    maze, filter = case
    listed = [route.cells for route in Solutions(maze, Query(filter, order))]
    assert sorted(listed) == sorted(allowed_routes(maze, filter))
    costs = [cost_of(maze, cells) for cells in listed]
    assert costs == sorted(costs, reverse=order == Order.LONGEST)
    if listed:
        assert Solutions(maze, Query(filter, order))[len(listed) // 2].cells == listed[len(listed) // 2]


@settings(max_examples=120)
@given(filtered_mazes(), st.randoms())
@example((maze_of("E...", "E...", "S..E"), Filter(min_moves=1)), Random(0))  # several goals, in a diagram
def test_varied_order_lists_each_route_once_and_the_least_shared_next(case, random):
    maze, filter = case
    if random.random() < 0.25:
        filter = replace(filter, via=random_path(maze, allowed_paths(maze, filter), random))
    via = tuple(map(maze.position, filter.via))
    left = [cells for cells in allowed_routes(maze, filter) if cells[: len(via)] == via]
    costs, uses = {cells: cost_of(maze, cells) for cells in left}, Counter()

    def rank(cells):
        return sum(map(uses.__getitem__, cells)), costs[cells]

    is_whole = len(left) <= 40 or not filter.is_hard
    routes = Solutions(maze, Query(filter, Order.VARIED))
    for route in islice(routes, None if is_whole else 8):
        assert rank(route.cells) == min(map(rank, left))
        left.remove(route.cells)
        uses.update(route.cells)
    assert not (is_whole and left)


@settings(max_examples=50)
@given(filtered_mazes())
def test_the_share_of_routes_along_each_move(case):
    paths, traffic = allowed_paths(*case), Solutions(case[0], Query(case[1])).traffic()
    uses = Counter(frozenset(move) for path in paths for move in pairwise(path))
    moves = list(map(frozenset, zip(traffic.sources.tolist(), traffic.targets.tolist(), strict=True)))
    assert len(moves) == len(uses)
    assert dict(zip(moves, traffic.shares, strict=True)) == {move: uses[move] / len(paths) for move in uses}


@settings(max_examples=50)
@given(filtered_mazes())
def test_random_order_has_each_route_once_under_its_dfs_number(case):
    listed = Solutions(case[0], Query(case[1], Order.RANDOM, seed=7)).numbered()
    assert sorted((number, route.cells) for number, route in listed) == list(
        enumerate(allowed_routes(*case), 1)
    )


@settings(max_examples=200)
@given(filtered_mazes())
def test_heat_and_lengths(case):
    (maze, filter), routes = case, allowed_routes(*case)
    solutions, uses = Solutions(maze, Query(filter)), Counter(cell for cells in routes for cell in cells)
    lengths = sorted(Counter(len(cells) - 1 for cells in routes).items())
    assert list(solutions.lengths().items()) == lengths
    shares = [uses[maze.position(cell)] / (len(routes) or 1) for cell in range(len(maze.tiles))]
    assert solutions.heat().tolist() == shares
    assert list(solutions.lengths().items()) == lengths


@settings(max_examples=200)
@given(filtered_mazes())
def test_searching_without_an_index(case):
    maze, filter = case[0], case[1].at_any_cost
    routes = route_set(maze, filter)
    paths = list(search(routes.passages, routes.meter))
    assert cells_of(maze, paths) == allowed_routes(maze, filter)
    if paths:
        assert list(search(routes.passages, routes.meter, paths[-1], backwards=True)) == paths[-2::-1]


@given(filtered_mazes())
def test_lower_bounds_are_true(case):
    routes, count = route_set(*case), len(allowed_routes(*case))
    bounds = list(lower_bounds(routes.passages, routes.meter))
    assert bounds
    assert all(bound.value == count if bound.exact else bound.value <= count for bound in bounds)
