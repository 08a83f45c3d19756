"""`keys` and `break`: what a search must remember of the cells that it has entered."""

from string import ascii_lowercase

from mazescope.maze.fields import MazeFields
from mazescope.maze.tiles import WALL

REFUSED = -1
_NO_SUCH_KEY = 1 << 62
_ONLY_WALLS = bytes(tile if tile == WALL else 0 for tile in range(256))


class Loads:
    """A *load* is a number with a bit for each key held, and above those the count of walls broken.

    The tables are indexed by a cell's byte in `marks`.
    """

    def __init__(self, maze: MazeFields) -> None:
        letters = maze.letters if maze.rules.keys and maze.letters else b""
        self.marks = letters or bytes(len(maze.tiles))
        """For each cell: its key or door, WALL if that can be broken, or 0."""
        if maze.rules.breaks:
            walls = int.from_bytes(maze.tiles.translate(_ONLY_WALLS))
            self.marks = (int.from_bytes(self.marks) | walls).to_bytes(len(maze.tiles))
        self.keys = [key for key in ascii_lowercase if ord(key) in letters]
        self.all_keys = (1 << len(self.keys)) - 1
        self.most_breaks = maze.rules.breaks or 0
        if self.most_breaks and not (maze.rules.keys or maze.rules.run):  # no wall is entered twice
            self.most_breaks = min(self.most_breaks, maze.tiles.count(WALL))
        self.count = (self.most_breaks + 1) << len(self.keys)
        self.gives, self.needs, self.adds = [0] * 256, [0] * 256, [0] * 256
        self.adds[WALL] = 1 << len(self.keys)
        for key in ascii_lowercase:
            bit = 1 << self.keys.index(key) if key in self.keys else 0
            self.gives[ord(key)], self.needs[ord(key.upper())] = bit, bit or _NO_SUCH_KEY

    def entering(self, cell: int, load: int) -> int:
        """The load after entering the cell, or REFUSED."""
        mark = self.marks[cell]
        after = (load | self.gives[mark]) + self.adds[mark]
        return after if after < self.count and not self.needs[mark] & ~load else REFUSED

    def held(self, load: int) -> str:
        return "".join(key for bit, key in enumerate(self.keys) if load >> bit & 1)

    def broken(self, load: int) -> int:
        return load >> len(self.keys)
