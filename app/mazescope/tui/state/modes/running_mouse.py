"""A micromouse, with what it has sensed and what it has drawn."""

from typing import TYPE_CHECKING

from mazescope.maze import Maze, MazeError
from mazescope.maze.blocks import as_blocks
from mazescope.maze.tiles import WALL
from mazescope.mouse.arena import arena_of
from mazescope.mouse.record import COLOURS, Marking, MouseRun, MouseStep, Replay
from mazescope.playback.player import Player
from mazescope.playback.sources.event_source import EventSource
from mazescope.playback.sources.mouse import MouseSource
from mazescope.playback.timeline import Timeline
from mazescope.render.cell_styles import PAINTS, Ink
from mazescope.solvers import ALGORITHMS
from mazescope.tui.state.modes.backdrop import Backdrop
from mazescope.tui.state.modes.mode import Drawing, FooterKeys, Panes
from mazescope.tui.state.modes.playback import Playback
from mazescope.tui.state.modes.searching import Searching
from mazescope.tui.state.solutions.solution_list import SolutionsTab

if TYPE_CHECKING:  # it is slow to import, and not needed for the first frame
    from mazescope.mouse.running import Mouse

ARROWS = "↑↗→↘↓↙←↖"
_UNSENSED = bytes(Ink.FOG if tile == WALL else 0 for tile in range(256))
_LEGEND = {
    Ink.WALKER: "mouse",
    Ink.FOG: "not sensed",
    Ink.WALL: "sensed",
    Ink.WALL_READ: "its wall",
    Ink.AVOID: "no wall there",
    Ink.SENSED: "open",
    Ink.GOAL: "goal",
}


class RunningMouse(Playback):
    CAN_BE_TOUCHED = CHOOSES_WHAT_IT_FINDS = False

    def __init__(self, mouse: "Mouse", maze: Maze, run: MouseRun | None = None) -> None:
        """Without a `run`, it is due to be run. Raises MazeError if the maze is none for a mouse."""
        self.mouse, self.arena = mouse, arena_of(maze, mouse.keeps_goals)
        source = (
            MouseSource(mouse.name, self.arena, run)
            if run
            else EventSource(mouse.name, as_blocks(self.arena))
        )
        super().__init__(Player(Timeline(source)))
        if not run:
            source.first_sentence = "The mouse has not run on this maze yet. Press ctrl+r to run it."
        self.is_due_to_run = run is None
        self._replay = Replay(run.steps) if run else None

    def for_maze(self, maze: Maze) -> Playback:
        try:
            return RunningMouse(self.mouse, maze)
        except MazeError as error:
            searching = Searching(ALGORITHMS["backtrack"], maze)
            searching.timeline.source.first_sentence = f"The mouse cannot run here: {error}."
            return searching

    @property
    def moment(self) -> tuple[MouseStep, Replay] | None:
        """The present step, and the marks and the log at it. None until it has run."""
        return (self._replay.go_to(self.timeline.position), self._replay) if self._replay else None

    @property
    def focus(self) -> int:
        return moment[0].cell if (moment := self.moment) else super().focus

    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing:
        scene = backdrop.bare_scene()
        scene.inks = inks = bytearray(scene.maze.tiles.translate(_UNSENSED))
        scene.spots = {Ink.BREAKPOINT: self.player.breakpoints.cells}
        if moment := self.moment:
            (step, replay), tiles = moment, scene.maze.tiles
            for cell in replay.marks[Marking.SENSED]:
                inks[cell] = Ink.WALL if tiles[cell] == WALL else Ink.SENSED
            for cell in replay.marks[Marking.OWN_WALL]:
                inks[cell] = Ink.WALL_READ if tiles[cell] == WALL else Ink.AVOID
            for cell in replay.marks[Marking.SENSED].keys() | replay.marks[Marking.OWN_WALL].keys():
                if inks[cell] in (Ink.WALL, Ink.WALL_READ):
                    _join_to_posts(inks, cell, scene.maze)
            for cell, colour in replay.marks[Marking.COLOUR].items():
                inks[cell] = PAINTS[COLOURS.index(colour)]
            scene.walker, scene.walker_glyph = step.cell, ARROWS[step.heading]
            scene.texts = replay.marks[Marking.TEXT]
        return Drawing(scene, _LEGEND)

    @property
    def panes(self) -> Panes:
        sentence = self.timeline.source.first_sentence
        return Panes(side="mouse", has_list=False, has_rulers=False, longest_sentence=len(sentence))

    @property
    def measured_maze(self) -> Maze:
        return self.arena

    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        return FooterKeys.MOUSE


def _join_to_posts(inks: bytearray, wall: int, blocks: Maze) -> None:
    """Give a wall's ink to the posts at its ends."""
    row, column = blocks.position(wall)
    along = blocks.columns if row % 2 else 1
    for post in (wall - along, wall + along) if (row + column) % 2 else ():
        if inks[post] != Ink.WALL_READ:
            inks[post] = inks[wall]
