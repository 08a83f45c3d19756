from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazescope.user_solvers.judging import judge, judge_marks
from tests.support import MOVES, every_route, maze_of, mazes

YARD = maze_of("S..", ".#.", "..E", "...")


def cells(text):
    return [tuple(map(int, cell.split(","))) for cell in text.split()]


@pytest.mark.parametrize(
    ("path", "fault", "sentence"),
    [
        ("0,0 0,1 0,2 1,2 2,2", None, "Valid and shortest: 4 moves."),
        ("0,0 1,0 2,0 3,0 3,1 3,2 2,2", None, "Valid, but 2 moves longer than the shortest: 6 moves, not 4."),
        ("", None, "Wrong: it found no route, but there is one of 4 moves."),
        ("0,0 0,1 1,1 2,1 2,2", 4, "Wrong: move 2, from 0,1 to 1,1, enters a wall."),
        ("0,0 0,2 1,2 2,2", 2, "Wrong: move 1, from 0,0 to 0,2, jumps."),
        ("0,0 0,1 1,2 2,2", 5, "Wrong: move 2, from 0,1 to 1,2, jumps diagonally, which needs --moves 8."),
        ("0,0 1,0 1,-1", 3, "Wrong: move 2, from 1,0 to 1,-1, leaves the maze."),
        ("0,0 0,1 0,0", 0, "Wrong: move 2, from 0,1 to 0,0, returns to a cell already on the path."),
        ("0,0 0,1", 1, "Wrong: the path stops at 0,1, not at the goal, 2,2."),
        ("9,9", None, "Wrong: the path begins at 9,9, not at the start, 0,0."),
    ],
)
def test_the_sentence_names_the_first_fault(path, fault, sentence):
    judgement = judge(YARD, cells(path))
    assert (judgement.sentence, judgement.fault) == (sentence, fault)
    assert judgement.wrong == sentence.startswith("Wrong")


@pytest.mark.parametrize(
    ("maze", "path", "words"),
    [
        (maze_of("S.E"), "0,2 0,1 0,0", "reverse it"),
        (maze_of("S.E"), "0,1 0,2", "Only the start is missing"),
        (maze_of("S.E"), "0,0 0,1", "Only the goal is missing"),
        (maze_of("S.E"), "0,0 1,0 2,0", "swap them"),
        (maze_of("S<E"), "0,0 0,1 0,2", "against an arrow"),
        (maze_of("SWE"), "0,0 0,1 0,2", "enters water"),
        (maze_of("S#", ".E", diagonal=True), "0,0 1,1", "cuts a corner"),
        (maze_of("S9E", "..."), "0,0 0,1 0,2", "it costs 10, not 4"),
        (maze_of("S#E"), "", "Right: it found no route"),
    ],
)
def test_common_mistakes_are_named(maze, path, words):
    assert words in judge(maze, cells(path)).sentence


def test_the_path_is_kept_as_far_as_it_is_in_the_maze():
    assert judge(YARD, [(0, 0), (0, 1), (10**5000, 1), (0, 2)]).path == (0, 1)


@given(mazes(3, 3), st.data())
def test_exactly_the_routes_are_valid(maze, data):
    maze = replace(maze, goals=maze.goals[:1], walls=None, costs=None)
    routes = every_route(maze)
    walk = [maze.start]
    for down, across in data.draw(st.lists(st.sampled_from(MOVES), max_size=4)):
        walk.append((walk[-1][0] + down, walk[-1][1] + across))
    assert (judge(maze, walk).route is not None) == (tuple(walk) in routes)
    assert judge(maze, []).outcome == ("missed" if routes else "none")
    for route in routes[:10]:
        assert judge(maze, route).outcome == ("shortest" if len(route) == min(map(len, routes)) else "longer")


def test_marks_may_pass_between_open_cells_that_are_not_marked():
    room = replace(maze_of("S..", "...", "..E"), diagonal=True)
    assert judge_marks(room, [(1, 1)]).sentence == "Valid and shortest: 2 moves."
