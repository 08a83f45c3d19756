"""The maze with its dead ends filled in, seen as junctions with runs of cells between them."""

import re
from array import array
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import compress, pairwise, takewhile
from operator import and_, eq, or_

from mazescope.maze import Maze, MazeError
from mazescope.maze.exits import entrances_of
from mazescope.maze.formatting import place
from mazescope.maze.grid import GRAIN
from mazescope.maze.tiles import DELTAS, DFS_ORDER, LETTER, OPPOSITE, WALL
from mazescope.routes.budget import Meter
from mazescope.routes.query import Filter

Run = Sequence[int]
"""The cells entered on the way from one junction to the next, which is the last of them."""
Path = Sequence[int]
"""The cells of a route."""

_NO_WAY = -1
_ONLY_WAY = [ways.bit_length() - 1 if ways.bit_count() == 1 else _NO_WAY for ways in range(256)]
_WAYS = [[way for way in DFS_ORDER if ways >> way & 1] for ways in range(256)]
_NOT_BACK = [255 ^ 1 << OPPOSITE[way] for way in range(8)]
_IS_DEAD_END = bytes(ways.bit_count() == 1 for ways in range(256))
_IS_JUNCTION = bytes(ways.bit_count() > 2 for ways in range(256))
_ALL_IF_ZERO = bytes([255]) + bytes(255)
CACHED_JUNCTIONS = 1 << 15


def check_filter(maze: Maze, filter: Filter) -> None:
    """Raise a MazeError if the filter names a cell outside the maze, or requires a wall."""
    for role, positions in ("pass through", filter.through), ("avoid", filter.avoid):
        for position in sorted(positions):
            if not maze.holds(position):
                raise MazeError(
                    f"the cell to {role}, {place(position)}, is outside the maze, "
                    f"whose cells run from 0,0 to {maze.rows - 1},{maze.columns - 1}"
                )
    for position in sorted(filter.through):
        if maze.tiles[maze.cell(position)] == WALL and not maze.rules.breaks:
            raise MazeError(f"the cell to pass through, {place(position)}, is a wall")


def required_cells(maze: Maze, filter: Filter) -> set[int]:
    cells = set(map(maze.cell, filter.through))
    if filter.collect:
        cells.update(match.start() for match in re.finditer(bytes([LETTER]), maze.tiles))
    if filter.cover:
        cells.update(cell for cell, tile in enumerate(maze.tiles) if tile != WALL)
    return cells


