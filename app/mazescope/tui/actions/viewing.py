"""Commands that move the camera."""

from mazescope.maze import NOWHERE
from mazescope.tui.actions.group import ExplorerGroup, Group
from mazescope.tui.commands import command


class Viewing(Group):
    """Zoom and pan."""

    @command("]")
    def zoom_in(self) -> None:
        """Zoom in (or ctrl+wheel)."""
        self._zoom(closer=True)

    @command("[")
    def zoom_out(self) -> None:
        """Zoom out."""
        self._zoom(closer=False)

    @command("0")
    def zoom_to_fit(self) -> None:
        """Fit the whole maze."""
        for viewpoint in self.screen.viewpoints:
            viewpoint.zoom(viewpoint.camera.fitting_zoom())

    @command("H ctrl+left")
    def pan_left(self) -> None:
        """Pan left (or drag, or shift+wheel)."""
        self._pan(0, -1)

    @command("J ctrl+down")
    def pan_down(self) -> None:
        """Pan down."""
        self._pan(1, 0)

    @command("K ctrl+up")
    def pan_up(self) -> None:
        """Pan up."""
        self._pan(-1, 0)

    @command("L ctrl+right")
    def pan_right(self) -> None:
        """Pan right."""
        self._pan(0, 1)

    @command("O")
    def minimap(self) -> None:
        """Show or hide the minimap."""
        for view in self.screen.maze_views:
            view.toggle_minimap()

    def _zoom(self, closer: bool) -> None:
        for viewpoint in self.screen.viewpoints:
            camera, cell = viewpoint.camera, self.screen.point_of_interest
            is_seen = cell != NOWHERE and (camera.sees(cell) or (camera.shows_all and closer))
            viewpoint.zoom(camera.next_zoom(closer), cell if is_seen else NOWHERE)

    def _pan(self, down: int, across: int) -> None:
        for viewpoint in self.screen.viewpoints:
            stride = max(min(viewpoint.camera.height, viewpoint.camera.width) // 8 * 2, 2)
            viewpoint.pan(down * stride, across * stride)


class Arranging(ExplorerGroup):
    """Screen."""

    @command(".")
    def follow(self) -> None:
        """Follow the action, or stop following it."""
        viewpoints = self.screen.viewpoints
        following = not viewpoints[0].following
        for viewpoint in viewpoints:
            viewpoint.set_following(following)
        self.screen.say("Following the action." if following else "The view stays where it is.")

    @command("z")
    def only_the_maze(self) -> None:
        """Only the maze, for a projector; and back."""
        self.screen.toggle_class("-bare")

    @command("Z")
    def fold_list(self) -> None:
        """Show or hide the solutions list."""
        self.screen.toggle_class("-no-list")
