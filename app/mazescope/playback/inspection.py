"""What the inspector shows of a timeline's present step: the frontier, and what was reached when."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Route
from mazescope.maze.tiles import DFS_ORDER
from mazescope.playback.recording.cell_states import LINKS, MARK_BITS, Mark
from mazescope.playback.recording.counters import IS_SOLUTION, kind_table
from mazescope.playback.recording.tape import Steps
from mazescope.playback.timeline import Timeline
from mazescope.solvers.events import Kind

_IS_LINK = kind_table(LINKS)
_REACHES = kind_table(
    (*LINKS, Kind.FILL, Kind.READ, Kind.FIRST_READ, Kind.WRITE, Kind.CARVE, Kind.BUILD, Kind.PROBE)
)


class FrontierEntry(NamedTuple):
    cell: int
    distance: float
    estimate: float
    priority: float | None
    backward: bool
    state: int


def frontier(timeline: Timeline, most: int) -> list[FrontierEntry]:
    """The head of the queue, stack, heap or path, with the entry that comes out next first."""
    algorithm, states = timeline.source.algorithm, timeline.states
    if not algorithm:
        return []
    if algorithm.frontier == "path":
        nodes = (
            []
            if timeline.step.kind is Kind.END
            else [states.node_of(int(state)) for state in timeline.trail[: -most - 1 : -1]]
        )
    elif algorithm.frontier == "stack":
        nodes = _waiting(timeline, min(most, timeline.counters.frontier))[:most]
    else:
        nodes = _waiting(timeline, timeline.counters.frontier)[::-1]
    measured = [
        (node, states.of(node).distance, timeline.source.estimate(states.state_of(node)))
        for node in (nodes if algorithm.rank else nodes[:most])
    ]
    if rank := algorithm.rank:
        measured.sort(key=lambda item: (rank(item[1], item[2]), states.is_backward(item[0])))
    return [
        FrontierEntry(
            cell=timeline.maze.problem.cell_of(states.state_of(node)),
            distance=distance,
            estimate=estimate,
            priority=rank(distance, estimate)[0] if rank else None,
            backward=states.is_backward(node),
            state=states.state_of(node),
        )
        for node, distance, estimate in measured[:most]
    ]


def backtracking_calls(timeline: Timeline, most: int) -> list[tuple[int, list[int]]]:
    """The calls of `visit`, the innermost first: each one's state, and the ways that it has yet to try."""
    step, problem = timeline.step, timeline.maze.problem
    if step.kind in (Kind.BEGIN, Kind.END):
        return []
    trail = timeline.trail
    states = list(map(int, trail[: -most - 1 : -1]))
    ways = [problem.neighbours(state, DFS_ORDER) if state not in problem.goals else [] for state in states]
    cells = [problem.cell_of(near) for each in ways for near in each]
    beside = np.flatnonzero(np.isin(timeline.path, cells)).tolist()
    depth_of = {problem.position_of(int(trail[depth])): depth for depth in beside}
    calls = []
    taken = step.state if step.kind in (Kind.LEAVE, Kind.DEAD_END) else None
    for outward, (state, near) in enumerate(zip(states, ways, strict=True)):
        depth = len(trail) - 1 - outward
        later = near[near.index(taken) + 1 :] if taken in near else near
        calls.append(
            (state, [each for each in later if depth_of.get(problem.position_of(each), depth + 1) > depth])
        )
        taken = state
    return calls


def _waiting(timeline: Timeline, enough: int) -> list[int]:
    """At least `enough` of the nodes on the frontier, newest first."""
    waiting: dict[int, None] = {}
    for _, steps in timeline.tape.chunks(range(timeline.position, timeline.first - 1, -1)):
        if len(waiting) >= enough:
            break
        added = steps.nodes[_IS_LINK[steps.kinds]]
        waiting |= dict.fromkeys(added[timeline.states.packed[added] & MARK_BITS == Mark.FRONTIER].tolist())
    return list(waiting)


def step_that_reached(timeline: Timeline, cell: int) -> int | None:
    """The latest step so far that reached `cell`, or else the first recorded one that will."""

    def reaches(steps: Steps) -> NDArray[np.bool_]:
        is_there: NDArray[np.bool_] = timeline.states.cells_of(steps.nodes) == cell
        return _REACHES[steps.kinds] & is_there

    earlier = timeline.tape.find(reaches, range(timeline.position, timeline.first - 1, -1))
    later = range(timeline.position + 1, timeline.last + 1)
    return timeline.tape.find(reaches, later) if earlier is None else earlier


def last_route_found(timeline: Timeline) -> Route | None:
    """The route that the run has most recently found, if that step is on the tape."""
    source, position = timeline.source, timeline.position
    if timeline.step.kind is Kind.END and source.route:
        return Route(timeline.maze, source.route) if source.ends_on_a_solution(timeline.counters) else None
    found_at = timeline.tape.find(
        lambda steps: IS_SOLUTION[steps.kinds], range(position, timeline.first - 1, -1)
    )
    return None if found_at is None else route_found_at(timeline, found_at)


def route_found_at(timeline: Timeline, step: int) -> Route:
    position = timeline.position
    timeline.go_to(step)
    route = Route(timeline.maze, timeline.path.tolist())
    timeline.go_to(position)
    return route
