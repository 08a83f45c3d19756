"""One way through a maze."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import islice, pairwise, product, starmap
from math import sqrt

from mazescope.maze.fields import Position
from mazescope.maze.formatting import amount, counted
from mazescope.maze.maze import Maze
from mazescope.maze.rules.motion import turn_cost
from mazescope.maze.text import drawn

_SMALL_MAZE, _STRETCH = 10_000, 4096


@dataclass(frozen=True, repr=False)
class Route:
    """A walk from the start to a goal that repeats no position. `str(route)` draws it in its maze.

    A position is a cell, except under `keys`, `run` and `slide`, where a route may enter a cell again.
    """

    maze: Maze
    path: Sequence[int]
    """The cells as flat indexes."""

    def __post_init__(self) -> None:
        vars(self)["path"] = tuple(self.path)

    @property
    def cells(self) -> tuple[Position, ...]:
        """Each `(row, column)` from the start to the goal."""
        columns = self.maze.columns
        return tuple([divmod(cell, columns) for cell in self.path])

    @property
    def moves(self) -> int:
        return len(self.path) - 1

    @cached_property
    def cost(self) -> float:
        """The cost of each cell entered, times √2 on a diagonal, and what the rules add.

        It is an int when there is no diagonal.
        """
        costs, first = self.maze.costs, 0 if self.maze.rules.count_start else 1
        total = (
            sum(costs[cell] for cell in islice(self.path, first, None)) if costs else len(self.path) - first
        )
        diagonal = self._entered_aslant()
        return (total - diagonal + diagonal * sqrt(2) if diagonal else total) + self._for_turns()

    def _for_turns(self) -> float:
        rules = self.maze.rules
        if not rules.turn:
            return 0
        ways = list(starmap(self.maze.grid.direction, pairwise(self.path)))
        return sum(map(partial(turn_cost, rules), [rules.facing, *ways], ways))

    def _entered_aslant(self) -> int:
        """The cost of the cells that diagonal moves enter."""
        if not self.maze.diagonal:
            return 0
        costs, is_diagonal = self.maze.costs, self.maze.grid.is_diagonal
        return sum(costs[to] if costs else 1 for at, to in pairwise(self.path) if is_diagonal(at, to))

    def measure(self) -> str:
        """`10 moves`, with the cost where that differs."""
        moves = counted(self.moves, "move")
        return moves if self.cost == self.moves else f"{moves}, cost {amount(self.cost)}"

    def __str__(self) -> str:
        return f"{drawn_route(self)}\n{cells_text(self, '()', '->')}\n"

    def __repr__(self) -> str:
        return f"<Route of {self.moves} moves to {self.maze.position(self.path[-1])}>"


def cells_text(route: Route, brackets: str, separator: str) -> str:
    """The cells as `(1, 2)->(1, 3)`, or with other brackets and another separator."""
    columns, path = route.maze.columns, route.path
    if len(route.maze.tiles) <= _SMALL_MAZE:
        return separator.join(map(_cell_texts(route.maze.rows, columns, brackets).__getitem__, path))
    starts, ends = _cell_parts(route.maze.rows, columns, brackets)
    # A stretch at a time, since a string for each of millions of cells would fill the memory.
    stretches = (path[first : first + _STRETCH] for first in range(0, len(path), _STRETCH))
    return separator.join(
        separator.join([starts[cell // columns] + ends[cell % columns] for cell in stretch])
        for stretch in stretches
    )


@lru_cache(2)
def _cell_parts(rows: int, columns: int, brackets: str) -> tuple[list[str], list[str]]:
    opening, closing = brackets[0], brackets[1]
    return [f"{opening}{row}, " for row in range(rows)], [f"{column}{closing}" for column in range(columns)]


@lru_cache(2)
def _cell_texts(rows: int, columns: int, brackets: str) -> list[str]:
    return [start + end for start, end in product(*_cell_parts(rows, columns, brackets))]


def drawn_route(route: Route) -> str:
    """The maze as text, with a mark on each cell of the route but the goal.

    A cell that it enters again is `=`, and keys, doors and portals stay as they are.
    """
    maze = route.maze
    dashes_are_walls = maze.walls is not None or "-" in (maze.symbols or "")
    marks = dict.fromkeys(route.path[:-1], "*" if dashes_are_walls else "-")
    if maze.rules.changing_the_routes:
        marks |= {cell: "=" for cell, times in Counter(route.path[:-1]).items() if times > 1}
        marks = {cell: mark for cell, mark in marks.items() if not (maze.letters and maze.letters[cell])}
    return drawn(maze, marks)
