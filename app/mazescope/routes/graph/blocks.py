"""The passages as a chain of blocks. Every route crosses each block in turn, so their counts multiply."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Passages, Run

SINK = -1
"""The one vertex that stands for every goal. Each other vertex is a junction's cell."""

_SECONDS_PER_JUNCTION, _BYTES_PER_JUNCTION = 2e-5, 1000


class Edge(NamedTuple):
    tail: int
    head: int
    run: Run

    @property
    def name(self) -> tuple[int, int]:
        """Its first move, which tells it from a parallel edge."""
        return self.tail, self.run[0]

    @property
    def reverse_name(self) -> tuple[int, int]:
        return self.run[-1], self.run[-2] if len(self.run) > 1 else self.tail


@dataclass(frozen=True)
class Block:
    entry: int
    exit: int
    edges: list[Edge]
    directed: bool
    """If not, an edge also stands for its reverse."""


def blocks_of(passages: Passages, meter: Meter, inside: Collection[int] | None = None) -> list[Block]:
    """The chain from the start to the goals, using only the junctions `inside`. Empty if no route exists."""
    if inside is None:
        junctions = passages.junctions.count(1)
        meter.check(junctions * _SECONDS_PER_JUNCTION, junctions * _BYTES_PER_JUNCTION)
    edges = _usable_edges(passages, meter, inside)
    if not edges:
        return []
    tree = _DfsTree(edges, passages.start, meter)
    exits = tree.exits()
    members: dict[int, list[Edge]] = {block: [] for block in exits}
    for edge in meter.watch(edges):
        if (block := tree.block_of(edge)) in members:
            members[block].append(edge)
    # With diagonals and terrain, no one weight serves both directions of an edge (see Chain.weights).
    asymmetric = passages.maze.diagonal and passages.maze.costs is not None
    chain = [
        _block(tree.parent[block], exits[block], members[block], asymmetric, meter)
        for block in meter.watch(reversed(exits))
    ]
    covered = {edge.tail for block in chain for edge in block.edges}
    covered |= {edge.run[-1] for block in chain for edge in block.edges}
    return chain if passages.required <= covered else []


def breadth_first(sources: list[int], neighbours: Callable[[int], Iterable[int]]) -> Iterator[int]:
    """The sources, then every vertex that they lead to, nearest first."""
    queue, seen = list(sources), set(sources)
    for vertex in queue:
        yield vertex
        for near in neighbours(vertex):
            if near not in seen:
                seen.add(near)
                queue.append(near)


def _usable_edges(passages: Passages, meter: Meter, inside: Collection[int] | None) -> list[Edge]:
    """The edges that can be reached from the start and lead on to a goal."""
    edges, tails = [], defaultdict(list)

    def heads(tail: int) -> Iterator[int]:
        for run in passages.onward(tail):
            head = SINK if run[-1] in passages.goals else run[-1]
            if head != tail and (inside is None or head == SINK or head in inside):
                edges.append(Edge(tail, head, run))
                tails[head].append(tail)
                if head != SINK:
                    yield head

    for _ in meter.watch(breadth_first([passages.start], heads)):
        pass  # `heads` gathers the edges
    useful = set(meter.watch(breadth_first([SINK], tails.__getitem__)))
    return [edge for edge in edges if edge.head in useful]


def neighbours_in(edges: list[Edge], meter: Meter) -> dict[int, list[int]]:
    """Each vertex's neighbours, once each, whichever way the edges point."""
    neighbours: dict[int, list[int]] = defaultdict(list)
    for tail, head, _ in meter.watch(edges):
        if head not in neighbours[tail]:
            neighbours[tail].append(head)
            neighbours[head].append(tail)
    return neighbours


class _DfsTree:
    """Tarjan's depth-first tree. A block is named after the first vertex found beyond its entry."""

    def __init__(self, edges: list[Edge], root: int, meter: Meter) -> None:
        self._root, self._discovered = root, {root: 0}
        self.parent: dict[int, int] = {}
        low = self._search(neighbours_in(edges, meter), meter)
        self._block: dict[int, int] = {}
        for vertex, parent in self.parent.items():
            self._block[vertex] = vertex if low[vertex] >= self._discovered[parent] else self._block[parent]

    def _search(self, neighbours: dict[int, list[int]], meter: Meter) -> dict[int, int]:
        """Return the low-links: for each vertex, the earliest discovery that its subtree touches."""
        found, low, stack = self._discovered, dict(self._discovered), [self._root]
        while stack:
            vertex = stack[-1]
            if not neighbours[vertex]:
                stack.pop()
                if stack:
                    low[stack[-1]] = min(low[stack[-1]], low[vertex])
            elif (near := neighbours[vertex].pop()) in found:
                low[vertex] = min(low[vertex], found[near])
            else:
                meter.check()
                found[near] = low[near] = len(found)
                self.parent[near] = vertex
                stack.append(near)
        return low

    def block_of(self, edge: Edge) -> int:
        return self._block[max(edge.tail, edge.head, key=self._discovered.__getitem__)]

    def exits(self) -> dict[int, int]:
        """The blocks from the sink back to the root, each with the vertex by which routes leave it."""
        exits: dict[int, int] = {}
        vertex = SINK
        while vertex != self._root:
            exits.setdefault(self._block[vertex], vertex)
            vertex = self.parent[vertex]
        return exits


def _block(entry: int, exit: int, edges: list[Edge], asymmetric: bool, meter: Meter) -> Block:
    edges = [edge for edge in edges if edge.head != entry and edge.tail != exit]
    # An edge at either end of the block can be used only one way in any case.
    at_ends = [edge for edge in edges if edge.tail == entry or edge.head == exit]
    inner = [edge for edge in edges if edge.tail != entry and edge.head != exit]
    names = {edge.name for edge in meter.watch(inner)}
    if asymmetric or not all(edge.reverse_name in names for edge in meter.watch(inner)):
        return Block(entry, exit, edges, directed=True)
    return Block(entry, exit, at_ends + [edge for edge in inner if edge.tail < edge.head], directed=False)
