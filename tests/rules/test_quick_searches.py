"""The searches in NumPy against `dijkstra`, on mazes large enough for every part of them to be used."""

from random import Random
from string import ascii_lowercase

import pytest

from mazescope import Route, parse, solve
from mazescope.attempts import cheapest_attempt
from mazescope.solvers.quick import choice, key_bounds, key_orders
from tests.support import maze_of


def field(seed, side, floor, marks, rules, diagonal=False):
    random = Random(seed)
    cells = random.choices(floor, k=side * side)
    for cell, mark in zip(random.sample(range(1, side * side - 1), len(marks)), marks, strict=True):
        cells[cell] = mark
    cells[0], cells[-1] = ("@", ".") if "keys" in rules and seed % 3 else ("S", "E")
    rows = ["".join(cells[first : first + side]) for first in range(0, side * side, side)]
    return parse(
        "\n".join(["mazescope 2", f"rules {rules}", "moves 8" * diagonal, f"blocks {side}x{side}", *rows])
    )


def assert_as_cheap_as_dijkstra(maze, search):
    expected, path = solve(maze, "dijkstra"), search(maze, lambda size: None).path
    assert path and expected
    assert maze.problem.states_along(path)[len(path) - 1] in maze.problem.goals
    assert Route(maze, path).cost == pytest.approx(expected.cost)


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("rules", ["none", "turn=25", "run=2-4", "break=2", "portals"])
def test_batches(rules, diagonal):
    maze = field(1, 24 if diagonal else 40, "..23456789999#", "aabb" * (rules == "portals"), rules, diagonal)
    assert_as_cheap_as_dijkstra(maze, choice._in_batches)


@pytest.mark.parametrize("seed", range(6))
def test_key_orders_stay_exact_when_the_first_pass_drops_the_best(seed, monkeypatch):
    monkeypatch.setattr(key_orders, "_FEW_WAYS", 3)
    monkeypatch.setattr(key_orders, "_PROMISING_WAYS", 1)
    monkeypatch.setattr(key_bounds, "_MOST_KEYS", 3)
    maze = field(seed, 8, "......3#", "abcdefaABCDE", "keys turn=1" if seed == 1 else "keys")
    assert_as_cheap_as_dijkstra(maze, choice._by_key_orders)


def test_the_quickest_means_is_chosen():
    room = ["S" + "." * 249, *["." * 250] * 248, "." * 249 + "E"]
    assert cheapest_attempt(maze_of(*room)).algorithm == "bfs"
    swamp = cheapest_attempt(maze_of(*room[:9], "9" * 250, *room[10:]))
    assert (swamp.algorithm, swamp.route.cost) == ("batched dijkstra", 498 + 8)
    corridor = cheapest_attempt(parse(ascii_lowercase[:13] + "@" + ascii_lowercase[13:], rules="keys"))
    assert (corridor.algorithm, corridor.route.moves) == ("key-to-key", 13 + 26)