class Passages:
    """Where the routes that a filter allows may go. The ends and the required cells count as junctions."""

    def __init__(self, maze: Maze, filter: Filter, meter: Meter) -> None:
        self.maze, self.filter, self.start = maze, filter, maze.grid.start
        assert not maze.rules.changing_the_routes, "these rules need `routes_of`"
        self.required = required_cells(maze, filter)
        avoided = set(map(maze.cell, filter.avoid))
        for goal in list(self.required & maze.grid.goals)[:2]:
            avoided |= maze.grid.goals - {goal}  # a route meets only one goal
        self.goals = maze.grid.goals - avoided
        self._offsets = [down * maze.columns + across for down, across in DELTAS]

        exits = self._exits_without(avoided)
        links = bytearray(_bitwise(or_, exits, entrances_of(exits, maze.columns)))
        self._fill_dead_ends(links, meter)
        exits = _bitwise(and_, exits, links)
        self.junctions = links.translate(_IS_JUNCTION)
        """One byte a cell: 1 at a junction."""
        for cell in self.start, *self.goals, *self.required:
            self.junctions[cell] = 1

        self.links = bytes(links)
        """One byte a cell, with a bit for each direction in which a move leads out or in."""
        self.exits = exits
        """The same for the moves that lead out, whatever `via` says."""
        self.onward = self._cached_runs(exits)
        """The runs that can be walked from a junction, in DFS order."""
        self.linked = self._cached_runs(self.links)
        """The runs from a junction if every move could be made both ways."""
        self.around = self.linked if maze.grid.one_way else self.onward
        """Runs from a junction between the ends that include the reverse of each run into it."""
        if filter.via:
            self._keep_to(filter.via)

    def narrowed(self, via: Path) -> "Passages":
        """The passages of the routes that begin with `via`. It shares the work of reducing the maze."""
        passages = copy(self)
        passages.filter = replace(self.filter, via=tuple(via))
        passages._keep_to(via)
        return passages

    def _keep_to(self, via: Path) -> None:
        runs, matched = self.runs_along(via)
        junctions = [self.start, *(run[-1] for run in runs)]
        forced = {junction: [run] for junction, run in zip(junctions, runs, strict=False)}
        if matched < len(via) or len(set(junctions)) < len(junctions):
            self.goals, forced = frozenset(), {self.start: []}
        self.onward = lru_cache(CACHED_JUNCTIONS)(partial(_runs_left, self.onward, forced))

    def runs_along(self, path: Path) -> tuple[list[Run], int]:
        """The runs that a path from the start enters, and how many of its leading cells keep to them."""
        if path[0] != self.start:
            return [], 0
        cells, runs, length = array("i", path), list[Run](), 1
        while length < len(cells):
            run = next((run for run in self.onward(cells[length - 1]) if run[0] == cells[length]), None)
            if run is None:
                break
            runs.append(run)
            walked = cells[length : length + len(run)]
            if len(run) > 1 and walked != run:
                agreed = takewhile(bool, map(eq, walked, run))
                return runs, length + len(list(agreed))
            length += len(run)
        return runs, length

    @property
    def starts_on_goal(self) -> bool:
        return self.start in self.goals

    def open_exits(self) -> bytearray:
        """`exits` where each move leads straight to a junction, and 0 elsewhere.

        It spares a search the runs of open ground, where there are too many junctions to cache them.
        """
        exits = bytearray(self._open_exits)
        for cell in self.filter.via if self.goals else [self.start]:
            exits[cell] = 0
        return exits

    @cached_property
    def _open_exits(self) -> bytes:
        if self.junctions.count(1) <= CACHED_JUNCTIONS:
            return bytes(len(self.exits))
        corridors = _bitwise(and_, self.links, self.junctions.translate(_ALL_IF_ZERO))
        beside_corridor = entrances_of(corridors, self.maze.columns)
        return _bitwise(and_, self.exits, beside_corridor.translate(_ALL_IF_ZERO))

    def loops(self) -> int:
        """How many independent loops there are, if all the passages are connected."""
        cells = len(self.links) - self.links.count(0)
        return int.from_bytes(self.links).bit_count() // 2 - cells + 1

    def cost_of(self, junction: int, run: Run) -> int:
        """The cost of a run as a whole number: in multiples of 1 / GRAIN where there are diagonals."""
        grid = self.maze.grid
        if grid.diagonal:
            return sum(int(grid.cost(cell, onto) * GRAIN) for cell, onto in pairwise((junction, *run)))
        return sum(map(grid.costs.__getitem__, run)) if grid.costs else len(run)

    def allows(self, path: Path) -> bool:
        """Does a route through these passages have the cells and the length that the filter asks for?"""
        return self.filter.allows_moves(len(path) - 1) and (not self.required or self.required <= set(path))

    def _exits_without(self, avoided: set[int]) -> bytes:
        """No move leaves a goal, returns to the start or touches an avoided cell."""
        exits = bytearray(self.maze.grid.exits)
        for cell in self.goals | avoided:
            exits[cell] = 0
        for cell in self.start, *avoided:
            for way, offset in enumerate(self._offsets):
                if 0 <= cell + offset < len(exits):
                    exits[cell + offset] &= _NOT_BACK[way]
        return bytes(exits)

    def _fill_dead_ends(self, links: bytearray, meter: Meter) -> None:
        ends, offsets = {self.start, *self.goals}, self._offsets
        for cell in meter.watch(compress(range(len(links)), links.translate(_IS_DEAD_END))):
            while (way := _ONLY_WAY[links[cell]]) != _NO_WAY and cell not in ends:
                links[cell] = 0
                cell += offsets[way]
                links[cell] &= _NOT_BACK[way]

    def _cached_runs(self, moves: bytes) -> Callable[[int], list[Run]]:
        return lru_cache(CACHED_JUNCTIONS)(partial(_runs, moves, self.junctions, self._offsets))


def _runs(moves: bytes, junctions: bytearray, offsets: list[int], junction: int) -> list[Run]:
    runs: list[Run] = []
    for way in _WAYS[moves[junction]]:
        cell = junction + offsets[way]
        if junctions[cell]:
            runs.append((cell,))
            continue
        run = array("i", [cell])
        while (way := _ONLY_WAY[moves[cell] & _NOT_BACK[way]]) != _NO_WAY:
            cell += offsets[way]
            run.append(cell)
            if junctions[cell]:
                runs.append(run)
                break
    return runs


def _runs_left(onward: Callable[[int], list[Run]], forced: dict[int, list[Run]], junction: int) -> list[Run]:
    if junction in forced:
        return forced[junction]
    return [run for run in onward(junction) if run[-1] not in forced]


def _bitwise(operator: Callable[[int, int], int], first: bytes, second: bytes | bytearray) -> bytes:
    return operator(int.from_bytes(first), int.from_bytes(second)).to_bytes(len(first))
