"""The symbols of one maze while their roles are being decided."""

from collections.abc import Callable, Iterable
from functools import cached_property

from mazescope.formats.border import border_of
from mazescope.formats.dialect import Origin, Setting, SymbolRole
from mazescope.formats.draft import Draft, ReadContext, counts_of, positions_of, translated
from mazescope.formats.symbols.alphabet import (
    GOALS,
    LONE_GOALS,
    LONE_PAIRS,
    LONE_STARTS,
    STARTS,
    SURE_LONE_GOALS,
    SURE_LONE_STARTS,
)
from mazescope.formats.symbols.legend import roles_in_legend
from mazescope.maze import NOWHERE, Maze, Position

MOST_CELLS_TO_SEARCH = 250_000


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
        cells, columns = self.cells, self.draft.columns
        if len(cells) > MOST_CELLS_TO_SEARCH or not cells.strip(walls):
            return False
        starts, goals = self.cells_with(SymbolRole.START), self.cells_with(SymbolRole.GOAL)
        first = divmod(len(cells) - len(cells.lstrip(walls)), columns)
        last = divmod(len(cells.rstrip(walls)) - 1, columns)
        if not starts:
            starts = [last if first in goals else first]
        return self.joins(walls, starts[0], goals or [last])

    def joins(self, walls: str, start: Position, goals: list[Position]) -> bool:
        from mazescope.solvers.flood import flood

        draft = self.with_walls(walls)
        return flood(Maze(draft.rows, draft.columns, draft.tiles, start, tuple(goals)).grid).goal != NOWHERE

    def cells_with(self, role: SymbolRole) -> list[Position]:
        return positions_of(self.cells, "".join(self.having(role)), self.draft.columns)

    def take_lone_markers(self) -> None:
        """A symbol such as `@` or `X` that occurs once is a missing end.

        An ambiguous one counts only if the other end is marked too.
        """

        def lone(candidates: str, usual: str, role: SymbolRole) -> str:
            once = [symbol for symbol in self.among(candidates) if self.counts[symbol] == 1]
            return once[0] if len(once) == 1 and not (self.among(usual) or self.having(role)) else ""

        start, goal = lone(LONE_STARTS, STARTS, SymbolRole.START), lone(LONE_GOALS, GOALS, SymbolRole.GOAL)
        has_start = self.among(STARTS) or self.having(SymbolRole.START)
        pair = [symbol for symbol in self.among("EeXx") if self.counts[symbol] == 1]
        if (
            not (start or has_start)
            and sorted(map(str.upper, pair)) == ["E", "X"]
            and len(self.among(GOALS)) == 1
        ):
            self.infer(self.among("Ee"), SymbolRole.START, "the entrance beside an exit")
            self.infer(pair, SymbolRole.GOAL, "since it occurs once")
        if start and (goal or start in SURE_LONE_STARTS):
            self.infer(start, SymbolRole.START, "since it occurs once")
        if goal and (start or has_start or goal in SURE_LONE_GOALS):
            self.infer(goal, SymbolRole.GOAL, "since it occurs once")

    def _take_lone_pair(self) -> None:
        """Two letters that are known as a pair are the ends, if they are all that could be."""
        letters = sorted(symbol for symbol in self.undecided if symbol.isalpha() and self.counts[symbol] == 1)
        for pair in *LONE_PAIRS, *map(str.lower, LONE_PAIRS):
            if letters == sorted(pair) and len(self.unmarked_ends()) == 2:
                self.infer(pair[0], SymbolRole.START, f"since it occurs once, as '{pair[1]}' does")
                self.infer(pair[1], SymbolRole.GOAL, f"since it occurs once, as '{pair[0]}' does")

    def take_usual_ends(self) -> None:
        """The usual letters for the ends. Two different letters for one end mean a private alphabet."""
        self._take_lone_pair()
        for role, usual in (SymbolRole.START, STARTS), (SymbolRole.GOAL, GOALS):
            symbols = self.among(usual)
            if len({symbol.upper() for symbol in symbols}) > 1:
                self.contest(symbols, f"several symbols could be the {role}")
            self.assign(symbols, role)
