"""The tree of choices, cell by cell: the forks along a path, or an outline of those below it."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from mazescope.maze.tiles import DELTAS, DFS_ORDER
from mazescope.routes.budget import OverBudgetError
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.prefix_tree import Prefix, PrefixTree
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.index.uncounted_tree import UncountedTree
from mazescope.routes.listing.filtered_search import search
from mazescope.routes.query import NO_ROUTE, SOME, UNKNOWN
from mazescope.routes.route_set import RouteSet
from mazescope.routes.tree.forks import Branch, Fork, ForksAlong

_SECONDS_PER_BRANCH, _MOST_REFINED = 3, 4
_EXACT_SHARE = 0.5


class _Way(NamedTuple):
    """A branch, and the node that has its figures. That is None if it has no route."""

    cells: tuple[int, ...]
    node: Prefix | None


class ChoiceTree:
    """`routes` has no `via`, and `unfiltered` has no filter at all."""

    def __init__(self, routes: RouteSet, unfiltered: RouteSet, tree: PrefixTree) -> None:
        self._routes, self._unfiltered, self._tree = routes, unfiltered, tree
        self._meter = routes.meter

    def forks_along(self, path: Path, levels: int, with_dead_ends: bool) -> Iterator[ForksAlong]:
        """An answer at once, then better ones as the slow figures are filled in."""
        path = tuple(path)
        walk = _Walk(self._tree, path)
        ways = walk.ways(len(path), with_dead_ends, keep_dead=True)
        choices = [way for way in ways if with_dead_ends or way.node]
        ahead = choices[0].cells if len(choices) == 1 else ()
        if ahead:
            walk = _Walk(self._tree, path + ahead)
            choices = walk.ways(len(path) + len(ahead), with_dead_ends, keep_dead=with_dead_ends)
        lengths = [length for length in walk.fork_lengths(with_dead_ends) if length < len(path)]
        hidden = max(len(lengths) - levels, 0)
        forks = {length: walk.ways(length, with_dead_ends, with_dead_ends) for length in lengths[hidden:]}
        if len(choices) > 1:
            forks[len(path) + len(ahead)] = choices

        def answer() -> ForksAlong:
            if isinstance(self._tree, UncountedTree):
                self._update_places(walk.nodes)
            shown = tuple(Fork(length, tuple(map(self._branch, each))) for length, each in forks.items())
            return ForksAlong(path, hidden, shown, tuple(map(self._branch, ways)), ahead, with_dead_ends)

        yield answer()
        nodes = [way.node for fork in [ways, *reversed(forks.values())] for way in fork if way.node]
        for _ in self._improve(nodes, _SECONDS_PER_BRANCH):
            yield answer()

    def outline(self, via: Path, depth: int) -> Iterator[tuple[int, Branch]]:
        """The node of the routes that begin with `via`, then those below it in DFS order, with levels."""
        ways = self._outline(tuple(via), depth)
        if isinstance(self._tree, UncountedTree):
            # Counts are added up from the bottom, so they all have to be found first.
            listed = list(self._meter.watch(ways, 1))
            for _ in self._improve([way.node for _, way in listed if way.node], None):
                pass
            ways = iter(listed)
        for level, way in ways:
            self._meter.restart()
            if way.node and isinstance(self._tree, UncountedTree):
                self._update_places(way.node.lineage())
            elif way.node:
                self._number(way.node)
            yield level, self._branch(way)

    def _outline(self, via: tuple[int, ...], depth: int) -> Iterator[tuple[int, _Way]]:
        tree = self._tree
        node = tree.find(via)
        if node is None:
            yield 0, _Way(via, None)
            return
        stack = [(0, node, node.path())]
        while stack:
            level, node, cells = stack.pop()
            way = _extended(tree, node, cells)
            yield level, way
            if way.node and level < depth:
                stack += [(level + 1, child, tuple(child.run)) for child in reversed(tree.children(way.node))]

    def _update_places(self, lineage: list[Prefix]) -> None:
        """Counting one branch may have settled where the later ones begin."""
        for node in lineage:
            if node.place is None:
                return
            self._tree.children(node)

    def _branch(self, way: _Way) -> Branch:
        node = way.node
        if node is None or node.count.is_zero:
            return Branch(way.cells)
        first = node.number
        if not self._routes.filter and node.place is not None:
            first = node.place + 1
        estimate = None if node.count.exact else node.estimate
        return Branch(way.cells, node.count, first, node.place, self._tree.fewest(node), estimate)

    def _improve(self, nodes: list[Prefix], seconds_each: float | None) -> Iterator[None]:
        """Count or number the nodes, yielding after each gain. With no limit, they share the budget."""
        tree = self._tree
        if isinstance(tree, UncountedTree):
            above = {ancestor for node in nodes for ancestor in node.lineage()[:-1]}
            lowest = [node for node in dict.fromkeys(nodes) if node not in above and not node.count.exact]
            rests: dict[Prefix, RouteSet] = {}
            for node, seconds in self._shares([node for node in lowest if not node.is_tried], seconds_each):
                rests[node] = self._count(tree, node, seconds)
                yield
            # One with no estimate is among these, since later runs are guided and may agree.
            rough = [node for node in lowest if not node.count.exact and not node.is_refined]
            for node, seconds in self._shares(rough[:_MOST_REFINED] if seconds_each else rough, seconds_each):
                self._refine(tree, node, rests.get(node) or self._routes.narrowed(node.path()), seconds)
                yield
        elif self._routes.filter and any(node.number is None for node in nodes):
            for node in nodes:
                self._number(node)
            yield

    def _count(self, tree: UncountedTree, node: Prefix, seconds: float) -> RouteSet:
        """Count what remains of the maze after a node if that is now narrow enough, or else estimate it."""
        rest = self._routes.narrowed(node.path())
        with self._meter.allowing(seconds):
            if rest.seconds_to_count() < seconds:
                with suppress(OverBudgetError), self._meter.at_most(_EXACT_SHARE):
                    rest.exact_count()
            node.estimate = rest.first_estimate()
            tree.learn(node, SOME if node.estimate else rest.known)
            if node.count == UNKNOWN and not rest.filter.cheapest:
                with suppress(OverBudgetError):
                    tree.learn(node, SOME if any(search(rest.passages, self._meter)) else NO_ROUTE)
        tree.add_up_estimates(node)
        node.is_tried = True
        return rest

    def _refine(self, tree: UncountedTree, node: Prefix, rest: RouteSet, seconds: float) -> None:
        with self._meter.allowing(seconds):
            rest.seconds_to_count()  # which plans the search
            for estimate in rest.estimates():
                node.estimate = estimate or node.estimate
                if estimate and 10 * estimate.high < 11 * estimate.low:
                    break
        tree.add_up_estimates(node)
        node.is_refined = True

    def _shares(self, nodes: list[Prefix], seconds_each: float | None) -> Iterator[tuple[Prefix, float]]:
        """Each node with the time that it may take: by default, an equal part of what is left."""
        for done, node in enumerate(nodes):
            yield node, seconds_each or self._meter.seconds_left / (len(nodes) - done)

    def _number(self, node: Prefix) -> None:
        """Under a filter, find the number that a node's first route has in the whole maze."""
        if self._routes.filter and node.number is None and isinstance(self._tree, TreeIndex):
            with suppress(OverBudgetError):
                whole, leaf = self._unfiltered.index(), node
                while children := self._tree.children(leaf):
                    leaf = children[0]
                place = whole.place_of(leaf.path())
                node.number = None if place is None else place + 1


