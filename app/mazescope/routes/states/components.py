"""The strongly connected components of a directed graph, by Kosaraju's two searches."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from mazescope.routes.budget import Meter

Graph = Mapping[int, Collection[int]]


def components_of(graph: Graph, root: int, meter: Meter) -> Iterator[list[int]]:
    """Every node must be reachable from `root`."""
    reverse = defaultdict(list)
    for node, targets in meter.watch(graph.items()):
        for target in targets:
            reverse[target].append(node)
    placed: set[int] = set()
    for node in meter.watch(reversed(list(meter.watch(_finishing_order(graph, root, set()))))):
        if node not in placed:
            yield list(meter.watch(_finishing_order(reverse, node, placed)))


def _finishing_order(graph: Graph, root: int, seen: set[int]) -> Iterator[int]:
    seen.add(root)
    stack = [(root, iter(graph[root]))]
    while stack:
        near = next((near for near in stack[-1][1] if near not in seen), None)
        if near is None:
            yield stack.pop()[0]
        else:
            seen.add(near)
            stack.append((near, iter(graph[near])))
