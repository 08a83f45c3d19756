"""Commands of the gallery."""

from mazescope.tui.commands.declaration import CommandGroup, command
from mazescope.tui.commands.solutions.browsing import Browsing
from mazescope.tui.state.explorer_state import ExplorerState
from mazescope.tui.state.solutions.solution_list import SolutionsTab


class BrowsingGallery(CommandGroup):
    HEADING = "In the gallery"
    IS_CONTEXTUAL = True

    @classmethod
    def applies(cls, state: ExplorerState) -> bool:
        return state.shown_tab is SolutionsTab.GALLERY

    @command("down up", label="↓ ↑")
    async def gallery_row(self, key: str = "down") -> None:
        """The picture below, or above."""
        gallery, is_chosen = self.state.solutions.gallery, self.state.selection.place is not None
        across = gallery.across if gallery and is_chosen else 1
        await self.ui.run(Browsing.move_in_list, across if key == "down" else -across)

    @command("enter")
    def leave_gallery(self) -> None:
        """See this one on the maze."""
        self.state.solutions.show_tab(SolutionsTab.LIST)
