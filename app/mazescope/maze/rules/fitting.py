"""Check that a maze and its rules fit each other."""

from string import ascii_letters

from mazescope.maze.errors import MazeError
from mazescope.maze.fields import MazeFields
from mazescope.maze.formatting import place
from mazescope.maze.rules.portals import cells_by_letter, twins_of
from mazescope.maze.tiles import DIAGONALS, FLOOR, WALL

_LETTER_TILES = b"LWv"
_AS_FLOOR = bytes.maketrans(_LETTER_TILES, bytes([FLOOR]) * len(_LETTER_TILES))
_AS_LETTER = bytes(tile if tile in _LETTER_TILES else 0 for tile in range(256))
_IF_FLOOR = bytes(255 if tile == FLOOR else 0 for tile in range(256))


def lettered(maze: MazeFields) -> tuple[bytes, bytes | None]:
    """The tiles and the letters. Only floor has a letter, and a rule for letters takes `L`, `W` and `v`."""
    tiles = bytes(maze.tiles)
    if maze.letters is None and not maze.rules.letter_rule:
        return tiles, None
    if (maze.letters or b"").translate(None, b"\0" + ascii_letters.encode()):
        raise MazeError("a cell's letter must be from a to z or from A to Z")
    letters = int.from_bytes(maze.letters or b"") & int.from_bytes(tiles.translate(_IF_FLOOR))
    if maze.rules.letter_rule:
        letters |= int.from_bytes(tiles.translate(_AS_LETTER))
        tiles = tiles.translate(_AS_FLOOR)
    return tiles, letters.to_bytes(len(tiles)) if letters else None


def check_rules(maze: MazeFields) -> None:
    rules = maze.rules
    diagonal_rules = {
        "cut-corners": rules.cut_corners,
        "ways": set(rules.ways or ()) & set(DIAGONALS),
        "facing": rules.facing in DIAGONALS,
    }
    for name in filter(diagonal_rules.get, diagonal_rules) if not maze.diagonal else ():
        raise MazeError(f"the rule {name} is about diagonals here, which need --moves 8")
    for name in {"cut-corners", "break"}.intersection(rules.names) if maze.walls is not None else ():
        raise MazeError(f"the rule {name} is about cells that are {chr(WALL)}, but this maze has thin walls")
    if rules.climb is not None:
        _check_heights(maze)
    twins_of(maze)


def _check_heights(maze: MazeFields) -> None:
    if maze.letters and maze.letters != maze.letters.lower():
        letter, [cell, *_] = min(cells_by_letter(maze).items())
        raise MazeError(f"under climb a height is a to z, but {place(maze.position(cell))} is '{letter}'")
