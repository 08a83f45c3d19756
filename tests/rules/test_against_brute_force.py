"""Each rule, and each pair of rules that combine, against brute force on seeded random puzzles."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from mazescope import MazeError, Route, solve
from mazescope.attempts import attempt
from mazescope.maze import rules_from
from mazescope.routes import Budget, Filter, Order, Query
from mazescope.routes.budget import Meter
from mazescope.routes.methods import routes_of
from mazescope.routes.solutions import Solutions
from mazescope.routes.tree.choice_tree import ChoiceTree
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.heuristics import HEURISTICS
from mazescope.solvers.quick import choice
from tests.rules.oracle import SINGLES, puzzles


def combine(*rules):
    try:
        return bool(rules_from(" ".join(rules)))
    except MazeError:
        return False


ONE_OF_EACH = ["ways=UDR", "cut-corners", "count-start", "turn=3 facing=L", "run=1-2", *SINGLES[8:13]]
PAIRS = [" ".join(pair) for pair in combinations(ONE_OF_EACH, 2) if combine(*pair)]
PAIRS += ["run=2-3 facing=R", "run=2-3 keys", "ways=DR keys", "ways=DR break=1", "ways=DR turn=2"]


@pytest.fixture(scope="module", params=SINGLES + PAIRS)
def cases(request):
    wanted = 5 if request.param in SINGLES else 2
    return [(puzzle.maze(), routes) for puzzle, routes in puzzles(request.param, wanted)]


def cheapest_of(routes):
    least = min((route.cost for route in routes), default=0)
    return [route for route in routes if route.cost == least]


def assert_lists(solutions, routes):
    found = [(route.cells, pytest.approx(route.cost)) for route in solutions]
    assert found == [(route.cells, route.cost) for route in routes], str(solutions.maze)


def assert_counts(solutions, routes):
    maze = solutions.maze
    assert solutions.count == len(routes), str(maze)
    assert solutions.lengths() == Counter(len(route.cells) - 1 for route in routes)
    passing = Counter(cell for route in routes for cell in set(route.cells))
    shares = [passing[maze.position(cell)] / (len(routes) or 1) for cell in range(len(maze.tiles))]
    assert solutions.heat().tolist() == pytest.approx(shares), str(maze)
    making = Counter(move for route in routes for move in set(map(frozenset, pairwise(route.cells))))
    _, sources, targets, shares = solutions.traffic()
    moves = map(frozenset, zip(map(maze.position, sources), map(maze.position, targets), strict=True))
    assert dict(zip(moves, shares * len(routes), strict=True)) == pytest.approx(dict(making))


def test_every_route_and_the_cheapest_with_their_counts_lengths_and_heat(cases):
    for maze, routes in cases:
        for filter, kept in (Filter(), routes), (Filter(cheapest=True), cheapest_of(routes)):
            solutions = Solutions(maze, Query(filter))
            assert_lists(solutions, kept)
            assert_counts(solutions, kept)
            index = routes_of(maze, filter, Meter(Budget())).index()
            assert [Route(maze, path).cells for path in index.paths(0)] == [route.cells for route in kept]
            assert not kept or solutions.index(solutions[-1]) == len(kept) - 1


def test_every_algorithm_finds_a_route_and_those_for_cost_the_cheapest(cases):
    for maze, routes in cases:
        costs, least = {route.cells: route.cost for route in routes}, cheapest_of(routes)
        found = {None: solve(maze)}
        for name, algorithm in ALGORITHMS.items():
            if not algorithm.why_not(maze.rules) and name != "wall":
                found[name] = solve(maze, name)
        for heuristic in HEURISTICS.keys() - {"manhattan"}:
            found[heuristic] = attempt(maze, ALGORITHMS["astar"].with_settings(heuristic)).route
        for name, route in found.items():
            assert (route is not None) == bool(routes), (name, str(maze))
            assert not route or route.cost == pytest.approx(costs[route.cells])
            if route and (name not in ALGORITHMS or ALGORITHMS[name].least_cost):
                assert costs[route.cells] == least[0].cost, (name, str(maze))


def test_the_searches_in_numpy_find_a_cheapest_route(cases):
    for maze, routes in cases:
        has_legs = maze.rules.keys and not (maze.rules.slide or maze.rules.run)
        for search in [choice._in_batches, *[choice._by_key_orders] * has_legs]:
            path = search(maze, lambda size: None).path
            assert (path is not None) == bool(routes), str(maze)
            assert not path or Route(maze, path).cells in [route.cells for route in cheapest_of(routes)]


def test_filters_and_orders(cases):
    random = Random(1)
    for maze, routes in cases:
        if not routes:
            continue
        sample = random.choice(routes).cells
        cell, moves, via = (
            random.choice(sample[1:]),
            len(sample) - 1,
            sample[: random.randint(2, len(sample))],
        )
        floor = {maze.position(at) for at, tile in enumerate(maze.tiles) if tile != ord("#")}
        passing = [route for route in routes if cell in route.cells]
        beginning, flat = (
            [route for route in routes if route.cells[: len(via)] == via],
            tuple(map(maze.cell, via)),
        )
        filters = {
            Filter(): routes,
            Filter(through={cell}): passing,
            Filter(through={cell}, cheapest=True): cheapest_of(passing),
            Filter(avoid={cell}): [route for route in routes if route not in passing],
            Filter(max_moves=moves): [route for route in routes if len(route.cells) <= moves + 1],
            Filter(min_moves=moves): [route for route in routes if len(route.cells) > moves],
            Filter(cover=True): [route for route in routes if floor <= set(route.cells)],
            Filter(via=flat): beginning,
            Filter(via=flat, cheapest=True): [route for route in beginning if route in cheapest_of(routes)],
        }
        for filter in [Filter(), *random.sample(list(filters), 3)]:
            kept = filters[filter]
            assert_lists(Solutions(maze, Query(filter)), kept)
            assert Solutions(maze, Query(filter)).count == len(kept)
            order = random.choice([Order.SHORTEST, Order.LONGEST, Order.RANDOM, Order.VARIED])
            if len(kept) <= 30:
                assert_ordered(list(Solutions(maze, Query(filter, order))), order, kept)


def assert_ordered(listed, order, routes):
    assert sorted(route.cells for route in listed) == sorted(route.cells for route in routes)
    costs = [round(route.cost, 6) for route in listed]
    if order in (Order.SHORTEST, Order.LONGEST):
        assert costs == sorted(costs, reverse=order == Order.LONGEST)
    if order == Order.VARIED:
        assert not costs or costs[0] == min(costs)


def test_the_tree_with_an_index_and_without(cases):
    for maze, routes in cases:
        if not routes:
            continue
        whole, sample = routes_of(maze, Filter(), Meter(Budget())), routes[len(routes) // 2].cells
        path = tuple(map(maze.cell, sample))
        assert [Route(maze, each).cells for each in whole.search(whole.meter, path, backwards=True)] == [
            route.cells for route in reversed(routes[: len(routes) // 2])
        ]
        for tree, with_dead_ends in (
            (whole.uncounted_tree, False),
            (whole.tree(), False),
            (whole.tree(), True),
        ):
            *_, answer = ChoiceTree(whole, whole, tree).forks_along(path, 99, with_dead_ends)
            for length, branches in answer.forks:
                below = [route.cells for route in routes if route.cells[:length] == sample[:length]]
                counts = {
                    maze.position(each.cells[0]): each.count.value for each in branches if each.count.value
                }
                assert counts == Counter(cells[length] for cells in below), str(maze)
            parting = {
                n for route in routes for n in range(1, len(sample)) if parts_at(route.cells, sample, n)
            }
            assert parting <= {fork.length for fork in answer.forks}


def parts_at(cells, other, length):
    return cells[:length] == other[:length] and cells[length] != other[length]
