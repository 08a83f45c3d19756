"""The three ways to make a `RouteDag`. Each says what must be remembered of a path so far."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush

from mazescope.routes.budget import BeyondAnyBudgetError, Meter
from mazescope.routes.states.components import components_of
from mazescope.routes.states.course import Course, Leg
from mazescope.routes.states.dag import Key, RouteDag, Step, Steps, dag_of
from mazescope.routes.states.junctions import JunctionGraph

_MOST_JUNCTIONS_IN_A_COMPONENT = 5000


def cheapest_dag(course: Course, meter: Meter) -> RouteDag:
    """Dijkstra's search, and then only the moves of cheapest ways. Those never repeat a position."""
    space, least = course.space, None
    costs, heap = {space.start: 0}, [(0, space.start)]
    parents: dict[int, list[int]] = {space.start: []}
    goals: list[int] = []
    for _ in meter.watch(iter(heap.__len__, 0)):
        so_far, state = heappop(heap)
        if least is not None and so_far > least:
            break
        if so_far > costs[state]:
            continue
        if space.is_goal(state):
            least = so_far
            goals.append(state)
        for near in course.onward(state):
            new = so_far + course.cost(state, near)
            if new < costs.get(near, new + 1):
                costs[near], parents[near] = new, [state]
                heappush(heap, (new, near))
            elif new == costs[near]:
                parents[near].append(state)
    used = _with_ancestors(goals, parents, meter)

    def steps(state: int) -> list[Leg] | None:
        tight = [leg for leg in course.single_moves(state) if leg.end in used and state in parents[leg.end]]
        return None if space.is_goal(state) else tight

    return _filtered_dag(course, space.start, steps, meter)


def _with_ancestors(states: list[int], parents: dict[int, list[int]], meter: Meter) -> set[int]:
    found = set(states)
    for state in meter.watch(states):
        fresh = [parent for parent in parents[state] if parent not in found]
        found.update(fresh)
        states += fresh
    return found


def acyclic_dag(course: Course, meter: Meter) -> RouteDag:
    """For rules under which no cell can be met again, so that the state is all there is to remember."""

    def steps(state: int) -> list[Leg] | None:
        return None if course.space.is_goal(state) else course.single_moves(state)

    return _filtered_dag(course, course.space.start, steps, meter)


def full_dag(course: Course, graph: JunctionGraph, meter: Meter) -> RouteDag:
    """Remembers the junctions that are still free to be met: those that can be reached and can lead back."""
    loops = _Loops(graph, graph.position[course.space.start], meter)

    def steps(key: tuple[int, int]) -> Iterator[Step[tuple[int, int]]] | None:
        return None if key[0] in graph.goals else onward(*key)

    def onward(state: int, free: int) -> Iterator[Step[tuple[int, int]]]:
        for cells, cost, end in graph.legs[state]:
            left = loops.free_after(graph.position[state], free, graph.position[end])
            if left is not None:
                yield cells, cost, (end, left)

    return _filtered_dag(course, (course.space.start, loops.free_at_start), steps, meter)


class _Loops:
    """A set of the positions in one strongly connected component is a number, with a bit for each."""

    def __init__(self, graph: JunctionGraph, start: int, meter: Meter) -> None:
        onward: dict[int, set[int]] = defaultdict(set)
        for state, legs in meter.watch(graph.legs.items()):
            onward[graph.position[state]].update(graph.position[leg.end] for leg in legs)
        self._meter, self._index = meter, dict[int, tuple[int, int]]()
        """Each position's component, and its bit."""
        self._onward: list[list[int]] = []
        self._ways_out: list[int] = []
        """For each component: the set that each member leads to, and the set of those that lead elsewhere."""
        for members in components_of(onward, start, meter):
            self._add_component(members, onward)
        self.free_at_start = self._free_on_entering(start, -1)

    def _add_component(self, members: list[int], onward: dict[int, set[int]]) -> None:
        if len(members) > _MOST_JUNCTIONS_IN_A_COMPONENT:
            raise BeyondAnyBudgetError(
                f"would have to remember which of {len(members):,} junctions a route has met"
            )
        bits = {position: 1 << index for index, position in enumerate(members)}
        self._index |= {position: (len(self._onward), bit) for position, bit in bits.items()}
        self._onward.append([sum(bits.get(near, 0) for near in onward[position]) for position in members])
        self._ways_out.append(
            sum(bit for at, bit in bits.items() if not onward[at] or onward[at] - bits.keys())
        )

    def free_after(self, position: int, free: int, target: int) -> int | None:
        """What is left free by a leg to `target`. None if that was met before, or leaves no way out."""
        component, bit = self._index[target]
        if component != self._index[position][0]:
            free = -1  # nothing that was met before can be reached from there
        if not free & bit:
            return None
        left = self._free_on_entering(target, free)
        return left if (left | bit) & self._ways_out[component] else None

    def _free_on_entering(self, position: int, free: int) -> int:
        component, bit = self._index[position]
        onward, unreached, waiting = self._onward[component], free & ~bit, bit
        while waiting:
            index = waiting.bit_length() - 1
            fresh = onward[index] & unreached
            unreached ^= fresh
            waiting ^= fresh | 1 << index
        return free & ~bit & ~unreached


def _filtered_dag(course: Course, root: Key, steps: Steps[Key], meter: Meter) -> RouteDag:
    """Remembers too the required cells that are missing, and the moves for as long as they matter."""
    filter, start = course.filter, course.maze.grid.start
    if course.is_shut:
        return RouteDag(start, {}, meter)
    if not (filter.is_hard or filter.via):
        return dag_of(start, root, steps, meter)
    bits = {cell: 1 << index for index, cell in enumerate(course.required - {start})}
    enough = max(filter.min_moves or 0, len(filter.via) - 1)
    most = filter.max_moves

    def filtered_steps(key: tuple[Key, int, int]) -> list[Step[tuple[Key, int, int]]] | None:
        inner, missing, moves = key
        if (onward := steps(inner)) is None:
            return None if not missing and moves >= enough else []
        kept = []
        for cells, cost, following in onward:
            later, taken = moves + len(cells), sum({bits.get(cell, 0) for cell in cells})
            if (most is None or later <= most) and course.keeps_to_via(moves, cells):
                kept.append(
                    (
                        cells,
                        cost,
                        (following, missing & ~taken, min(later, enough) if most is None else later),
                    )
                )
        return kept

    return dag_of(start, (root, sum(bits.values()), 0), filtered_steps, meter)
