"""A watched script's thin walls are read however its cells hold them."""

import pytest

from mazescope.maze.tiles import EAST_WALL, SOUTH_WALL
from mazescope.user_solvers import SolverFile, watch

WAYS = 'WAYS = ["E WES W", "E WNE W"]\nWAYS = list(map(str.split, WAYS))\n'
CELL = """
class Cell:
    def __init__(self, ways):
        self.has_top_wall, self.has_bottom_wall = "N" not in ways, "S" not in ways
        self.has_left_wall, self.has_right_wall = "W" not in ways, "E" not in ways
"""
BOTH = EAST_WALL | SOUTH_WALL


@pytest.mark.parametrize(
    ("source", "walls"),
    [
        (
            "maze = {(r, c): {d: int(d in WAYS[r][c]) for d in 'NSEW'} for r in (0, 1) for c in (0, 1, 2)}",
            [SOUTH_WALL, 0, BOTH, SOUTH_WALL, SOUTH_WALL, BOTH],
        ),
        (
            CELL + "maze = [list(map(Cell, row)) for row in WAYS]",
            [SOUTH_WALL, 0, BOTH, SOUTH_WALL, SOUTH_WALL, BOTH],
        ),
        (
            CELL + "maze = [list(map(Cell, column)) for column in zip(*WAYS)]",
            [EAST_WALL, EAST_WALL, 0, EAST_WALL, BOTH, BOTH],
        ),
    ],
    ids=["open sides", "closed sides", "x first"],
)
async def test_thin_walls_are_found(tmp_path, source, walls):
    (tmp_path / "mine.py").write_text(WAYS + source, "utf-8")
    assert list((await watch(SolverFile(tmp_path / "mine.py"))).maze.walls) == walls
