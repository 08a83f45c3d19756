"""`portals`: which cells are joined."""

import re
from collections import defaultdict

from mazescope.maze.errors import MazeError
from mazescope.maze.fields import MazeFields
from mazescope.maze.formatting import place


def cells_by_letter(maze: MazeFields) -> dict[str, list[int]]:
    cells = defaultdict(list)
    for found in re.finditer(rb"[^\0]", maze.letters or b""):
        cells[found[0].decode()].append(found.start())
    return dict(cells)


def twins_of(maze: MazeFields) -> dict[int, int]:
    """Each cell of a letter that stands twice, with the other. A letter that stands once joins nothing."""
    twins: dict[int, int] = {}
    for letter, cells in cells_by_letter(maze).items() if maze.rules.portals else ():
        if len(cells) > 2:
            some = ", ".join(place(maze.position(cell)) for cell in cells[:3])
            raise MazeError(f"a portal has two ends, but '{letter}' stands {len(cells)} times, as at {some}")
        if len(cells) == 2:
            twins |= {cells[0]: cells[1], cells[1]: cells[0]}
    return twins
