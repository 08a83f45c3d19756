"""Edits that put down keys, doors, portals and heights, and that change the rules."""

from dataclasses import replace
from string import ascii_lowercase

from mazescope.maze.errors import MazeError
from mazescope.maze.fields import Position
from mazescope.maze.maze import Maze
from mazescope.maze.rules.statement import Rules, rules_from
from mazescope.maze.tiles import FLOOR

KEY, DOOR, PORTAL_END = "key", "door", "portal"


def with_rules(maze: Maze, rules: Rules) -> Maze:
    """`cut-corners` brings the diagonals that it is about."""
    return replace(maze, rules=rules, diagonal=maze.diagonal or rules.cut_corners, symbols=None)


def with_piece(maze: Maze, position: Position, piece: str) -> Maze:
    """Put down the next key, door or portal, with the rule that it needs, or else the letter `piece`."""
    if position in (maze.start, *maze.goals) and maze.rules.climb is None:
        return maze
    cell, tiles, letters = (
        maze.cell(position),
        bytearray(maze.tiles),
        bytearray(maze.letters or len(maze.tiles)),
    )
    tiles[cell], letters[cell] = FLOOR, 0
    letters[cell] = ord(
        piece if len(piece) == 1 else _next_letter(piece, letters.replace(b"\0", b"").decode())
    )
    rule = "portals" if piece == PORTAL_END else maze.rules.letter_rule if len(piece) == 1 else None
    rules = (
        maze.rules if (rule or "keys") in maze.rules.names else rules_from(f"{maze.rules} {rule or 'keys'}")
    )
    return replace(maze, tiles=bytes(tiles), letters=bytes(letters), rules=rules, symbols=None)


def _next_letter(piece: str, used: str) -> str:
    """One that completes a pair, or else the first that is free."""
    if piece == PORTAL_END:
        lacking = [letter for letter in used if used.count(letter) == 1]
    else:
        lacking = [letter.swapcase() for letter in used if letter.swapcase() not in used]
        lacking = [letter for letter in lacking if letter.islower() == (piece == KEY)]
    free = [letter for letter in ascii_lowercase if letter not in used.lower()]
    if not (lacking or free):
        raise MazeError(f"there is no letter left for another {piece}")
    return min(lacking) if lacking else free[0].upper() if piece == DOOR else free[0]
