"""Thin walls stored as four bits a room."""

from collections.abc import Iterator
from itertools import permutations

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft
from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import place
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL, WALL

USUAL_SIDES = "NESW"
_ORDERS = list(map("".join, permutations(USUAL_SIDES)))
_HEAD = 4096
_BEYOND_CHANCE = 12
"""Fewer rooms than this can agree about their walls by chance, in one of the orders."""


def plane(cells: bytes, bit: int, if_set: int = 1, if_clear: int = 0) -> bytes:
    return cells.translate((bytes([if_clear] * (1 << bit) + [if_set] * (1 << bit))) * (128 >> bit))


def _disagreement(cells: bytes, columns: int, sides: str) -> Position | None:
    """A room that disagrees with its east or south neighbour about the wall between them."""
    north, east, south, west = map(sides.upper().index, USUAL_SIDES)
    for here, there, step in (east, west, 1), (south, north, columns):
        ours, theirs = bytearray(plane(cells[:-step], here)), bytearray(plane(cells[step:], there))
        if here == east:
            ours[columns - 1 :: columns] = theirs[columns - 1 :: columns]
        if ours != theirs:
            return divmod(next(cell for cell in range(len(ours)) if ours[cell] != theirs[cell]), columns)
    return None


def rooms_if_bits(cells: bytes, columns: int, dialect: Dialect, is_expected: bool = False) -> Draft | None:
    """The rooms, if there is an order of the bits in which neighbours agree and the border is closed.

    Unless bits are expected, the maze must be large and varied enough to rule out chance.
    """
    if dialect.wall_bits.is_given:
        return read_bits(cells, columns, str(dialect.wall_bits.value))
    is_expected = is_expected or dialect.format.value == "hex"
    values = [value for value in range(16) if value in cells]
    if not (is_expected or (len(values) > 2 and max(values) > 7 and 1 < columns < len(cells))):
        return None
    orders = _ORDERS if is_expected or len(cells) >= _BEYOND_CHANCE else [USUAL_SIDES]
    for sides in _agreeing_sides(cells, columns, orders):
        draft = read_bits(cells, columns, sides)
        border = draft.doors or b""
        if border.count(FLOOR) <= max(2, len(border) // (3 if is_expected else 10)):
            dialect.wall_bits.infer(sides, "since neighbours then agree about their walls")
            return draft
    return None


def _agreeing_sides(cells: bytes, columns: int, orders: list[str]) -> Iterator[str]:
    """The orders in which all neighbours agree, each for walls and then for openings."""
    sample = cells[: max(_HEAD // columns, 2) * columns]
    for order in orders:
        if not (_disagreement(sample, columns, order) or _disagreement(cells, columns, order)):
            yield from (order, order.lower())


def read_bits(cells: bytes, columns: int, sides: str) -> Draft:
    """Rooms from a byte each, in reading order. `sides` is as in `Dialect.wall_bits`."""
    if room := _disagreement(cells, columns, sides):
        raise MazeError(f"room {place(room)} disagrees with a neighbour about the wall between them")

    def side(name: str, rooms: bytes, wall: int = WALL, opening: int = FLOOR) -> bytes:
        bit = sides.upper().index(name)
        return plane(rooms, bit, wall, opening) if sides.isupper() else plane(rooms, bit, opening, wall)

    walls = int.from_bytes(side("E", cells, EAST_WALL, 0)) | int.from_bytes(side("S", cells, SOUTH_WALL, 0))
    top, right = side("N", cells[:columns]), side("E", cells[columns - 1 :: columns])
    bottom, left = side("S", cells[-columns:]), side("W", cells[::columns])
    doors = top + right + bottom[::-1] + left[::-1]
    return Draft(
        len(cells) // columns, columns, b"." * len(cells), walls=walls.to_bytes(len(cells)), doors=doors
    )
