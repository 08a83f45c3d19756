import json

import networkx as nx
import pytest
from hypothesis import given

from mazescope import load, solve
from mazescope.bundled import example_mazes
from mazescope.solvers import ALGORITHMS
from tests.support import graph_of, mazes, run

FIRST = "########\n#---   #\n###-#L #\n#  -## #\n# #----#\n# ####-#\n# L   e#\n########\n"


def test_a_route_is_the_maze_in_its_own_symbols_and_then_its_cells():
    status, out, err = run("solve", "six-ways", "-a", "backtrack")
    assert (status, out[: len(FIRST)]) == (0, FIRST) and out.endswith("(5, 6)->(6, 6)\n\n")
    assert not err


@pytest.mark.parametrize("name", example_mazes())
def test_nothing_has_to_be_assumed_about_an_example(name):
    assert load(name).notes == ()


def test_json_has_the_fields_of_the_contract():
    record = json.loads(run("solve", "swamp", "-a", "astar", "--json").out)
    assert (
        record.items()
        >= {"algorithm": "astar", "found": True, "moves": 18, "cost": 20, "expanded": 42}.items()
    )
    assert record["path"] == [list(cell) for cell in solve(load("swamp"), "astar").cells]


@pytest.mark.parametrize(("arguments", "cost"), [("swamp", 20), ("swamp -a bfs", 49)])
def test_the_route_is_a_cheapest_one_unless_an_algorithm_is_named(arguments, cost):
    assert json.loads(run("solve", *arguments.split(), "--json").out)["cost"] == cost


@given(mazes())
def test_the_librarys_route_is_a_cheapest_one(maze):
    distances = nx.single_source_dijkstra_path_length(graph_of(maze), maze.start)
    least = min((distances[goal] for goal in maze.goals if goal in distances), default=None)
    route = solve(maze)
    assert (route and route.cost) == pytest.approx(least)


@pytest.mark.parametrize("arguments", [["rooms"], ["corridor.txt", "--moves", 8], ["fives.txt"]])
def test_where_every_move_costs_the_same_it_is_bfs(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corridor.txt").write_text("S..\n##.\nE..\n")
    (tmp_path / "fives.txt").write_text("mazescope 1\ngoal 1,1\nblocks 2x2\nS5\n55\n")
    ran = run("solve", *arguments, "--json")
    assert ran.status == 0 and ran == run("solve", *arguments, "-a", "bfs", "--json")


def test_giving_up_is_not_the_same_as_no_route():
    gave_up, no_route = run("solve", "island", "-a", "wall", "--json"), run("solve", "sealed", "--json")
    assert (gave_up.status, no_route.status) == (1, 1)
    assert json.loads(gave_up.out)["gave_up"] and "gave_up" not in json.loads(no_route.out)
    assert "no route" in no_route.err and "no route" not in gave_up.err


def test_a_piped_animation_prints_only_its_last_frame():
    assert run("solve", "six-ways", "-a", "backtrack", "--animate").out == FIRST.replace("-", "*").replace(
        "e", "O"
    )


@pytest.mark.parametrize(
    ("solver", "status", "outcome"), [("right_bfs", 0, "shortest"), ("wrong_dfs", 1, "missed")]
)
def test_an_own_solver_is_judged(solver, status, outcome):
    ran = run("solve", "dungeon", "--solver", solver, "--json")
    assert (ran.status, json.loads(ran.out)["outcome"]) == (status, outcome)


def test_compare_has_a_line_for_each_algorithm():
    records = [json.loads(line) for line in run("compare", "swamp", "--json").out.splitlines()]
    assert [record["algorithm"] for record in records] == list(ALGORITHMS)
    assert not any("path" in record for record in records) and run("compare", "sealed").status == 1


def test_a_published_cost_is_shown_only_for_the_problem_as_published(tmp_path):
    (tmp_path / "m.map").write_text("type octile\nheight 2\nwidth 3\nmap\n...\n...\n")
    (tmp_path / "m.scen").write_text("version 1\n0 m.map 3 2 0 0 2 1 2.41421356\n")
    assert "cost 2.41, published 2.41" in run("solve", tmp_path / "m.scen").err
    assert "published" not in run("solve", tmp_path / "m.scen", "--moves", 4).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "six-ways", "-a", "quick"], "no algorithm called 'quick'"),
        (["solve", "six-ways", "--start", "x"], "ROW,COLUMN"),
        (["solve", "six-ways", "--solver", "nothing.py"], "nothing.py: there is no such file"),
        (["solve", "six-ways", "--solver", "right_bfs", "-a", "bfs"], "not both"),
        (
            ["solve", "six-ways", "--solver", "right_bfs", "--solver", "wrong_dfs"],
            "give --solver or --run once",
        ),
        (["solve", "six-ways", "--solver", "right_bfs", "--call", "solve("], "--call is not Python"),
        (["solve", "six-ways", "--call", "solve()"], "go with --solver"),
        (["solve", "six-ways", "-a", "bfs", "--heuristic", "zero"], "for astar and greedy"),
        (["solve", "six-ways", "-a", "astar", "--heuristic", "near"], "no heuristic called"),
        (["solve", "six-ways", "--animate", "--delay", "nan"], "nan is not a number"),
        (["solve", "six-ways", "--solver", "right_bfs", "--time-limit", "nan"], "nan is not a number"),
        (["check", "six-ways", "--budget", "nan"], "nan is not a number"),
        (["solve", "six-ways", "-a", "astar", "--weight", "nan"], "weight must be from 0"),
        (["six-ways"], "needs a terminal; solve, list, count"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(arguments, cause):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "") and cause in err


def test_on_terrain_it_says_how_long_and_how_dear_the_route_is():
    assert "12 moves, cost 49: bfs ignores cost" in run("solve", "swamp", "-a", "bfs").err
    assert run("solve", "swamp", "-a", "dijkstra").err.endswith("18 moves, cost 20\n")
    assert "cost" not in run("solve", "dungeon").err


def test_a_heuristic_and_a_weight_change_the_work_and_a_too_high_estimate_is_reported():
    def solved(*settings):
        ran = run("solve", "swamp", "-a", "astar", *settings, "--json")
        return json.loads(ran.out)["cost"], json.loads(ran.out)["expanded"], "too high" in ran.err

    assert solved("--heuristic", "zero") == (20, 65, False)
    assert solved("--heuristic", "manhattan") == (20, 42, False)
    assert solved("--weight", 9) == (49, 13, True)
    assert (
        "costs 49, not 20; it expanded 13 cells, and plain astar 42"
        in run("solve", "swamp", "-a", "astar", "--weight", 9).err
    )


def test_an_unfit_solver_exits_2_and_the_json_counts_reads(tmp_path):
    (tmp_path / "empty.py").touch()
    ran = run("solve", "dungeon", "--solver", tmp_path / "empty.py", "--json")
    assert (ran.status, json.loads(ran.out)["outcome"], json.loads(ran.out)["wrong"]) == (2, "unfit", False)
    record = json.loads(run("solve", "dungeon", "--solver", "right_bfs", "--json").out)
    assert record["reads"] > record["expanded"] > 0
