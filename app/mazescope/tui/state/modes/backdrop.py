"""All that a mode may draw besides its own data."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.maze.tiles import LETTER, WATER
from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import AGAIN, CELL_STYLES, Ink
from mazescope.render.scene import Line, Mask, Scene, compared, with_change_lit
from mazescope.routes.index.heat import Traffic
from mazescope.routes.tree.forks import Branch
from mazescope.tui.state.solutions.tree_browser import TreeRow
from mazescope.tui.state.view import View


class SolutionMarks(NamedTuple):
    """What the list, the tree and the filter put on the maze."""

    chosen: Route | None = None
    """Set when it is drawn in place of the search's own path."""
    previous: Route | None = None
    pinned: Route | None = None
    marker: int = NOWHERE
    branch: TreeRow | None = None
    used_by_branch: Mask | None = None
    heat: Traffic | None = None
    filtered_cells: Mapping[Ink, Iterable[int]] = MappingProxyType({})
    dims_search: bool = False
    shortest: Route | None = None
    """Of those that are listed."""
    ways_from_walker: tuple[Branch, ...] = ()


class Backdrop(NamedTuple):
    maze: Maze
    view: View
    marks: SolutionMarks
    shows_figures: bool

    def bare_scene(self) -> Scene:
        return Scene(self.maze, shaded=self.view.shades_by_distance, cursor=self.view.cursor)

    def legend(self, first: Iterable[Ink], later: Iterable[Ink] = ()) -> dict[Ink, str]:
        """A mode's inks by their usual names, with those of the maze itself."""
        rules = self.maze.rules
        pieces = [Ink.KEY_1] * (rules.keys or rules.portals) + [Ink.DOOR_1] * rules.keys
        ends = [Ink.START] + [Ink.GOAL] * bool(self.maze.goals)
        names = {Ink.WALL_READ: "entered"} | ({Ink.KEY_1: "portal"} if rules.portals else {})
        inks = *first, *pieces, *ends, *later, *_tile_inks(self.maze), Ink.WALL
        return {ink: names.get(ink, CELL_STYLES[ink].label) for ink in inks}


def shown_inks(is_shown: dict[Ink, object]) -> list[Ink]:
    return [ink for ink in is_shown if is_shown[ink]]


@cached_by_identity
def _tile_inks(maze: Maze) -> list[Ink]:
    return [ink for tile, ink in ((LETTER, Ink.LETTER), (WATER, Ink.WATER)) if tile in maze.tiles]


@cached_by_identity
def route_lines(route: Route | None, pinned: Route | None, previous: Route | None) -> tuple[Line, ...]:
    """A route, set against the pinned one or else the one before. Long ones are slow to turn into lines."""
    if route and pinned and route != pinned:
        return tuple(compared(route.path, pinned.path, route.maze))
    if route:
        return tuple(with_change_lit(route, previous))
    return (Line.along(pinned.path, pinned.maze, Ink.PINNED),) if pinned else ()


def repeat_inks(lines: Iterable[Line]) -> list[Ink]:
    """Those of the lines that show moves made twice."""
    return [line.ink for line in lines if line.ink in AGAIN.values() and len(line.sources)]
