"""Commands that move the camera, arrange the panes and change the theme."""

from mazescope.maze import NOWHERE
from mazescope.render.viewpoint import Viewpoint
from mazescope.tui.commands.declaration import CommandGroup, command, gesture

_PANS = {"ctrl+left": (0, -1), "ctrl+down": (1, 0), "ctrl+up": (-1, 0), "ctrl+right": (0, 1)}
_PANS_BY_LETTER = dict(zip("HJKL", _PANS, strict=True))


class Viewing(CommandGroup):
    HEADING = "General"
    WORKS_IN_EDITOR = True

    @command("] [", label="] [")
    def zoom_in_or_out(self, key: str = "]") -> None:
        """Zoom in, or out."""
        self.zoom(key == "]", self._cell_to_keep_in_view(is_zooming_in=key == "]"))

    @command("0", words="zoom")
    def zoom_to_fit(self) -> None:
        """Fit the whole maze."""
        self._viewpoint.zoom(self._viewpoint.camera.fitting_zoom())

    @command(" ".join(_PANS), label="ctrl+arrow", words="scroll move")
    def pan(self, key: str = "ctrl+right") -> None:
        """Pan; or H J K L, or drag."""
        camera, (down, across) = self._viewpoint.camera, _PANS[key]
        stride = max(min(camera.height, camera.width) // 8 * 2, 2)
        self.pan_by(down * stride, across * stride)

    @command()
    def minimap(self) -> None:
        """Show or hide the minimap."""
        self.state.view.wants_minimap = not self.state.view.shows_minimap

    @command(words="colours colors mode background")
    def light_or_dark(self) -> None:
        """Light or dark theme."""
        view = self.state.view
        view.palette = view.palette._replace(dark=not view.palette.dark)
        self.state.settings.dark = view.palette.dark

    @command(words="numbers coordinates rows columns axes")
    def rulers(self) -> None:
        """Show or hide the rulers."""
        self.state.view.wants_rulers = not self.state.view.wants_rulers

    @gesture
    def zoom(self, closer: bool, cell: int) -> None:
        self._viewpoint.zoom(self._viewpoint.camera.next_zoom(closer), cell)

    @gesture
    def pan_by(self, down: int, across: int) -> None:
        self._viewpoint.pan(down, across)

    @gesture
    def centre_on(self, cell: int) -> None:
        self._viewpoint.look_by_hand(self._viewpoint.camera.centred_on(cell))

    @property
    def _viewpoint(self) -> Viewpoint:
        return self.state.view.viewpoint

    def _cell_to_keep_in_view(self, is_zooming_in: bool) -> int:
        state, camera = self.state, self._viewpoint.camera
        candidates = state.view.cursor, state.focus, camera.maze.cell(camera.maze.start)
        cell = next(cell for cell in candidates if cell != NOWHERE)
        return cell if camera.sees(cell) or (camera.shows_all and is_zooming_in) else NOWHERE


class Arranging(CommandGroup):
    HEADING = "General"

    @command(" ".join(_PANS_BY_LETTER), label="H J K L")
    async def pan_by_letter(self, key: str) -> None:
        # macOS takes ctrl+arrow. In the editor L is a brush, and the view follows the cursor.
        await self.ui.run(Viewing.pan, _PANS_BY_LETTER[key])

    @command()
    def follow(self) -> None:
        """Follow the action, or stop following it."""
        viewpoint = self.state.view.viewpoint
        viewpoint.set_following(not viewpoint.following)
        self.ui.tell("Following the action." if viewpoint.following else "The view stays where it is.")

    @command(words="present lecture teach class full screen")
    def only_the_maze(self) -> None:
        """Projector: only the maze, its legend and a sentence."""
        self.state.view.shows_only_maze = not self.state.view.shows_only_maze

    @command(words="list pane")
    def hide_solutions(self) -> None:
        """Show or hide the solutions."""
        self.state.view.shows_solutions = not self.state.view.shows_solutions

    @command(words="spoilers answers reveal secret lecture teach class")
    def hide_unfound(self) -> None:
        """Hide the solutions until they are found, or show all."""
        view = self.state.view
        view.hides_unfound, view.shows_solutions = not view.hides_unfound, True
