"""The number of shortest routes, which is a lower bound that is cheap in any maze."""

from mazescope.maze.tiles import DELTAS
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Passages, Run
from mazescope.routes.index.cheapest import CheapestIndex

_MANY_JUNCTIONS, _CELLS_PER_JUNCTION = 5000, 20


def shortest_routes(passages: Passages, meter: Meter) -> tuple[int, int]:
    """The fewest moves, and how many routes have that many. Required cells are ignored."""
    junctions, open_cells = passages.junctions.count(1), len(passages.links) - passages.links.count(0)
    if junctions > max(_MANY_JUNCTIONS, open_cells / _CELLS_PER_JUNCTION):
        return _by_wavefronts(passages, meter)
    index = CheapestIndex(passages, meter, _moves)
    return index.fewest(index.root) or 0, index.count


def _moves(junction: int, run: Run) -> int:
    return len(run)


def _by_wavefronts(passages: Passages, meter: Meter) -> tuple[int, int]:
    """Breadth-first search in NumPy, which is far faster where the maze is open."""
    import numpy as np

    via, columns = passages.filter.via or (passages.start,), passages.maze.columns
    exits = np.frombuffer(passages.exits, np.uint8)
    is_seen, is_goal = np.zeros((2, len(exits)), bool)
    is_seen[list(via)] = is_goal[list(passages.goals)] = True
    offsets = np.array([down * columns + across for down, across in DELTAS])
    cells, ways, moves = np.array(via[-1:]), np.ones(1, object), len(via) - 1
    while len(cells) and not is_goal[cells].any():
        meter.check()
        parents, directions = np.unpackbits(exits[cells, None], axis=1, bitorder="little").nonzero()
        reached = cells[parents] + offsets[directions]
        is_new = ~is_seen[reached]
        cells, children = np.unique(reached[is_new], return_inverse=True)
        arriving, ways = ways[parents[is_new]], np.zeros(len(cells), object)
        np.add.at(ways, children, arriving)
        is_seen[cells], moves = True, moves + 1
    return moves, sum(ways[is_goal[cells]])
