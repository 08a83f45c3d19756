import json

import pytest

from tests.routes.oracle import room
from tests.support import maze_of, run


def tree(*arguments):
    return json.loads(run("tree", *arguments, "--json").out)


def test_the_outline():
    assert run("tree", "six-ways", "--depth", "2").out.splitlines() == [
        "R2 to 1,3: 6 routes, first #1, fewest 10 moves",
        "  D2 to 3,3: 2 routes (33%), first #1, fewest 10 moves",
        "    DR3D2 to 6,6: 1 route (50%), #1, 10 moves",
        "    L2D3R5 to 6,6: 1 route (50%), #2, 14 moves",
        "  R2 to 1,5: 4 routes (67%), first #3, fewest 10 moves",
        "    DRD2 to 4,6: 2 routes (50%), first #3, fewest 10 moves",
        "    RD3 to 4,6: 2 routes (50%), first #5, fewest 10 moves",
    ]


def test_json_nests_to_the_depth(saved):
    def leaf(path, first):
        return {"path": path, "count": "1", "first": first, "fewest": 2, "branches": []}

    root = {"path": [[0, 0]], "count": "2", "first": "1", "fewest": 2}
    branches = [leaf([[1, 0], [1, 1]], "1"), leaf([[0, 1], [1, 1]], "2")]
    assert tree(saved(room(2, 2))) == {**root, "branches": branches}
    assert tree(saved(room(2, 2)), "--depth", "0") == {**root, "branches": []}
    assert [len(branch["branches"]) for branch in tree("six-ways")["branches"]] == [2, 2]


def test_a_tree_deeper_than_python_can_recurse(saved):
    comb = maze_of("S" + ".." * 1200, "E#" * 1200 + "E")
    assert run("tree", saved(comb), "--depth", "5000", "--json").out.count('"count": "1"') == 1201


def test_first_counts_in_the_whole_maze_whatever_the_filter():
    node = tree("six-ways", "--min-moves", "20", "--via", "r2, r")
    assert (node["count"], node["first"], node["fewest"]) == ("2", "4", 22)


def test_via_narrows_list_and_count():
    assert run("count", "six-ways", "--via", "R2D2").out == "2 routes\n"
    rows = map(json.loads, run("list", "six-ways", "--via", "R5", "--json").out.splitlines())
    assert [(row["number"], row["moves"]) for row in rows] == [("1", 10), ("2", 22)]


def test_diagonals_are_read_and_written_in_brackets(saved):
    out = run("tree", saved(room(3, 3)), "--moves", "8", "--via", "(DR)2").out
    assert out.startswith("(DR)2 to 2,2: 1 route")


@pytest.mark.parametrize("command", ["tree", "count", "list"])
def test_a_beginning_that_leads_nowhere_has_no_route(command, saved):
    assert run(command, saved(maze_of("..S.E")), "--via", "L").status == 1


def test_no_route_is_a_node_with_a_count_of_zero():
    assert tree("sealed")["count"] == "0"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("D", "move 1, down from 0,0, goes into a wall"),
        ("U", "outer wall"),
        ("RL", "move 2, left from 0,1, goes back onto the path"),
        ("R2D", "against a one-way arrow"),
        ("R999999999", "move 4, right from 0,3, goes on past a goal"),
        ("(DR)", "needs --moves 8"),
        ("R0", "cannot read '0'"),
        ("Rx2", "cannot read 'X2'"),
    ],
)
def test_a_move_that_cannot_be_made_is_bad_usage(moves, cause, saved):
    result = run("tree", saved(maze_of("S.>E.", "#....")), "--via", moves)
    assert result.status == 2 and cause in result.err


def test_a_wide_maze_says_which_ways_lead_to_a_goal(saved):
    result = run("tree", saved(room(45, 45)), "--via", "R2D2L2", "--depth", "1", "--budget", "2", "--json")
    root = json.loads(result.out)
    assert "too wide" in result.err
    assert (root["path"][-1], root["exact"], root["first"], root["fewest"]) == ([3, 0], False, None, 92)
    assert [branch["path"][0] for branch in root["branches"]] == [[4, 0], [3, 1]]
