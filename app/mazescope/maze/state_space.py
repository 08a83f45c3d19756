"""A maze under rules that make a search remember more than its cell."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from mazescope.maze.fields import MazeFields
from mazescope.maze.grid import NOWHERE, Grid
from mazescope.maze.problem import Distance
from mazescope.maze.rules.load import REFUSED, Loads
from mazescope.maze.rules.motion import Motions
from mazescope.maze.rules.portals import cells_by_letter
from mazescope.maze.tiles import CLOCKWISE, DELTAS


@cache
def _move_table(columns: int, order: tuple[int, ...]) -> list[list[tuple[int, int]]]:
    """For each value of an exits byte, its directions in `order`, each with what it adds to a cell."""
    moves = [(way, DELTAS[way][0] * columns + DELTAS[way][1]) for way in order]
    return [[move for move in moves if exits >> move[0] & 1] for exits in range(256)]


class StateSpace:
    """A state is `cell + size * (motion + motions * load)`.

    Every move enters one cell, so a slide is a row of states that have one move each. A path's cells
    therefore settle its states, and the two line up.
    """

    def __init__(self, maze: MazeFields, grid: Grid) -> None:
        self.maze, self.grid, self.size = maze, grid, grid.size
        self.motions = Motions(maze.rules, 8 if maze.diagonal else 4, longest=max(maze.shape))
        self.loads = Loads(maze)
        self._motion_count = len(self.motions.all)
        self._slides, self._charges_turns = maze.rules.slide, bool(maze.rules.turn)
        self._clockwise = _move_table(grid.columns, CLOCKWISE)
        self.count = self.size * self._motion_count * self.loads.count
        """Every state is less than this. Most of them may be out of reach."""
        self.start = self.state(grid.start, 0, self.loads.gives[self.loads.marks[grid.start]])
        self.goals = _Goals(self.is_goal)

    def state(self, cell: int, motion: int, load: int) -> int:
        return cell + self.size * (motion + self._motion_count * load)

    def parts(self, state: int) -> tuple[int, int, int]:
        """Its cell, motion and load."""
        memory, cell = divmod(state, self.size)
        load, motion = divmod(memory, self._motion_count)
        return cell, motion, load

    def cell_of(self, state: int) -> int:
        return state % self.size

    def position_of(self, state: int) -> int:
        """The part of a state that a route may not repeat."""
        cell, motion, load = self.parts(state)
        return self.state(cell, self.motions.in_position[motion], load & self.loads.all_keys)

    def new_path(self) -> "_Positions":
        return _Positions(self.position_of)

    def may_end(self, state: int) -> bool:
        return self.motions.may_end[self.parts(state)[1]]

    def is_sliding(self, state: int) -> bool:
        return self.motions.all[self.parts(state)[1]].is_sliding

    def is_goal(self, state: int) -> bool:
        """With no goal cell, a route ends once it holds every key."""
        if self.grid.goals:
            return state % self.size in self.grid.goals and self.may_end(state)
        return not self.loads.all_keys & ~self.parts(state)[2] and self.may_end(state)

    def neighbours(self, state: int, order: tuple[int, ...] = CLOCKWISE) -> list[int]:
        grid, motions, marks, size = self.grid, self.motions, self.loads.marks, self.size
        memory, cell = divmod(state, size)
        load, motion = divmod(memory, self._motion_count)
        table = self._clockwise if order is CLOCKWISE else _move_table(grid.columns, order)
        states = []
        for way, offset in table[grid.exits[cell] & motions.exits[motion]]:
            near, new_motion = cell + offset, motions.after[motion][way]
            new_load = self.loads.entering(near, load) if marks[near] else load
            if new_load == REFUSED:
                continue
            if self._slides and self._is_blocked(near, way, new_load):
                new_motion = motions.blocked[new_motion]
            states.append(near + size * (new_motion + self._motion_count * new_load))
        if cell in grid.portals:
            states.append(state - cell + grid.portals[cell])
        return states

    def _is_blocked(self, cell: int, way: int, load: int) -> bool:
        ahead = self.grid.towards(cell, way)
        return ahead == NOWHERE or self.loads.entering(ahead, load) == REFUSED

    def cost(self, state: int, neighbour: int) -> float:
        memory, cell = divmod(state, self.size)
        new_memory, near = divmod(neighbour, self.size)
        cost = self.grid.cost(cell, near)
        if not self._charges_turns:
            return cost
        way = self.motions.all[new_memory % self._motion_count].heading or 0
        return cost + self.motions.turn_costs[memory % self._motion_count][way]

    def estimate(self, state: int) -> float:
        return self.estimate_by(self.grid.open_distance, state)

    def estimate_by(self, distance: Distance, state: int) -> float:
        """To the nearest goal, or to the farthest key that is still needed."""
        cell, _, load = self.parts(state)
        if self.grid.goals:
            return self.grid.estimate_by(distance, cell)
        missing = [cells for bit, cells in enumerate(self._cells_of_keys) if not load >> bit & 1]
        return max((self.grid.least_distance(distance, cell, cells) for cells in missing), default=0)

    @cached_property
    def _cells_of_keys(self) -> list[list[int]]:
        cells = cells_by_letter(self.maze)
        return [cells[key] for key in self.loads.keys]

    def states_along(self, path: Sequence[int]) -> list[int]:
        """The states of a path of cells from the start, for as far as its moves are allowed."""
        if not len(path) or path[0] != self.grid.start:
            return []
        return [self.start, *self.states_after(self.start, path[1:])]

    def states_after(self, state: int, cells: Iterable[int]) -> list[int]:
        """The states on entering these cells in turn, for as far as that is allowed."""
        states = []
        for cell in cells:
            state = next((near for near in self.neighbours(state) if near % self.size == cell), NOWHERE)
            if state == NOWHERE:
                break
            states.append(state)
        return states

    def towards(self, state: int, direction: int) -> int:
        """The state one move on in `direction`, or NOWHERE if that move is not allowed."""
        following = self.states_after(state, [self.grid.towards(state % self.size, direction)])
        return following[0] if following else NOWHERE

    def route_along(self, states: Sequence[int]) -> list[int]:
        """The cells of a path, less any loops. A search that ignores cost may pass a position twice."""
        cells: dict[int, int] = {}
        for state in states:
            position = self.position_of(state)
            while position in cells:
                cells.popitem()
            cells[position] = state % self.size
        return list(cells.values())


class _Goals:
    def __init__(self, is_goal: Callable[[int], bool]) -> None:
        self._is_goal = is_goal

    def __contains__(self, state: object) -> bool:
        return isinstance(state, int) and self._is_goal(state)


class _Positions:
    def __init__(self, position_of: Callable[[int], int]) -> None:
        self._position_of, self._positions = position_of, set[int]()

    def __contains__(self, state: object) -> bool:
        return isinstance(state, int) and self._position_of(state) in self._positions

    def add(self, state: int) -> None:
        self._positions.add(self._position_of(state))

    def remove(self, state: int) -> None:
        self._positions.remove(self._position_of(state))
