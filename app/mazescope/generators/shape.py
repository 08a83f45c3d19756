"""The rooms that a maze fills, where that is not a whole rectangle."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from mazescope.maze import MazeError, Position

_SIDES = (0, 1), (1, 0), (0, -1), (-1, 0)


@dataclass(frozen=True)
class Shape:
    """In one piece, and touching all four sides of its rows and columns."""

    rows: int
    columns: int
    rooms: frozenset[Position]

    @classmethod
    def of(cls, rooms: set[Position]) -> "Shape":
        """Those rooms, moved to the top left, with any pieces joined by corridors."""
        if len(rooms) < 2:
            raise MazeError("the shape has fewer than two rooms at this size: give a larger one")
        rows, columns = zip(*rooms, strict=True)
        top, left = min(rows), min(columns)
        moved = frozenset((row - top, column - left) for row, column in rooms)
        pieces = cls(max(rows) - top + 1, max(columns) - left + 1, moved)
        return cls(pieces.rows, pieces.columns, moved | pieces._corridors())

    @property
    def inner_walls(self) -> int:
        return sum(
            (row + down, column + across) in self.rooms
            for row, column in self.rooms
            for down, across in _SIDES[:2]
        )

    def ends(self) -> tuple[Position, Position]:
        """Two rooms on the outline that are far apart, going by the shape's own rooms."""
        outside = self._outside()
        outline = {room for room in self.rooms if not outside.isdisjoint(_beside(room))}
        one = self._farthest(min(self.rooms), outline)
        start, goal = sorted((one, self._farthest(one, outline)), key=lambda room: (sum(room), room))
        return start, goal

    def _farthest(self, first: Position, among: set[Position]) -> Position:
        return next(room for room in reversed(_reached(first, self.rooms)) if room in among)

    def _outside(self) -> set[Position]:
        """What lies round the shape, as against in a hole of it."""
        round_about = {
            (row, column) for row in range(-1, self.rows + 1) for column in range(-1, self.columns + 1)
        }
        return set(_reached((-1, -1), round_about - self.rooms))

    def _corridors(self) -> set[Position]:
        """Only rooms outside the shape cost anything, so the search enters each piece by a shortest way."""
        parent: dict[Position, Position | None] = {min(self.rooms): None}
        queue = deque(parent)
        while queue:
            room = queue.popleft()
            for near in _beside(room):
                if near not in parent and 0 <= near[0] < self.rows and 0 <= near[1] < self.columns:
                    parent[near] = room
                    (queue.appendleft if near in self.rooms else queue.append)(near)
        corridors = set()
        for room in self.rooms:
            before = parent[room]
            while before is not None and before not in self.rooms and before not in corridors:
                corridors.add(before)
                before = parent[before]
        return corridors


def _beside(room: Position) -> Iterator[Position]:
    return ((room[0] + down, room[1] + across) for down, across in _SIDES)


def _reached(first: Position, within: frozenset[Position] | set[Position]) -> list[Position]:
    """Nearest first."""
    reached, seen = [first], {first}
    for room in reached:
        fresh = [near for near in _beside(room) if near in within and near not in seen]
        seen.update(fresh)
        reached += fresh
    return reached
