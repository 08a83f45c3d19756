"""The figures that a search goes by, under the names that its listing gives them."""

from itertools import product
from typing import NamedTuple

from mazescope.maze import NOWHERE
from mazescope.maze.tiles import DIRECTION_GLYPHS, FLOOR
from mazescope.playback.recording.cell_states import Mark
from mazescope.playback.timeline import Timeline

_REACHED = (Mark.FRONTIER, Mark.VISITED)
_NAMES = {"astar": ("g", "h", "f"), "greedy": ("h",)}


class CellFigures(NamedTuple):
    values: tuple[float, ...]
    """The last is the one that the search goes by. Any others add up to it."""
    arrow: str
    """Towards the parent."""


def figure_names(timeline: Timeline) -> tuple[str, ...]:
    algorithm = timeline.source.algorithm
    return _NAMES.get(algorithm.name if algorithm else "", ("distance",))


def figures_of(timeline: Timeline, state: int, distance: float) -> dict[str, float]:
    """By name, for a state that has been reached at that distance."""
    if (names := figure_names(timeline)) == ("distance",):
        return {"distance": distance}
    estimate = timeline.source.estimate(state)
    return {name: {"g": distance, "h": estimate, "f": distance + estimate}[name] for name in names}


def has_figures(timeline: Timeline) -> bool:
    algorithm = timeline.source.algorithm
    return algorithm is not None and algorithm.frontier != "path" and timeline.position > 0


def figures_in(timeline: Timeline, window: tuple[range, range]) -> dict[int, CellFigures]:
    """For the reached cells in those rows and columns that have no symbol of their own to show."""
    states, maze, grid = timeline.states, timeline.maze, timeline.maze.grid
    figures, ends = {}, {grid.start, *grid.goals}
    pieces = maze.letters if maze.rules.keys or maze.rules.portals else None
    for row, column in product(*window) if has_figures(timeline) else ():
        cell = row * grid.columns + column
        node = states.node_at(cell)
        if not states.scalars[node] or cell in ends or maze.tiles[cell] != FLOOR or (pieces and pieces[cell]):
            continue
        if (known := states.of(node)).mark in _REACHED:
            arrow = "" if known.parent == NOWHERE else DIRECTION_GLYPHS[grid.direction(cell, known.parent)]
            figures[cell] = CellFigures(
                tuple(figures_of(timeline, states.state_of(node), known.distance).values()), arrow
            )
    return figures
