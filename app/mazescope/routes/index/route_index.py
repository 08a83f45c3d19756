"""Sets of routes that can be counted and numbered without visiting them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property

from mazescope.routes.budget import Meter
from mazescope.routes.graph.passages import Passages, Path, Run
from mazescope.routes.index.heat import Heat, Traffic, traffic_of
from mazescope.routes.index.prefix_tree import Prefix, PrefixTree, TreeEnds
from mazescope.routes.query import Count


class Index(ABC):
    count: int

    @abstractmethod
    def paths(self, first: int) -> Iterator[Path]:
        """The routes in DFS order from place `first`."""

    @abstractmethod
    def place_of(self, route: Path) -> int | None:
        """The place of a whole route in DFS order, or None if it is not one of these."""

    @abstractmethod
    def traffic(self) -> Traffic: ...

    def heat(self) -> Heat:
        return self.traffic().heat

    @abstractmethod
    def lengths(self) -> dict[int, int]:
        """How many routes have each number of moves, from the fewest up."""


class TreeIndex(Index, PrefixTree):
    """A tree in which every node has an exact count."""

    bytes_to_browse = 0
    """About the most memory that it takes, once the counts and fewest moves of many nodes have been asked."""

    def __init__(self, ends: TreeEnds, count: int, meter: Meter) -> None:
        super().__init__(ends, Count(count, exact=True), meter)
        self.count = count

    @abstractmethod
    def most_moves(self, node: Prefix) -> int: ...

    @abstractmethod
    def restricted(self, node: Prefix) -> "TreeIndex":
        """An index of a node's routes alone."""

    def paths(self, first: int) -> Iterator[Path]:
        """Branches before `first` are counted and passed over."""
        node, path = self.root, [self.root.end]
        for place in range(first, self.count):
            while node.parent and not _holds(node, place):
                node = node.parent
            del path[node.moves + 1 :]
            while not self.is_route(node):
                node = next(child for child in self.children(node) if _holds(child, place))
                path += node.run
            yield tuple(path)

    def place_of(self, route: Path) -> int | None:
        node = self.find(route)
        return node.place if node else None

    def shortest(self, node: Prefix) -> Path:
        """The first of a node's routes with the fewest moves."""
        fewest = self.fewest(node)
        while children := self.children(node):
            node = next(child for child in children if child is children[-1] or self.fewest(child) == fewest)
        return node.path()


def _holds(node: Prefix, place: int) -> bool:
    return node.place is not None and node.place <= place < node.place + node.count.value


class ViaIndex(Index):
    """The routes of one node of another index. They are consecutive, so numbering them takes no new work."""

    def __init__(self, whole: TreeIndex, node: Prefix) -> None:
        self._whole, self._node = whole, node
        self._first, self.count = node.place or 0, node.count.value

    @cached_property
    def restricted(self) -> TreeIndex:
        return self._whole.restricted(self._node)

    def paths(self, first: int) -> Iterator[Path]:
        numbered = zip(range(first, self.count), self._whole.paths(self._first + first), strict=False)
        return (path for _, path in numbered)

    def place_of(self, route: Path) -> int | None:
        place = self._whole.place_of(route)
        return place - self._first if place is not None and _holds(self._node, place) else None

    def traffic(self) -> Traffic:
        return self.restricted.traffic()

    def lengths(self) -> dict[int, int]:
        return self.restricted.lengths()


class TrivialIndex(TreeIndex):
    """There is no route, or only the route of 0 moves from a start that is a goal."""

    def __init__(self, passages: Passages, meter: Meter) -> None:
        has_route = passages.starts_on_goal and passages.allows([passages.start])
        super().__init__(TreeEnds.of(passages), 1 if has_route else 0, meter)
        self.passages = passages

    def _make_children(self, node: Prefix) -> list[Prefix]:
        return []

    def _find_fewest(self, node: Prefix) -> int:
        return 0

    def most_moves(self, node: Prefix) -> int:
        return 0

    def used_runs(self, node: Prefix) -> Iterable[tuple[int, Run]]:
        return []

    def restricted(self, node: Prefix) -> TreeIndex:
        return self

    def traffic(self) -> Traffic:
        return traffic_of(self.passages, self.count, [])

    def lengths(self) -> dict[int, int]:
        return {0: 1} if self.count else {}
