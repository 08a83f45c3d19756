"""Why a move cannot be made, in words that follow "That move"."""

from collections.abc import Container

from mazescope.maze.formatting import counted
from mazescope.maze.grid import NOWHERE
from mazescope.maze.maze import Maze
from mazescope.maze.rules.load import REFUSED
from mazescope.maze.tiles import ARROWS, DELTAS, DIAGONALS, PORTAL, WALL, WATER


def why_not(maze: Maze, passed: Container[int], state: int, direction: int) -> str | None:
    """What is wrong with this move from the end of a path, if anything."""
    problem, cell = maze.problem, maze.problem.cell_of(state)
    if state in problem.goals:
        return "goes on past a goal, where every route ends"
    if (onto := problem.towards(state, direction)) != NOWHERE:
        return "goes back onto the path" if onto in passed else None
    if direction == PORTAL:
        return "needs a portal, and there is none here"
    if (target := maze.grid.towards(cell, direction)) != NOWHERE:
        return _why_not_in_state(maze, state, target, direction)
    return _why_not_from_cell(maze, cell, direction)


def _why_not_from_cell(maze: Maze, cell: int, direction: int) -> str:
    (row, column), (down, across), rules = maze.position(cell), DELTAS[direction], maze.rules
    if direction in DIAGONALS and not maze.diagonal:
        return "is diagonal, which needs --moves 8"
    if rules.ways and direction not in rules.ways:
        return "is in a direction that the rules do not allow"
    if not maze.holds((row + down, column + across)):
        return "goes through the outer wall"
    target = maze.cell((row + down, column + across))
    tile, here = maze.tiles[target], maze.tiles[cell]
    if tile == WALL and not rules.breaks:
        return "goes into a wall"
    if not maze.two_way and ARROWS.get(here, direction) != direction:
        return "goes against a one-way arrow"
    if tile == WATER and here != WATER:
        return "goes from land into water"
    if rules.climb is not None and maze.letters:
        rise = max(maze.letters[target], ord("a")) - max(maze.letters[cell], ord("a"))
        if rise > rules.climb:
            return f"rises by {rise}, and the most is {rules.climb}"
    return "cuts the corner of a wall" if direction in DIAGONALS else "goes into a wall"


def _why_not_in_state(maze: Maze, state: int, target: int, direction: int) -> str:
    space = maze.space
    _, number, load = space.parts(state)
    if space.loads.entering(target, load) == REFUSED:
        if maze.tiles[target] == WALL:
            return f"goes into a wall, and only {counted(maze.rules.breaks or 0, 'wall')} may be broken"
        door = chr(space.loads.marks[target])
        return f"goes into the door {door}, which needs the key {door.lower()}"
    if not maze.rules.run:
        return "turns in the middle of a slide"
    if direction == space.motions.all[number].heading:
        return f"makes a stretch of more than {counted(maze.rules.run[1], 'move')}"
    if space.may_end(state):
        return "is an about-turn"
    return f"ends a stretch of fewer than {counted(maze.rules.run[0], 'move')}"
