"""A maze as a solver sees it: numbered cells, their neighbours, and what a move costs."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import compress
from math import sqrt

from mazescope.maze.exits import entrances_of, exits_of
from mazescope.maze.fields import MazeFields
from mazescope.maze.problem import Distance
from mazescope.maze.rules.portals import twins_of
from mazescope.maze.tiles import CLOCKWISE, DELTAS, DFS_ORDER, DIAGONALS, PORTAL, UP_RIGHT

NOWHERE = -1
_EXITS_WITHOUT_DIAGONALS = bytes(range(1 << UP_RIGHT))

# Searches add costs in whole multiples of 1 / GRAIN. Floats hold such sums exactly, so routes of equal
# cost tie whatever the order of their moves.
GRAIN = 1 << 24
DIAGONAL = round(sqrt(2) * GRAIN) / GRAIN


@cache
def offset_table(columns: int, order: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """For each value of an exits byte, what to add to a cell to reach its neighbours, in `order`."""
    offsets = [down * columns + across for down, across in DELTAS]
    return tuple(tuple(offsets[way] for way in order if exits >> way & 1) for exits in range(256))


class Grid:
    """Cells are flat indexes: `row * columns + column`. It is a `SearchProblem` whose states are its cells.

    Under a rule that needs states, it is only the ground of the maze's `StateSpace`.
    """

    def __init__(self, maze: MazeFields, exits: bytes | None = None) -> None:
        self.rows, self.columns, self.size = maze.rows, maze.columns, len(maze.tiles)
        self.start = maze.cell(maze.start)
        self.goals = frozenset(map(maze.cell, maze.goals))
        self.diagonal = maze.diagonal
        self.exits = exits or exits_of(maze)
        self.costs = maze.costs
        self._goal_positions = maze.goals
        self._clockwise = offset_table(self.columns, CLOCKWISE)
        self._dfs_order = offset_table(self.columns, DFS_ORDER)
        self.portals: dict[int, int] = {}
        if twins := twins_of(maze):
            self._join(twins)

    def _join(self, twins: dict[int, int]) -> None:
        """Twins that are neighbours get one move between them, the cheaper, since a path is its cells."""
        exits = bytearray(self.exits)
        for cell, twin in twins.items():
            for way in DIAGONALS:
                if self.towards(cell, way) == twin:
                    exits[cell] ^= 1 << way
        self.exits = bytes(exits)
        self.portals = {cell: twin for cell, twin in twins.items() if twin not in self.neighbours(cell)}

    @cached_property
    def entrances(self) -> bytes:
        return entrances_of(self.exits, self.columns)

    @property
    def one_way(self) -> bool:
        """Is there a move that cannot be made in reverse?"""
        return self.exits != self.entrances

    @property
    def has_diagonal_moves(self) -> bool:
        return self.diagonal and bool(self.exits.translate(None, _EXITS_WITHOUT_DIAGONALS))

    @property
    def has_equal_costs(self) -> bool:
        """Does every move of a route cost the same?"""
        if self.has_diagonal_moves:
            return False
        if not self.costs:
            return True
        if (
            len(
                {
                    self.costs[near]
                    for cell in self._sample()
                    for near in self.neighbours(cell)
                    if near != self.start
                }
            )
            > 1
        ):
            return False
        can_be_entered = bytearray(self.entrances)
        can_be_entered[self.start] = False
        for twin in self.portals.keys() - {self.start}:
            can_be_entered[twin] = True
        return len(set(compress(self.costs, can_be_entered))) <= 1

    def _sample(self) -> range:
        """A few cells from all over, which on terrain spare a pass over every one."""
        return range(0, self.size, self.size // 64 + 1)

    def neighbours(self, cell: int, order: tuple[int, ...] = CLOCKWISE) -> list[int]:
        """The cells one move on from `cell`."""
        if order is CLOCKWISE:
            table = self._clockwise
        else:
            table = self._dfs_order if order is DFS_ORDER else offset_table(self.columns, order)
        near = []
        for offset in table[self.exits[cell]]:  # quicker than a comprehension before Python 3.12
            near.append(cell + offset)
        return near

    def predecessors(self, cell: int) -> list[int]:
        """The cells from which one move leads to `cell`."""
        return [cell + offset for offset in self._clockwise[self.entrances[cell]]]

    def towards(self, cell: int, direction: int) -> int:
        """The neighbour in `direction`, or NOWHERE if that move is not allowed."""
        if direction == PORTAL:
            return self.portals.get(cell, NOWHERE)
        down, across = DELTAS[direction]
        return cell + down * self.columns + across if self.exits[cell] >> direction & 1 else NOWHERE

    def direction(self, cell: int, neighbour: int) -> int:
        if self.portals.get(cell) == neighbour:
            return PORTAL
        columns = self.columns
        return DELTAS.index((neighbour // columns - cell // columns, neighbour % columns - cell % columns))

    def cost(self, cell: int, neighbour: int) -> float:
        """The cost of moving from `cell` into `neighbour`."""
        cost = self.costs[neighbour] if self.costs else 1
        return cost * DIAGONAL if self.diagonal and self.is_diagonal(cell, neighbour) else cost

    def is_diagonal(self, cell: int, neighbour: int) -> bool:
        columns = self.columns
        is_aslant = cell // columns != neighbour // columns and cell % columns != neighbour % columns
        return is_aslant and not (cell in self.portals and self.portals[cell] == neighbour)

    def estimate(self, cell: int) -> float:
        """A lower bound on the cost to the nearest goal, ignoring walls."""
        row, column = divmod(cell, self.columns)
        spans = [(abs(row - r), abs(column - c)) for r, c in self._goal_positions]
        if self.diagonal:
            return min(max(span) + (DIAGONAL - 1) * min(span) for span in spans)
        return min(map(sum, spans))

    def open_distance(self, down: int, across: int) -> float:
        """The `Distance` behind `estimate`."""
        return max(down, across) + (DIAGONAL - 1) * min(down, across) if self.diagonal else down + across

    def estimate_by(self, distance: Distance, cell: int) -> float:
        """Straight to a goal, or into the nearest portal and out of the one that is nearest to a goal."""
        direct = self.least_distance(distance, cell, self.goals)
        if not self.portals:
            return direct
        if distance not in self._from_portals:
            each = (self.least_distance(distance, portal, self.goals) for portal in self.portals)
            self._from_portals[distance] = 1 + min(each)
        return min(direct, self.least_distance(distance, cell, self.portals) + self._from_portals[distance])

    @cached_property
    def _from_portals(self) -> dict[Distance, float]:
        return {}

    def least_distance(self, distance: Distance, cell: int, targets: Iterable[int]) -> float:
        columns = self.columns
        row, column = divmod(cell, columns)
        return min([distance(abs(row - at // columns), abs(column - at % columns)) for at in targets])

    def new_path(self) -> set[int]:
        return set()

    def cell_of(self, state: int) -> int:
        return state

    def position_of(self, state: int) -> int:
        return state

    def states_along(self, path: Sequence[int]) -> Sequence[int]:
        return path

    def route_along(self, states: Sequence[int]) -> Sequence[int]:
        return states
