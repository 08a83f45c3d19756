"""Estimates and lower bounds, on mazes that can also be counted."""

import math
from collections import Counter
from itertools import count
from random import Random

import pytest

from mazescope.routes import Budget, Count, Filter
from mazescope.routes.budget import UNLIMITED, Meter, OverBudgetError
from mazescope.routes.estimate import estimator, shortest_routes
from mazescope.routes.estimate.lower_bounds import lower_bounds
from mazescope.routes.query import Estimate
from mazescope.routes.route_set import RouteSet
from mazescope.routes.solutions import Solutions, count_routes
from tests.routes.oracle import allowed_paths, loopy_maze, random_path, rings, room
from tests.support import maze_of


def sampled(monkeypatch, size):
    monkeypatch.setattr(estimator, "_FIRST_SIZE", size)
    monkeypatch.setattr(estimator, "_TRAINING_SIZE", 3 * size)


def planned(maze, filter=None, seed=0):
    routes = RouteSet(maze, filter or Filter(), Meter(UNLIMITED), seed=seed)
    routes.seconds_to_count()
    return routes


def varied(seed):
    """A maze and a filter: open or cluttered, with diagonals, arrows, inner ends, more goals or filters."""
    random, kind = Random(seed), seed % 7
    rows, columns, walls = [(8, 8, 0), (10, 10, 0.12), (5, 6, 0.03), (7, 7, 0), *[(8, 9, 0.04)] * 3][kind]
    cells = ["#" if random.random() < walls else "." for _ in range(rows * columns)]
    inner = random.sample(range(columns, len(cells) - columns), 3)
    start, goals, filter = 0, [-1], Filter()
    if kind == 3:
        cells[inner[0]], cells[inner[1]] = random.choices("<>^v", k=2)
    elif kind == 4:
        start, goals = inner[0], inner[1:2]
    elif kind == 5:
        goals += inner[:2]
    elif kind == 6:
        cells[inner[0]] = cells[inner[1]] = "L"
        filter = Filter(collect=True, avoid={divmod(inner[2], columns)})
    for cell in goals:
        cells[cell] = "E"
    cells[start] = "S"
    lines = ["".join(cells[first : first + columns]) for first in range(0, len(cells), columns)]
    return maze_of(*lines, diagonal=kind == 2), filter


def test_the_interval_holds_the_truth_nine_times_in_ten(monkeypatch):
    """Each maze gives its first estimate, which is the roughest. Every other one has been guided."""
    sampled(monkeypatch, 16)
    outcomes = Counter()
    for seed in count():
        maze, filter = varied(seed)
        routes = planned(maze, filter, seed)
        for _ in range(7 if seed % 2 and routes.can_estimate else 0):
            routes.estimator.refine()
        estimate = routes.first_estimate()
        if estimate is None:
            outcomes["withheld"] += 1
        elif estimate.high > 1.01 * estimate.low:  # or too little was dropped for this to be a test
            outcomes["held" if estimate.low <= routes.exact_count() <= estimate.high else "missed"] += 1
        if outcomes["held"] + outcomes["missed"] == 100:
            break
    assert outcomes["held"] >= 90 and outcomes["withheld"] <= 15, outcomes


def test_more_runs_tighten_it_and_the_exact_count_replaces_it(monkeypatch):
    sampled(monkeypatch, 30)
    routes = planned(room(9, 9))
    first, *_, last = filter(None, routes.estimates())
    assert first.high / first.low > 1.1 > last.high / last.low
    assert last.low <= routes.exact_count() <= last.high
    assert routes.estimate is None


def test_the_seed_picks_the_runs(monkeypatch):
    sampled(monkeypatch, 30)
    first, again, other = (planned(room(8, 8), seed=seed).first_estimate() for seed in (1, 1, -1))
    assert first == again != other


def test_blocks_multiply_past_the_range_of_a_float(monkeypatch):
    sampled(monkeypatch, 30)
    tail = str(rings(1100)).replace("S", ".").splitlines()
    lines = ["S" + "." * 6, *["." * 7] * 6]
    maze = maze_of(*(line + rest for line, rest in zip(lines, ["#" * len(tail[0])] * 4 + tail, strict=True)))
    routes = planned(maze)
    estimate, truth = routes.first_estimate(), routes.exact_count()
    assert truth > 10**335 and truth // 2 < estimate.value < truth * 2


def test_runs_that_disagree_give_no_estimate(monkeypatch):
    sampled(monkeypatch, 2)
    routes = planned(room(14, 14))
    for _ in range(8):
        routes.estimator.refine()
    assert routes.estimator.has_begun and routes.estimate is None


def test_a_limit_on_moves_is_not_estimated():
    assert planned(room(8, 8), Filter(max_moves=30)).first_estimate() is None


@pytest.mark.parametrize(
    ("estimate", "text"),
    [
        (Estimate(152 * 10**85, 139 * 10**85, 161 * 10**85), "about 1.5e87 (1.3e87 to 1.7e87)"),
        (Estimate(15234, 15101, 15399), "about 1.52e4 (1.51e4 to 1.54e4)"),
        (Estimate(10**5000, 5 * 10**4999, 2 * 10**5000), "about 1.0e5000 (5.0e4999 to 2.0e5000)"),
    ],
    ids=["wide", "tight", "huge"],
)
def test_the_interval_is_rounded_outwards(estimate, text):
    assert str(estimate) == text


@pytest.mark.parametrize("many", [0, math.inf], ids=["wavefronts", "junctions"])
def test_the_bound_is_never_below_the_number_of_shortest_routes(many, monkeypatch):
    monkeypatch.setattr(shortest_routes, "_MANY_JUNCTIONS", many)
    monkeypatch.setattr(shortest_routes, "_CELLS_PER_JUNCTION", math.inf)
    for seed in range(60):
        maze = loopy_maze(seed)
        paths = allowed_paths(maze, Filter())
        via = random_path(maze, paths, Random(seed))[: seed % 4]
        if moves := Counter(len(path) - 1 for path in paths if path[: len(via)] == via):
            routes = planned(maze, Filter(via=via))
            assert shortest_routes.shortest_routes(routes.passages, routes.meter) == min(moves.items())
            assert max(lower_bounds(routes.passages, routes.meter)).value >= moves[min(moves)]


@pytest.mark.parametrize("side", [30, 100])
def test_the_smallest_budget_still_counts_the_shortest_routes(side):
    found = count_routes(room(side, side), budget=Budget(1e-9))
    assert found == Count(math.comb(2 * side - 2, side - 1), exact=False)


def test_a_maze_without_loops_is_counted_whatever_the_budget():
    comb = maze_of("S" + "." * 9999 + "E", *[".#" * 5000 + "."] * 3)
    assert count_routes(comb, budget=Budget(1e-9)) == Count(1, exact=True)


def test_a_long_narrow_maze_is_called_large_and_not_wide():
    with pytest.raises(OverBudgetError, match="too large for an exact count"):
        _ = Solutions(rings(500), budget=Budget(1e-9)).count
