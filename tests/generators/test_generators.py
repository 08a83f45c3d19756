import inspect
import pickle
from collections import Counter
from hashlib import sha256

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope.generators import GENERATORS, Plan, size_from
from mazescope.maze import NOWHERE, MazeError
from mazescope.solvers.events import BUILD, CARVE, PROBE, RETRACT
from tests.support import graph_of

every_generator = pytest.mark.parametrize("name", GENERATORS)
sides, seeds = st.integers(1, 8), st.integers(0, 2**64)


@every_generator
@settings(max_examples=40)
@given(sides, sides, seeds)
def test_the_passages_are_a_spanning_tree_of_the_rooms(name, rows, columns, seed):
    maze = Plan(rows, columns, name, seed=seed).maze()
    graph = graph_of(maze).to_undirected()
    rooms = {(2 * row + 1, 2 * column + 1) for row in range(rows) for column in range(columns)}
    assert (maze.rows, maze.columns) == (2 * rows + 1, 2 * columns + 1)
    assert (maze.start, maze.goals) == (min(rooms), (max(rooms),))
    assert nx.is_tree(graph)
    assert rooms <= set(graph)
    assert all(len(set(graph[door]) & rooms) == 2 for door in set(graph) - rooms)


@every_generator
@pytest.mark.parametrize("loops", [1, 7, 20])
def test_loops_open_that_many_more_walls_of_the_same_maze(name, loops):
    perfect = graph_of(Plan(5, 6, name, seed=3).maze())
    braided = graph_of(Plan(5, 6, name, loops, seed=3).maze()).to_undirected()
    assert set(perfect) < set(braided)
    assert len(braided) - len(perfect) == len(nx.cycle_basis(braided)) == loops


@every_generator
@settings(max_examples=25)
@given(sides, sides, seeds, st.integers(0, 3))
def test_the_events_lead_from_the_blank_to_the_maze(name, rows, columns, seed, loops):
    plan = Plan(rows, columns, name, min(loops, (rows - 1) * (columns - 1)), seed)
    blank = plan.blank()
    tiles, probed = bytearray(blank.tiles), set()
    for kind, cell, parent in plan.events():
        assert parent == NOWHERE or abs(cell - parent) in (1, blank.columns)
        if kind == PROBE:
            assert cell not in probed
            probed.add(cell)
        elif kind == RETRACT:
            probed.remove(cell)
        else:
            tiles[cell] = ord({CARVE: ".", BUILD: "#"}[kind])
            probed.discard(cell)
    assert tiles == plan.maze().tiles
    assert not probed


def test_the_blank_maze_is_all_wall_or_all_floor():
    assert str(Plan(2, 2).blank()).split() == ["#####", "#S###", "#####", "###E#", "#####"]
    assert str(Plan(2, 2, "division").blank()).split() == ["#####", "#S..#", "#...#", "#..E#", "#####"]


@every_generator
def test_the_inspector_can_follow_and_fit_the_source(name):
    events, carve = Plan(3, 3, name).events(), GENERATORS[name].carve
    next(events)
    assert events.gi_yieldfrom.gi_code is carve.__code__
    assert max(map(len, inspect.getsource(carve).splitlines())) <= 56


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("backtracker", "37bcce398953"),
        ("prim", "9d2bb01bd0d3"),
        ("kruskal", "73c1a8c0b332"),
        ("wilson", "367bdd31219b"),
        ("eller", "1e961bdb58d7"),
        ("division", "90089f7833e4"),
    ],
)
def test_a_seed_gives_the_same_maze_in_every_release(name, digest):
    plan = pickle.loads(pickle.dumps(Plan(9, 12, name, loops=4, seed=7)))
    assert sha256(plan.maze().tiles).hexdigest()[:12] == digest
    assert plan.maze() != Plan(9, 12, name, loops=4, seed=8).maze()


def looks_uniform(name):
    """Pearson's test over the 192 spanning trees of a 3x3 grid. A fair source passes 999 times in 1,000."""
    trees, each = 192, 20
    seen = Counter(Plan(3, 3, name, seed=seed).maze().tiles for seed in range(trees * each))
    chi_squared = sum((times - each) ** 2 / each for times in seen.values()) + (trees - len(seen)) * each
    return chi_squared < 257


@pytest.mark.parametrize(("name", "uniform"), [("wilson", True), ("backtracker", False), ("prim", False)])
def test_only_wilson_makes_every_maze_equally_often(name, uniform):
    assert looks_uniform(name) == uniform


@pytest.mark.parametrize("text", ["10x20", " 10 X 20 ", "10×20"])
def test_a_size_is_rows_by_columns(text):
    assert size_from(text) == (10, 20)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10", "ROWSxCOLS"),
        ("-3x4", "ROWSxCOLS"),
        ("2.5x4", "ROWSxCOLS"),
        ("9" * 5000 + "x1", "ROWSxCOLS"),
        ("0x4", "at least one row"),
        ("2739x2739", "30,019,441 cells; the limit is 30,000,000"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_size_is_refused(text, cause):
    with pytest.raises(MazeError, match=cause):
        size_from(text)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [((3, 3, "prims"), "choose from backtracker, prim"), ((3, 3, "prim", 5), "4 walls left to open")],
)
def test_a_bad_plan_is_refused(plan, cause):
    with pytest.raises(MazeError, match=cause):
        Plan(*plan)


@pytest.mark.parametrize("generator", GENERATORS)
def test_progress_rises_to_one_and_changes_nothing(generator, monkeypatch):
    plan, shares = Plan(9, 9, generator), []
    maze = plan.maze()
    monkeypatch.setattr("mazescope.generators.plan._PROGRESS_INTERVAL", 20)
    assert plan.maze(shares.append) == maze
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.5 < shares[-1] == 1
