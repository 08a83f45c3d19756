import json
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mazescope.formats import WRITE_FORMATS, encoded, format_for, losses, losses_that_change_routes
from mazescope.maze import MazeError
from mazescope.maze.blocks import as_blocks
from tests.formats.samples import MAZE, ROWS, TEXT, read, rooms, spelt
from tests.support import every_route, maze_of, mazes

THIN = rooms(ROWS)
PLAIN = mazes(arrows=False, terrain=False, diagonals=False)


@st.composite
def any_mazes(draw):
    maze = draw(mazes(6, 6))
    size = len(maze.tiles)
    water = draw(st.sets(st.integers(0, size - 1), max_size=2))
    dear = draw(
        st.none() | st.lists(st.sampled_from([1, 1, 3, 10, 256, 10**20]), min_size=size, max_size=size)
    )
    tiles = bytes(ord("W") if cell in water else tile for cell, tile in enumerate(maze.tiles))
    return replace(maze, tiles=tiles, costs=dear or maze.costs, two_way=draw(st.booleans()))


@settings(max_examples=200)
@given(any_mazes() | PLAIN)
def test_saved_text_and_json_hold_any_maze(maze):
    for format in format_for("maze.txt", maze), "json":
        reading = read(encoded(maze, format))
        assert (reading.maze, reading.notes, losses(maze, format)) == (maze, (), [])


@settings(max_examples=200)
@given(mazes() | PLAIN | any_mazes(), st.sampled_from(WRITE_FORMATS))
def test_a_maze_reads_back_the_same_exactly_when_nothing_is_said_to_be_lost(maze, format):
    again = read(encoded(maze, format)).maze
    if format == "movingai":
        again = replace(again, start=as_blocks(maze).start, goals=as_blocks(maze).goals)
    lost = [loss for loss in losses(maze, format) if loss != "the start and the goals"]
    # A start on the last open cell gets its goal back by chance.
    assert (again == maze) == (not lost) or lost == ["the goal under the start"]


@given(mazes(3, 4, diagonals=False))
def test_changing_the_kind_of_wall_keeps_the_routes(maze):
    other = read(encoded(maze, "thin" if maze.walls is None else "text")).maze
    assert (other.walls is None) != (maze.walls is None)
    assert len(every_route(other)) == len(every_route(maze))


def test_an_ordinary_maze_is_saved_as_its_plain_picture():
    assert encoded(read(spelt("█", " ", "A", "B")).maze, "text").decode() == TEXT
    assert encoded(THIN, "thin").decode() == f"{THIN}\n"


def test_rooms_and_blocks_convert_both_ways():
    assert read(encoded(MAZE, "thin")).maze == THIN
    assert read(encoded(THIN, "text")).maze == MAZE
    assert read(encoded(maze_of("#S###", "#...E", "#####"), "thin")).maze == rooms(
        ["#####", "#...#", "#####"]
    )


def test_other_programs_get_a_matrix_of_0_and_1():
    assert encoded(MAZE, "csv").decode() == spelt(*"1023", ",")
    assert json.loads(encoded(maze_of("S#", ".E"), "json")) == {
        "mazescope": 1,
        "start": [0, 0],
        "goals": [[1, 1]],
        "maze": [[0, 1], [0, 0]],
    }


def test_letters_are_lost_without_changing_the_routes():
    maze = maze_of("S5>LE")
    assert losses_that_change_routes(maze, "movingai") == ["terrain costs", "one-way arrows"]
    assert "letters" in losses(maze, "movingai")


@settings(max_examples=300)
@given(mazes(3, 3) | mazes(3, 3, arrows=False, terrain=False), st.booleans(), st.sampled_from(WRITE_FORMATS))
def test_the_routes_are_the_same_unless_a_loss_is_said_to_change_them(maze, two_way, format):
    maze = replace(maze, two_way=two_way)
    assume(not losses_that_change_routes(maze, format))
    again = read(encoded(maze, format)).maze
    assert len(every_route(again)) == len(every_route(maze))
    if again.shape == maze.shape:
        assert every_route(again) == every_route(maze) and again.costs == maze.costs


def test_the_format_comes_from_the_name_or_else_the_extension():
    names = "a.txt", "a", "a.CSV", "a.json", "a.map", "a.png"
    assert [format_for(name, MAZE) for name in names] == ["text", "text", "csv", "json", "movingai", "png"]
    assert [format_for("a.txt", THIN, to) for to in (None, "text", "MovingAI")] == [
        "thin",
        "text",
        "movingai",
    ]
    for name, to in ("a.docx", None), ("a.maz", None), ("a.lay", None), ("a.txt", "docx"), ("a.txt", "map"):
        with pytest.raises(MazeError, match="--to"):
            format_for(name, MAZE, to)
