"""The ink of each cell in a window on a scene."""

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Maze
from mazescope.maze.tiles import LETTER, WALL, WATER
from mazescope.playback.recording.cell_states import MARK_BITS, CellStates, Mark
from mazescope.render.cell_styles import HEAT, SHADES, TERRAIN, Ink
from mazescope.render.scene import Scene

Inks = NDArray[np.uint8]
Window = tuple[slice, slice]


def lookup(inks: dict[int, int], default: int = 0) -> Inks:
    return np.array([inks.get(key, default) for key in range(256)], np.uint8)


_TILE_INKS = lookup({WALL: Ink.WALL, LETTER: Ink.LETTER, WATER: Ink.WATER}, Ink.FLOOR)
_COST_INKS = lookup({1: Ink.FLOOR} | {cost: TERRAIN[(cost - 2) // 2] for cost in range(2, 10)}, TERRAIN[-1])
_BACK_INKS = lookup({Mark.FRONTIER: Ink.FRONTIER_BACK, Mark.VISITED: Ink.VISITED_BACK})
_MARK_INKS = lookup(
    {
        Mark.FRONTIER: Ink.FRONTIER,
        Mark.VISITED: Ink.VISITED,
        Mark.PATH: Ink.UNDER_PATH,
        Mark.BACKTRACKED: Ink.BACKTRACKED,
        Mark.FILLED: Ink.FILLED,
        Mark.READ: Ink.READ,
        Mark.WRITTEN: Ink.WRITTEN,
        Mark.CARVED: Ink.FLOOR,
        Mark.BUILT: Ink.WALL,
        Mark.PROBED: Ink.PROBED,
    }
)


def as_rows(layer: bytes, maze: Maze) -> Inks:
    return np.frombuffer(layer, np.uint8).reshape(maze.rows, maze.columns)


def costs_in(maze: Maze, window: Window) -> Inks:
    """What each cell costs, or 255 if it is more."""
    if isinstance(maze.costs, bytes):
        return as_rows(maze.costs, maze)[window]
    assert maze.costs
    rows = range(maze.rows)[window[0]]
    costs = [maze.costs[row * maze.columns : (row + 1) * maze.columns][window[1]] for row in rows]
    return np.array([[min(cost, 255) for cost in row] for row in costs], np.uint8)


def cell_inks(scene: Scene, window: Window) -> Inks:
    maze = scene.maze
    tiles = _TILE_INKS[as_rows(maze.tiles, maze)[window]]
    inks = np.where(tiles == Ink.FLOOR, _COST_INKS[costs_in(maze, window)], tiles) if maze.costs else tiles
    if scene.heat is not None:
        heat = _heat_inks(scene.heat.reshape(maze.rows, maze.columns)[window])
        inks = np.where(tiles == Ink.WALL, tiles, heat)
    elif scene.reachable is not None:
        inks = np.where(as_rows(scene.reachable, maze)[window], np.uint8(Ink.REACHABLE), inks)
    elif scene.states:
        marks = _search_inks(scene, scene.states, window)
        marks[(marks == Ink.READ) & (tiles == Ink.WALL)] = Ink.WALL_READ
        if maze.walls is not None:  # among thin walls a tint under the path would blur them
            marks[marks == Ink.UNDER_PATH] = 0
        inks = np.where(marks, marks, inks)
    return np.where(tiles == Ink.LETTER, tiles, inks)


def _heat_inks(shares: NDArray[np.float64]) -> Inks:
    inks = (HEAT[0] + np.minimum(shares * len(HEAT), len(HEAT) - 1)).astype(np.uint8)
    inks[shares == 0], inks[shares == 1] = Ink.UNUSED, Ink.NEEDED
    return inks


def _search_inks(scene: Scene, states: CellStates, window: Window) -> Inks:
    packed = states.layer()[window]
    inks: Inks = _MARK_INKS[packed & MARK_BITS]
    if scene.two_sided:
        behind = states.layer(backward=True)[window]
        back_inks = _BACK_INKS[behind & MARK_BITS]
        inks, packed = np.maximum(inks, back_inks), np.where(back_inks > inks, behind, packed)
    if scene.shaded:
        visited = (inks == Ink.VISITED) | (inks == Ink.VISITED_BACK) | (inks == Ink.BACKTRACKED)
        distances = states.distances(packed[visited])
        inks[visited] = SHADES[0] + distances * len(SHADES) // (distances.max(initial=0) + 1)
    return inks
