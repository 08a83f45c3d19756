from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazescope import MazeError, solve
from mazescope.attempts import MOST_BACKTRACKING, attempt, watched
from mazescope.solvers import ALGORITHMS
from mazescope.solvers.estimate_report import estimate_report, may_overestimate
from mazescope.solvers.events import Kind
from mazescope.solvers.heuristics import HEURISTICS
from tests.support import every_route, graph_of, maze_of, mazes


def least(maze, weight):
    lengths = nx.single_source_dijkstra_path_length(graph_of(maze), maze.start, weight=weight)
    return min((lengths[goal] for goal in maze.goals if goal in lengths), default=None)


@pytest.mark.parametrize("name", ["dijkstra", "astar", "bidirectional"])
@given(mazes(7, 7))
def test_optimal_algorithms_cost_what_networkx_says(name, maze):
    route = solve(maze, name)
    assert (route and route.cost) == pytest.approx(least(maze, "weight"))


@pytest.mark.parametrize("name", ["bfs", "deadend"])
@given(mazes(7, 7))
def test_breadth_first_takes_the_fewest_moves(name, maze):
    route = solve(maze, name)
    assert (route and route.moves) == least(maze, lambda *_: 1)


@given(mazes(5, 5), st.sampled_from(list(ALGORITHMS)))
def test_every_result_is_a_valid_route(maze, name):
    result, graph = attempt(maze, ALGORITHMS[name]), graph_of(maze)
    if result.route:
        cells = result.route.cells
        assert cells[0] == maze.start and len(set(cells)) == len(cells)
        assert [cell for cell in cells if cell in maze.goals] == [cells[-1]]
        assert all(graph.has_edge(*move) for move in pairwise(cells))
    else:
        assert result.gave_up == (name == "wall")
        assert result.gave_up or least(maze, "weight") is None


@given(mazes(3, 4))
def test_backtracking_finds_every_route_in_dfs_order(maze):
    path, found = [], []
    for kind, cell, _ in ALGORITHMS["backtrack"].search(maze.grid):
        path = [*path, maze.position(cell)] if kind in (Kind.ENTER, Kind.ARRIVE) else path[:-1]
        if kind is Kind.ARRIVE:
            found.append(tuple(path))
    assert found == every_route(maze)


@given(mazes(7, 7))
def test_the_plain_flood_agrees_with_the_bfs_generator(maze):
    assert attempt(maze, ALGORITHMS["bfs"]) == watched(maze, ALGORITHMS["bfs"])


def test_bfs_and_dfs_try_right_down_left_up():
    maze = maze_of("...", ".S.", "..E")
    assert solve(maze, "bfs").cells == ((1, 1), (1, 2), (2, 2))
    assert solve(maze, "dfs").cells == ((1, 1), (2, 1), (2, 2))
    added = [cell for kind, cell, _ in ALGORITHMS["bfs"].search(maze.grid) if kind is Kind.ADD]
    assert added[:5] == [4, 5, 7, 3, 1]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_a_corridor_of_100000_cells(name):
    assert solve(maze_of("S" + "." * 99_998 + "E"), name).moves == 99_999


def test_backtracking_an_unsolvable_room_stops_at_the_step_limit():
    result = attempt(
        maze_of("S" + "." * 19, *["." * 20] * 17, "." * 18 + "##", "." * 18 + "#E"), ALGORITHMS["backtrack"]
    )
    assert (result.route, result.cut_short, result.expanded) == (None, True, MOST_BACKTRACKING)


def test_the_wall_follower_gives_up_circling_an_island():
    maze = maze_of("S....", ".....", "..E..", ".....", ".....")
    assert attempt(maze, ALGORITHMS["wall"]).gave_up and solve(maze, "bfs")


def test_an_unknown_algorithm_is_refused_with_a_list_of_the_known_ones():
    with pytest.raises(MazeError, match=r"'quick'.*astar"):
        solve(maze_of("SE"), "quick")


@given(mazes(6, 6), st.sampled_from(list(HEURISTICS)), st.sampled_from([0, 0.5, 1, 1.5, 4]))
def test_astar_finds_the_least_cost_unless_its_estimate_can_be_too_high(maze, heuristic, weight):
    algorithm = ALGORITHMS["astar"].with_settings(heuristic, weight)
    route, best = attempt(maze, algorithm).route, least(maze, "weight")
    assert (route is None) == (best is None)
    if route and may_overestimate(algorithm, maze.grid):
        assert weight > 1 or (heuristic == "manhattan" and maze.diagonal)
        assert ("still the cheapest" in estimate_report(algorithm, route, 0)) == (
            route.cost == pytest.approx(best)
        )
    elif route:
        assert route.cost == pytest.approx(best)
