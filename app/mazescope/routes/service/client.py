"""The explorer's view of a maze's routes. Child processes do the work, so nothing here ever waits."""

import asyncio
from collections.abc import Callable

from mazescope.maze import Maze
from mazescope.processes.parent_side import Child, ChildStoppedError, child_running
from mazescope.routes.query import DEFAULT_BUDGET, Budget
from mazescope.routes.service.client_state import ClientState
from mazescope.routes.service.messages import Role, Wish
from mazescope.routes.service.row_cache import NumberedRoute

__all__ = ["NumberedRoute", "RouteClient"]

_FRAME = 1 / 30


class RouteClient(ClientState):
    """Keep `run` going, say what is wanted, and read the answers whenever `on_change` is called."""

    def __init__(self, maze: Maze, on_change: Callable[[], object], budget: Budget = DEFAULT_BUDGET) -> None:
        super().__init__(maze)
        self._on_change, self._budget = on_change, budget
        self._to_ask, self._to_tell = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        """Work until cancelled. If a child dies, set `problem` and return; it can then be run again."""
        from mazescope.routes.service.dfs_worker import Walker
        from mazescope.routes.service.index_worker import Indexer

        self._stopped = None
        self._to_ask, self._to_tell = asyncio.Event(), asyncio.Event()
        try:
            async with (
                child_running(Walker.serve, self.maze, self._budget) as walker,
                child_running(Indexer.serve, self.maze, self._budget) as indexer,
            ):
                await self._converse({Role.WALKER: walker, Role.INDEXER: indexer})
        except (ChildStoppedError, OSError):
            self._stopped = "The background process that finds the routes has stopped."
        finally:
            self.progress = None
        await asyncio.sleep(_FRAME)
        self._on_change()

    def _wanted_more(self) -> None:
        super()._wanted_more()
        self._to_ask.set()

    async def _converse(self, children: dict[Role, Child]) -> None:
        duties = [self._keep_asking(children), self._keep_telling(), *map(self._listen, children.items())]
        tasks = [asyncio.create_task(duty) for duty in duties]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _keep_asking(self, children: dict[Role, Child]) -> None:
        sent: dict[Role, Wish] = {}
        while True:
            for role, child in children.items():
                wish = self.wish(role)
                if role not in sent or not wish.is_part_of(sent[role]):
                    child.send(wish)
                sent[role] = wish
            await self._to_ask.wait()
            self._to_ask.clear()

    async def _listen(self, speaker: tuple[Role, Child]) -> None:
        role, child = speaker
        while True:
            self.note(role, await child.receive())
            self._to_tell.set()
            await asyncio.sleep(0)  # a full pipe must not hold up the screen

    async def _keep_telling(self) -> None:
        while True:
            await self._to_tell.wait()
            self._to_tell.clear()
            self._to_ask.set()
            self._on_change()
            await asyncio.sleep(_FRAME)
