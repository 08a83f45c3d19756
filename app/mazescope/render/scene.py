"""What to draw, independent of scale and position."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import NOWHERE, Maze, Route
from mazescope.maze.rules.state_names import keys_held
from mazescope.playback.figures import CellFigures
from mazescope.playback.recording.cell_states import CellStates
from mazescope.playback.timeline import Timeline
from mazescope.render.caching import cached_by_identity
from mazescope.render.cell_styles import AGAIN, CELL_STYLES, Ink
from mazescope.render.scale import Indexes
from mazescope.routes.index.heat import Traffic
from mazescope.solvers.events import Kind

Mask = bytes | bytearray | NDArray[np.bool_]
"""One value for each cell in reading order: 1 or 0."""
Path = Sequence[int] | Indexes

_MOST_DRAWINGS_KEPT = 6


@cached_by_identity
def _tuple_as_array(path: tuple[int, ...]) -> Indexes:
    return np.fromiter(path, np.intp, len(path))


def _as_array(path: Path) -> Indexes:
    return _tuple_as_array(path) if isinstance(path, tuple) else np.asarray(path, np.intp)


def _move_names(sources: Indexes, targets: Indexes, maze: Maze) -> Indexes:
    """A number for each move, which its reverse shares."""
    names: Indexes = np.minimum(sources, targets) * len(maze.tiles) + np.maximum(sources, targets)
    return names


@dataclass(frozen=True, eq=False, repr=False)
class Line:
    """Moves to draw, each from the cell `sources[n]` to the cell `targets[n]`."""

    ink: Ink
    maze: Maze
    sources: Indexes
    targets: Indexes
    _drawings: dict[Hashable, NDArray[np.uint8]] = field(default_factory=dict)

    @classmethod
    def along(cls, path: Path, maze: Maze, ink: Ink) -> "Line":
        """A path of one cell is a move from that cell to itself. So is a move through a portal."""
        cells = _as_array(path)
        line = cls(ink, maze, cells[:-1], cells[1:]) if len(cells) > 1 else cls(ink, maze, cells, cells)
        return line.without_portals()

    def without_portals(self) -> "Line":
        if not (self.maze.rules.portals and (portals := self.maze.grid.portals)):
            return self
        jumps = _move_names(np.array([*portals]), np.array([*portals.values()]), self.maze)
        targets = np.where(np.isin(self._names, jumps), self.sources, self.targets)
        return Line(self.ink, self.maze, self.sources, targets)

    @property
    def _names(self) -> Indexes:
        return _move_names(self.sources, self.targets, self.maze)

    def with_repeats(self) -> list["Line"]:
        """The line, and over it the moves that it makes more than once, if the rules allow any."""
        if not (self.maze.rules.lets_routes_cross and self.ink in AGAIN):
            return [self]
        names, counts = np.unique(self._names, return_counts=True)
        return [self, self.only(np.isin(self._names, names[counts > 1]), AGAIN[self.ink])]

    def drawing(self, view: Hashable, draw: Callable[[], NDArray[np.uint8]]) -> NDArray[np.uint8]:
        """What `draw` returns, remembered for a few views, since a long line is slow to draw."""
        if view not in self._drawings:
            if len(self._drawings) >= _MOST_DRAWINGS_KEPT:
                self._drawings.clear()
            self._drawings[view] = draw()
        return self._drawings[view]

    def only(self, kept: NDArray[np.bool_], ink: Ink | None = None) -> "Line":
        return Line(ink or self.ink, self.maze, self.sources[kept], self.targets[kept])

    def without_jumps(self) -> "Line":
        """Only moves between neighbours can be drawn, and a faulty solver may make others."""
        rows, columns = np.divmod([self.sources, self.targets], self.maze.columns)
        return self.only((np.ptp(rows, axis=0) <= 1) & (np.ptp(columns, axis=0) <= 1))

    def shared_with(self, path: Path) -> NDArray[np.bool_]:
        """Which of the moves `path` makes too, in either direction."""
        if self.maze.rules.changing_the_routes:
            return np.isin(self._names, Line.along(path, self.maze, self.ink)._names)
        places = np.zeros(len(self.maze.tiles), np.int32)
        places[_as_array(path)] = np.arange(2, len(path) + 2, dtype=np.int32)  # no place is next to 0
        shared: NDArray[np.bool_] = np.abs(places[self.sources] - places[self.targets]) == 1
        return shared


def compared(chosen: Path, pinned: Path, maze: Maze) -> list[Line]:
    """Two routes, with the moves that they share set apart."""
    ours, theirs = Line.along(chosen, maze, Ink.SOLUTION), Line.along(pinned, maze, Ink.PINNED)
    shared = ours.shared_with(pinned)
    return [ours.only(shared, Ink.SHARED), theirs.only(~theirs.shared_with(chosen)), ours.only(~shared)]


def with_change_lit(route: Route, previous: Route | None) -> list[Line]:
    """A route, with the moves that `previous` does not make highlighted."""
    line = Line.along(route.path, route.maze, Ink.SOLUTION)
    if previous is None or not route.moves:
        return line.with_repeats()
    return [*line.with_repeats(), line.only(~line.shared_with(previous.path), Ink.CHANGED)]


@dataclass(eq=False, repr=False)
class Scene:
    maze: Maze
    states: CellStates | None = None
    two_sided: bool = False
    """Is there a search back from the goals to show?"""
    changes_walls: bool = False
    """Do the states carve or build walls, so that the maze's own are not the ones to draw?"""
    shaded: bool = False
    """Shade visited cells by their distance."""
    dimmed: bool = False
    """Draw the search faintly, as the background to a chosen route."""
    heat: Traffic | None = None
    reachable: bytes | None = None
    tinted: Mask | None = None
    """The cells that a branch's solutions use."""
    seen: Mask | None = None
    """All other cells are under fog, apart from the start, the goals and the spots."""
    lines: list[Line] = field(default_factory=list)
    spots: dict[Ink, Iterable[int]] = field(default_factory=dict)
    """Single cells to highlight."""
    changed_walls: Sequence[Sequence[int]] = ()
    """Thin walls to highlight, each as the two rooms beside it."""
    labels: Mapping[int, str] = field(default_factory=dict)
    """A word by cell, which moves aside if it must."""
    figures: Mapping[int, CellFigures] = field(default_factory=dict)
    """A search's figures by cell, of which as much is shown as fits in the cell."""
    keys_held: str = ""
    """These and their doors are drawn as floor."""
    texts: Mapping[int, str] = field(default_factory=dict)
    """A user's text by cell, which is cut to fit inside it."""
    inks: bytes | bytearray | None = None
    """An ink for each cell, to use in place of its own where it is not 0."""
    walker: int = NOWHERE
    walker_glyph: str = CELL_STYLES[Ink.WALKER].glyph
    cursor: int = NOWHERE

    @property
    def current(self) -> int:
        return next(iter(self.spots.get(Ink.CURRENT, ())), NOWHERE)

    def with_search(self, timeline: Timeline) -> "Scene":
        """Add the marks at the timeline's position and, unless dimmed, its path and current cell."""
        self.states, self.two_sided = timeline.states, timeline.has_steps_of(Kind.ADD_BACK)
        self.changes_walls = timeline.source.changes_walls
        if self.dimmed:
            return self
        path = Line.along(timeline.path, self.maze, Ink.PATH if self.heat is None else Ink.CURRENT)
        self.lines += path.with_repeats() if timeline.source.algorithm else [path.without_jumps()]
        self.keys_held = keys_held(self.maze, timeline.step.current_state)
        if (current := timeline.step.current) != NOWHERE:
            self.spots[Ink.CURRENT] = [current]
        return self

    def all_spots(self) -> list[tuple[Ink, Indexes]]:
        """The spots, the two ends and the walker, in the order to draw them."""
        maze = self.maze
        spots = {Ink.START: [maze.cell(maze.start)], Ink.GOAL: map(maze.cell, maze.goals), **self.spots}
        if self.walker != NOWHERE:
            spots[Ink.WALKER] = [self.walker]
        return [(ink, np.fromiter(spots[ink], np.intp)) for ink in sorted(spots)]
