import copy
import json
import pickle

import pytest

from mazescope.user_solvers.access_log import READ, WRITE
from mazescope.user_solvers.watched_rows import watched_rows
from tests.support import maze_of


@pytest.fixture
def log():
    return []


@pytest.fixture
def maze(log):
    return watched_rows(maze_of("S.#", "#.E"), lambda *step: log.append(step))


@pytest.mark.parametrize(
    "copied",
    [
        copy.deepcopy,
        lambda maze: [row[:] for row in maze],
        lambda maze: [row.copy() for row in maze],
        lambda maze: [copy.copy(row) for row in maze],
    ],
)
def test_a_copy_reads_nothing_and_is_watched_too(maze, log, copied):
    mine = copied(maze)
    mine[1][1] = "x"
    assert (mine[1][1], maze[1][1]) == ("x", 0)
    assert log == [(WRITE, 4), (READ, 4), (READ, 4)]


def test_slices_and_loops_report_the_cells_that_they_reach(maze, log):
    assert maze[1][::-1][0] == 0
    assert next(iter(maze[0][1:])) == 0
    assert list(reversed(maze[0])) == [1, 0, 0]
    maze[1][:2] = 7, 7
    assert log == [(READ, 5), (READ, 1), (READ, 2), (READ, 1), (READ, 0), (WRITE, 3), (WRITE, 4)]


def test_a_padded_row_reports_no_wrong_cells(maze, log):
    maze[0].insert(0, 1)
    maze[0][3] = 5
    assert (maze[0][3], list(maze[0])) == (5, [1, 0, 0, 5])
    assert log == []


def test_rows_behave_as_lists(maze):
    assert str(maze) == json.dumps(maze) == str(pickle.loads(pickle.dumps(maze))) == "[[0, 0, 1], [1, 0, 0]]"
    assert isinstance(maze[0], list)
