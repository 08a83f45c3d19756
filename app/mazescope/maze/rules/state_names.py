"""A state as people read it."""

from mazescope.maze.formatting import counted, place
from mazescope.maze.grid import NOWHERE
from mazescope.maze.maze import Maze
from mazescope.maze.tiles import DIRECTION_GLYPHS, DIRECTION_NAMES


def state_name(maze: Maze, state: int) -> str:
    """`3,5`, or `3,5 [→3 ab #1]`."""
    return place(maze.position(maze.problem.cell_of(state))) + state_tag(maze, state)


def state_tag(maze: Maze, state: int) -> str:
    """In brief, what sets it apart from the other states of its cell, with a space before it. Or nothing."""
    if not maze.rules.beyond_the_grid:
        return ""
    _, number, load = maze.space.parts(state)
    (heading, stretch, _), broken = maze.space.motions.all[number], maze.space.loads.broken(load)
    arrow = "" if heading is None else f"{DIRECTION_GLYPHS[heading]}{stretch or ''}"
    parts = [part for part in (arrow, keys_held(maze, state), broken and f"#{broken}") if part]
    return f" [{' '.join(parts)}]" if parts else ""


def state_description(maze: Maze, state: int) -> str:
    """What it holds besides its cell, in words: `heading right for 3 · keys a b · 1 of 2 walls broken`."""
    if not maze.rules.beyond_the_grid or state == NOWHERE:
        return ""
    _, number, load = maze.space.parts(state)
    (heading, stretch, is_sliding), loads, words = maze.space.motions.all[number], maze.space.loads, []
    if heading is not None:
        length = f" for {stretch}" if stretch else ""
        words.append(f"{'sliding' if is_sliding else 'heading'} {DIRECTION_NAMES[heading]}{length}")
    if maze.rules.keys:
        held = loads.held(load)
        words.append(f"{'key' if len(held) == 1 else 'keys'} {' '.join(held)}" if held else "no keys")
    if maze.rules.breaks:
        words.append(f"{loads.broken(load)} of {counted(maze.rules.breaks, 'wall')} broken")
    return " · ".join(words)


def keys_held(maze: Maze, state: int) -> str:
    return maze.space.loads.held(maze.space.parts(state)[2]) if maze.rules.keys and state != NOWHERE else ""
