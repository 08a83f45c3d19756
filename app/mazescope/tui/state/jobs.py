"""Slow work that goes on while the screen stays alive."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any

Progress = Callable[[float], None]


@dataclass(eq=False, repr=False)
class BackgroundJob:
    label: str
    is_replaceable: bool
    task: asyncio.Task[Any]
    share_done: float | None = None


class Jobs:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.running: list[BackgroundJob] = []
        self._on_change = on_change
        self._turn_to_write = asyncio.Lock()

    @property
    def writes(self) -> list[BackgroundJob]:
        return [job for job in self.running if not job.is_replaceable]

    @contextmanager
    def replaceable(self, label: str) -> Iterator[Progress]:
        """For work that loses nothing if it stops. Escape, or newer work of this kind, cancels it."""
        self.cancel_replaceable()
        with self._listed(label, is_replaceable=True) as progress:
            yield progress

    @asynccontextmanager
    async def writing(self, label: str) -> AsyncIterator[Progress]:
        """For work that writes a file. No other work cancels it, and files are written in the order asked."""
        with self._listed(label, is_replaceable=False) as progress:
            async with self._turn_to_write:
                yield progress

    async def wait_for_writes(self) -> None:
        async with self._turn_to_write:
            pass

    def cancel_replaceable(self) -> bool:
        """False if there was nothing to cancel."""
        jobs = [job for job in self.running if job.is_replaceable]
        for job in jobs:
            job.task.cancel()
        return bool(jobs)

    @contextmanager
    def _listed(self, label: str, is_replaceable: bool) -> Iterator[Progress]:
        task = asyncio.current_task()
        assert task
        job = BackgroundJob(label, is_replaceable, task)

        def progress(share: float) -> None:
            job.share_done = share
            self._on_change()

        self.running.append(job)
        self._on_change()
        try:
            yield progress
        finally:
            self.running.remove(job)
