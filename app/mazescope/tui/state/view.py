"""How the user has arranged the screen."""

from dataclasses import dataclass

from mazescope.maze import NOWHERE
from mazescope.render.minimap import Minimap
from mazescope.render.palette import Palette
from mazescope.render.viewpoint import Viewpoint


@dataclass
class View:
    palette: Palette
    ascii_only: bool
    viewpoint: Viewpoint
    """There is one for all the lanes of a race, so that they show the same place."""
    terminal_size: tuple[int, int] = (80, 24)
    cursor: int = NOWHERE
    """The cell that is pointed at."""
    shades_by_distance: bool = False
    shows_only_maze: bool = False
    shows_solutions: bool = True
    shows_inspector: bool = False
    folds_source: bool = False
    folds_frontier: bool = False
    wants_minimap: bool | None = None
    """None until the user says."""
    wants_figures: bool = True

    @property
    def shows_figures(self) -> bool:
        """Are distances written in the cells? Only large cells have room."""
        columns, lines = self.viewpoint.camera.label_room
        return self.wants_figures and columns >= 4 and lines >= 1

    @property
    def shows_minimap(self) -> bool:
        if self.wants_minimap is None:
            return Minimap.is_worth_its_room(self.viewpoint.camera)
        return self.wants_minimap
