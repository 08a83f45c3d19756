"""One generator a maze-making algorithm. Each reads like the textbook: the inspector shows its source."""

from mazescope.generators.plan import Plan, size_from
from mazescope.generators.registry import GENERATORS, Generator

__all__ = ["GENERATORS", "Generator", "Plan", "size_from"]
