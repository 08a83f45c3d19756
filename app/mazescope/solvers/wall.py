from collections.abc import Iterator

from mazescope.maze import NOWHERE, Grid
from mazescope.maze.tiles import DOWN, LEFT, RIGHT, UP
from mazescope.solvers.events import ARRIVE, ENTER, GIVE_UP, LEAVE, Search


def wall(grid: Grid) -> Search:
    """Keeps a hand on the wall, and may give up."""
    path, marked = [NOWHERE], set[int]()
    seen = set[tuple[int, int]]()
    for cell, heading in right_hand_walk(grid):
        if cell in grid.goals:
            yield ARRIVE, cell, path[-1]
            return [*path[1:], cell]
        if (cell, heading) in seen:
            break  # going round in circles
        seen.add((cell, heading))
        if cell not in marked:
            yield ENTER, cell, path[-1]
            path.append(cell)
            marked.add(cell)
        while path[-1] != cell:  # drop the detour
            last = path.pop()
            marked.remove(last)
            yield LEAVE, last, path[-1]
    yield GIVE_UP, path[-1], path[-2]
    return None


_COMPASS = (UP, RIGHT, DOWN, LEFT)
_RIGHT_AHEAD_LEFT_BACK = (1, 0, 3, 2)


def right_hand_walk(grid: Grid) -> Iterator[tuple[int, int]]:
    """Each cell and heading of a walker who finds a wall, then keeps it on the right."""
    cell, heading = grid.start, 0
    # In the open there is nothing to follow yet: go straight until there is a wall to the right or ahead.
    while NOWHERE not in (grid.towards(cell, RIGHT), grid.towards(cell, UP)):
        yield cell, -1
        cell = grid.towards(cell, UP)
    if grid.towards(cell, RIGHT) != NOWHERE:
        heading = 3
    while True:
        yield cell, heading
        turns = ((heading + turn) % 4 for turn in _RIGHT_AHEAD_LEFT_BACK)
        heading = next((way for way in turns if grid.towards(cell, _COMPASS[way]) != NOWHERE), -1)
        if heading < 0:
            return
        cell = grid.towards(cell, _COMPASS[heading])
