"""Files of each version. Every later release must open them whole: add samples, never edit them."""

from dataclasses import replace
from pathlib import Path

import pytest

from mazescope import Maze, load
from mazescope.formats import encoded, parse_maze
from mazescope.maze import rules_from
from tests.support import maze_of

SAMPLES = Path(__file__).with_name("version_1")
MAZES = {
    "plain": maze_of("#####", "#S#E#", "#...#", "#####"),
    "goals": maze_of("S.#E", "#...", "E.#E"),
    "tiles": maze_of("S3>L", "v#9^", "L<2E"),
    "diagonal": maze_of("S.5#", ".>.E", "E#L.", diagonal=True, two_way=True),
    "rooms": maze_of("S.E", "..E", walls=b"\0\3\1\2\2\3"),
    "rooms-tiles": maze_of("S4v", "L#E", walls=b"\0\2\1\3\3\3"),
    "costly": Maze(2, 3, b"L>W.#.", (0, 0), ((0, 0), (1, 2)), [7, 12, 1, 300, 1, 2]),
    # A MovingAI map holds no ends, so these are the default ones.
    "water": replace(maze_of("S.#.", "....", "#..E", diagonal=True), tiles=b"..#..WW.#..."),
}


def ruled(maze, rules, letters="", **changes):
    layer = letters.replace(".", "\0").encode() or None
    return replace(maze, rules=rules_from(rules), letters=layer, **changes)


WITH_RULES = {
    "turns": ruled(
        maze_of("S3>", "L#E", diagonal=True), "ways=DR(DR) cut-corners count-start turn=7 facing=(DR) run=1-3"
    ),
    "doors": ruled(maze_of("S..", "4.E"), "keys break=1", ".aA.v."),
    "all-keys": ruled(maze_of("S..", "..E"), "slide keys", ".sSeE.", goals=()),
    "portals": ruled(maze_of("S..", "..E", walls=b"\1\0\1\2\2\3"), "portals", "a.b.ab"),
    "heights": ruled(maze_of("S..", "#EE"), "climb=2", "abc.mz"),
}


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_saved_file_opens_whole(path):
    assert load(path) == MAZES[path.stem]


@pytest.mark.parametrize("path", sorted(SAMPLES.with_name("version_2").iterdir()), ids=lambda path: path.name)
def test_a_saved_file_with_rules_opens_whole(path):
    assert load(path) == WITH_RULES[path.stem]


def test_the_samples_cover_every_format():
    assert {path.suffix for path in SAMPLES.iterdir()} == {".txt", ".json", ".csv", ".png", ".map"}


def test_a_start_on_its_goal_comes_back_from_a_png():
    maze = Maze(2, 2, b"..#.", (0, 1), ((0, 1),))
    assert parse_maze(encoded(maze, "png")).maze == maze
