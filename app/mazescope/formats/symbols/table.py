"""The symbols of one maze while their roles are being decided."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from mazescope.formats.border import border_of
from mazescope.formats.dialect import Origin, Setting, SymbolRole
from mazescope.formats.draft import Draft, ReadContext, counts_of, positions_of, translated
from mazescope.formats.symbols.legend import roles_in_legend
from mazescope.maze import NOWHERE, Maze, Position

if TYPE_CHECKING:
    from mazescope.solvers.flood import Flood

MOST_CELLS_TO_SEARCH = 250_000
EITHER_IS_WALL = "either could be the wall"


class SymbolTable:
    """Each symbol is undecided until it is given a role, and the first role that it is given stands.

    The options come first, then what the file declares, and then the sniffers' rules in order.
    """

    def __init__(self, draft: Draft, context: ReadContext, spelt: Callable[[str], str] = str) -> None:
        """`spelt` gives the maze's spelling of a cell that a legend names."""
        self.draft, self.dialect, self.options = draft, context.dialect, context.options
        self.cells = draft.symbols or ""
        self.counts = counts_of(self.cells)
        self.undecided = dict.fromkeys(self.counts, "")
        """For each symbol without a role: why its usual meaning is in doubt, if it has one."""
        self.roles = {symbol: Setting(SymbolRole.FLOOR) for symbol in self.counts}
        symbols = {self.spelling(symbol): symbol for symbol in self.counts}
        self.dialect.roles = {spelling: self.roles[symbol] for spelling, symbol in symbols.items()}
        self.dialect.counts = {spelling: self.counts[symbol] for spelling, symbol in symbols.items()}
        for spelling, role in roles_in_legend(self.options.legend or "", symbols, spelt).items():
            self.assign(symbols[spelling], role, Origin.OPTION)
        if wall := self.options.wall:
            self.assign(symbols.get(wall, wall), SymbolRole.WALL, Origin.OPTION)
        for spelling, name in draft.declared.roles.items():
            if symbol := symbols.get(spelt(spelling)):
                self._take_declared(symbol, SymbolRole(name))

    def _take_declared(self, symbol: str, role: SymbolRole) -> None:
        """Code has many a `start = 0` that is no symbol, so an end has to be rare and not a 0 or 1."""
        if role in (SymbolRole.START, SymbolRole.GOAL):
            if self.counts[symbol] > 1 or symbol in "01":
                return
        elif self.options.wall:
            return
        self.infer(symbol, role, "since the file says so")

    def spelling(self, symbol: str) -> str:
        return self.draft.spellings.get(symbol, symbol)

    def among(self, symbols: Iterable[str]) -> list[str]:
        """Those of `symbols` that are undecided and not in doubt, in order of first appearance."""
        wanted = set(symbols)
        return [symbol for symbol, doubt in self.undecided.items() if symbol in wanted and not doubt]

    def having(self, *roles: SymbolRole) -> list[str]:
        decided = (symbol for symbol in self.counts if symbol not in self.undecided)
        return [symbol for symbol in decided if self.roles[symbol].value in roles]

    def assign(
        self, symbols: Iterable[str], role: SymbolRole, origin: Origin = Origin.USUAL, reason: str = ""
    ) -> None:
        for symbol in symbols:
            if self.undecided.get(symbol) == "":
                del self.undecided[symbol]
                self.roles[symbol].propose(role, origin, reason)

    def infer(self, symbols: Iterable[str], role: SymbolRole, reason: str) -> None:
        self.assign(symbols, role, Origin.INFERRED, reason)

    def contest(self, symbols: Iterable[str], reason: str) -> None:
        """Put symbols in doubt, even if a rule has given them a role."""
        for symbol in symbols:
            if not self.roles[symbol].is_given:
                self.undecided[symbol] = self.undecided.get(symbol) or reason

    def suggest(self, symbol: str, role: SymbolRole) -> None:
        """Give an undecided symbol the role that the refusal will advise."""
        reason = self.undecided.pop(symbol) or "unknown symbols"
        self.roles[symbol].doubt(role, reason, self.draft.place_of(self.first_cell(symbol)))

    def first_cell(self, symbol: str) -> Position:
        return divmod(self.cells.index(symbol), self.draft.columns)

    def unmarked_ends(self) -> list[SymbolRole]:
        """Which of the start and the goal neither a symbol nor a line beside the maze gives."""
        draft = self.draft
        ends = {
            SymbolRole.START: draft.starts + draft.declared.starts,
            SymbolRole.GOAL: draft.goals + draft.declared.goals,
        }
        return [role for role, cells in ends.items() if not cells and not self.having(role)]

    def missing_ends(self) -> list[SymbolRole]:
        """The unmarked ends that no option gives either."""
        given = {SymbolRole.START: self.options.start, SymbolRole.GOAL: self.options.goals}
        return [role for role in self.unmarked_ends() if not given[role]]

    @cached_property
    def border(self) -> str:
        return border_of(self.cells, self.draft.columns)

    def border_share(self, symbol: str) -> float:
        return self.border.count(symbol) / max(len(self.border), 1)

    def with_walls(self, walls: Iterable[str]) -> Draft:
        """The maze as it would be with these symbols as its walls."""
        tiles = dict.fromkeys(self.counts, ".") | dict.fromkeys(walls, "#")
        draft = self.draft
        return Draft(
            draft.rows,
            draft.columns,
            translated(self.cells, tiles),
            walls=draft.walls,
            doors=draft.doors,
        )

    def has_route(self, walls: str) -> bool:
        """With these walls, does a route join the ends? An unmarked one is the first or last open cell.

        In a large maze the search would slow the reading, and the answer is no.
        """
        if len(self.cells) > MOST_CELLS_TO_SEARCH or not self.cells.strip(walls):
            return False
        return self.joins(walls, *self._likely_ends(walls))

    def joins(self, walls: str, start: Position, goals: list[Position]) -> bool:
        return self._flood(walls, start, goals).goal != NOWHERE

    def share_reached(self, wall: str) -> float:
        """With this wall, how much of the rest can be reached from the start?"""
        return self._flood(wall, self._likely_ends(wall)[0], []).expanded / (
            len(self.cells) - self.counts[wall]
        )

    def _likely_ends(self, walls: str) -> tuple[Position, list[Position]]:
        cells, columns = self.cells, self.draft.columns
        starts, goals = self.cells_with(SymbolRole.START), self.cells_with(SymbolRole.GOAL)
        first = divmod(len(cells) - len(cells.lstrip(walls)), columns)
        last = divmod(len(cells.rstrip(walls)) - 1, columns)
        if not starts:
            starts = [last if first in goals else first]
        return starts[0], goals or [last]

    def _flood(self, walls: str, start: Position, goals: list[Position]) -> "Flood":
        from mazescope.solvers.flood import flood

        draft = self.with_walls(walls)
        maze = Maze(draft.rows, draft.columns, draft.tiles, start, tuple(goals or [start]))
        return flood(maze.grid, list(map(maze.cell, goals)))

    def cells_with(self, role: SymbolRole) -> list[Position]:
        return positions_of(self.cells, "".join(self.having(role)), self.draft.columns)
