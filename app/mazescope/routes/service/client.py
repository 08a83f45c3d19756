"""The explorer's view of a maze's routes. Child processes do the work, so nothing here ever waits."""

import asyncio
from collections.abc import Callable

from mazescope.maze import Maze
from mazescope.processes.parent_side import Child, ChildStoppedError, child_running
from mazescope.routes.query import DEFAULT_BUDGET, Budget
from mazescope.routes.service.client_state import ClientState
from mazescope.routes.service.messages import Request, Role
from mazescope.routes.service.results import NumberedRoute

__all__ = ["NumberedRoute", "RouteClient"]


class RouteClient(ClientState):
    """Keep `run` going, say what is wanted, and read the answers whenever `on_change` is called."""

    def __init__(self, maze: Maze, on_change: Callable[[], object], budget: Budget = DEFAULT_BUDGET) -> None:
        super().__init__(maze)
        self._on_change, self._budget = on_change, budget
        self._request_changed, self._answer_arrived = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        """Work until cancelled. If a child dies, set `problem` and return; it can then be run again."""
        from mazescope.routes.service.dfs_worker import DfsWorker
        from mazescope.routes.service.index_worker import IndexWorker

        self._stopped, self._too_wide = None, {}
        self._request_changed, self._answer_arrived = asyncio.Event(), asyncio.Event()
        try:
            async with (
                child_running(DfsWorker.serve, self.maze, self._budget) as dfs_child,
                child_running(IndexWorker.serve, self.maze, self._budget) as index_child,
            ):
                await self._exchange({Role.DFS: dfs_child, Role.INDEX: index_child})
        except (ChildStoppedError, OSError):
            self._stopped = "The background process that finds the routes has stopped."
        finally:
            self.progress = None
        self._on_change()

    def _revise(self) -> None:
        super()._revise()
        self._request_changed.set()

    async def _exchange(self, children: dict[Role, Child]) -> None:
        loops = [self._send_requests(children), self._notify()]
        loops += [self._receive(role, child) for role, child in children.items()]
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def _send_requests(self, children: dict[Role, Child]) -> None:
        sent: dict[Role, Request] = {}
        while True:
            for role, child in children.items():
                request = self.request(role)
                if role not in sent or not request.is_part_of(sent[role]):
                    child.send(request)
                sent[role] = request
            await self._request_changed.wait()
            self._request_changed.clear()

    async def _receive(self, role: Role, child: Child) -> None:
        while True:
            self.note(role, await child.receive())
            self._answer_arrived.set()
            await asyncio.sleep(0)  # a full pipe must not hold up the screen

    async def _notify(self) -> None:
        while True:
            await self._answer_arrived.wait()
            self._answer_arrived.clear()
            self._request_changed.set()
            self._on_change()
