"""The editor's cursor and brush, and what drawing with them does to the maze."""

from mazescope.maze import Maze, Position, edits
from mazescope.maze.rules.placing import with_piece
from mazescope.maze.tiles import DELTAS
from mazescope.maze.undo import History

WALL_BRUSH, ERASER = "#", "."
PIECE = "piece "
"""A brush that begins so puts down a key, a door, a portal or a given letter."""


class Pen:
    def __init__(self, history: History) -> None:
        self._history = history
        self._position = history.maze.start
        self.brush = WALL_BRUSH
        self._is_building = True
        """Does the stroke under way put walls up? One that begins on a wall takes them down."""

    @property
    def maze(self) -> Maze:
        return self._history.maze

    @property
    def position(self) -> Position:
        """The start, if the maze has become too small for the cursor."""
        return self._position if self.maze.holds(self._position) else self.maze.start

    @position.setter
    def position(self, position: Position) -> None:
        self._position = position

    def move(self, direction: int) -> None:
        (row, column), (down, across) = self.position, DELTAS[direction]
        if self.maze.holds((row + down, column + across)):
            self.position = row + down, column + across

    def paint(self, to: Position, carry_on: bool = False, brush: str = "") -> None:
        """Move there, painting that cell or, to `carry_on` a stroke, every cell on the way."""
        brush = brush or self.brush
        if brush.startswith(PIECE):
            self._place(to, brush, carry_on)
            return
        if not carry_on:
            self._is_building = not edits.is_wall(self.maze, to)
        cells = edits.stroke(self.position, to) if carry_on and brush not in "SEG" else [to]
        symbol = ERASER if brush == WALL_BRUSH and not self._is_building else brush
        self._history.change(edits.painted(self.maze, cells, symbol), carry_on)
        self.position = to

    def _place(self, to: Position, brush: str, carry_on: bool) -> None:
        """A stroke puts down only one piece, but any number of heights."""
        if not carry_on or self.maze.rules.climb is not None:
            self._history.change(with_piece(self.maze, to, brush.removeprefix(PIECE)), carry_on)
        self.position = to

    def paint_side(self, side: edits.Side, carry_on: bool = False, brush: str = WALL_BRUSH) -> None:
        """In a thin-wall maze."""
        room, direction = side
        if not carry_on:
            self._is_building = brush == WALL_BRUSH and not edits.has_thin_wall(self.maze, side)
        sides = [(each, direction) for each in edits.stroke(self.position if carry_on else room, room)]
        self._history.change(edits.with_thin_walls(self.maze, sides, self._is_building), carry_on)
        self.position = room

    def draw_towards(self, direction: int) -> None:
        """Put up or take down the thin wall on that side; among blocks, move and paint."""
        if self.maze.walls is not None and self.brush in (WALL_BRUSH, ERASER):
            self.paint_side((self.position, direction))
        else:
            self.move(direction)
            if self.brush.startswith(PIECE):
                self.paint(self.position)
            else:
                self._history.change(edits.painted(self.maze, [self.position], self.brush), carry_on=False)
