"""The maze-making algorithms, by name."""

from collections.abc import Callable
from dataclasses import dataclass

from mazescope.generators import backtracker, division, eller, kruskal, prim, wilson
from mazescope.generators.room_grid import Events, RoomGrid
from mazescope.generators.seeded_random import Rng


@dataclass(frozen=True)
class Generator:
    carve: Callable[[RoomGrid, Rng], Events]
    starts_empty: bool = False
    """It adds walls to an empty grid instead of carving a solid one."""
    fills_shapes: bool = True
    carve_unwatched: Callable[[RoomGrid, Rng], Events] | None = None
    """Makes the same maze sooner, with events that are not fit to show."""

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
        Generator(wilson.wilson, carve_unwatched=wilson.wilson_unwatched),
        Generator(eller.eller, fills_shapes=False),
        Generator(division.division, starts_empty=True, fills_shapes=False),
    )
}
