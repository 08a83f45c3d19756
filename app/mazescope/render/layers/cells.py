"""The ink of each cell in a window on a scene."""

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Maze
from mazescope.maze.tiles import LETTER, WALL, WATER
from mazescope.playback.recording.cell_states import MARK_BITS, CellStates, Mark
from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import FAINT, ON_TERRAIN, SHADES, TERRAIN, Ink
from mazescope.render.heat import heat_inks
from mazescope.render.layers.letters import are_pieces, letter_inks
from mazescope.render.scale import Indexes
from mazescope.render.scene import Mask, Scene

Inks = NDArray[np.uint8]
Window = tuple[slice, slice] | tuple[Indexes, ...]
"""An index into a maze's rows and columns: a rectangle, or a sample of them."""


def _lookup(inks: dict[int, int], default: int = 0) -> Inks:
    return np.array([inks.get(key, default) for key in range(256)], np.uint8)


_TILE_INKS = _lookup({WALL: Ink.WALL, LETTER: Ink.LETTER, WATER: Ink.WATER}, Ink.FLOOR)
_COST_INKS = _lookup({1: Ink.FLOOR} | {cost: TERRAIN[(cost - 2) // 2] for cost in range(2, 10)}, TERRAIN[-1])
_BACK_INKS = _lookup({Mark.FRONTIER: Ink.FRONTIER_BACK, Mark.VISITED: Ink.VISITED_BACK})
_FAINT_INKS = _lookup({ink: FAINT.get(ink, ink) for ink in Ink})
_ON_TERRAIN = _lookup({ink: ON_TERRAIN.get(ink, 0) for ink in Ink})
_MARK_INKS = _lookup(
    {
        Mark.FRONTIER: Ink.FRONTIER,
        Mark.VISITED: Ink.VISITED,
        Mark.BACKTRACKED: Ink.BACKTRACKED,
        Mark.FILLED: Ink.FILLED,
        Mark.READ: Ink.READ,
        Mark.WRITTEN: Ink.WRITTEN,
        Mark.CARVED: Ink.FLOOR,
        Mark.BUILT: Ink.WALL,
        Mark.PROBED: Ink.PROBED,
    }
)


def as_rows(layer: Mask, maze: Maze) -> Inks:
    flat = layer.view(np.uint8) if isinstance(layer, np.ndarray) else np.frombuffer(layer, np.uint8)
    return flat.reshape(maze.shape)


@cached_by_identity
def byte_costs(maze: Maze) -> Inks:
    """What each cell costs, or 255 if it is more."""
    costs = maze.costs or ()
    return as_rows(costs if isinstance(costs, bytes) else bytes(min(cost, 255) for cost in costs), maze)


def cell_inks(scene: Scene, window: Window, shades_heat: bool = False) -> Inks:
    """Unless it `shades_heat`, a heat map colours only the cells on every route, and lines show the rest."""
    maze = scene.maze
    inks = tiles = _TILE_INKS[as_rows(maze.tiles, maze)[window]]
    if maze.costs:
        inks = np.where(tiles == Ink.FLOOR, _COST_INKS[byte_costs(maze)[window]], tiles)
    if maze.letters and maze.rules.letter_rule:
        lettered = letter_inks(maze.rules, scene.keys_held)[as_rows(maze.letters, maze)[window]]
        inks, tiles = (np.where(lettered, lettered, layer) for layer in (inks, tiles))
    if scene.heat is not None:
        heat = heat_inks(scene.heat.heat.reshape(maze.shape)[window])
        if not shades_heat:
            heat[heat != Ink.NEEDED] = Ink.UNUSED
        inks = np.where((tiles == Ink.WALL) | (are_pieces(tiles) & (tiles != Ink.LETTER)), tiles, heat)
    elif scene.reachable is not None:
        inks = np.where(as_rows(scene.reachable, maze)[window], np.uint8(Ink.REACHABLE), inks)
    elif scene.states:
        marks = _search_inks(scene, scene.states, window)
        marks[(marks == Ink.READ) & (tiles == Ink.WALL)] = Ink.WALL_READ
        if maze.rules.breaks:  # a wall that has been entered is still a wall
            marks[(tiles == Ink.WALL) & (marks != 0) & (marks != Ink.FRONTIER)] = (
                0 if scene.dimmed else Ink.WALL_READ
            )
        if scene.dimmed:
            marks = _FAINT_INKS[marks]
        elif maze.costs or maze.rules.climb is not None:
            is_shaded = (_ON_TERRAIN[marks] != 0) & (inks >= TERRAIN[0]) & (inks <= TERRAIN[-1])
            marks[is_shaded] = _ON_TERRAIN[marks[is_shaded]] + (inks[is_shaded] - TERRAIN[0])
        inks = np.where(marks, marks, inks)
    if scene.inks is not None:
        own = as_rows(scene.inks, maze)[window]
        inks = np.where(own, own, inks)
    if scene.tinted is not None:
        inks = np.where(as_rows(scene.tinted, maze)[window], np.uint8(Ink.TINTED), inks)
    if scene.heat is None:
        inks = np.where(are_pieces(tiles), tiles, inks)
    if scene.seen is not None:
        inks = np.where(as_rows(scene.seen, maze)[window], inks, np.uint8(Ink.FOG))
    return inks


def _search_inks(scene: Scene, states: CellStates, window: Window) -> Inks:
    packed = states.layer()[window]
    inks: Inks = _MARK_INKS[packed & MARK_BITS]
    if scene.two_sided:
        behind = states.layer(backward=True)[window]
        back_inks = _BACK_INKS[behind & MARK_BITS]
        inks, packed = np.maximum(inks, back_inks), np.where(back_inks > inks, behind, packed)
    if not scene.shaded and (revisited := states.revisited()) is not None:
        inks[(inks == Ink.VISITED) & revisited[window]] = Ink.REVISITED
    if scene.shaded and not scene.dimmed:
        visited = (inks == Ink.VISITED) | (inks == Ink.VISITED_BACK) | (inks == Ink.BACKTRACKED)
        distances = states.distances(packed[visited])
        inks[visited] = SHADES[0] + distances * len(SHADES) // (distances.max(initial=0) + 1)
    return inks
