"""What every mode answers for itself, in plain values: its drawing, its panes and its footer."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from mazescope.maze import NOWHERE, Maze
from mazescope.render.cell_styles import Ink
from mazescope.render.scene import Scene
from mazescope.tui.state.modes.backdrop import Backdrop
from mazescope.tui.state.solutions.solution_list import SolutionsTab


class Drawing(NamedTuple):
    scene: Scene
    legend: dict[Ink, str]
    """The name of each ink, the most needed first, since a narrow pane leaves out the last."""


class Panes(NamedTuple):
    """What the layout is to find room for."""

    controls: str = "controls"
    """The pane below the maze."""
    control_rows: int = 4
    longest_sentence: int = 0
    """In characters. Its room is kept, so that nothing shifts in play."""
    lanes: int = 1
    below_lanes: str = ""
    """A pane with a row for each lane."""
    side: str = ""
    """A pane that takes the place of the list and the inspector."""
    has_list: bool = True
    has_gallery: bool = False
    has_rulers: bool = True
    has_search: bool = True
    """If not, there is no inspector, no status line, and no showing only the maze."""


class FooterKeys(Enum):
    """Which keys the footer offers. `tui/widgets/footer.py` has the commands of each."""

    SEARCH = auto()
    TREE = auto()
    GALLERY = auto()
    OWN_CODE = auto()
    MOUSE = auto()
    RACE = auto()
    WALK = auto()
    DIAGONAL_WALK = auto()
    PORTAL_WALK = auto()
    CHECK = auto()
    EDITOR = auto()


class Mode(ABC):
    HAS_EVEN_CELLS = False
    """Is a wall a cell like any other, to be drawn as large as a passage?"""

    @abstractmethod
    def drawing(self, backdrop: Backdrop, lane: int) -> Drawing: ...

    @property
    @abstractmethod
    def panes(self) -> Panes: ...

    @abstractmethod
    def footer(self, tab: SolutionsTab | None) -> FooterKeys:
        """`tab` is the view of the solutions, if they are shown."""

    @property
    def focus(self) -> int:
        """The cell that the camera follows, or NOWHERE."""
        return NOWHERE

    @property
    def measured_maze(self) -> Maze | None:
        """The maze whose size is to be told, if that is not the one drawn."""
        return None
