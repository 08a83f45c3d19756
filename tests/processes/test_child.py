import asyncio
import os
import sys
import time
from pathlib import Path

import pytest

import mazescope
from mazescope.maze import MazeError
from mazescope.processes import parent_side
from mazescope.processes.parent_side import ChildStoppedError, _answer, child_running, in_child
from mazescope.solvers import algorithm_named
from tests.support import background_processes, until


async def test_the_answer_comes_from_another_process():
    assert await in_child(os.getpid) != os.getpid()


async def test_an_error_in_the_child_is_raised_in_the_parent():
    with pytest.raises(MazeError, match="no algorithm called 'magic'"):
        await in_child(algorithm_named, "magic")


async def test_leaving_the_block_kills_the_child():
    async with child_running(_answer, time.sleep, (60,), False) as child:
        until(lambda: child.pid in background_processes())
    assert child.pid not in background_processes()


async def test_a_killed_child_is_reported():
    async with child_running(_answer, time.sleep, (60,), False) as child:
        child.process.kill()
        with pytest.raises(ChildStoppedError):
            await child.receive()


async def test_a_process_that_keeps_the_pipes_open_does_not_hold_up_the_parent(monkeypatch):
    monkeypatch.setattr(parent_side, "_kill_with_descendants", lambda process: None)
    monkeypatch.setattr(parent_side.Child, "hang_up", lambda child: None)
    monkeypatch.setattr(parent_side, "_SECONDS_TO_END", 0.1)
    async with asyncio.timeout(30), child_running(_answer, time.sleep, (60,), False) as child:
        until(lambda: child.pid in background_processes())
    await child.process.wait()
    assert child.pid not in background_processes()


async def test_a_child_that_escapes_the_kill_still_ends(monkeypatch):
    monkeypatch.setattr(parent_side, "_kill_with_descendants", lambda process: None)
    async with asyncio.timeout(30), child_running(_answer, time.sleep, (60,), False) as child:
        pass
    assert child.process.returncode == 0


@pytest.mark.parametrize("turns", [1, 2, 3, 5])
async def test_a_child_that_is_cancelled_as_it_starts_is_ended_like_any_other(turns, monkeypatch):
    ended = []
    monkeypatch.setattr(parent_side, "_kill_with_descendants", ended.append)
    task = asyncio.create_task(in_child(time.sleep, 60))
    for _ in range(turns):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled() and [process.returncode for process in ended] == [0]


async def test_a_child_that_cannot_start_is_reported(monkeypatch):
    for name in "executable", "_base_executable":
        monkeypatch.setattr(sys, name, "no-such-python")
    with pytest.raises(ChildStoppedError, match="cannot start a background process"):
        await in_child(os.getpid)


async def test_a_child_finds_the_standard_library_before_what_is_installed_beside_mazescope(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folders = await in_child(eval, "__import__('sys').path")
    before = folders[: folders.index(str(Path(os.__file__).parent))]
    assert str(Path(mazescope.__file__).parents[1]) not in before and "" not in folders
