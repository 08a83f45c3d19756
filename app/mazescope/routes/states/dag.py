"""A graph without cycles whose paths are exactly the routes, each once."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from mazescope.routes.budget import Meter
from mazescope.routes.states.course import Leg

Key = TypeVar("Key", bound=Hashable)
Step = tuple[tuple[int, ...], int, Key]
"""The cells entered, their cost, and the key of all that can follow."""
Steps = Callable[[Key], Iterable[Step[Key]] | None]
"""The steps from a key in DFS order, or None where a route ends."""

END, _DEAD = 0, -1


class RouteDag:
    """Every route ends at the node END. Legs lead to lower nodes, and the root is the highest."""

    def __init__(self, start: int, legs: dict[int, list[Leg]], meter: Meter) -> None:
        """`legs` is in rising order, and is empty if there is no route."""
        self.start, self.legs, self.root = start, legs, max(legs, default=END)
        self.counts = {END: int(bool(legs))}
        """How many ways lead from each node to the end."""
        for node, onward in meter.watch(legs.items()):
            if onward:
                self.counts[node] = sum([self.counts[leg.end] for leg in onward])

    def extremes(
        self, weight: Callable[[Leg], int], best: Callable[..., int], meter: Meter
    ) -> dict[int, int]:
        """For each node, the `min` or the `max` of the weights of its ways to the end."""
        rest: dict[int, int] = {}
        for node, onward in meter.watch(self.legs.items()):
            rest[node] = best((weight(leg) + rest[leg.end] for leg in onward), default=0)
        return rest

    def cheapest(self, meter: Meter) -> "RouteDag":
        rest = self.extremes(lambda leg: leg.cost, min, meter)

        def steps(node: int) -> list[Leg] | None:
            tight = [leg for leg in self.legs[node] if leg.cost + rest[leg.end] == rest[node]]
            return None if node == END else tight

        return dag_of(self.start, self.root, steps, meter) if self.legs else self

    def beginning_with(self, cells: tuple[int, ...], node: int, meter: Meter) -> "RouteDag":
        """The routes that reach `node` by entering these cells. Their costs count from there."""

        def steps(key: int) -> list[Leg] | None:
            return [Leg(cells, 0, node)] if key == _DEAD else self.legs[key] or None

        return dag_of(self.start, _DEAD, steps, meter) if cells else self


def dag_of(start: int, root: Key, steps: Steps[Key], meter: Meter) -> RouteDag:
    """Paths that come to equal keys share all that follows. No key may lead back to itself."""
    nodes: dict[Key, int] = {}
    legs: dict[int, list[Leg]] = {END: []}
    waiting: dict[Key, list[Step[Key]]] = {}
    stack = [root]
    for _ in meter.watch(iter(stack.__len__, 0), 64):
        key = stack[-1]
        if key in nodes:
            stack.pop()
        elif key in waiting:
            live = [Leg(cells, cost, nodes[to]) for cells, cost, to in waiting.pop(key) if nodes[to] != _DEAD]
            nodes[key] = len(legs) if live else _DEAD
            if live:
                legs[len(legs)] = live
        elif (onward := steps(key)) is None:
            nodes[key] = END
        else:
            waiting[key] = list(onward)
            stack += [step[2] for step in waiting[key] if step[2] not in nodes]
    has_route = nodes[root] != _DEAD
    nodes.clear()
    return RouteDag(start, _joined(legs, meter) if has_route else {}, meter)


def _joined(legs: dict[int, list[Leg]], meter: Meter) -> dict[int, list[Leg]]:
    """Without the nodes that have one leg in and one out."""
    arrivals = Counter(leg.end for onward in meter.watch(legs.values()) for leg in onward)
    passed = {node for node, onward in legs.items() if len(onward) == arrivals[node] == 1}

    def lengthened(leg: Leg) -> Leg:
        cells, cost = list(leg.cells), leg.cost
        while leg.end in passed:
            [leg] = legs[leg.end]
            cells += leg.cells
            cost += leg.cost
        return Leg(tuple(cells), cost, leg.end)

    return {
        node: [lengthened(leg) if leg.end in passed else leg for leg in onward]
        for node, onward in meter.watch(legs.items())
        if node not in passed
    }
