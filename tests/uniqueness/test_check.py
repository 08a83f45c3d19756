import math
import pickle
from dataclasses import replace
from itertools import combinations, pairwise

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazescope.generators import Plan
from mazescope.routes import Budget
from mazescope.uniqueness import check, wall_addition
from tests.support import every_route, graph_of, maze_of, mazes


def places_for_walls(maze):
    """Each block or thin wall that could be changed, and whether it stands."""
    ends, places = {maze.cell(end) for end in (maze.start, *maze.goals)}, {}
    for cell, tile in enumerate(maze.tiles):
        if cell not in ends and (not maze.walls or tile == ord("#")):
            places[cell, 0] = tile == ord("#")
        row, column = maze.position(cell)
        for side, inside in (1, column + 1 < maze.columns), (2, row + 1 < maze.rows):
            if maze.walls and inside:
                places[cell, side] = bool(maze.walls[cell] & side)
    return places


def standing(maze):
    return {place for place, stands in places_for_walls(maze).items() if stands}


def changed(maze, places):
    tiles, walls = bytearray(maze.tiles), bytearray(maze.walls or b"")
    for cell, side in places:
        if side:
            walls[cell] ^= side
        else:
            tiles[cell] = ord("." if tiles[cell] == ord("#") else "#")
    return replace(maze, tiles=bytes(tiles), walls=bytes(walls) or None)


def cost(maze, cells):
    graph = graph_of(maze)
    return sum(graph.edges[move]["weight"] for move in pairwise(cells))


def solvable(maze):
    return bool({maze.start, *nx.descendants(graph_of(maze), maze.start)} & set(maze.goals))


def is_the_only_way(route, maze):
    """For mazes too big for brute force: every move is a bridge."""
    bridges = set(map(frozenset, nx.bridges(graph_of(maze).to_undirected())))
    return set(map(frozenset, pairwise(route.cells))) <= bridges


@st.composite
def cluttered(draw):
    """Mazes with many more walls and arrows than usual, and the ends far apart."""
    maze = draw(mazes(3, 4))
    layer = {"min_size": len(maze.tiles), "max_size": len(maze.tiles)}
    symbols = draw(st.sampled_from(["#.", "##..^v<>", "#...", "...^v<>"]))
    tiles = draw(st.lists(st.sampled_from(symbols), **layer))
    tiles[0] = tiles[-1] = "."
    walls = maze.walls and bytes(draw(st.lists(st.integers(0, 3), **layer)))
    goals = (maze.position(len(tiles) - 1),)
    return replace(maze, tiles="".join(tiles).encode(), start=(0, 0), goals=goals, walls=walls)


any_maze = mazes(3, 4) | cluttered()


@settings(max_examples=300)
@given(any_maze)
def test_the_verdict_agrees_with_brute_force(maze):
    routes, verdict = every_route(maze), check(maze, Budget())
    assert verdict.kind == ["unsolvable", "unique", "multiple"][min(len(routes), 2)]
    assert verdict.count == (len(routes), True)
    assert len({route.cells for route in verdict.routes} & set(routes)) == min(len(routes), 2)
    if routes:
        graph = graph_of(maze)
        least = min(nx.path_weight(graph, route, "weight") for route in routes)
        assert math.isclose(verdict.routes[0].cost, least)
    else:
        reached = {maze.position(cell) for cell, flag in enumerate(verdict.reachable) if flag}
        assert reached == {maze.start, *nx.descendants(graph_of(maze), maze.start)}


@settings(max_examples=300)
@given(any_maze)
def test_the_fix_leaves_one_route_and_needs_every_wall_that_it_adds(maze):
    verdict = check(maze, None)
    if verdict.kind != "multiple" or not verdict.fix:
        return
    [route] = every_route(verdict.fix)
    added = standing(verdict.fix) - standing(maze)
    assert verdict.fix == changed(maze, added)
    assert len(added) == len(verdict.walls)
    is_shortest = math.isclose(cost(maze, route), verdict.routes[0].cost)
    assert is_shortest == ("only a shortest route" in " ".join(verdict.details))
    assert is_shortest or maze.diagonal or (len(maze.goals) > 1 and not maze.walls)
    if not (maze.diagonal and maze.grid.one_way):
        assert all(len(every_route(changed(maze, added - {wall}))) > 1 for wall in added)


