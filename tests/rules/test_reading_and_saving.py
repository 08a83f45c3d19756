"""Rules are stated, read, refused and saved."""

import json
from dataclasses import replace
from random import Random

import pytest

from mazescope import MazeError, parse, solve
from mazescope.formats import ReadOptions, encoded, losses, losses_that_change_routes, parse_maze
from mazescope.formats.options import DoubtError
from mazescope.maze import rules_from
from tests.rules.oracle import SINGLES, random_puzzle

HEIGHTS = "Sbcdefghi\nrqponmlkj\nstuvwxyEa"


def test_rules_are_read_loosely_and_written_in_one_way():
    assert str(rules_from(" Facing = r,turn=10  ways=rd(ul)")) == "ways=DR(UL) turn=10 facing=R"
    assert not rules_from("") and not rules_from("none")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("turns=3", "no rule 'turns'; the nearest is turn=10"),
        ("trun=3", "the nearest is turn=10"),
        ("ice", "the nearest is slide"),
        ("turn", "turn takes a whole number"),
        ("turn=-1", "not '-1'"),
        ("run=4-2", "as in run=1-3, not '4-2'"),
        ("ways=DX", "not 'DX'"),
        ("facing=UR turn=1", "not 'UR'"),
        ("slide=1", "slide takes no value"),
        ("slide slide", "slide is given twice"),
        ("facing=R", "facing means nothing without turn or run"),
        ("portals keys", "keys and portals do not combine"),
        ("cut-corners", "need --moves 8"),
    ],
)
def test_a_bad_rule_is_named(rules, words):
    with pytest.raises(MazeError, match=words):
        parse("S.\n.E", rules=rules)


@pytest.mark.parametrize(
    ("text", "rules", "words"),
    [
        ("SaaaE", "portals", "'a' stands 3 times"),
        ("SaBcE", "climb=1", "0,2 is 'B'"),
        ("+---+---+\n| S   E |\n+---+---+", "break=1", "thin walls"),
        ("@.a\n@.A", "keys", "several walkers"),
        ("130\n251\n421", "ways=DR", "must cost at least 1.*wall=0"),
    ],
)
def test_a_maze_that_does_not_fit_its_rules_is_refused(text, rules, words):
    with pytest.raises(MazeError, match=words):
        parse(text, rules=rules)


@pytest.mark.parametrize(
    ("text", "options", "cost"),
    [
        ("121\n212", {"rules": "count-start"}, 6),
        ("[[1,3,1],[1,5,1],[4,2,1]]", {"rules": "ways=DR count-start"}, 7),
        ("[[0,1,0],[1,1,0],[0,0,0]]", {"rules": "break=1"}, 4),
        ('["@.a..","###.#","b.A.B"]', {"rules": "keys"}, 8),
        ("#######\n#e.@.s#\n#E###S#\n#x#####", {"rules": "keys"}, 8),
        ("Two keys\n#######\n#b.S.a#\n#######", {"rules": "keys"}, 6),
        ("SvV.LlE", {"rules": "keys", "goals": [(0, 3)]}, 3),
        (
            "+---+---+---+\n| S   a | a |\n+---+---+   +\n|         E |\n+---+---+---+",
            {"rules": "portals"},
            3,
        ),
        (HEIGHTS, {"rules": "climb=1"}, 25),
        (HEIGHTS.replace("\n", "  \n") + "\n  \n", {"rules": "climb=1"}, 25),
        (HEIGHTS, {"rules": "climb=1", "goals": [(0, 4)]}, 4),
        ("##.##\n#S..#\n#..#.", {"goals": "border"}, 1),
        ("S..\n...\n.#.", {"goals": ["bottom", (0, 2)]}, 2),
    ],
)
def test_puzzles_as_people_write_them(text, options, cost):
    assert solve(parse(text, **options)).cost == cost


def test_the_sides_leave_out_the_start_and_the_walls():
    assert parse("S.#\n...\n#.E", goals="top").goals == ((0, 1),)
    assert parse("S.#\n...\n#.E", goals=["left", "right"]).goals == ((1, 0), (1, 2), (2, 2))
    with pytest.raises(MazeError, match="gives no goal"):
        parse("###\nS.E\n###", goals="top")
    with pytest.raises(MazeError, match="border, top, bottom, left, right, not 'edge'"):
        parse("S.E", goals="edge")


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("#########\n#c.@.a.b#\n#########", "keys"),
        ("#######\n#aS.AE#\n#######", "keys"),
        ("#########\n#S.H#H.J#\n#J.M#M.E#\n#########", "portals"),
        (HEIGHTS, "climb=1"),
    ],
)
def test_a_file_that_looks_like_a_puzzle_is_in_doubt_with_the_rule_that_opens_it(text, rules):
    with pytest.raises(DoubtError, match=f"looks like.*use: --rules {rules}$"):
        parse(text)
    assert parse_maze(text, allow_doubts=True).maze == parse(text, rules=rules)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("#.#####\n#<>.v.#\n#.^<.>#\n#v..^<#\n#####.#", "moving obstacles"),
        ("   A   \n   A   \n ##.## \nBC...ZZ\n ##.## \n   B   \n   C   ", "two-letter portals"),
        ("#######\n#S.K.D#\n#####E#", "keys and doors"),
    ],
)
def test_a_puzzle_that_no_rule_opens_is_named(text, name):
    with pytest.raises(MazeError, match=name) as refusal:
        parse(text)
    assert not isinstance(refusal.value, DoubtError)


@pytest.mark.parametrize("rules", SINGLES)
def test_text_and_json_keep_the_rules_and_the_other_formats_say_that_they_do_not(rules):
    random = Random(rules)
    for _ in range(6):
        maze = random_puzzle(rules, random).maze()
        if random.random() < 0.5:  # an end may then stand on a letter
            floor = [cell for cell, tile in enumerate(maze.tiles) if tile != ord("#")]
            maze = replace(maze, start=maze.position(random.choice(floor)))
        assert encoded(maze, "text").startswith(b"mazescope 2\nrules ")
        assert json.loads(encoded(maze, "json"))["mazescope"] == 2
        for format in "text", "json":
            assert parse(encoded(maze, format)) == maze and not losses(maze, format)
        for format in "csv", "movingai", "thin":
            assert "the rules" in losses_that_change_routes(maze, format)
            assert b"rules" not in encoded(maze, format)


def test_an_option_replaces_the_saved_rules_and_a_maze_without_any_is_version_1():
    saved = encoded(parse("S.aAE", rules="keys", moves=8), "text")
    assert str(parse(saved, rules="keys turn=2").rules) == "turn=2 keys"
    bare = parse_maze(saved, ReadOptions(rules="none")).maze
    assert encoded(bare, "text").startswith(b"mazescope 1\n")
    assert json.loads(encoded(bare, "json"))["mazescope"] == 1
    assert losses(bare, "text") == ["keys, portals or heights that no rule uses"]


def test_a_damaged_rule_in_a_saved_file_is_refused_at_its_line():
    with pytest.raises(MazeError, match="line 2: there is no rule 'slid'"):
        parse("mazescope 2\nrules slid\nblocks 1x2\nSE")
    with pytest.raises(MazeError, match="lettering"):
        parse('{"mazescope": 2, "rules": "keys", "maze": [[0, 0]], "lettering": ["a"]}')
    with pytest.raises(MazeError, match="needs keys, portals or climb"):
        parse('{"mazescope": 2, "maze": [[0, 0, 0]], "lettering": [".A."]}')
    with pytest.raises(MazeError, match="must be text"):
        parse('{"mazescope": 2, "rules": null, "maze": [[0, 0]]}')
