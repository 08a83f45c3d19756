"""A maze as plain text, with marks on chosen cells."""

from collections.abc import Mapping
from unicodedata import east_asian_width

from mazescope.maze.fields import MazeFields
from mazescope.maze.tiles import EAST_WALL, FLOOR, SOUTH_WALL

_TO_FULL_WIDTH = 0xFEE0


def standard_symbols(maze: MazeFields) -> str:
    """One character a cell: its tile, letter or cost (9 for any above that), or `S`, `@` or `E`."""
    symbols = bytearray(maze.tiles)
    for cell, cost in enumerate(maze.costs or ()):
        if cost > 1 and symbols[cell] == FLOOR:
            symbols[cell] = ord("0") + min(cost, 9)
    if maze.letters and maze.rules.letter_rule:
        symbols = bytearray(letter or symbol for letter, symbol in zip(maze.letters, symbols, strict=True))
    for goal in maze.goals:
        symbols[maze.cell(goal)] = ord("E")
    symbols[maze.cell(maze.start)] = ord("S" if maze.goals else "@")
    return symbols.decode()


def drawn(maze: MazeFields, marks: Mapping[int, str] | None = None) -> str:
    """Draw the maze, in its file's symbols if it has them, with ASCII `marks` by cell."""
    symbols = maze.symbols or standard_symbols(maze)
    if marks:
        # Among emoji, an ordinary character would pull its row out of line.
        shift = _TO_FULL_WIDTH if east_asian_width(symbols[0]) == "W" else 0
        marked = list(symbols)
        for cell, mark in marks.items():
            marked[cell] = chr(ord(mark) + shift)
        symbols = "".join(marked)
    rows = [symbols[first : first + maze.columns] for first in range(0, len(symbols), maze.columns)]
    return "\n".join(rows if maze.walls is None else _between_thin_walls(rows, maze.walls))


def _between_thin_walls(rows: list[str], walls: bytes) -> list[str]:
    columns = len(rows[0])
    lines = ["+" + "---+" * columns]
    for number, row in enumerate(rows):
        sides = walls[number * columns : (number + 1) * columns]
        rooms = zip(row.replace(".", " "), sides, strict=True)
        lines.append("|" + "".join(f" {room} {'|' if side & EAST_WALL else ' '}" for room, side in rooms))
        lines.append("+" + "".join("---+" if side & SOUTH_WALL else "   +" for side in sides))
    return lines
