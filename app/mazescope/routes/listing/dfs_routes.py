"""Routes one after another in DFS order, with no index.

This is backtracking with Johnson's blocking: a junction from which no goal could be reached stays blocked
until the path that cut it off retreats, so the wait for the next route is never exponential.
"""

from array import array
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count

from mazescope.maze.grid import offset_table
from mazescope.maze.tiles import DFS_ORDER
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import CACHED_JUNCTIONS, Passages, Path

FREE, ON_PATH, BLOCKED, GOAL = range(4)
_ALL_TRIED = 8
SHORT_WALK = 200
"""Skipping this many routes one by one is faster than building an index."""

Promising = Callable[[list[int], bytearray], bool]
"""Given the path so far and each junction's state, is it worth going on?"""


def walk(
    passages: Passages,
    meter: Meter,
    after: Path | None = None,
    backwards: bool = False,
    promising: Promising | None = None,
) -> Iterator[Path]:
    """The routes through `passages`: all of them, or those that follow (or precede) the route `after`."""
    if passages.starts_on_goal:
        if after is None:
            yield (passages.start,)
        return
    stack = _JunctionStack(passages, backwards, after)
    junctions, tried, state = stack.junctions, stack.tried, stack.state
    open_exits, open_jumps, jumps_from = stack.open_exits, stack.open_jumps, stack.jumps_from
    reached_goal = len(tried) if after else 0  # how many of the junctions have led to a goal
    for step in count(1):
        if step % 1024 == 0:
            meter.check()
        here = junctions[-1]
        jumps = open_jumps[open_exits[here]] or jumps_from(here)
        for choice in range(tried[-1], len(jumps)):
            there = here + jumps[choice]
            if state[there] == FREE:
                tried[-1], state[there] = choice + 1, ON_PATH
                junctions.append(there)
                tried.append(0)
                if promising and not promising(stack.path_to(len(junctions) - 1), state):
                    # It may be worth another visit by another path, so it must not be blocked.
                    tried[-1], reached_goal = _ALL_TRIED, len(tried)
                break
            if state[there] == GOAL:
                tried[-1], reached_goal = choice + 1, len(tried)
                yield tuple(stack.path_to(len(junctions)))
        else:
            junctions.pop()
            tried.pop()
            if not tried:
                return
            if stack.depth_known >= len(tried):
                stack.depth_known = len(tried) - 1
            if reached_goal > len(tried):
                reached_goal = len(tried)
                _unblock(passages, state, here)
            else:
                state[here] = BLOCKED


class _JunctionStack:
    """A stack of junctions. The cells between them are filled in only when a path is wanted."""

    def __init__(self, passages: Passages, backwards: bool, after: Path | None) -> None:
        onward, direction = passages.onward, -1 if backwards else 1
        self._onward, self._backwards = onward, backwards
        self.open_exits = passages.open_exits()
        self.open_jumps = offset_table(passages.maze.columns, DFS_ORDER[::direction])
        self.jumps_from = lru_cache(CACHED_JUNCTIONS)(
            lambda junction: [run[-1] - junction for run in onward(junction)[::direction]]
        )
        """What to add to a junction to reach each next one, in the order in which they are tried."""
        self.junctions, self.tried = array("i", [passages.start]), bytearray(1)
        """The stack, and for each junction on it, how many of its runs have been tried."""
        self._path, self._lengths = [passages.start], array("i", [1])
        """The cells so far, and how many there are at each junction."""
        self.depth_known = 0
        """The last index in the stack for which those two are up to date."""
        if after:
            self._descend_along(after)
        self.state = bytearray(len(passages.junctions))
        for goal in passages.goals:
            self.state[goal] = GOAL
        for junction in self.junctions:
            self.state[junction] = ON_PATH

    def _descend_along(self, route: Path) -> None:
        """Set up the stack as it is when the search finds `route`."""
        length = 1
        while length < len(route):
            here = route[length - 1]
            if jumps := self.open_jumps[self.open_exits[here]]:
                choice, length = jumps.index(route[length] - here), length + 1
            else:
                runs = self._onward(here)[:: -1 if self._backwards else 1]
                choice = [run[0] for run in runs].index(route[length])
                length += len(runs[choice])
            self.tried[-1] = choice + 1
            if length < len(route):
                self.junctions.append(route[length - 1])
                self.tried.append(0)

    def path_to(self, depth: int) -> list[int]:
        """The cells up to this index in the stack. One past its top, they end with the run last tried."""
        path, lengths, tried, open_exits = self._path, self._lengths, self.tried, self.open_exits
        del path[lengths[self.depth_known] :]
        del lengths[self.depth_known + 1 :]
        for each in range(self.depth_known, depth):
            here = path[-1]
            if open_exits[here]:
                path.append(here + self.open_jumps[open_exits[here]][tried[each] - 1])
            else:
                path += self._onward(here)[-tried[each] if self._backwards else tried[each] - 1]
            lengths.append(len(path))
        self.depth_known = min(depth, len(tried) - 1)
        return path


def _unblock(passages: Passages, state: bytearray, junction: int) -> None:
    state[junction] = FREE
    freed = [junction]
    while freed:
        for run in passages.around(freed.pop()):
            if state[run[-1]] == BLOCKED:
                state[run[-1]] = FREE
                freed.append(run[-1])
