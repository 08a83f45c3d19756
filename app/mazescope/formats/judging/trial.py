"""One reading of a file, put up to be tested."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from mazescope.formats.dialect import Dialect, SymbolRole
from mazescope.formats.draft import Draft
from mazescope.formats.judging.ends import Ends, fill_in_ends
from mazescope.formats.strings import translated
from mazescope.maze import NOWHERE, Maze

if TYPE_CHECKING:
    from mazescope.solvers.flood import Flood

MOST_CELLS_TO_SEARCH = 250_000
_TILES = {SymbolRole.WALL: "#", SymbolRole.LETTER: "L", SymbolRole.WATER: "W"}


def is_small(draft: Draft) -> bool:
    """Whether it can be searched without slowing the reading."""
    return len(draft.tiles) <= MOST_CELLS_TO_SEARCH


def are_joined(draft: Draft, ends: Ends) -> bool:
    """Whether a route joins the ends. False in a maze that is too large to search."""
    return is_small(draft) and search(draft, ends).goal != NOWHERE


def search(draft: Draft, ends: Ends) -> "Flood":
    from mazescope.solvers.flood import flood

    start, *goals = ends.cells
    return flood(Maze(draft.rows, draft.columns, draft.tiles, start, tuple(goals), walls=draft.walls).grid)


@dataclass(frozen=True, eq=False, repr=False)
class TrialMaze:
    """A draft with its tiles. What takes time to find out about it is found once, if a test asks."""

    draft: Draft
    dialect: Dialect
    given: str = ""
    """The symbols whose roles an option or the file gives. They need no account."""

    @cached_property
    def ends(self) -> Ends:
        """The ends that the file shows. Options are left out, so that moving an end changes no wall."""
        return fill_in_ends(self.draft, Ends(coordinates=copy(self.dialect.coordinates)))

    @cached_property
    def is_solvable(self) -> bool:
        return are_joined(self.draft, self.ends)

    def with_roles(self, roles: dict[str, SymbolRole]) -> "TrialMaze":
        """The same symbols, of which these have these roles. The draft must not have had markers yet."""
        draft = replace(self.draft, roles=roles)
        tiles = {symbol: _TILES.get(role, ".") for symbol, role in roles.items()}
        tiles |= {arrow: arrow.lower() for arrow in draft.having(SymbolRole.ARROW)}
        draft.tiles = translated(draft.symbols, tiles)
        draft.starts = draft.starts + draft.cells_of(draft.having(SymbolRole.START))
        draft.goals = draft.goals + draft.cells_of(draft.having(SymbolRole.GOAL))
        return replace(self, draft=draft)
