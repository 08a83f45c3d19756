"""The ways on from each cell of a path, matched with the nodes of a tree of routes."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from mazescope.maze.tiles import DELTAS, DFS_ORDER
from mazescope.routes.index.prefix_tree import Prefix, PrefixTree


class Way(NamedTuple):
    """A branch, and the node that has its figures. That is None if it has no route."""

    cells: tuple[int, ...]
    node: Prefix | None


def extended(tree: PrefixTree, node: Prefix, cells: tuple[int, ...]) -> Way:
    """The way that begins with `cells`, which end at `node`, and goes on while all its routes agree."""
    more: list[int] = []
    for node in tree.forced(node):  # noqa: B020
        more += node.run
    return Way((*cells, *more), None if node.count.is_zero else node)


class _Walk:
    """A path through the maze, matched with the nodes of the tree."""

    def __init__(self, tree: PrefixTree, path: tuple[int, ...]) -> None:
        self._tree, self._path, self._grid = tree, path, tree.maze.grid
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
        return self._lengths_with_a_choice()

    def _lengths_with_a_choice(self) -> list[int]:
        exits = np.frombuffer(self._grid.exits, np.uint8).take(self._cells)
        lengths = np.arange(1, len(self._cells) + 1)
        choices = np.zeros(len(self._cells), np.int8)
        for direction, (down, across) in enumerate(DELTAS if self._grid.diagonal else DELTAS[:4]):
            reached_at = self._reached_at.take(self._cells + down * self._grid.columns + across, mode="clip")
            choices += (exits >> direction & 1 == 1) & ((reached_at == 0) | (reached_at > lengths))
        return list(lengths[choices > 1].tolist())

    def ways(self, length: int, stop_at_dead_ends: bool, keep_dead: bool) -> list[Way]:
        """The ways on after `length` cells. Each ends at a fork, which may be one with only dead ends."""
        live, ways = self._live(length), []
        for cell in self._first_cells(length):
            node = live.get(cell)
            if node and not stop_at_dead_ends:
                rest = node.run[length - node.moves - 1 :]
                ways.append(extended(self._tree, node, tuple(rest)))
            elif node or keep_dead:
                ways.append(Way(self._corridor(cell, length), node))
        return ways

    def _live(self, length: int) -> dict[int, Prefix]:
        """The node for each next cell that may lead to a route."""
        if length > self._matched:
            return {}
        node = self.nodes[bisect_left(self.nodes, length - 1, key=lambda each: each.moves)]
        if node.moves >= length:
            return {node.run[length - node.moves - 1]: node}
        return {child.run[0]: child for child in self._tree.children(node)}

    def _first_cells(self, length: int) -> list[int]:
        return self._neighbours(self._path[length - 1], length)

    def _neighbours(self, state: int, length: int) -> list[int]:
        if state in self._grid.goals:
            return []
        reached_at = self._reached_at.item
        return [
            near for near in self._grid.neighbours(state, DFS_ORDER) if not 0 < reached_at(near) <= length
        ]

    def _corridor(self, cell: int, length: int) -> tuple[int, ...]:
        """The cells from this one on, for as long as there is no choice."""
        cells = {cell: None}
        while len(onward := [near for near in self._neighbours(cell, length) if near not in cells]) == 1:
            cell = onward[0]
            cells[cell] = None
        return tuple(cells)


class _StateWalk(_Walk):
    """The same under rules by which a cell may be entered again, or not at all."""

    def __init__(self, tree: PrefixTree, path: tuple[int, ...]) -> None:
        super().__init__(tree, path)
        self._space = space = tree.maze.space
        self._states = space.states_along(path)
        self._length_at = {space.position_of(state): length for length, state in enumerate(self._states, 1)}

    def _lengths_with_a_choice(self) -> list[int]:
        return [length for length in range(1, len(self._states) + 1) if len(self._first_cells(length)) > 1]

    def _first_cells(self, length: int) -> list[int]:
        states = self._neighbours(self._states[length - 1], length) if length <= len(self._states) else []
        return list(map(self._space.cell_of, states))

    def _neighbours(self, state: int, length: int) -> list[int]:
        space, length_at = self._space, self._length_at
        onward = [] if space.is_goal(state) else space.neighbours(state, DFS_ORDER)
        return [near for near in onward if length_at.get(space.position_of(near), length + 1) > length]

    def _corridor(self, cell: int, length: int) -> tuple[int, ...]:
        passed, cells = self._space.new_path(), []
        onward = self._space.states_after(self._states[length - 1], [cell])
        while len(onward) == 1:
            passed.add(onward[0])
            cells.append(self._space.cell_of(onward[0]))
            onward = [near for near in self._neighbours(onward[0], length) if near not in passed]
        return tuple(cells)


def walk_along(tree: PrefixTree, path: tuple[int, ...]) -> _Walk:
    return (_StateWalk if tree.maze.rules.changing_the_routes else _Walk)(tree, path)
