from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from mazescope import parse
from mazescope.formats import encoded, format_for
from mazescope.maze import edits
from mazescope.maze.undo import History
from tests.support import maze_of, mazes

EDITS = st.lists(
    st.tuples(st.sampled_from("#.SEL^v<>159|_"), st.integers(0, 99), st.integers(0, 3)), max_size=12
)


def edited(maze, symbol, cell, direction):
    position = maze.position(cell % len(maze.tiles))
    if symbol not in "|_":
        return edits.painted(maze, [position], symbol)
    return edits.with_thin_walls(maze, [(position, direction)], symbol == "|") if maze.walls else maze


@given(mazes(), EDITS)
def test_undo_restores_exactly_redo_returns_and_every_edit_can_be_saved(maze, changes):
    history, states = History(maze), [maze]
    for change in changes:
        history.change(edited(history.maze, *change))
        if history.maze != states[-1]:
            states.append(history.maze)
    assert parse(encoded(history.maze, format_for("maze.txt", history.maze))) == history.maze
    for expected in states[-2::-1]:
        history.undo()
        assert history.maze == expected
    for expected in states[1:]:
        history.redo()
        assert history.maze == expected


def test_a_stroke_is_undone_at_once_even_if_it_began_by_changing_nothing():
    history = History(maze_of("S....E"))
    history.change(edits.painted(history.maze, [(0, 1)], "L"))
    for column in 0, 2, 3:
        history.change(edits.painted(history.maze, [(0, column)], "#"), carry_on=column > 0)
    assert str(history.maze) == "SL##.E"
    history.undo()
    assert str(history.maze) == "SL...E"


def test_the_start_and_the_last_goal_survive_any_brush():
    assert str(edits.painted(maze_of("SEE."), edits.stroke((0, 0), (0, 3)), "#")) == "S#E#"


@given(mazes(), st.integers(0, 19), st.booleans())
def test_moving_an_end_gives_the_grid_that_a_new_maze_would(maze, cell, is_start):
    to = maze.position(cell % len(maze.tiles))
    moved = edits.with_end_moved(maze, maze.start if is_start else maze.goals[0], to)
    assert vars(moved.grid) == vars(replace(moved).grid) and (moved.tiles, moved.costs) == (
        maze.tiles,
        maze.costs,
    )
