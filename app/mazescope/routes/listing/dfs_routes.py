"""Routes one after another in DFS order, with no index.

This is backtracking with Johnson's blocking: a junction from which no goal could be reached stays blocked
until the path that cut it off retreats, so the wait for the next route is never exponential.
"""

from array import array
from collections.abc import Callable, Iterator
from itertools import count

from mazescope.maze import Maze, Route
from mazescope.routes.budget import UNLIMITED, Meter
from mazescope.routes.graph.passages import Passages, Path
from mazescope.routes.query import EVERY_ROUTE

FREE, ON_PATH, BLOCKED, GOAL = range(4)
SHORT_WALK = 200
"""Skipping this many routes one by one is faster than building an index."""

Promising = Callable[[list[int], bytearray], bool]
"""Given the path so far and each junction's state, is it worth going on?"""


def dfs_routes(maze: Maze) -> Iterator[Route]:
    """Every route, lazily, in DFS order."""
    meter = Meter(UNLIMITED)
    for path in walk(Passages(maze, EVERY_ROUTE, meter), meter):
        yield Route(maze, path)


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
    onward = passages.onward
    path = [passages.start] if after is None else list(after)
    # For each junction on the path: how long the path is there, and how many of its runs have been tried.
    lengths, tried = _stack_along(passages, path, backwards)
    reached_goal = len(tried) if after else 0  # how many of those junctions have led to a goal
    del path[lengths[-1] :]
    state = bytearray(len(passages.junctions))
    for goal in passages.goals:
        state[goal] = GOAL
    for length in lengths:
        state[path[length - 1]] = ON_PATH

    for step in count(1):
        if step % 1024 == 0:
            meter.check()
        runs, choice = onward(path[-1]), tried[-1]
        if choice < len(runs):
            tried[-1] += 1
            run = runs[-1 - choice if backwards else choice]
            if state[run[-1]] == FREE:
                state[run[-1]] = ON_PATH
                path += run
                lengths.append(len(path))
                tried.append(0)
                if promising and not promising(path, state):
                    # It may be worth another visit by another path, so it must not be blocked.
                    tried[-1], reached_goal = len(onward(path[-1])), len(tried)
            elif state[run[-1]] == GOAL:
                reached_goal = len(tried)
                yield (*path, *run)
            continue
        lengths.pop()
        tried.pop()
        if not tried:
            return
        if reached_goal > len(tried):
            reached_goal = len(tried)
            _unblock(passages, state, path[-1])
        else:
            state[path[-1]] = BLOCKED
        del path[lengths[-1] :]


def _stack_along(passages: Passages, route: list[int], backwards: bool) -> tuple["array[int]", bytearray]:
    """The search's stack when it finds `route`, or its first stack if `route` is only the start."""
    lengths, tried, length = array("i"), bytearray(), 1
    while length < len(route):
        runs = passages.onward(route[length - 1])
        choice = [run[0] for run in runs].index(route[length])
        lengths.append(length)
        tried.append(len(runs) - choice if backwards else choice + 1)
        length += len(runs[choice])
    return lengths or array("i", [1]), tried or bytearray(1)


def _unblock(passages: Passages, state: bytearray, junction: int) -> None:
    state[junction] = FREE
    freed = [junction]
    while freed:
        for run in passages.around(freed.pop()):
            if state[run[-1]] == BLOCKED:
                state[run[-1]] = FREE
                freed.append(run[-1])
