"""The maze-making algorithms, by name."""

from collections.abc import Callable
from dataclasses import dataclass

from mazescope.generators import backtracker, division, eller, kruskal, prim, wilson
from mazescope.generators.room_grid import Site, Work
from mazescope.generators.seeded_random import SeededRandom


@dataclass(frozen=True)
class Generator:
    carve: Callable[[Site, SeededRandom], Work]
    starts_empty: bool = False
    """It builds walls in an empty room, where the others dig through solid rock."""

    @property
    def name(self) -> str:
        return self.carve.__name__

    @property
    def summary(self) -> str:
        return self.carve.__doc__ or ""


GENERATORS = {
    generator.name: generator
    for generator in (
        Generator(backtracker.backtracker),
        Generator(prim.prim),
        Generator(kruskal.kruskal),
        Generator(wilson.wilson),
        Generator(eller.eller),
        Generator(division.division, starts_empty=True),
    )
}
