import json
import math
import subprocess
import sys

import pytest

from mazescope import MazeError, solve
from tests.routes.oracle import rings, room
from tests.support import run


def listed(*arguments):
    ran = run("list", *arguments, "--json")
    assert ran.status == 0, ran.err
    return [json.loads(line) for line in ran.out.splitlines()]


def test_text_is_each_route_drawn_then_spelled_out(saved):
    assert run("list", saved("####\n#S.#\n#.E#\n####")).out == (
        "####\n#-.#\n#-E#\n####\n(1, 1)->(2, 1)->(2, 2)\n\n####\n#--#\n#.E#\n####\n(1, 1)->(1, 2)->(2, 2)\n\n"
    )


def test_across_draws_routes_side_by_side_and_the_last_row_may_be_short():
    rows = [row.splitlines() for row in run("list", "six-ways", "--across", 4).out.split("\n\n")]
    assert [len(row) for row in rows] == [9, 9, 0]
    assert rows[1][:3] == [
        "#5: 10 moves   #6: 22 moves",
        "########       ########",
        "#------#       #------#",
    ]
    for number, start in enumerate(range(0, 60, 15), 1):
        alone = run("list", "six-ways", "--from", number, "--limit", 1).out.splitlines()[:8]
        assert [line[start : start + 8] for line in rows[0][1:]] == alone


def test_across_aligns_wide_characters(saved):
    path = saved("\n".join(["🧱🧱🧱🧱", "🧱🐭⬜🧱", "🧱⬜🧀🧱", "🧱🧱🧱🧱"]))
    ran = run("list", path, "--across", 2, "--wall", "🧱", "--start", "1,1", "--goal", "2,2")
    assert ran.out.splitlines()[:3] == [
        "#1: 2 moves   #2: 2 moves",
        "🧱🧱🧱🧱      🧱🧱🧱🧱",
        "🧱－⬜🧱      🧱－－🧱",
    ]


def test_across_prints_the_routes_found_before_an_error(monkeypatch):
    def one_route_then_an_error(solutions, first):
        yield 1, solve(solutions.maze)
        raise MazeError("out of time")

    monkeypatch.setattr("mazescope.routes.solutions.Solutions.numbered", one_route_then_an_error)
    ran = run("list", "six-ways", "--across", 3)
    assert ran.status == 2 and ran.out.startswith("#1: 10 moves\n") and "out of time" in ran.err


def test_json_has_a_line_for_each_route(saved):
    assert listed(saved("####\n#S.#\n#.E#\n####"), "--moves", 8, "--order", "shortest", "--limit", 1) == [
        {"number": "1", "moves": 1, "cost": math.sqrt(2), "path": [[1, 1], [2, 2]]}
    ]


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ([], [10, 14, 10, 22, 10, 22]),
        (["--from", 2, "--limit", 3], [14, 10, 22]),
        (["--limit", 0], []),
        (["--from", 5, "--limit", "10^30"], [10, 22]),
        (["--order", "shortest"], [10, 10, 10, 14, 22, 22]),
        (["--order", "longest", "--from", 2, "--limit", 2], [22, 14]),
        (["--min-moves", 11, "--max-moves", 21], [14]),
        (["--through", "6,1", "--avoid", "2,3"], [22, 22]),
        (["--through", "6,1", "--cheapest"], [14]),
    ],
)
def test_orders_and_filters(options, moves):
    assert [route["moves"] for route in listed("six-ways", *options)] == moves


def test_random_order_keeps_the_dfs_numbers():
    shuffled, plain = listed("six-ways", "--order", "random", "--seed", 1), listed("six-ways")
    assert shuffled != plain == sorted(shuffled, key=lambda route: route["number"])


def test_numbers_may_be_of_any_size(saved):
    [route] = listed(saved(rings(200)), "--from", "10^60", "--limit", 1)
    assert route["number"] == "1" + "0" * 60


def test_no_route_exits_1(saved):
    for arguments in [saved("#####\n#S#E#\n#####"), "--from", 5], ["six-ways", "--max-moves", 3]:
        ran = run("list", *arguments)
        assert (ran.status, ran.out) == (1, "") and "no route" in ran.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--from", 7], "six-ways: there is no route 7: there are only 6"),
        (["--from", "1e5000", "--order", "random"], "there is no route 1.0e5000: there are only 6"),
        (["--from", 4, "--cheapest"], "there are only 3 with this filter"),
        (["--across", 0], "--across"),
        (["--across", 2, "--json"], "give --across or --json, not both"),
        (["--from", 0], "--from must be at least 1"),
        (["--limit", "few"], "--limit: 'few' is not a whole number"),
        (["--through", "0,0"], "0,0, is a wall"),
        (["--avoid", "9"], "--avoid takes a cell"),
        (["--min-moves", 5, "--max-moves", 4], "is more than --max-moves"),
        (["--budget", 0], "--budget must be more than 0"),
    ],
)
def test_bad_requests_exit_2(options, message):
    ran = run("list", "six-ways", *options)
    assert (ran.status, ran.out) == (2, "") and message in ran.err


def test_a_wide_maze_lists_its_first_routes_and_refuses_a_far_one(saved):
    path = saved(room(50, 50))
    assert len(listed(path, "--limit", 3)) == 3
    ran = run("list", path, "--from", "10^20")
    assert ran.status == 2 and "too wide for going to route 1.0e20" in ran.err


def test_a_plain_list_does_not_load_numpy():
    script = "import sys; sys.modules['numpy'] = None; from mazescope.cli import main; main()"
    ran = subprocess.run(
        [sys.executable, "-c", script, "list", "six-ways", "--from", "2"], capture_output=True
    )
    assert (ran.returncode, ran.stdout.count(b"(6, 6)")) == (0, 5)
