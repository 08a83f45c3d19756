"""The mutable grid that a generator carves."""

from array import array
from collections.abc import Generator, Iterator
from itertools import chain

from mazescope.generators.shape import Shape
from mazescope.maze import NOWHERE, Position
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.solvers.events import BUILD, CARVE, Event

Events = Generator[Event, None, None]
"""A generator's steps. A probed cell is solid, and is later retracted or carved."""


def between(room: int, near: int) -> int:
    """The wall between two neighbouring rooms."""
    return (room + near) // 2


class RoomGrid:
    """A block grid of flat cells, with a room at each odd row and column and walls between the rooms."""

    def __init__(self, rows: int, columns: int, empty: bool = False) -> None:
        self.height, self.width = 2 * rows + 1, 2 * columns + 1
        self.size = self.height * self.width
        self.rows = [self._inside(y)[::2] for y in range(1, self.height, 2)]
        self.first, self.middle = self.rows[0][0], self.rows[rows // 2][columns // 2]
        self.tiles = bytearray([WALL]) * self.size
        if empty:
            for y in range(1, self.height - 1):
                _fill(self.tiles, self._inside(y), FLOOR)
        self._has_shape = False
        self._steps = (2, 2 * self.width, -2, -2 * self.width)
        # A step off the top (a negative index) or the bottom lands in the padding.
        self._is_room = bytearray(self.size + self.width)
        for row in self.rows:
            _fill(self._is_room, row, True)

    def keep_to(self, shape: Shape) -> None:
        """Leave only the shape's rooms and the walls round them. The rest is floor that nothing reaches."""
        self.tiles[:], self._is_room = bytes([FLOOR]) * self.size, bytearray(len(self._is_room))
        rooms = sorted(map(self.cell_of, shape.rooms))
        for room in rooms:
            self._is_room[room] = True
            for row in room - self.width, room, room + self.width:
                _fill(self.tiles, range(row - 1, row + 2), WALL)
        self.first, self.middle = rooms[0], rooms[len(rooms) // 2]
        self._has_shape = True

    def cell_of(self, room: Position) -> int:
        return self.rows[room[0]][room[1]]

    def _inside(self, y: int) -> range:
        return range(y * self.width + 1, (y + 1) * self.width - 1)

    def rooms(self) -> Iterator[int]:
        return filter(self._is_room.__getitem__, chain.from_iterable(self.rows))

    def beside(self, room: int) -> list[int]:
        """The rooms next to `room`."""
        is_room = self._is_room
        return [room + step for step in self._steps if is_room[room + step]]

    def below(self, room: int) -> int:
        return room + 2 * self.width

    def walls(self) -> "array[int]":
        """Every wall that still stands between two rooms."""
        places = (self._inside(y)[y % 2 :: 2] for y in range(1, self.height - 1))
        walls = filter(self.is_solid, chain.from_iterable(places))
        return array("i", filter(self._parts_two_rooms, walls) if self._has_shape else walls)

    def _parts_two_rooms(self, wall: int) -> bool:
        return all(self._is_room[room] for room in self.rooms_beside(wall))

    def rooms_beside(self, wall: int) -> tuple[int, int]:
        """The rooms on the two sides of `wall`."""
        step = 1 if self._is_room[wall + 1] else self.width
        return wall - step, wall + step

    def is_solid(self, cell: int) -> bool:
        return self.tiles[cell] == WALL

    def carve(self, cell: int, parent: int = NOWHERE) -> Event:
        self.tiles[cell] = FLOOR
        return CARVE, cell, parent

    def build(self, cell: int) -> Event:
        self.tiles[cell] = WALL
        return BUILD, cell, NOWHERE


def _fill(layer: bytearray, cells: range, value: int) -> None:
    layer[cells.start : cells.stop : cells.step] = bytes([value]) * len(cells)
