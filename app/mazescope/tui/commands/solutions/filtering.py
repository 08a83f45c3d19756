"""Commands that narrow the list of solutions."""

from dataclasses import replace
from typing import Any

from mazescope.maze import MazeError, Position
from mazescope.maze.formatting import place, whole_number
from mazescope.maze.tiles import LETTER, WALL
from mazescope.routes import Filter
from mazescope.tui.commands.command import AnyCommand
from mazescope.tui.commands.declaration import CommandGroup, command, gesture
from mazescope.tui.commands.search.debugging import cursor_cell, has_cursor
from mazescope.tui.commands.solutions.sorting import Sorting
from mazescope.tui.commands.user_interface import FormField

_MOST_MOVES = 10**9


def _move_limits(least: str, most: str) -> tuple[int | None, int | None]:
    low, high = (whole_number(text) if text else None for text in (least, most))
    limits = [0, *(moves for moves in (low, high) if moves is not None), _MOST_MOVES]
    if limits != sorted(limits):
        raise MazeError("The moves must run upwards, from 0 to at most a billion.")
    return low, high


class Filtering(CommandGroup):
    HEADING = "Solutions"

    @command("f", words="narrow search")
    async def choose_filter(self) -> None:
        """Filter or sort them."""
        choices: dict[str, AnyCommand] = {
            "shortest": Filtering.shortest_only,
            "moves": Filtering.limit_moves,
            "through": Filtering.through_cell,
            "avoid": Filtering.avoid_cell,
            "letters": Filtering.collect_letters,
            "every": Filtering.cover_every_cell,
            "clear": Filtering.clear_filters,
            "order": Sorting.choose_order,
        }
        options = {word: each.description for word, each in choices.items()}
        if word := await self.ui.choose("Filter or sort", options):
            await self.ui.run(choices[word])

    @command(words="filter best")
    def shortest_only(self) -> None:
        """Only the shortest, or with costs the cheapest."""
        self._change(cheapest=not self._filter.cheapest)

    @command(words="filter length")
    async def limit_moves(self) -> None:
        """Only routes of so many moves."""
        limits = {"At least": self._filter.min_moves, "At most": self._filter.max_moves}
        fields = (
            FormField(label, "" if moves is None else str(moves), "any") for label, moves in limits.items()
        )
        if answer := await self.ui.fill_in("Moves (tab for the next field)", _move_limits, *fields):
            self.keep_lengths(*answer)

    @command(when=has_cursor)
    def through_cell(self) -> None:
        """Only routes through the cursor's cell."""
        cell = {self._cursor_position()}
        self._change(through=self._filter.through ^ cell, avoid=self._filter.avoid - cell)

    @command(when=has_cursor)
    def avoid_cell(self) -> None:
        """Only routes that avoid the cursor's cell."""
        cell = {self._cursor_position()}
        self._change(through=self._filter.through - cell, avoid=self._filter.avoid ^ cell)

    @command(when=lambda state: LETTER in state.maze.tiles)
    def collect_letters(self) -> None:
        """Only routes through every L."""
        if LETTER not in self.state.maze.tiles:
            raise MazeError("This maze has no L to collect.")
        self._change(collect=not self._filter.collect)

    @command(words="hamiltonian all visit")
    def cover_every_cell(self) -> None:
        """Only routes through every open cell."""
        self._change(cover=not self._filter.cover)

    @command(when=lambda state: state.solutions.filter)
    def clear_filters(self) -> None:
        """Clear the filters."""
        self.state.change_query(replace(self.state.solutions.query, filter=Filter()))

    @gesture
    def keep_lengths(self, least: int | None, most: int | None) -> None:
        self._change(min_moves=least, max_moves=most)

    @property
    def _filter(self) -> Filter:
        return self.state.solutions.filter

    def _change(self, **changes: Any) -> None:
        self.state.change_query(self.state.solutions.query_with(**changes))

    def _cursor_position(self) -> Position:
        maze, cell = self.state.maze, cursor_cell(self.state)
        if not self.state.can_draw_solutions:
            raise MazeError(
                "This is your solver's block grid. Choose an algorithm to filter by the maze's rooms."
            )
        if maze.tiles[cell] == WALL and not maze.rules.breaks:
            raise MazeError(f"{place(maze.position(cell))} is a wall.")
        return maze.position(cell)
