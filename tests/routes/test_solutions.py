from collections import Counter
from itertools import islice

import pytest

from mazescope.maze import MazeError
from mazescope.routes import (
    Budget,
    Count,
    Filter,
    Order,
    Query,
    route_set,
)
from mazescope.routes import budget as budget_module
from mazescope.routes.graph import edge_order
from mazescope.routes.listing.orders import Shuffle
from mazescope.routes.methods import dfs_routes
from mazescope.routes.solutions import Solutions, count_routes
from tests.routes.oracle import allowed_routes, room
from tests.support import maze_of


@pytest.fixture
def narrow(monkeypatch):
    """Makes even a small room too wide, without waiting for a clock."""
    monkeypatch.setattr(route_set, "_NARROW", 3)
    work = edge_order.Ordering.work
    monkeypatch.setattr(edge_order.Ordering, "work", lambda self, *size: work(self._replace(widest=3), *size))


def test_negative_places_count_from_the_end():
    solutions, routes = Solutions(room(4, 4)), list(dfs_routes(room(4, 4)))
    assert (solutions[-1], solutions[-184]) == (routes[-1], routes[0])


@pytest.mark.parametrize("place", [184, -185, 10**5000], ids=["next", "negative", "huge"])
def test_past_the_end_is_an_index_error_and_a_maze_error(place):
    with pytest.raises(IndexError, match="only 184") as caught:
        Solutions(room(4, 4))[place]
    assert isinstance(caught.value, MazeError)


def test_an_empty_filter_is_false():
    assert not Filter()
    assert all([Filter(min_moves=0), Filter(cheapest=True), Filter(avoid={(0, 0)}), Filter(collect=True)])


def test_a_route_cannot_pass_through_two_goals():
    assert not Solutions(maze_of("E.S.E"), Query(Filter(through={(0, 0), (0, 4)})))


@pytest.mark.parametrize(
    ("filter", "cause"),
    [(Filter(through={(0, 1)}), "0,1, is a wall"), (Filter(avoid={(-1, 0)}), "-1,0, is outside the maze")],
)
def test_a_filter_must_name_real_cells(filter, cause):
    with pytest.raises(MazeError, match=cause):
        count_routes(maze_of("S#E"), filter)


def test_a_shuffle_is_uniform():
    orders = Counter(tuple(map(Shuffle(3, seed).__getitem__, range(3))) for seed in range(1200))
    chi_squared = sum((seen - 200) ** 2 / 200 for seen in orders.values())
    assert len(orders) == 6 and chi_squared < 20.5  # passed 999 times in 1,000


def test_the_seed_picks_the_random_order():
    def numbers(seed):
        return [
            n for n, _ in islice(Solutions(room(5, 5), Query(order=Order.RANDOM, seed=seed)).numbered(), 5)
        ]

    assert numbers(1) == numbers(1) != numbers(-1)


def test_progress_rises_to_one():
    shares = []
    count_routes(room(6, 6), progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == pytest.approx(1)


def test_too_wide_gives_a_true_lower_bound(narrow):
    count = count_routes(room(7, 7))
    assert not count.exact and 1 < count.value < 575_780_564


def test_too_wide_can_still_be_walked_and_searched(narrow):
    maze, filter = room(4, 5), Filter(through={(1, 3)}, max_moves=10)
    assert not count_routes(maze).exact
    assert Solutions(maze)[900] == next(islice(dfs_routes(maze), 900, None))
    assert [route.cells for route in Solutions(maze, Query(filter))] == allowed_routes(maze, filter)
    assert count_routes(maze, filter) == Count(len(allowed_routes(maze, filter)), exact=True)
    with pytest.raises(IndexError, match="only 976"):
        Solutions(maze)[1000]


@pytest.mark.parametrize(
    ("ask", "feature"),
    [
        (lambda maze: Solutions(maze).count, "an exact count"),
        (lambda maze: Solutions(maze)[10**8], "going to route 100,000,001"),
        (lambda maze: Solutions(maze).heat(), "a heat map"),
        (lambda maze: Solutions(maze).lengths(), "counting by length"),
        (lambda maze: Solutions(maze, Query(order=Order.LONGEST))[0], "longest order"),
        (lambda maze: Solutions(maze, Query(order=Order.RANDOM))[0], "random order"),
    ],
)
def test_too_wide_names_the_feature(narrow, ask, feature):
    with pytest.raises(MazeError, match=f"too wide for {feature}"):
        ask(room(7, 7))


def test_the_memory_budget_holds():
    with pytest.raises(MazeError, match="more than 1 MB"):
        Solutions(room(12, 12), budget=Budget(megabytes=1)).heat()


def test_the_time_budget_holds(monkeypatch):
    ticks = iter(range(8000))  # a fake clock, which fails the test if read long after 1 s
    monkeypatch.setattr(budget_module, "monotonic", lambda: next(ticks) / 5000)
    count = count_routes(room(30, 30), budget=Budget(seconds=1))
    assert not count.exact and count.value > 1


def test_an_order_by_cost_gives_up_on_a_far_route():
    with pytest.raises(MazeError, match="longest order cannot jump"):
        Solutions(room(7, 7), Query(order=Order.LONGEST))[10**8]
