"""A file's reading while the user corrects it. Each correction is an option, with which it is read again."""

import asyncio
from dataclasses import replace

from mazescope.formats import Reading, ReadOptions
from mazescope.formats.dialect import Origin, SymbolRole
from mazescope.formats.notes import doubts_of, settling_options
from mazescope.formats.opening import read_again
from mazescope.formats.symbols.legend import legend_text
from mazescope.maze import MazeError, Position
from mazescope.maze.tiles import WALL
from mazescope.processes.parent_side import in_child

_QUICK_CELLS = 30_000  # A larger maze is read in a child process.
_OPEN_ROLES = SymbolRole.FLOOR, SymbolRole.COST


class ReadingPreview:
    """A correction that cannot be read raises MazeError, and changes nothing."""

    def __init__(self, reading: Reading, options: ReadOptions) -> None:
        self.reading, self.options = reading, options
        self.cursor = reading.maze.start
        self._first_doubts = doubts_of(reading.dialect)
        self.doubtful_symbols = self._doubtful_symbols()
        """Those in doubt that the user has not given a role, although any legend settles them all."""
        self.alternatives = self._alternatives()
        """If the file holds several mazes, or can be two formats: a label and the options for each."""
        self.alternative = 0
        self._one_at_a_time = asyncio.Lock()

    @property
    def doubts(self) -> list[str]:
        return self._first_doubts if self.doubtful_symbols else doubts_of(self.reading.dialect)

    @property
    def roles(self) -> dict[str, SymbolRole]:
        return {symbol: role.value for symbol, role in self.reading.dialect.roles.items()}

    def _doubtful_symbols(self) -> set[str]:
        return {
            symbol for symbol, role in self.reading.dialect.roles.items() if role.origin is Origin.DOUBTFUL
        }

    def _alternatives(self) -> list[tuple[str, ReadOptions]]:
        dialect = self.reading.dialect
        spans = [(lines[0], lines[-1]) for lines in dialect.lines.choices if lines]
        by_lines = [
            (f"lines {first}-{last}", replace(self.options, lines=(first, last))) for first, last in spans
        ]
        return by_lines or [
            (str(name), replace(self.options, format=name)) for name in dialect.format.choices
        ]

    @property
    def settled_options(self) -> ReadOptions:
        """The options that give the maze as it is shown, with nothing left in doubt."""
        return settling_options(self.reading.dialect, self.options)

    async def give_role(self, symbol: str, role: SymbolRole | None) -> None:
        """None gives the symbol its usual meaning again."""
        before, options = self.roles, self.options
        roles = dict(before)
        if role is SymbolRole.START:
            roles |= {other: SymbolRole.FLOOR for other in roles if roles[other] is role}
            options = replace(options, start=None)
        if role is SymbolRole.GOAL:
            options = replace(options, goals=())
        if role:
            roles[symbol] = role
        else:
            del roles[symbol]
        # Making the only floor a wall, or one of a picture's two shades anything, means swapping the two.
        is_shut = role is SymbolRole.WALL and not set(roles.values()) & set(_OPEN_ROLES)
        if role and role is not before[symbol] and (is_shut or self.reading.format in ("picture", "pixels")):
            roles |= {other: before[symbol] for other in before if before[other] is role}
        await self._read_with(replace(options, legend=legend_text(roles) or None, wall=None))
        self.doubtful_symbols.discard(symbol)

    async def put_start(self) -> None:
        await self._read_with(replace(self.options, start=self._open_cursor(), goals=self.reading.maze.goals))

    async def put_goal(self, keeps_others: bool = False) -> None:
        maze = self.reading.maze
        others = maze.goals if keeps_others else ()
        await self._read_with(replace(self.options, start=maze.start, goals=(*others, self._open_cursor())))

    async def turn_to_alternative(self, way: int) -> None:
        number = (self.alternative + way) % len(self.alternatives)
        await self._read_with(self.alternatives[number][1])
        self.alternative, self.cursor = number, self.reading.maze.start
        self._first_doubts, self.doubtful_symbols = doubts_of(self.reading.dialect), self._doubtful_symbols()

    async def settle(self) -> None:
        """Accept the suggestions that are left."""
        if self.settled_options != self.options:
            await self._read_with(self.settled_options)
        if doubts := doubts_of(self.reading.dialect):
            raise MazeError(f"Still in doubt: {doubts[0]}")

    def move_cursor(self, down: int, across: int) -> None:
        maze, (row, column) = self.reading.maze, self.cursor
        self.cursor = min(max(row + down, 0), maze.rows - 1), min(max(column + across, 0), maze.columns - 1)

    def _open_cursor(self) -> Position:
        maze = self.reading.maze
        if maze.tiles[maze.cell(self.cursor)] == WALL:
            raise MazeError("An end cannot be on a wall.")
        return self.cursor

    async def _read_with(self, options: ReadOptions) -> None:
        async with self._one_at_a_time:
            if len(self.reading.maze.tiles) <= _QUICK_CELLS and self.reading.format != "picture":
                self.reading = read_again(self.reading, options)
            else:
                self.reading = await in_child(read_again, self.reading, options)
            self.options = options
            self.move_cursor(0, 0)
