import json

from mazescope.routes import Filter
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
