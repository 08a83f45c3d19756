"""The core types: mazes, routes and errors."""

from mazescope.maze.errors import MazeError
from mazescope.maze.fields import Position
from mazescope.maze.grid import NOWHERE, Grid
from mazescope.maze.maze import Maze
from mazescope.maze.problem import SearchProblem
from mazescope.maze.route import Route
from mazescope.maze.rules.statement import Rules, rules_from

__all__ = [
    "NOWHERE",
    "Grid",
    "Maze",
    "MazeError",
    "Position",
    "Route",
    "Rules",
    "SearchProblem",
    "rules_from",
]
