"""Where the routes that a filter allows may go, over states."""

from collections.abc import Sequence
from typing import NamedTuple

from mazescope.maze import Maze
from mazescope.maze.grid import GRAIN
from mazescope.maze.tiles import DFS_ORDER
from mazescope.routes.graph.passages import Path, required_cells
from mazescope.routes.query import Filter


class Leg(NamedTuple):
    """Some moves with no choice between them."""

    cells: tuple[int, ...]
    cost: int
    end: int
    """A state, or a node of a graph."""


class Course:
    def __init__(self, maze: Maze, filter: Filter) -> None:
        self.maze, self.filter, self.space = maze, filter, maze.space
        self.required = required_cells(maze, filter)
        self._avoided = set(map(maze.cell, filter.avoid))
        self.is_shut = maze.grid.start in self._avoided
        self._unit = GRAIN if maze.diagonal else 1

    def onward(self, state: int) -> list[int]:
        """In DFS order. No move leaves a goal."""
        space = self.space
        if space.is_goal(state):
            return []
        states = space.neighbours(state, DFS_ORDER)
        return (
            [near for near in states if near % space.size not in self._avoided] if self._avoided else states
        )

    def cost(self, state: int, near: int) -> int:
        """As a whole number: in multiples of 1 / GRAIN where there are diagonals."""
        return int(self.space.cost(state, near) * self._unit)

    def single_moves(self, state: int) -> list[Leg]:
        return [Leg((near % self.space.size,), self.cost(state, near), near) for near in self.onward(state)]

    def keeps_to_via(self, moves: int, cells: Sequence[int]) -> bool:
        """May a route enter these cells after so many moves?"""
        wanted = self.filter.via[moves + 1 : moves + 1 + len(cells)]
        return wanted == tuple(cells[: len(wanted)])

    def allows(self, path: Path) -> bool:
        """Does a route have the cells and the length that the filter asks for?"""
        is_long_enough = len(path) >= len(self.filter.via)
        return is_long_enough and self.filter.allows_moves(len(path) - 1) and self.required <= set(path)

    def includes(self, path: Path) -> bool:
        """Is the path a route that the filter allows, at any cost?"""
        states = self.space.states_along(path)
        if len(set(map(self.space.position_of, states))) != len(path) or not self._avoided.isdisjoint(path):
            return False
        goals = [state for state in states if self.space.is_goal(state)]
        return bool(goals) and goals == states[-1:] and self.keeps_to_via(-1, path) and self.allows(path)
