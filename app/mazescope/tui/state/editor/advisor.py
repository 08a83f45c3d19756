"""The shortest route and the number of solutions of a maze that keeps changing, worked out in a child."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from mazescope.maze import Maze, Route
from mazescope.processes.parent_side import Child, ChildStoppedError, child_running
from mazescope.routes import Count

_GRACE = 0.5  # seconds that work on an outdated maze may go on before its child is replaced


class Advisor:
    def __init__(self, maze: Maze, on_change: Callable[[], None]) -> None:
        self.route: Route | None = None
        """Of the maze as it was a moment ago, unless `is_current`."""
        self.is_current = False
        self.count: Count | None = None
        self._maze, self._on_change = maze, on_change
        self._changed = asyncio.Event()
        self._deadline: asyncio.Timeout | None = None

    @property
    def route_to_draw(self) -> Route | None:
        return self.route if self.route and self.route.maze.shape == self._maze.shape else None

    def consider(self, maze: Maze) -> None:
        if maze is not self._maze:
            self._maze, self.is_current, self.count = maze, False, None
            self._changed.set()
            if self._deadline and self._deadline.when() is None:
                self._deadline.reschedule(asyncio.get_running_loop().time() + _GRACE)

    async def run(self) -> None:
        from mazescope.tui.state.editor.advisor_worker import advise  # slow to import

        while True:
            with suppress(TimeoutError, ChildStoppedError):
                async with child_running(advise) as child:
                    while True:
                        await self._consult(child)
                        await self._changed.wait()
            await self._changed.wait()

    async def _consult(self, child: Child) -> None:
        maze = self._maze
        self._changed.clear()
        child.send(maze)
        try:
            async with asyncio.timeout(None) as self._deadline:
                path = await child.receive()
                self.route, self.is_current = Route(maze, path) if path else None, maze is self._maze
                self._on_change()
                count = await child.receive()
                self.count = count if maze is self._maze else None
                self._on_change()
        finally:
            self._deadline = None
