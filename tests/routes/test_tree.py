"""The tree of choices, `via` and `index`, against brute force."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope import MazeError, Route, load, solutions, solve
from mazescope.routes import Budget, Count, Filter, Order, Query, route_set
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.estimate import estimator
from mazescope.routes.index import full_index, prefix_tree, uncounted_tree
from mazescope.routes.listing.orders import Listing
from mazescope.routes.route_set import RouteSet
from mazescope.routes.service.queried_routes import QueriedRoutes
from mazescope.routes.service.questions import (
    ExtremesQuestion,
    ForksQuestion,
    LocationQuestion,
    RouteViaQuestion,
    UsedCellsQuestion,
)
from mazescope.routes.solutions import Solutions
from mazescope.routes.tree import choice_tree
from mazescope.routes.tree.choice_tree import ChoiceTree
from tests.routes.oracle import BruteForceTree, cost_of, filtered_mazes, random_path, rings, room
from tests.support import maze_of

randoms = st.integers(0, 10**6).map(Random)


def answers_for(maze, query, may_index=True):
    answers = QueriedRoutes(RouteSet(maze, Filter(), Meter(UNLIMITED)), may_index)
    answers.set_query(query)
    return answers


@settings(max_examples=120)
@given(filtered_mazes(), randoms)
def test_every_node_of_the_outline(case, random):
    (maze, filter), truth = case, BruteForceTree(*case)
    answers = answers_for(maze, Query(filter))
    tree = ChoiceTree(answers.whole, answers.unfiltered, answers.whole.tree())
    depth = 99 if len(truth.routes) < 60 else 3
    for via in (maze.grid.start,), random_path(maze, truth.routes, random):
        assert list(tree.outline(via, depth)) == truth.outline(via, depth)


@settings(max_examples=120)
@given(filtered_mazes(), randoms)
def test_forks_along_any_path(case, random):
    truth, answers = BruteForceTree(*case), answers_for(case[0], Query(case[1]))
    for with_dead_ends in False, True, False:
        question = random_path(case[0], truth.routes, random), random.randint(0, 6), with_dead_ends
        assert list(ForksQuestion(*question).better_answers(answers))[-1] == truth.forks_along(*question)


@pytest.mark.parametrize("few", [0, 16], ids=["one search", "a search a junction"])
@settings(max_examples=60)
@given(filtered_mazes(), randoms)
def test_forks_without_an_index(few, case, random):
    maze, filter = case[0], Filter(avoid=case[1].avoid)
    truth, answers = BruteForceTree(maze, filter), answers_for(maze, Query(filter), may_index=False)
    question = random_path(maze, truth.routes, random), 99, random.random() < 0.5
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(uncounted_tree, "_FEW_JUNCTIONS", few)
        found = list(ForksQuestion(*question).better_answers(answers))
    expected = truth.forks_along(*question)

    def figures(forks, count):
        branches = [*forks.ways, *(branch for fork in forks.forks for branch in fork.branches)]
        return [(each.cells, count(each.count), each.fewest) for each in branches]

    assert figures(found[0], lambda count: count.value > 0) == figures(
        expected, lambda count: count.value > 0
    )
    assert figures(found[-1], tuple) == figures(expected, tuple)


@settings(max_examples=80)
@given(filtered_mazes(), randoms)
def test_a_hard_filter_without_an_index_counts_each_way(case, random):
    truth, answers = BruteForceTree(*case), answers_for(case[0], Query(case[1]))
    path = random_path(case[0], truth.routes, random)
    if case[1].is_hard:
        tree = ChoiceTree(answers.whole, answers.unfiltered, answers.whole.uncounted_tree)
        ways = list(tree.forks_along(path, 0, True))[-1].ways
        assert [way.count for way in ways] == [way.count for way in truth.forks_along(path, 0, True).ways]


@settings(max_examples=100)
@given(filtered_mazes(), randoms)
def test_via_with_a_new_index_and_with_the_old_one(case, random):
    (maze, filter), truth = case, BruteForceTree(*case)
    via = random_path(maze, truth.routes, random)
    filter, expected = replace(filter, via=via), truth.via(via)
    uses = Counter(cell for route in expected for cell in route)
    assert bool(Solutions(maze, Query(filter))) == bool(expected)
    for routes in RouteSet(maze, filter, Meter(UNLIMITED)), answers_for(maze, Query(filter)).routes:
        assert routes.count() == Count(len(expected), exact=True)
        assert routes.lengths() == Counter(len(route) - 1 for route in expected)
        shares = [uses[cell] / (len(expected) or 1) for cell in range(len(maze.tiles))]
        assert routes.index().heat().tolist() == shares
        assert [path for _, path in Listing(routes, Query()).numbered(0)] == expected
        assert list(routes.index().paths(1)) == expected[1:]
        by_cost = [path for _, path in Listing(routes, Query(order=Order.SHORTEST)).numbered(0)]
        costs = [cost_of(maze, [maze.position(cell) for cell in path]) for path in by_cost]
        assert sorted(by_cost) == sorted(expected) and costs == sorted(costs)


@settings(max_examples=100)
@given(filtered_mazes(), randoms, st.booleans())
def test_the_first_route_the_used_cells_and_the_extremes(case, random, may_index):
    maze, filter = case[0], case[1] if may_index else case[1].at_any_cost
    truth = BruteForceTree(maze, filter)
    path = random_path(maze, truth.routes, random)
    answers, routes = answers_for(maze, Query(replace(filter, via=path)), may_index), truth.via(path)
    first, used = RouteViaQuestion(path).answer(answers), UsedCellsQuestion(path).answer(answers)
    assert (first.route and first.route.path) == (routes[0] if routes else None)
    if routes and may_index:
        assert (first.number, first.place) == (
            truth.every.index(routes[0]) + 1,
            truth.routes.index(routes[0]),
        )
    cells, expected = set(used.cells.nonzero()[0].tolist()), {cell for route in routes for cell in route}
    assert cells == expected if used.is_exact else cells >= expected
    shortest, fewest, most = ExtremesQuestion().answer(answers)
    moves = [len(route) - 1 for route in routes]
    assert (fewest, most) == (min(moves, default=None), max(moves, default=None))
    assert shortest.path in routes if routes else shortest is None


@settings(max_examples=120)
@given(filtered_mazes(), st.sampled_from(Order), randoms)
def test_index_undoes_getitem_and_located_agrees(case, order, random):
    (maze, filter), truth = case, BruteForceTree(*case)
    if random.random() < 0.3:
        filter = replace(filter, via=random_path(maze, truth.routes, random))
    query = Query(filter, order, seed=5)
    routes, answers, listed = Solutions(maze, query), answers_for(maze, query), truth.via(filter.via)
    for place in random.sample(range(len(listed)), min(len(listed), 3)):
        assert routes.index(routes[place]) == place
        if order == Order.VARIED:  # it is searched no further than it has been listed
            next(answers.listing.numbered(place))
        assert LocationQuestion(routes[place].path).answer(answers).place == place or (
            place > 200 and order != Order.DFS
        )
    for path in random.sample(truth.every, min(len(truth.every), 5)):
        assert (Route(maze, path) in routes) == (path in listed)
        number, _, is_listed = LocationQuestion(path).answer(answers)
        assert (number, is_listed) == (truth.every.index(path) + 1, path in listed)


@pytest.mark.parametrize(
    "maze", [load("galaxy"), room(5, 60), room(4, 150), rings(1100)], ids=["1e33", "1e45", "1e85", "1e331"]
)
def test_index_of_routes_far_too_many_to_visit(maze):
    routes = solutions(maze)
    for place in routes.count // 3, routes.count - 1:
        route = routes[place]
        assert route in routes and solutions(maze).index(route) == place
    walked = routes.numbered(routes.count // 7)
    assert [routes.index(next(walked)[1]) - routes.count // 7 for _ in range(3)] == [0, 1, 2]


def test_what_is_not_a_route_of_the_maze():
    maze = maze_of("S..", ".#.", "..E")
    routes = solutions(maze)
    assert routes.index(solve(maze)) == 1
    others = [
        Route(maze, path) for path in [(), (0, 1), (0, 4, 8), (1, 2, 5, 8), (0, 1, 0, 3, 6, 7, 8), (0, 99, 8)]
    ]
    for other in [*others, solve(room(3, 3)), None, "route"]:
        assert other not in routes
        with pytest.raises(ValueError, match="not one of these routes") as caught:
            routes.index(other)
        assert isinstance(caught.value, MazeError)


def test_a_wide_maze_knows_its_routes_and_the_places_of_its_first():
    routes = solutions(room(50, 50), seconds=0.5)
    assert solve(routes.maze) in routes
    assert routes.index(routes[30]) == 30
    with pytest.raises(MazeError, match="too wide for finding a route's place"):
        routes.index(solve(routes.maze))


def test_browsing_keeps_a_bounded_number_of_nodes(monkeypatch):
    monkeypatch.setattr(prefix_tree, "_SPARE_NODES", 100)
    index = RouteSet(room(5, 5), Filter(), Meter(UNLIMITED)).index()
    assert sum(1 for _ in index.paths(6000)) == 2512
    nodes = [index.root]
    for node in nodes:
        nodes += node.children or []
    assert len(nodes) < 300


@pytest.mark.parametrize("first_rounds", [14, 1], ids=["at once", "only when given more runs"])
def test_branches_too_wide_to_count_are_estimated_and_added_up(first_rounds, monkeypatch):
    monkeypatch.setattr(route_set, "_MOST_FIRST_ROUNDS", first_rounds)
    monkeypatch.setattr(route_set, "_WORK_PER_SECOND", 1e-9)
    monkeypatch.setattr(estimator, "_FIRST_SIZE", 60)
    routes = RouteSet(room(8, 8), Filter(), Meter(UNLIMITED), seed=0)
    monkeypatch.setattr(routes, "tree", lambda: routes.uncounted_tree)
    monkeypatch.setattr(choice_tree, "_SECONDS_PER_BRANCH", 600)
    *_, forks = ChoiceTree(routes, routes, routes.uncounted_tree).forks_along((0, 1), 1, False)
    half = 789_360_053_252 // 2
    for branch in forks.forks[0].branches:
        assert not branch.count.exact and 0.85 * half < branch.estimate.value < 1.15 * half
    assert forks.forks[0].branches[1].estimate.value == sum(way.estimate.value for way in forks.ways)


def test_an_index_too_large_to_browse_leaves_the_tree_to_count_each_branch(monkeypatch):
    monkeypatch.setattr(full_index, "_BYTES_PER_NODE", 2**31)
    routes = RouteSet(room(4, 4), Filter(), Meter(Budget(600)))
    assert routes.index().count == 184 and routes.tree() is routes.uncounted_tree
    outline = ChoiceTree(routes, routes, routes.tree()).outline((0,), 1)
    assert [(branch.count.value, branch.first) for _, branch in outline] == [(184, 1), (92, 1), (92, 93)]