@settings(max_examples=200)
@given(mazes(3, 3, thin=False, diagonals=False))
def test_no_walls_could_do_better_when_the_fix_is_refused_or_longer(maze):
    verdict = check(maze, None)
    if verdict.kind != "multiple":
        return
    open_cells = set(places_for_walls(maze)) - standing(maze)
    lone_costs = [
        cost(maze, route)
        for route in every_route(maze)
        if every_route(changed(maze, open_cells - {(maze.cell(cell), 0) for cell in route})) == [route]
    ]
    assert min(lone_costs, default=None) == (verdict.fix and cost(maze, *every_route(verdict.fix)))


@settings(max_examples=200)
@given(cluttered())
def test_the_fix_removes_the_fewest_walls(maze):
    verdict, walls = check(maze, None), standing(maze)
    if verdict.kind != "unsolvable":
        return
    assert bool(verdict.fix) == solvable(changed(maze, walls))
    if verdict.fix:
        removed = walls - standing(verdict.fix)
        assert verdict.fix == changed(maze, removed)
        assert solvable(verdict.fix)
        assert len(removed) == len(verdict.walls)
        if len(removed) <= 3:
            assert not any(solvable(changed(maze, fewer)) for fewer in combinations(walls, len(removed) - 1))


def test_branches_that_meet_share_one_wall():
    maze = maze_of("S...E", ".#.#.", ".#.#.", ".....")
    assert check(maze).changes == (maze.cell((3, 2)),)


@pytest.mark.parametrize("tuned_up_to", [0, 10**6])
def test_a_braided_maze_needs_no_more_walls_than_it_has_loops(monkeypatch, tuned_up_to):
    monkeypatch.setattr(wall_addition, "_MOST_CELLS_TO_TUNE", tuned_up_to)
    verdict = check(Plan(20, 20, loops=30, seed=1).maze(), None)
    assert 0 < len(verdict.walls) <= 30
    assert is_the_only_way(verdict.routes[0], verdict.fix)


def test_a_unique_maze_has_its_dead_ends_and_junctions_counted():
    maze = maze_of("#.#.#", "S...E", "#.###")
    verdict = check(maze)
    assert verdict.headline == "There is exactly one route, of 4 moves."
    assert verdict.details == ("The maze has 3 dead ends and 2 junctions.",)
    assert (verdict.changes, verdict.fix) == ((), maze)


def test_thin_walls_are_added_between_rooms_of_water_too():
    lake = replace(maze_of("S.", ".E", walls=bytes(4)), tiles=b"WWWW")
    assert every_route(check(lake).fix) == [((0, 0), (0, 1), (1, 1))]


def test_the_fix_cannot_keep_a_diagonal_route():
    assert check(maze_of("S.", ".E", diagonal=True)).details[-2:] == (
        "The fix does not keep the shortest, which needs both cells beside a diagonal open.",
        "Adding 1 wall leaves only a route of 2 moves: 1,0.",
    )


def test_a_thin_wall_is_named_by_its_two_rooms():
    verdict = check(maze_of("S.E", walls=bytes([0, 1, 0])))
    assert verdict.details == (
        "The start reaches 2 of 3 open cells.",
        "Removing 1 wall opens a route: 0,1|0,2.",
    )
    assert pickle.loads(pickle.dumps(verdict)).changes == (1, 2)


@pytest.mark.parametrize(
    ("maze", "words"),
    [
        (maze_of("ESE"), "next to two goals"),
        (maze_of("S<#E"), "arrows or water"),
        (maze_of("S#WE"), "arrows or water"),
    ],
)
def test_a_maze_that_walls_cannot_fix_says_so(maze, words):
    verdict = check(maze)
    assert verdict.fix is None and words in verdict.details[-1]


def test_a_maze_too_wide_to_count_still_gets_its_verdict():
    maze = maze_of("S" + "." * 39, *["." * 40] * 38, "." * 39 + "E")
    verdict = check(maze, Budget(seconds=0.05))
    assert (verdict.kind, verdict.count.exact) == ("multiple", False)
    assert verdict.headline.startswith("There are at least ")
    assert is_the_only_way(verdict.routes[0], verdict.fix)
