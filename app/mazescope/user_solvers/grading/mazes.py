"""The seeded mazes on which solvers are graded, made to suit what each solver assumes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from mazescope.generators import Plan
from mazescope.generators.seeded_random import Rng
from mazescope.maze import Maze
from mazescope.maze.tiles import FLOOR, WALL
from mazescope.solvers.backtrack import backtrack
from mazescope.solvers.flood import flood
from mazescope.user_solvers.calling.assumptions import LAYOUTS, Assumptions, enclosed
from mazescope.user_solvers.calling.convention import Convention
from mazescope.user_solvers.calling.probes import maze_from

_SMALL = (
    "SE",
    "ES",
    "S E",
    "E S",
    "S#E",
    "S # E",
    ".SE",
    "E#S.",
    "S. .E",
    "E. .S",
    "S# #E",
    "S.# #.E",
    "E.S #.#",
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
_ROOMS = ((3, 3, 0), (4, 6, 2), (7, 4, 2), (10, 10, 1), (9, 16, 0))  # rows, columns, loops
_SEED = 1
_ROOM_SIDE = 10
# Few enough that a solver which tries every path, as a correct one may, is done in a moment.
_MOST_BACKTRACKING_STEPS = 3000


def suite_for(convention: Convention) -> list[Maze]:
    """The smallest first."""
    return _suite(convention.assumptions, convention.moves, convention.uses_costs)


@cache
def _suite(assumptions: Assumptions, moves: str, uses_costs: bool) -> list[Maze]:
    rules = Convention("", "", moves=moves)
    random = Rng(_SEED)

    def is_fair(maze: Maze) -> bool:
        if maze.start == maze.goals[0] or assumptions.objection(maze):
            return False
        steps = islice(backtrack(rules.as_seen(maze).grid), _MOST_BACKTRACKING_STEPS + 1)
        return sum(1 for _ in steps) <= _MOST_BACKTRACKING_STEPS

    mazes = [fitted(maze_from(picture), assumptions) for picture in _SMALL]
    for number, shape in enumerate(_SHAPES):
        if assumptions.shape:
            border = 2 if assumptions.enclosed else 0
            shape = assumptions.shape[0] - border, assumptions.shape[1] - border
        elif assumptions.square:
            shape = (max(min(shape), 3),) * 2
        for has_route, in_corners in (True, True), (True, False), (True, False), (False, number % 2 == 0):
            tries = (
                fitted(_scattered(*shape, in_corners, uses_costs, random), assumptions) for _ in range(200)
            )
            fair = (each for each in tries if bool(flood(each.grid).path()) == has_route and is_fair(each))
            mazes += islice(fair, 1)
    mazes += _generated(assumptions)
    return sorted(dict.fromkeys(filter(is_fair, mazes)), key=lambda maze: len(maze.tiles))


def _scattered(rows: int, columns: int, in_corners: bool, with_costs: bool, random: Rng) -> Maze:
    size, share_of_walls = rows * columns, 15 + random.below(35)
    tiles = bytearray(WALL if random.below(100) < share_of_walls else FLOOR for _ in range(size))
    start, goal = (0, size - 1) if in_corners else (random.below(size), random.below(size))
    tiles[start] = tiles[goal] = FLOOR
    costs = [random.choice((1, 1, 2, 5, 9)) for _ in range(size)] if with_costs else [1] * size
    costs[start] = costs[goal] = 1
    return Maze(rows, columns, bytes(tiles), divmod(start, columns), (divmod(goal, columns),), costs)


def _generated(assumptions: Assumptions) -> Iterator[Maze]:
    """Mazes of corridors, with and without their outer wall."""
    for seed, (rows, columns, loops) in enumerate(_ROOMS):
        maze = Plan(rows, columns, seed=seed, loops=loops).maze()
        yield maze
        inner = [row[1:-1] for row in str(maze).split("\n")[1:-1]]
        yield fitted(maze_from(" ".join(row.replace(" ", ".") for row in inner)), assumptions)


def fitted(maze: Maze, assumptions: Assumptions) -> Maze:
    """The maze with its ends where the solver has them fixed, and with a wall round it if it needs one."""
    corners = LAYOUTS["corners"](maze.rows, maze.columns)
    start = corners[0] if assumptions.fixed_start else maze.start
    goal = corners[1] if assumptions.fixed_goal else maze.goals[0]
    tiles = bytearray(maze.tiles)
    tiles[maze.cell(start)] = tiles[maze.cell(goal)] = FLOOR
    maze = replace(maze, tiles=bytes(tiles), start=start, goals=(goal,))
    return enclosed(maze, assumptions.layout == "doors") if assumptions.enclosed else maze


def open_room(assumptions: Assumptions) -> Maze:
    """Where needless work shows most."""
    last = _ROOM_SIDE - 1
    return fitted(
        Maze(_ROOM_SIDE, _ROOM_SIDE, bytes([FLOOR]) * _ROOM_SIDE**2, (0, 0), ((last, last),)), assumptions
    )