def _extended(tree: PrefixTree, node: Prefix, cells: tuple[int, ...]) -> _Way:
    """The way that begins with `cells`, which end at `node`, and goes on while all its routes agree."""
    more: list[int] = []
    for node in tree.forced(node):  # noqa: B020
        more += node.run
    return _Way((*cells, *more), None if node.count.is_zero else node)


class _Walk:
    """A path through the maze, matched with the nodes of the tree."""

    def __init__(self, tree: PrefixTree, path: tuple[int, ...]) -> None:
        self._tree, self._path, self._grid = tree, path, tree.passages.maze.grid
        self.nodes, self._matched = tree.follow(path)
        self._cells = np.array(path, np.int32)
        self._reached_at = np.zeros(self._grid.size, np.int32)
        """For each cell of the path, how long the path is there. 0 for the others."""
        self._reached_at[self._cells] = np.arange(1, len(path) + 1)

    def fork_lengths(self, with_dead_ends: bool) -> list[int]:
        """The length of the path at each cell where it has a choice."""
        if not with_dead_ends:
            nodes = [node for node in self.nodes if node.moves < self._matched]
            return [node.moves + 1 for node in nodes if len(self._tree.children(node)) > 1]
        exits = np.frombuffer(self._grid.exits, np.uint8).take(self._cells)
        lengths = np.arange(1, len(self._cells) + 1)
        choices = np.zeros(len(self._cells), np.int8)
        for direction, (down, across) in enumerate(DELTAS if self._grid.diagonal else DELTAS[:4]):
            reached_at = self._reached_at.take(self._cells + down * self._grid.columns + across, mode="clip")
            choices += (exits >> direction & 1 == 1) & ((reached_at == 0) | (reached_at > lengths))
        return list(lengths[choices > 1].tolist())

    def ways(self, length: int, stop_at_dead_ends: bool, keep_dead: bool) -> list[_Way]:
        """The ways on after `length` cells. Each ends at a fork, which may be one with only dead ends."""
        live, ways = self._live(length), []
        for cell in self._neighbours(self._path[length - 1], length):
            node = live.get(cell)
            if node and not stop_at_dead_ends:
                rest = node.run[length - node.moves - 1 :]
                ways.append(_extended(self._tree, node, tuple(rest)))
            elif node or keep_dead:
                ways.append(_Way(self._corridor(cell, length), node))
        return ways

    def _live(self, length: int) -> dict[int, Prefix]:
        """The node for each next cell that may lead to a route."""
        if length > self._matched:
            return {}
        node = self.nodes[bisect_left(self.nodes, length - 1, key=lambda each: each.moves)]
        if node.moves >= length:
            return {node.run[length - node.moves - 1]: node}
        return {child.run[0]: child for child in self._tree.children(node)}

    def _neighbours(self, cell: int, length: int) -> list[int]:
        if cell in self._grid.goals:
            return []
        reached_at = self._reached_at.item
        return [near for near in self._grid.neighbours(cell, DFS_ORDER) if not 0 < reached_at(near) <= length]

    def _corridor(self, cell: int, length: int) -> tuple[int, ...]:
        """The cells from this one on, for as long as there is no choice."""
        cells = {cell: None}
        while len(onward := [near for near in self._neighbours(cell, length) if near not in cells]) == 1:
            cell = onward[0]
            cells[cell] = None
        return tuple(cells)
