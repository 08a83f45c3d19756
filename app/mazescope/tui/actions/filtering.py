"""Commands that narrow the list of solutions."""

from dataclasses import replace

from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import place, whole_number
from mazescope.maze.tiles import LETTER, WALL
from mazescope.routes import Filter
from mazescope.tui.actions.group import ExplorerGroup
from mazescope.tui.commands import command, commands_of, gesture
from mazescope.tui.dialogs.choice import Choice
from mazescope.tui.dialogs.form import Field, Form

_MOST_MOVES = 10**9


def _move_limits(least: str, most: str) -> tuple[int | None, int | None]:
    low, high = (whole_number(text) if text else None for text in (least, most))
    if not 0 <= (low or 0) <= (_MOST_MOVES if high is None else high) <= _MOST_MOVES:
        raise MazeError("The moves must run upwards, from 0 to at most a billion.")
    return low, high


class Filtering(ExplorerGroup):
    """Filter."""

    @command("f")
    async def filter_routes(self) -> None:
        """Choose a filter."""
        filters = {each.description: each for each in commands_of(Filtering) if each.name != "filter_routes"}
        choice = Choice("Filter", {text: each.shown_keys[0] for text, each in filters.items()})
        if chosen := await self.screen.ask(choice):
            await self.screen.action_do(filters[chosen].name)

    @command("S")
    def shortest_only(self) -> None:
        """All the shortest routes, and no others."""
        self.session.browser.refilter(cheapest=not self.session.browser.filter.cheapest)

    @command("t")
    def through_cell(self) -> None:
        """Through the cell under the cursor."""
        pin, wanted = self._pin(), self.session.browser.filter
        self.session.browser.refilter(through=wanted.through ^ pin, avoid=wanted.avoid - pin)

    @command("x")
    def avoid_cell(self) -> None:
        """Avoiding the cell under the cursor."""
        pin, wanted = self._pin(), self.session.browser.filter
        self.session.browser.refilter(through=wanted.through - pin, avoid=wanted.avoid ^ pin)

    @command("ctrl+l")
    def collect_letters(self) -> None:
        """Through every L."""
        if LETTER not in self.session.maze.tiles:
            raise MazeError("This maze has no L to collect.")
        self.session.browser.refilter(collect=not self.session.browser.filter.collect)

    @command("ctrl+f")
    async def limit_moves(self) -> None:
        """By number of moves."""
        wanted = self.session.browser.filter
        limits = {"At least": wanted.min_moves, "At most": wanted.max_moves}
        fields = (Field(label, "" if moves is None else str(moves), "any") for label, moves in limits.items())
        if answer := await self.screen.ask(Form("Moves (tab for the next field)", _move_limits, *fields)):
            self.keep_lengths(*answer)

    @command("X")
    def clear_filters(self) -> None:
        """Clear the filters."""
        self.session.browser.ask(replace(self.session.browser.catalogue.query, filter=Filter()))

    @gesture
    def keep_lengths(self, least: int | None, most: int | None) -> None:
        self.session.browser.refilter(min_moves=least, max_moves=most)

    def _pin(self) -> set[Position]:
        maze, cell = self.session.maze, self.cell()
        if not self.session.shows_own_maze:
            raise MazeError("This is your solver's block grid. Choose an algorithm to pin the maze's rooms.")
        if maze.tiles[cell] == WALL:
            raise MazeError(f"{place(maze.position(cell))} is a wall.")
        return {maze.position(cell)}
