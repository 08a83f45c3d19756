"""The tree of routes where there is no index. It knows which ways lead to a goal, and how soon."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import chain

from mazescope.routes.budget import Meter
from mazescope.routes.graph.blocks import blocks_of
from mazescope.routes.graph.passages import Passages, Path, Run
from mazescope.routes.index.prefix_tree import Prefix, PrefixTree, TreeEnds
from mazescope.routes.query import NO_ROUTE, SOME, UNKNOWN, Count, Estimate, Filter

_FEW_JUNCTIONS = 16


class UncountedTree(PrefixTree):
    """Counts are SOME, or UNKNOWN under a hard filter, until `learn` is told better."""

    def __init__(self, ends: TreeEnds, filter: Filter, allows: Callable[[Path], bool], meter: Meter) -> None:
        super().__init__(ends, UNKNOWN, meter)
        self._filter, self._is_hard, self._allows = filter, filter.is_hard, allows
        if self.is_route(self.root):
            self.root.count = self._count_of_route(self.root)

    @abstractmethod
    def shortest(self, node: Prefix) -> Path | None:
        """A route of the fewest moves among a node's, ignoring the hard part of the filter."""

    def learn(self, node: Prefix, count: Count) -> None:
        """Record a node's count, and what follows from it for the nodes above."""
        node.count = node.count.improved_by(count)
        while (parent := node.parent) and parent.children:
            counts = [child.count for child in parent.children]
            total = sum(count.value for count in counts)
            is_exact = all(count.exact for count in counts)
            improved = parent.count.improved_by(Count(total if is_exact else min(total, 1), is_exact))
            if improved == parent.count:
                return
            parent.count, node = improved, parent

    def add_up_estimates(self, node: Prefix) -> None:
        """Estimate each node above this one, for as long as all its children are counted or estimated."""
        while parent := node.parent:
            parts = [
                (child.count.value,) * 3 if child.count.exact else child.estimate
                for child in parent.children or []
            ]
            known = [part for part in parts if part]
            if not known or len(known) < len(parts):
                return
            parent.estimate, node = Estimate(*map(sum, zip(*known, strict=True))), parent

    def _set_children(self, node: Prefix, children: list[Prefix]) -> None:
        super()._set_children(node, children)
        if children:
            self.learn(children[0], children[0].count)
        elif not self.is_route(node):
            self.learn(node, NO_ROUTE)

    def _child(self, node: Prefix, run: Run, state: int | None = None) -> Prefix:
        child = node.child(run, UNKNOWN if self._is_hard else SOME, state)
        if self.is_route(child):
            child.count = self._count_of_route(child)
        return child

    def _count_of_route(self, leaf: Prefix) -> Count:
        if self._is_hard and not self._allows(leaf.path()):
            return NO_ROUTE
        return UNKNOWN if self._filter.cheapest else Count(1, exact=True)


class UncountedPassages(UncountedTree):
    def __init__(self, passages: Passages, meter: Meter) -> None:
        super().__init__(TreeEnds.of(passages), passages.filter, passages.allows, meter)
        self.passages = passages

    def _make_children(self, node: Prefix) -> list[Prefix]:
        children = []
        for run in self.passages.onward(node.end):
            if (
                run[-1] not in self._visited
                and (rest := self._shortest_from(run[-1], self._visited)) is not None
            ):
                children.append(self._child(node, run))
                if not self._is_hard:
                    children[-1].fewest = children[-1].moves + sum(map(len, rest))
        return children

    def _find_fewest(self, node: Prefix) -> int | None:
        rest = None if self._is_hard else self._shortest_from(node.end, self._visited)
        return None if rest is None else node.moves + sum(map(len, rest))

    def shortest(self, node: Prefix) -> Path | None:
        rest = self._shortest_from(node.end, {each.end for each in node.lineage()})
        return None if rest is None else (*node.path(), *chain.from_iterable(rest))

    def used_runs(self, node: Prefix) -> Iterator[tuple[int, Run]]:
        """With one-way moves or a hard filter, this may include runs that no route takes."""
        if not self.passages.starts_on_goal:
            for block in blocks_of(self.passages.narrowed(node.path()), self._meter):
                for edge in block.edges:
                    yield edge.tail, edge.run

    @cached_property
    def _to_goal(self) -> dict[int, int]:
        """The fewest moves from each junction to a goal, ignoring arrows and the path so far."""
        distances: dict[int, int] = {}
        heap = [(0, goal) for goal in sorted(self.passages.goals)]
        while heap:
            moves, junction = heappop(heap)
            if junction not in distances:
                self._meter.check()
                distances[junction] = moves
                for run in self.passages.linked(junction):
                    if run[-1] not in distances:
                        heappush(heap, (moves + len(run), run[-1]))
        return distances

    def _shortest_from(self, source: int, visited: set[int]) -> list[Run] | None:
        """A* search: the runs of a shortest way to a goal that avoids the `visited` junctions, or None."""
        to_goal, arrivals = self._to_goal, dict[int, tuple[int, Run]]()
        heap: list[tuple[int, int, int, int, Run]] = [(0, 0, source, source, ())]
        while heap:
            _, negated_moves, junction, before, arrival = heappop(heap)
            if junction in arrivals:
                continue
            self._meter.check()
            arrivals[junction] = before, arrival
            if junction in self.passages.goals:
                runs = []
                while junction != source:
                    junction, arrival = arrivals[junction]
                    runs.append(arrival)
                return runs[::-1]
            for run in self.passages.onward(junction):
                if run[-1] in to_goal and run[-1] not in arrivals and run[-1] not in visited:
                    moves = len(run) - negated_moves
                    # Among equals, the farthest from the source goes first.
                    heappush(heap, (moves + to_goal[run[-1]], -moves, run[-1], junction, run))
        return None

    def _prepare(self, path: Path) -> None:
        """Along a long path, one search back from the goals replaces a search at each junction."""
        node, open_runs, runs = self.root, None, self.passages.runs_along(path)[0]
        for depth, run in enumerate(runs):
            if node.children is None:
                if open_runs is None and len(runs) - depth <= _FEW_JUNCTIONS:
                    return
                open_runs = open_runs or self._open_runs_along(runs)
                self._set_children(node, [self._child(node, each) for each in open_runs[depth]])
            child = next((each for each in node.children or [] if each.run[0] == run[0]), None)
            if child is None:
                return
            node = child

    def _open_runs_along(self, runs: list[Run]) -> list[list[Run]]:
        """For the junction before each run, the runs by which a goal can still be reached."""
        passages = self.passages
        junctions = [passages.start, *(run[-1] for run in runs[:-1])]
        blocked, reach_goal = set(junctions), set[int]()

        def spread_from(junction: int) -> None:
            reach_goal.add(junction)
            queue = [junction]
            for reached in self._meter.watch(queue):
                for back in passages.linked(reached):
                    near = back[-1]
                    is_new = near not in reach_goal and near not in blocked
                    if is_new and any(run[-1] == reached for run in passages.onward(near)):
                        reach_goal.add(near)
                        queue.append(near)

        for goal in passages.goals:
            spread_from(goal)
        open_runs = []
        for junction in self._meter.watch(reversed(junctions)):
            open_runs.append([run for run in passages.onward(junction) if run[-1] in reach_goal])
            blocked.remove(junction)
            if open_runs[-1]:
                spread_from(junction)
        return open_runs[::-1]
