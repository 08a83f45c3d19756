"""The tree of choices, cell by cell: the forks along a path, or an outline of those below it."""

from collections.abc import Iterator
from contextlib import suppress

from mazescope.routes.budget import OverBudgetError
from mazescope.routes.graph.passages import Path
from mazescope.routes.index.prefix_tree import Prefix, PrefixTree
from mazescope.routes.index.route_index import TreeIndex
from mazescope.routes.index.uncounted_tree import UncountedTree
from mazescope.routes.query import NO_ROUTE, SOME, UNKNOWN
from mazescope.routes.route_set import RouteSet
from mazescope.routes.tree.forks import Branch, Fork, ForksAlong
from mazescope.routes.tree.ways import Way, extended, walk_along

_SECONDS_PER_BRANCH, _MOST_REFINED = 3, 4
_EXACT_SHARE = 0.5


class ChoiceTree:
    """`routes` has no `via`, and `unfiltered` has no filter at all."""

    def __init__(self, routes: RouteSet, unfiltered: RouteSet, tree: PrefixTree) -> None:
        self._routes, self._unfiltered, self._tree = routes, unfiltered, tree
        self._meter = routes.meter

    def forks_along(self, path: Path, levels: int, with_dead_ends: bool) -> Iterator[ForksAlong]:
        """An answer at once, then better ones as the slow figures are filled in."""
        path = tuple(path)
        walk = walk_along(self._tree, path)
        ways = walk.ways(len(path), with_dead_ends, keep_dead=True)
        choices = [way for way in ways if with_dead_ends or way.node]
        ahead = choices[0].cells if len(choices) == 1 else ()
        if ahead:
            walk = walk_along(self._tree, path + ahead)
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

    def _outline(self, via: tuple[int, ...], depth: int) -> Iterator[tuple[int, Way]]:
        tree = self._tree
        node = tree.find(via)
        if node is None:
            yield 0, Way(via, None)
            return
        stack = [(0, node, node.path())]
        while stack:
            level, node, cells = stack.pop()
            way = extended(tree, node, cells)
            yield level, way
            if way.node and level < depth:
                stack += [(level + 1, child, tuple(child.run)) for child in reversed(tree.children(way.node))]

    def _update_places(self, lineage: list[Prefix]) -> None:
        """Counting one branch may have settled where the later ones begin."""
        for node in lineage:
            if node.place is None:
                return
            self._tree.children(node)

    def _branch(self, way: Way) -> Branch:
        node = way.node
        if node is None or node.count.is_zero:
            return Branch(way.cells)
        first = node.number
        if not self._routes.filter and node.place is not None:
            first = node.place + 1
        is_route = self._tree.is_route(node) and way.cells[-1] == node.end
        estimate = None if node.count.exact else node.estimate
        return Branch(way.cells, node.count, first, node.place, self._tree.fewest(node), estimate, is_route)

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
                    tree.learn(node, SOME if any(rest.search(self._meter)) else NO_ROUTE)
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
