"""How the user has arranged the screen."""

from dataclasses import dataclass

from mazescope.maze import NOWHERE
from mazescope.render.layers.figures import has_room_for_figures
from mazescope.render.minimap import Minimap
from mazescope.render.palette import Palette
from mazescope.render.viewpoint import Viewpoint


@dataclass(eq=False, repr=False)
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
    hides_unfound: bool = False
    """Tell only of the solutions that the search has found by now."""
    shows_inspector: bool = False
    folds_source: bool = False
    folds_frontier: bool = False
    wants_minimap: bool | None = None
    """None until the user says."""
    wants_figures: bool = True
    wants_rulers: bool = True
    ruler_room: tuple[int, int] = (0, 0)
    """The columns and rows of the maze's pane that are left of and above the camera's view."""

    @property
    def shows_figures(self) -> bool:
        """Are distances written in the cells? Only large cells have room."""
        return self.wants_figures and has_room_for_figures(self.viewpoint.camera)

    @property
    def shows_minimap(self) -> bool:
        if self.wants_minimap is None:
            return Minimap.is_worth_its_room(self.viewpoint.camera)
        return self.wants_minimap
