"""Maze generators, one a module. Their lines are short because the inspector shows the source."""

from mazescope.generators.plan import Plan, size_from
from mazescope.generators.registry import GENERATORS, Generator

__all__ = ["GENERATORS", "Generator", "Plan", "size_from"]
