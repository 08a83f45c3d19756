"""Union-find: which rooms are already joined."""

from array import array
from collections.abc import Iterable


class UnionFind:
    """The numbers below `size`, each in a set of its own to begin with."""

    def __init__(self, size: int) -> None:
        self._parent = array("i", range(size))

    def find(self, member: int) -> int:
        parent = self._parent
        while parent[member] != member:
            parent[member] = parent[parent[member]]  # path halving
            member = parent[member]
        return member

    def merge(self, one: int, other: int) -> bool:
        """Join two members' sets. False if they were one already."""
        one, other = self.find(one), self.find(other)
        self._parent[other] = one
        return one != other

    def grouped(self, members: Iterable[int]) -> list[list[int]]:
        groups: dict[int, list[int]] = {}
        for member in members:
            groups.setdefault(self.find(member), []).append(member)
        return list(groups.values())
