"""What a group of commands works on."""

from typing import TYPE_CHECKING

from mazescope.maze import NOWHERE, MazeError

if TYPE_CHECKING:
    from mazescope.tui.explorer import Explorer
    from mazescope.tui.stage import Stage


class Group:
    """For any screen. A subclass's docstring is its heading in the help."""

    def __init__(self, screen: "Stage") -> None:
        self.screen, self.session = screen, screen.session


class ExplorerGroup(Group):
    screen: "Explorer"

    def cell(self) -> int:
        if self.session.cursor == NOWHERE:
            raise MazeError("First pick a cell: click it, or move there with h j k l.")
        return self.session.cursor
