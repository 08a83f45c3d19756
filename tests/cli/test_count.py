import json
import re

import pytest

from mazescope.routes import Filter
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.estimate import estimator
from mazescope.routes.graph.chain import Chain
from mazescope.routes.route_set import RouteSet
from mazescope.routes.solutions import count_routes
from tests.routes.oracle import rings, room
from tests.support import run


def saved(folder, maze):
    path = folder / "maze.txt"
    path.write_text(f"{maze}\n")
    return path


def test_text_with_lengths_and_heat():
    assert run("count", "six-ways", "--lengths", "--heat").out.splitlines() == [
        "6 routes",
        "",
        "moves  routes",
        "   10       3  " + "#" * 36,
        "   14       1  " + "#" * 12,
        "   22       2  " + "#" * 24,
        "",
        "########",
        "#***663#",
        "###3#36#",
        "#556##6#",
        "#5#5558#",
        "#5####5#",
        "#55555*#",
        "########",
        "* every route   9 to 0 tenths of the routes, rounded down   blank none",
    ]


def test_json_with_lengths_and_heat(tmp_path):
    ran = run("count", saved(tmp_path, "####\n#S.#\n#.E#\n####"), "--lengths", "--heat", "--json")
    assert json.loads(ran.out) == {
        "count": "2",
        "exact": True,
        "lengths": {"2": "2"},
        "heat": [[0, 0, 0, 0], [0, 1, 0.5, 0], [0, 0.5, 1, 0], [0, 0, 0, 0]],
    }


def test_many_lengths_share_bars(tmp_path):
    maze = room(3, 43)
    shortest = count_routes(maze, Filter(max_moves=46)).value
    lines = run("count", saved(tmp_path, maze), "--lengths").out.splitlines()
    assert [line.split()[:2] for line in lines[2:4]] == [["moves", "routes"], ["44-46", f"{shortest:,}"]]
    assert len(lines) <= 43


def test_filters_apply():
    assert run("count", "six-ways", "--collect").out == "1 route\n"
    assert run("count", "six-ways", "--cheapest").out == "3 routes\n"


def test_collect_says_when_there_is_no_letter(tmp_path):
    ran = run("count", saved(tmp_path, rings(2)), "--collect")
    assert ran.out == "4 routes\n" and "has no L" in ran.err


def test_no_route_exits_1():
    ran = run("count", "six-ways", "--avoid", "1,2", "--lengths", "--heat")
    assert (ran.status, ran.out) == (1, "0 routes\n")


def test_too_wide_says_at_least_and_why(tmp_path):
    path = saved(tmp_path, room(30, 30))
    ran = run("count", path, "--budget", 0.2, "--heat")
    assert ran.status == 0 and ran.out.startswith("at least ")
    assert "too wide for an exact count or --heat" in ran.err and "--budget" in ran.err
    assert json.loads(run("count", path, "--budget", 0.05, "--json").out)["exact"] is False


@pytest.mark.parametrize("command", [["count"], ["tree", "--depth", 0], ["list", "--order", "random"]])
def test_more_budget_is_not_advised_where_none_would_do(command, tmp_path):
    ran = run(*command, saved(tmp_path, room(43, 43)), "--budget", 4)
    assert "more than 40 passages side by side" in ran.err and "--budget" not in ran.err


@pytest.fixture
def never_exact(monkeypatch):
    def give_up(chain):
        raise OverBudgetError("would take more than 20 s")

    monkeypatch.setattr(Chain, "count", give_up)
    monkeypatch.setattr(estimator, "_FIRST_SIZE", 10)
    monkeypatch.setattr(estimator, "_LATEST_RUNS", 8)
    monkeypatch.setattr(estimator, "_TIGHT_ENOUGH", 0.2)


def test_an_estimate_comes_with_its_interval_and_the_bound(tmp_path, never_exact):
    maze = saved(tmp_path, room(7, 7))
    record = json.loads(run("count", maze, "--json").out)
    assert (record["exact"], record["count"]) == (False, "924")
    assert float(record["low"]) <= 575_780_564 <= float(record["high"])
    assert re.fullmatch(r"[56]\.\d\de8", record["estimate"])
    assert json.loads(run("count", maze, "--json", "--seed", "1").out) != record
    estimate, bound = run("count", maze).out.splitlines()
    assert re.fullmatch(r"about \S+ \(\S+ to \S+\) routes, estimated with a 95% interval", estimate)
    assert bound == "at least 924 routes"


def test_an_estimate_that_cannot_be_trusted_is_withheld(tmp_path, never_exact, monkeypatch):
    monkeypatch.setattr(estimator, "_MOST_SCATTER", 0)
    monkeypatch.setattr(RouteSet, "estimates", lambda self: [self.estimator.refine() for _ in range(6)])
    result = run("count", saved(tmp_path, room(9, 9)), "--json")
    assert json.loads(result.out) == {"count": "12870", "exact": False}
    assert "no estimate, since the samples disagree" in result.err
