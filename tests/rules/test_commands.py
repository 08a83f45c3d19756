"""Every command obeys the rules, or refuses them by name."""

import json
import subprocess
import sys
from math import comb
from random import Random
from string import ascii_lowercase

import pytest

from mazescope import load, parse, solutions, solve
from tests.support import run
from tests.terminals import MAZESCOPE


@pytest.fixture
def written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(*rows):
        (tmp_path / "maze.txt").write_text("\n".join(rows) + "\n")
        return "maze.txt"

    return write


@pytest.fixture
def scattered_keys(written):
    """26 keys in an open room: 2^26 states for each cell."""
    cells = list("." * (30 * 30 - 27) + "@" + ascii_lowercase)
    Random(1).shuffle(cells)
    return written(*("".join(cells[first : first + 30]) for first in range(0, 900, 30)))


def test_a_route_that_doubles_back_is_drawn_and_listed_whole(written):
    ran = run("solve", written("a.S.AE"), "--rules", "keys")
    assert ran.out.split("\n")[:2] == [
        "a==-AE",
        "(0, 2)->(0, 1)->(0, 0)->(0, 1)->(0, 2)->(0, 3)->(0, 4)->(0, 5)",
    ]


def test_via_and_the_tree_go_through_a_portal(written):
    name = written("Sa#a.", ".###.", "....E")
    assert run("tree", name, "--rules", "portals").out.splitlines()[2].startswith("  RPRD2 to 2,4: 1 route")
    assert run("count", name, "--rules", "portals", "--via", "RP").out == "1 route\n"


@pytest.mark.parametrize(
    ("row", "rules", "moves", "reason"),
    [
        ("SA.aE", "keys", "R", "goes into the door A, which needs the key a"),
        ("S##.E", "break=1", "R2", "only 1 wall may be broken"),
        ("S...E", "run=1-2", "R3", "a stretch of more than 2 moves"),
        ("S...E", "run=1-2", "RL", "is an about-turn"),
        ("S...E", "run=2-4", "RL", "a stretch of fewer than 2 moves"),
        ("S...E", "slide", "RL", "in the middle of a slide"),
        (".S..E", "ways=R", "L", "a direction that the rules do not allow"),
        ("SdefE", "climb=2", "R", "rises by 3, and the most is 2"),
        ("SaaE.", "portals", "P", "needs a portal"),
    ],
)
def test_a_move_that_a_rule_forbids_is_explained(written, row, rules, moves, reason):
    assert reason in run("count", written(row), "--rules", rules, "--via", moves).err


def test_with_no_way_back_every_route_is_counted_and_numbered_in_a_wide_room():
    routes = solutions(parse("\n".join(["S" + "." * 39, *["." * 40] * 38, "." * 39 + "E"]), rules="ways=DR"))
    assert routes.count == comb(78, 39)
    assert routes[-1].cells[39] == (0, 39) and routes.index(routes[10**20]) == 10**20


def test_cover_keeps_the_routes_through_every_open_cell(written):
    assert (
        run("count", written("S....", *["....."] * 3, "E...."), "--cover").out == "86 routes\n"
    )  # OEIS A000532


def test_what_cannot_obey_a_rule_says_so(written):
    assert run("solve", "vault", "-a", "wall").status == 2
    assert "bidirectional cannot obey keys" in run("solve", "vault", "-a", "bidirectional").err
    compared = run("compare", "rink", "--json")
    assert len(compared.out.splitlines()) == 6 and "deadend cannot obey slide" in compared.err
    assert "breaks the rules (slide)" in run("solve", "rink", "--solver", "right_bfs").err
    assert "cannot state or rate the rules (slide)" in run("book", "out.pdf", "rink").err
    assert "would lose the rules" in run("convert", "rink", "rink.csv").err


@pytest.mark.parametrize(
    ("row", "verdict"), [("a.S.AE", "unique"), (".S.AE", "unsolvable"), ("abSE", "multiple")]
)
def test_check_gives_a_verdict_and_no_fix(written, row, verdict):
    record = json.loads(run("check", written(row), "--rules", "keys", "--json").out)
    assert record["verdict"] == verdict and not (record.get("add") or record.get("remove"))


def test_with_no_route_the_way_to_the_nearest_cell_is_offered(written):
    name = written("S..#.", ".#.#E", "...#.")
    assert "--nearest" in run("solve", name).err
    ran = run("solve", name, "--nearest", "--json")
    assert ran.status == 1 and "the nearest cell that can be reached is 1,2" in ran.err
    assert json.loads(ran.out)["nearest"] == {"path": [[0, 0], [0, 1], [0, 2], [1, 2]], "moves": 3, "cost": 3}
    assert solve(parse("S...\n.E..\n....\n....", rules="slide"), nearest=True).cells == ((0, 0),)
    assert solve(load("vault"), nearest=True) == solve(load("vault"))


@pytest.mark.parametrize("command", ["solve -a bfs", "list --cheapest", "list --order shortest"])
def test_too_many_states_are_refused_within_the_budget(scattered_keys, command):
    ran = run(*command.split(), scattered_keys, "--rules", "keys", "--budget", "0.1")
    assert ran.status == 2 and "would take more than 0.1 s (--budget" in ran.err
    assert "wide" not in ran.err


def test_a_count_that_is_out_of_reach_is_a_lower_bound(scattered_keys):
    ran = run("count", scattered_keys, "--rules", "keys", "--budget", "0.3")
    assert ran.out.startswith("at least") and "too large under its rules" in ran.err


@pytest.mark.skipif(sys.platform != "linux", reason="it sets a limit on the address space")
@pytest.mark.parametrize(("options", "cause"), [("--memory 20", "20 MB"), ("", "more memory than there is")])
def test_too_many_states_are_refused_under_a_cap_on_memory(scattered_keys, options, cause):
    command = ["sh", "-c", 'ulimit -v 90000; exec "$@"', "sh", *MAZESCOPE, "solve", scattered_keys]
    done = subprocess.run(
        [*command, "--rules=keys", "-a", "bfs", *options.split()], capture_output=True, text=True
    )
    assert done.returncode == 2 and "too many states" in done.stderr and cause in done.stderr
