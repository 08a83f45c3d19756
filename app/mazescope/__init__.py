"""Mazescope: step, pause and rewind a maze search, and browse every solution."""

from mazescope.api import load, parse, solutions, solve
from mazescope.maze import Maze, MazeError, Route

__all__ = ["Maze", "MazeError", "Route", "load", "parse", "solutions", "solve"]
