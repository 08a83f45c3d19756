"""The explorer ends when it is told to, whatever else it is doing."""

import random
import sys

import pytest

from tests.support import until
from tests.terminals import MAZESCOPE, Terminal

LEAVE_FULL_SCREEN = b"\x1b[?1049l"
OPEN_A_DIALOG = "g?ao\x10"
STOPS = {
    "q": lambda terminal, keys: terminal.type("q" + keys),
    "ctrl+c": lambda terminal, keys: terminal.type("\x03" + keys),
    "SIGTERM": lambda terminal, keys: (terminal.type(keys), terminal.process.terminate()),
    "closed": lambda terminal, keys: (terminal.type(keys), terminal.close_window()),
}
HANGS = {
    "waits": "async def hang(*_): await asyncio.Event().wait()",
    "spins": "async def hang(*_):\n    while True: pass",
}


def explorer_with(*lines):
    imports = "import asyncio; from mazescope.cli import main; from mazescope.tui import app, watchdog"
    return [sys.executable, "-c", "\n".join([imports, *lines, "main()"])]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("how", STOPS)
def test_it_ends_in_good_order_with_random_keys_still_queued(how, seed):
    dice = random.Random(f"{how} {seed}")
    keys = "".join(dice.choice(OPEN_A_DIALOG) + dice.choice(["1", "\r", "\x1b[B", "n"]) for _ in range(20))
    with Terminal([*explorer_with("watchdog._PATIENCE = 999"), "rooms"]) as terminal:
        terminal.wait_for("Step 0")
        STOPS[how](terminal, keys)
        if how == "closed":
            until(lambda: terminal.process.poll() is not None)
        else:
            assert terminal.wait_for_exit() == 0 and b"Traceback" not in terminal.raw
            assert terminal.settings == terminal.first_settings and LEAVE_FULL_SCREEN in terminal.raw


@pytest.mark.parametrize(("how", "hang"), [("ctrl+c", "waits"), ("SIGTERM", "spins"), ("closed", "waits")])
def test_it_ends_and_keeps_the_edits_although_its_loop_hangs(how, hang, tmp_path):
    lines = "watchdog._PATIENCE = 0.3; app._KEEP_EDITS = 999", HANGS[hang], "app.Dialog.take_key = hang"
    with Terminal(explorer_with(*lines), MAZESCOPE_STATE=str(tmp_path)) as terminal:
        terminal.wait_for("6 solutions")
        terminal.type("e\x1b[C#?")
        terminal.wait_for("Help, page")
        terminal.type("x")
        terminal.read(0.2)
        STOPS[how](terminal, "")
        if how == "closed":
            until(lambda: terminal.process.poll() is not None)
        else:
            terminal.wait_for_exit()
            assert terminal.settings == terminal.first_settings
            assert b"edits to six-ways are kept" in terminal.raw.partition(LEAVE_FULL_SCREEN)[2]
    assert len(list(tmp_path.glob("unsaved/*.json"))) == 1


def test_bytes_that_are_not_utf_8_do_no_harm_and_the_first_run_leaves_no_words():
    with Terminal(MAZESCOPE) as terminal:
        terminal.wait_for("6 solutions")
        terminal.type(b"\xe9\x1b[M \xc8%\xffn")
        terminal.wait_for("Solution 1 of 6")
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert b"Traceback" not in terminal.raw and terminal.raw.startswith(b"\x1b")
