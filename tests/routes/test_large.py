"""Mazes beyond brute force, against published counts, formulas and the plain walk."""

import math
from itertools import islice
from random import Random

import pytest

from mazescope.routes import Count, Filter, Order, Query
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.diagram.states import rules_for
from mazescope.routes.graph import chain as chain_module
from mazescope.routes.graph.chain import Chain
from mazescope.routes.route_set import RouteSet
from mazescope.routes.solutions import Solutions, count_routes
from tests.routes.oracle import rings, room
from tests.support import every_route, maze_of

# OEIS A007764: corner-to-corner routes in a square room.
ROOMS = {5: 8512, 8: 789_360_053_252, 10: 41_044_208_702_632_496_804, 11: 1_568_758_030_464_750_013_214_100}


@pytest.mark.parametrize("side", ROOMS)
def test_published_counts(side):
    assert count_routes(room(side, side)) == Count(ROOMS[side], exact=True)


@pytest.mark.parametrize("maze", [room(4, 6), maze_of("S.>..", "..v.^", ".<...", "...>E")])
def test_a_state_may_need_several_words(maze, monkeypatch):
    def scattered(block, columns, ordering, meter):
        return Random(1).sample(block.edges, len(block.edges))

    monkeypatch.setattr(chain_module, "ordered_edges", scattered)
    meter = Meter(UNLIMITED)
    chain = Chain(RouteSet(maze, Filter(), meter).passages, meter)
    assert max(rules_for(plan.slots, plan.directed).words for plan in chain.plans) > 1
    assert chain.count() == len(every_route(maze))


@pytest.mark.parametrize("maze", [room(5, 34), room(4, 150)], ids=["floats", "integers"])
def test_jumps_past_a_machine_word_agree_with_walking(maze):
    index = RouteSet(maze, Filter(), Meter(UNLIMITED)).index()
    solutions = Solutions(maze)
    assert index.count > 2**70
    for place in index.count // 3, index.count - 3:
        walked = [route.path for _, route in islice(solutions.numbered(place), 3)]
        assert [next(index.paths(place + step)) for step in range(3)] == walked
    assert len(list(solutions.numbered(index.count - 3))) == 3


def test_heat_and_lengths_past_a_machine_word():
    maze = room(5, 34)
    solutions, through = Solutions(maze), count_routes(maze, Filter(through={(2, 9)})).value
    assert solutions.heat()[maze.cell((2, 9))] == through / solutions.count
    lengths = solutions.lengths()
    assert (lengths[37], sum(lengths.values())) == (math.comb(37, 4), solutions.count)


def test_a_count_of_hundreds_of_digits_is_numbered_like_binary():
    maze, place = rings(1000), Random(0).getrandbits(1000)
    solutions = Solutions(maze)
    assert solutions.count == 2**1000
    sides = [row for row, column in solutions[place].cells if column % 4 == 2]
    assert "".join(str(row // 2) for row in sides) == f"{place:01000b}"
    assert solutions.lengths() == {6001: 2**1000}


def test_heat_is_exactly_one_only_where_every_route_goes():
    # One route in 2^70 goes round the outside.
    ringed = [f".{row}." for row in str(rings(70)).replace("S", ".").replace("E", ".").splitlines()]
    top, middle, bottom = ringed
    maze = maze_of(f"#{top[1:-1]}#", f"S{middle[1:-1]}E", bottom, f".{'#' * (len(top) - 2)}.", "." * len(top))
    heat = Solutions(maze).heat()
    assert 0 < heat[-1] < 1e-20
    assert 0.999 < heat[maze.cell((1, 1))] < 1 == heat[maze.cell(maze.start)]


def test_the_cheapest_routes_of_a_wide_room():
    solutions = Solutions(room(60, 60), Query(Filter(cheapest=True)))
    assert solutions.lengths() == {118: math.comb(118, 59)}
    assert solutions[-1].cells[59] == (0, 59)
    assert solutions.heat()[1] == 0.5
    assert Solutions(room(60, 60), Query(order=Order.SHORTEST))[10**30].moves == 118


def test_the_edge_order_follows_a_spiral():
    side = 80
    cells = [["#"] * (side + 2) for _ in range(side + 2)]
    row, column, down, across = 0, 0, 0, 1
    for length in [side, *(length for length in range(side, 0, -4) for _ in range(2))]:
        for _ in range(length):
            cells[row][column : column + 2] = cells[row + 1][column : column + 2] = ".."
            row, column = row + down, column + across
        last, (down, across) = (row - down, column - across), (across, -down)
    cells[0][0], cells[last[0]][last[1]] = "S", "E"
    maze, meter = maze_of(*map("".join, cells)), Meter(UNLIMITED)
    chain = Chain(RouteSet(maze, Filter(), meter).passages, meter)
    assert len(chain.edges) > 4000
    assert max(plan.slots for plan in chain.plans) <= 5
