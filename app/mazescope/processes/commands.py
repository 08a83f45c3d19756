"""For a child that runs a user's shell command."""

import re
import signal
import subprocess
from contextlib import suppress
from typing import Any

import psutil

from mazescope.processes.child_side import WHEN_ORPHANED

_SHELL_SIGNALS = 128  # a shell exits with this plus the signal that ended its command
_LONGEST_REMARK = 200


def start_command(command: str, folder: str, **streams: Any) -> "subprocess.Popen[bytes]":
    """It does not outlive this child, nor Mazescope."""
    WHEN_ORPHANED.add(kill_descendants)
    return subprocess.Popen(command, shell=True, cwd=folder, **streams)


def kill_descendants() -> None:
    for descendant in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            descendant.kill()


def how_it_ended(status: int, errors: str) -> str:
    """The cause, with the line of the command's standard error that is likeliest to explain it."""
    number = -status if status < 0 else status - _SHELL_SIGNALS
    if number in signal.valid_signals():
        return str(signal.strsignal(number)).lower()
    lines = [line.strip() for line in errors.splitlines() if line.strip()]
    telling = [line for line in lines if re.search("error|exception|panic", line, re.I)] or lines
    return f"it exited with status {status}" + (f' ("{telling[-1][:_LONGEST_REMARK]}")' if lines else "")
