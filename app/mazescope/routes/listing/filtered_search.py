"""The routes of any filter in DFS order, with no index. With a hard filter, the next may take for ever."""

from array import array
from collections.abc import Iterable, Iterator

from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import DFS_ORDER
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Passages, Path
from mazescope.routes.listing.dfs_routes import FREE, GOAL, ON_PATH, walk

_UNREACHED = 1 << 30
_MOST_LANDMARKS = 8


def search(
    passages: Passages, meter: Meter, after: Path | None = None, backwards: bool = False
) -> Iterator[Path]:
    """As `walk`, but only the routes with the cells and length that the filter asks for."""
    if not passages.filter.is_hard:
        return walk(passages, meter, after, backwards)
    paths = walk(passages, meter, after, backwards, _Pruner(passages, meter).promising)
    return filter(passages.allows, meter.watch(paths, 1))


class _Pruner:
    """Quick tests that a path must pass if it is to become a route that the filter allows."""

    def __init__(self, passages: Passages, meter: Meter) -> None:
        self._passages, self._meter = passages, meter
        self._fewest, self._most = passages.filter.min_moves or 0, passages.filter.max_moves
        if self._most is not None:
            self._to_goal = self._distances(passages.goals)
            landmarks = sorted(passages.required)[:_MOST_LANDMARKS]
            self._to_landmark = {cell: self._distances([cell]) for cell in landmarks}

    def promising(self, path: list[int], state: bytearray) -> bool:
        here, moves = path[-1], len(path) - 1
        missing = {cell for cell in self._passages.required if state[cell] != ON_PATH}
        if self._most is not None:
            detours = [to[here] + self._to_goal[at] for at, to in self._to_landmark.items() if at in missing]
            if moves + max([self._to_goal[here], *detours]) > self._most:
                return False
        return self._has_room(here, missing, self._fewest - moves, state)

    def _has_room(self, here: int, missing: set[int], moves_needed: int, state: bytearray) -> bool:
        """Can the missing cells, and enough cells for the missing moves, still be reached?"""
        self._meter.check()
        queue, seen = [here], {here}
        for junction in self._meter.watch(queue):
            if not missing and moves_needed <= 0:
                break
            for run in self._passages.onward(junction):
                if state[run[-1]] in (FREE, GOAL):
                    moves_needed -= len(run) - 1
                    if run[-1] not in seen:
                        moves_needed -= 1
                        seen.add(run[-1])
                        queue.append(run[-1])
                        missing.discard(run[-1])
        return not missing and moves_needed <= 0

    def _distances(self, sources: Iterable[int]) -> "array[int]":
        """The fewest moves between each cell and the nearest source, if arrows are ignored."""
        links, offsets = self._passages.links, offset_table(self._passages.maze.columns, DFS_ORDER)
        distances, queue = array("i", [_UNREACHED]) * len(links), array("i", sources)
        for cell in queue:
            distances[cell] = 0
        for cell in self._meter.watch(queue):
            for offset in offsets[links[cell]]:
                if distances[cell + offset] == _UNREACHED:
                    distances[cell + offset] = distances[cell] + 1
                    queue.append(cell + offset)
        return distances
