import json
from pathlib import Path

import pytest

from tests.support import run

SHUT = "#######\n#S.#.E#\n#######\n"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def checked(*arguments):
    ran = run("check", *arguments, "--json")
    return ran.status, json.loads(ran.out)


def test_several_routes_exit_1_and_the_fix_is_unique():
    status, before = checked("six-ways", "--fix", "one.txt")
    assert (status, before["verdict"], before["count"], before["exact"]) == (1, "multiple", "6", True)
    assert before["routes"][0]["path"] != before["routes"][1]["path"]
    assert len(before["add"]) == 2
    status, after = checked("one.txt")
    assert (status, after["verdict"], after["routes"]) == (0, "unique", before["routes"][:1])


def test_an_unsolvable_maze_shows_the_reach_and_the_wall_to_remove():
    Path("shut.txt").write_text(SHUT)
    ran = run("check", "shut.txt", "--fix", "open.txt")
    assert ran.status == 1
    assert ran.out.splitlines() == [
        "There is no route.",
        "The start reaches 2 of 4 open cells.",
        "Removing 1 wall opens a route: 1,3.",
        *("", "#######", "#S~!.E#", "#######"),
    ]
    assert Path("open.txt").read_text() == SHUT.replace(".#.", "...")
    record = checked("shut.txt")[1]
    assert (record["count"], record["reachable"], record["remove"]) == ("0", 2, [[[1, 3]]])


def test_nothing_is_written_when_there_is_no_fix():
    Path("twins.txt").write_text("#####\n#ESE#\n#####\n")
    ran = run("check", "twins.txt", "--fix", "out.txt", "--json")
    assert (ran.status, json.loads(ran.out)["add"]) == (1, None)
    assert "no fix" in ran.err
    assert not Path("out.txt").exists()


@pytest.mark.parametrize(
    ("out", "cause"),
    [("out.png", "would lose terrain"), ("gone/out.txt", "cannot write"), ("-", "takes a file")],
)
def test_a_fix_that_cannot_be_written_exits_2(out, cause):
    Path("swamp.txt").write_text(SHUT.replace("S.", "S5"))
    ran = run("check", "swamp.txt", "--fix", out)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
