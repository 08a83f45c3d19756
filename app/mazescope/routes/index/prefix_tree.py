"""The routes in DFS order as the leaves of a tree, whose nodes are made only when they are asked for."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from mazescope.maze import Maze
from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Passages, Path, Run
from mazescope.routes.query import Count, Estimate

_SPARE_NODES = 20_000


@dataclass(slots=True, eq=False, repr=False)
class Prefix:
    """The routes that begin with one path from the start to a junction."""

    parent: "Prefix | None"
    run: Run
    """The cells that it adds to its parent's."""
    count: Count
    state: int
    """All that decides what can follow. Where there are no rules, that is its last cell."""
    depth: int = 0
    moves: int = 0
    place: int | None = None
    """How many routes come before these."""
    children: "list[Prefix] | None" = None
    fewest: int | None = None
    number: int | None = None
    """Under a filter: the DFS number, from 1, of its first route in the whole maze."""
    estimate: Estimate | None = None
    is_tried: bool = False
    """Without an index: has counting these routes alone been tried?"""
    is_refined: bool = False
    """Has their estimate been given more time?"""

    @property
    def end(self) -> int:
        return self.run[-1]

    def child(self, run: Run, count: Count, state: int | None = None) -> "Prefix":
        return Prefix(
            self, run, count, run[-1] if state is None else state, self.depth + 1, self.moves + len(run)
        )

    def lineage(self) -> list["Prefix"]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def path(self) -> tuple[int, ...]:
        cells: list[int] = []
        for node in self.lineage():
            cells += node.run
        return tuple(cells)


class TreeEnds(NamedTuple):
    """The states in which a tree's routes begin and end."""

    maze: Maze
    start: int
    goals: Container[int]

    @classmethod
    def of(cls, passages: Passages) -> "TreeEnds":
        return cls(passages.maze, passages.start, passages.goals)


class PrefixTree(ABC):
    """Keeps the nodes along the path last asked about, and a bounded number of others."""

    def __init__(self, ends: TreeEnds, count: Count, meter: Meter) -> None:
        self.maze, self._goals, self._meter = ends.maze, ends.goals, meter
        self.root = Prefix(None, (ends.maze.grid.start,), count, ends.start, place=0)
        self._trail, self._visited = [self.root], {ends.start}
        """The nodes down to the one in focus, and their states."""
        self._nodes_made = 0

    @abstractmethod
    def _make_children(self, node: Prefix) -> list[Prefix]:
        """The children that may have a route, in DFS order. `node` is in focus."""

    @abstractmethod
    def _find_fewest(self, node: Prefix) -> int | None:
        """The fewest moves of a node's routes, if that can be known. Its parent is in focus."""

    @abstractmethod
    def used_runs(self, node: Prefix) -> Iterable[tuple[int, Run]]:
        """Each run that one of a node's routes takes after it, with the junction at its other end."""

    def is_route(self, node: Prefix) -> bool:
        return node.state in self._goals

    def _enter(self, node: Prefix) -> None:
        self._trail.append(node)
        self._visited.add(node.state)

    def _leave(self) -> None:
        self._visited.remove(self._trail.pop().state)

    def _focus(self, node: Prefix) -> None:
        below = []
        while node.parent and not (node.depth < len(self._trail) and self._trail[node.depth] is node):
            below.append(node)
            node = node.parent
        while len(self._trail) > node.depth + 1:
            self._leave()
        for each in reversed(below):
            self._enter(each)

    def children(self, node: Prefix) -> list[Prefix]:
        if node.children is None:
            self._focus(node)
            self._forget_spare_nodes()
            self._set_children(node, [] if self.is_route(node) else self._make_children(node))
        children, place = node.children or [], node.place
        for child in children:
            child.place = place
            place = place + child.count.value if place is not None and child.count.exact else None
        return [child for child in children if not child.count.is_zero]

    def _set_children(self, node: Prefix, children: list[Prefix]) -> None:
        node.children = children
        self._nodes_made += len(children)

    def _forget_spare_nodes(self) -> None:
        if self._nodes_made > _SPARE_NODES + 4 * len(self._trail):
            self._nodes_made = 0
            for node, kept in zip(self._trail, self._trail[1:], strict=False):
                for child in node.children or []:
                    if child is not kept:
                        child.children = None

    def fewest(self, node: Prefix) -> int | None:
        """The fewest moves of a node's routes, or None if it has none or that is not known."""
        if node.fewest is None and not node.count.is_zero:
            if self.is_route(node):
                node.fewest = node.moves
            elif node.parent:
                self._focus(node.parent)
                node.fewest = self._find_fewest(node)
            else:
                each = [self.fewest(child) for child in self.children(node)]
                node.fewest = None if None in each else min(filter(None, each), default=None)
        return node.fewest

    def follow(self, path: Path) -> tuple[list[Prefix], int]:
        """The nodes that `path` enters, and how many of its leading cells some route may begin with."""
        if self.root.count.is_zero:
            return [], 0
        self._prepare(path)
        nodes, matched = [self.root], int(path[0] == self.root.end)
        while nodes[-1].moves + 1 == matched < len(path):
            child = next((each for each in self.children(nodes[-1]) if each.run[0] == path[matched]), None)
            if child is None:
                break
            nodes.append(child)
            matched += _agreed(child.run, path[matched : matched + len(child.run)])
        return nodes, matched

    def _prepare(self, path: Path) -> None:  # noqa: B027
        """A chance to make all the nodes along a path at once."""

    def find(self, path: Path) -> Prefix | None:
        """The node of the routes that begin with `path`, which may end inside a run. None if none does."""
        nodes, matched = self.follow(path)
        return nodes[-1] if nodes and matched == len(path) else None

    def forced(self, node: Prefix) -> Iterator[Prefix]:
        """The nodes after this one for as long as there is just one way on."""
        while len(children := self.children(node)) == 1:
            node = children[0]
            yield node


def _agreed(run: Run, cells: Path) -> int:
    """How many leading cells are the same."""
    return len(run) if tuple(run) == tuple(cells) else len(list(takewhile(bool, map(eq, run, cells))))
