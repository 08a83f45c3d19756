"""The seeded mazes on which solvers are graded, made to suit the task."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

from mazescope.generators import Plan
from mazescope.generators.seeded_random import Rng
from mazescope.maze import Maze
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.solvers.backtrack import backtrack
from mazescope.solvers.flood import flood
from mazescope.user_solvers.calling.assumptions import Assumptions, enclosed, with_ends
from mazescope.user_solvers.calling.probes import maze_from
from mazescope.user_solvers.judging import fewest_moves
from mazescope.user_solvers.tasks import Corners, Promise, Task

_SMALL = "SE,ES,S E,E S,S#E,S # E,.SE,E#S.,S. .E,E. .S,S# #E,S.# #.E,E.S #.#"
_DETOURS = "S#... .#.#. ...#. ####. ####E,S..## ##.## ...## .#### ....E"
# Whichever hand follows the wall, it never touches these goals, or never leaves these starts.
_ISLANDS = (
    "S...... .#####. .#...#. .#.#.#. .#.#E#. .#.###. .......,S.... .#.#. ..E.. .#.#. .....,"
    "....... .##.##. .#...#. ...S... .#...#. .##.##. ......E"
)
_SHAPES = (
    (1, 6),
    (6, 1),
    (2, 4),
    (4, 2),
    (3, 3),
    (3, 5),
    (5, 3),
    (4, 4),
    (4, 7),
    (7, 4),
    (5, 5),
    (6, 6),
    (7, 7),
)
_ROOMS = ((3, 3, 0), (4, 6, 2), (7, 4, 2), (10, 10, 1), (9, 16, 0), (6, 6, 0))  # rows, columns, loops
_SEED, _MOST_TRIES = 1, 100
_ROOM_SIDE = 10
# Few enough that a solver which tries every path, as a correct one may, is done in a moment.
_MOST_BACKTRACKING_STEPS = 3000


@dataclass(frozen=True)
class Suite:
    task: Task
    assumptions: Assumptions
    with_costs: bool

    @cache  # noqa: B019 (a whole class shares a few suites)
    def mazes(self) -> list[Maze]:
        """The smallest first."""
        random = Rng(_SEED)
        drawn = map(maze_from, f"{_SMALL},{_DETOURS},{_ISLANDS}".split(","))
        fixed = [self._fitted(maze, random) for maze in (*drawn, *_generated())]
        mazes = [*filter(self._is_fair, [*fixed, *map(self.task.moves.on, _generated(with_wall=True))])]
        for number, shape in enumerate(_SHAPES):
            for has_route, in_corners in (True, True), (True, False), (True, False), (False, number % 2 == 0):
                has_route = has_route or Promise.SOLVABLE in self.task.promises
                tries = (
                    self._fitted(self._scattered(shape, in_corners, random), random)
                    for _ in range(_MOST_TRIES)
                )
                mazes += islice(
                    (each for each in tries if bool(fewest_moves(each)) == has_route and self._is_fair(each)),
                    1,
                )
        return sorted(dict.fromkeys(mazes), key=lambda maze: len(maze.tiles))

    def open_room(self) -> Maze:
        """Where needless work shows most."""
        last = _ROOM_SIDE - 1
        room = Maze(_ROOM_SIDE, _ROOM_SIDE, bytes([FLOOR]) * _ROOM_SIDE**2, (0, 0), ((last, last),))
        return self._fitted(room, Rng(_SEED))

    def may_have(self, maze: Maze) -> bool:
        return not self.assumptions.objection(maze) and self.task.covers(maze)

    def _is_fair(self, maze: Maze) -> bool:
        if maze.start == maze.goals[0] or not self.may_have(maze):
            return False
        return next(islice(backtrack(maze.problem), _MOST_BACKTRACKING_STEPS, None), None) is None

    def _scattered(self, shape: tuple[int, int], in_corners: bool, random: Rng) -> Maze:
        rows, columns = shape
        if self.assumptions.shape:
            rows, columns = (
                size - 2 * (Promise.WALLED in self.task.promises) for size in self.assumptions.shape
            )
        elif Promise.SQUARE in self.task.promises:
            rows = columns = max(min(shape), 3)
        size, share_of_walls = rows * columns, 15 + random.below(35)
        tiles = bytearray(WALL if random.below(100) < share_of_walls else FLOOR for _ in range(size))
        start, goal = (0, size - 1) if in_corners else (random.below(size), random.below(size))
        tiles[start] = tiles[goal] = FLOOR
        costs = [random.choice((1, 1, 2, 5, 9)) for _ in range(size)] if self.with_costs else [1] * size
        costs[start] = costs[goal] = 1
        return Maze(rows, columns, bytes(tiles), divmod(start, columns), (divmod(goal, columns),), costs)

    def _fitted(self, maze: Maze, random: Rng) -> Maze:
        """With the ends, the wall, the moves and the letters of the task, and its lack of loops."""
        promises, assumptions = self.task.promises, self.assumptions
        start, goal = Corners.OUTER.ends(*maze.shape)
        if Promise.CORNERS not in promises:
            start = start if assumptions.fixed_start else maze.start
            goal = goal if assumptions.fixed_goal else maze.goals[0]
        maze = with_ends(maze, start, goal)
        if Promise.PERFECT in promises:
            maze = _without_loops(maze, random)
        if Promise.WALLED in promises:
            maze = enclosed(maze, assumptions.corners)
        maze = self.task.moves.on(maze)
        return _with_letters(maze, random) if maze.rules.letter_rule else maze


@cache
def _generated(with_wall: bool = False) -> list[Maze]:
    """Mazes of corridors."""
    mazes = [
        Plan(rows, columns, seed=seed, loops=loops).maze()
        for seed, (rows, columns, loops) in enumerate(_ROOMS)
    ]
    return mazes if with_wall else list(map(_without_wall, mazes))


def _without_wall(maze: Maze) -> Maze:
    return maze_from(" ".join(row[1:-1].replace(" ", ".") for row in str(maze).split("\n")[1:-1]))


def _without_loops(maze: Maze, random: Rng) -> Maze:
    """Opens the floor again from the start, in a random order, wherever that joins just one open cell."""
    grid = maze.grid
    opened, waiting = {grid.start}, grid.neighbours(grid.start)
    while waiting:
        cell = waiting.pop(random.below(len(waiting)))
        if cell not in opened and len(opened.intersection(grid.neighbours(cell))) == 1:
            opened.add(cell)
            waiting += grid.neighbours(cell)
    opened |= grid.goals
    return replace(maze, tiles=bytes(FLOOR if cell in opened else WALL for cell in range(grid.size)))


def _with_letters(maze: Maze, random: Rng) -> Maze:
    """Keys with their doors, pairs of portals, or heights that rise from `a` at the start to `z`."""
    grid, letters = maze.grid, bytearray(len(maze.tiles))
    floor = [
        cell
        for cell, tile in enumerate(maze.tiles)
        if tile == FLOOR and cell not in (grid.start, *grid.goals)
    ]
    if maze.rules.climb is None:
        for letter in (b"aAbB" if maze.rules.keys else b"aabb")[: len(floor) // 4 * 2]:
            letters[floor.pop(random.below(len(floor)))] = letter
        return replace(maze, letters=bytes(letters))
    path = flood(grid).path() or []
    heights = {cell: 25 * number // len(path) for number, cell in enumerate(path)}
    for cell in floor:
        letters[cell] = ord("a") + heights.get(cell, random.below(26))
    letters[grid.start], letters[maze.cell(maze.goals[0])] = b"az"
    return replace(maze, letters=bytes(letters))
