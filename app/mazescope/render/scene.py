"""What to draw, independent of scale and position."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazescope.maze import NOWHERE, Maze
from mazescope.playback.recording.cell_states import CellStates
from mazescope.playback.timeline import Timeline
from mazescope.render.cell_styles import Ink
from mazescope.solvers.events import Kind

Indexes = NDArray[np.intp]


def _ends_of_moves(values: Indexes) -> Indexes:
    """Consecutive pairs, as a view. One cell is a move to itself."""
    return sliding_window_view(values, 2).T if len(values) > 1 else np.stack((values, values))


@dataclass(frozen=True)
class Line:
    """Moves to draw: each from `(rows[0][n], columns[0][n])` to `(rows[1][n], columns[1][n])`."""

    ink: Ink
    rows: Indexes
    columns: Indexes

    @classmethod
    def along(cls, path: Sequence[int] | Indexes, maze: Maze, ink: Ink) -> "Line":
        cells = np.asarray(path, np.intp)
        rows = cells // maze.columns
        return cls(ink, _ends_of_moves(rows), _ends_of_moves(cells - rows * maze.columns))

    def without_jumps(self) -> "Line":
        """Only moves between neighbours can be drawn, and a faulty solver may make others."""
        return self.only(np.maximum(np.ptp(self.rows, axis=0), np.ptp(self.columns, axis=0)) <= 1)

    def only(self, kept: NDArray[np.bool_], ink: Ink | None = None) -> "Line":
        moves = slice(None) if kept.all() else np.flatnonzero(kept)
        return Line(ink or self.ink, self.rows[:, moves], self.columns[:, moves])


def compared(chosen: Sequence[int], pinned: Sequence[int], maze: Maze) -> list[Line]:
    """Two routes, with the moves that they share set apart."""

    def passages(line: Line) -> Indexes:
        low, high = np.sort(line.rows * maze.columns + line.columns, axis=0)
        keys: Indexes = low * len(maze.tiles) + high
        return keys

    ours, theirs = Line.along(chosen, maze, Ink.SOLUTION), Line.along(pinned, maze, Ink.PINNED)
    shared = np.isin(passages(ours), passages(theirs))
    only_theirs = theirs.only(~np.isin(passages(theirs), passages(ours)))
    return [ours.only(shared, Ink.SHARED), only_theirs, ours.only(~shared)]


@dataclass
class Scene:
    maze: Maze
    states: CellStates | None = None
    two_sided: bool = False
    """Is there a search back from the goals to show?"""
    shaded: bool = False
    """Shade visited cells by their distance."""
    heat: NDArray[np.float64] | None = None
    reachable: bytes | None = None
    lines: list[Line] = field(default_factory=list)
    spots: dict[Ink, Iterable[int]] = field(default_factory=dict)
    """Single cells to highlight."""
    changed_walls: Sequence[Sequence[int]] = ()
    """Thin walls to highlight, each as the two rooms beside it."""
    cursor: int = NOWHERE

    def with_search(self, timeline: Timeline) -> "Scene":
        """Add the marks, path and current cell of the step at which `timeline` stands."""
        self.states, self.two_sided = timeline.states, timeline.has_steps_of(Kind.ADD_BACK)
        path = Line.along(timeline.path, self.maze, Ink.PATH if self.heat is None else Ink.CURRENT)
        self.lines.append(path if timeline.source.algorithm else path.without_jumps())
        if (current := timeline.step.current) != NOWHERE:
            self.spots[Ink.CURRENT] = [current]
        return self

    def all_spots(self) -> list[tuple[Ink, Indexes]]:
        """The spots and the two ends, in the order to draw them."""
        maze = self.maze
        spots = {Ink.START: [maze.cell(maze.start)], Ink.GOAL: map(maze.cell, maze.goals), **self.spots}
        return [(ink, np.fromiter(spots[ink], np.intp)) for ink in sorted(spots)]
