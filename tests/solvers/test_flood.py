from hypothesis import given
from hypothesis import strategies as st
from pytest import MonkeyPatch

from mazescope.attempts import attempt, watched
from mazescope.solvers import algorithm_named
from mazescope.solvers import flood as flood_module
from mazescope.solvers.flood import flood
from tests.support import mazes


@given(mazes(8, 8), st.integers(1, 2), st.integers(1, 3))
def test_batches_give_what_the_plain_search_gives(maze, least_batch, cells_per_turn):
    bfs, whole = algorithm_named("bfs"), flood(maze.grid, ())
    with MonkeyPatch.context() as patch:
        patch.setattr(flood_module, "_WORTH_IMPORTING", 0)
        patch.setattr(flood_module, "_LEAST_BATCH", least_batch)
        patch.setattr(flood_module, "_CELLS_PER_TURN", cells_per_turn)
        patch.setattr(flood_module, "_BATCHES_PER_TURN", 3)
        patch.setattr(flood_module, "_FEW_GOALS", cells_per_turn % 2)
        assert attempt(maze, bfs) == watched(maze, bfs)
        assert flood(maze.grid, ()) == whole
