"""What a cell can be, and the directions that lead out of it."""

# One byte a cell, chosen so that `Maze.tiles` reads as text.
WALL, FLOOR, LETTER, WATER = b"#.LW"

# Thin walls: each room stores its east and south ones.
EAST_WALL, SOUTH_WALL = 1, 2

# A direction is also its bit in `Grid.exits`.
UP, DOWN, RIGHT, LEFT, UP_RIGHT, UP_LEFT, DOWN_RIGHT, DOWN_LEFT = range(8)
DELTAS = ((-1, 0), (1, 0), (0, 1), (0, -1), (-1, 1), (-1, -1), (1, 1), (1, -1))
OPPOSITE = (DOWN, UP, LEFT, RIGHT, DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT)

PORTAL = 8
"""A move through a portal, where a direction is asked for."""
DIRECTION_GLYPHS = "↑↓→←↗↖↘↙»"
DIRECTION_LETTERS = ("U", "D", "R", "L", "(UR)", "(UL)", "(DR)", "(DL)", "P")
DIRECTION_NAMES = (
    "up",
    "down",
    "right",
    "left",
    "up-right",
    "up-left",
    "down-right",
    "down-left",
    "by portal",
)

DIAGONALS = (UP_RIGHT, UP_LEFT, DOWN_RIGHT, DOWN_LEFT)
DFS_ORDER = (UP, DOWN, RIGHT, LEFT, *DIAGONALS)
CLOCKWISE = (RIGHT, DOWN, LEFT, UP, *DIAGONALS)

# A one-way cell can be left only in its arrow's direction.
ARROWS = {ord("^"): UP, ord("v"): DOWN, ord(">"): RIGHT, ord("<"): LEFT}

TILES = bytes([WALL, FLOOR, LETTER, WATER, *ARROWS])
