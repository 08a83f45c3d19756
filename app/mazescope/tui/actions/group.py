"""What a group of commands works on."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from mazescope.maze import NOWHERE, MazeError
from mazescope.routes.service.client import NumberedRoute

if TYPE_CHECKING:
    from mazescope.tui.explorer import Explorer
    from mazescope.tui.stage import Stage

Found = TypeVar("Found")
_GLANCE = 0.03  # seconds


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

    async def chosen(self) -> NumberedRoute:
        return await self.awaited("Finding the solution", lambda: self.session.browser.chosen)

    async def awaited(self, doing: str, look: Callable[[], Found | None]) -> Found:
        """What `look` sees once the catalogue has it. Raises with the catalogue's reason if it never will."""
        browser = self.session.browser
        if (found := look()) is None:
            with self.screen.busy(doing):
                while (found := look()) is None:
                    if browser.catalogue.problem or not browser.length or browser is not self.session.browser:
                        raise MazeError(browser.catalogue.problem or "There is no solution.")
                    await asyncio.sleep(_GLANCE)
        return found
