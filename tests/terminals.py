"""The real command in a real pseudo-terminal. On Windows, a test that opens one is skipped."""

import os
import re
import select
import signal
import struct
import sys
from contextlib import suppress
from subprocess import Popen
from tempfile import TemporaryDirectory
from time import monotonic
from unittest import SkipTest

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

MAZESCOPE = [sys.executable, "-m", "mazescope"]
_ESCAPES = re.compile(rb"\x1b[\[\]][0-9;?<>$]*[ -/]*[@-~]")
_PATIENCE = 60


class Terminal:
    def __init__(self, command, size=(80, 24), stdin=None, **environment):
        if sys.platform == "win32":
            raise SkipTest("Windows has no Unix pseudo-terminal")
        self._master, self._slave = pty.openpty()
        fcntl.ioctl(self._slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.first_settings, self.raw = self.settings, b""
        self._state_folder = TemporaryDirectory()
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.process = Popen(
            command,
            stdin=stdin or self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=inherited
            | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
            | {"MAZESCOPE_STATE": self._state_folder.name}
            | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        # First, since a session's leader cannot finish dying while an orphan is reading its terminal.
        os.close(self._master)
        self.process.wait()
        os.close(self._slave)
        self._state_folder.cleanup()

    def close_window(self):
        """As a terminal program does when its window is closed."""
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), self._master)

    @property
    def settings(self):
        return termios.tcgetattr(self._slave)

    def type(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds):
        """What arrives first within that time."""
        return os.read(self._master, 1 << 20) if select.select([self._master], [], [], seconds)[0] else b""

    def wait_for(self, text):
        """Read until `text` is written anew, whatever its colours."""
        deadline, fresh = monotonic() + _PATIENCE, b""
        while text.encode() not in _ESCAPES.sub(b"", fresh[-200_000:]):
            assert monotonic() < deadline, (
                f"no {text!r} in {_ESCAPES.sub(b'', fresh[-9000:]).decode(errors='replace')}"
            )
            fresh += self.read(0.05)
        self.raw += fresh

    def wait_for_exit(self):
        deadline = monotonic() + _PATIENCE
        while (more := self.read(0.05)) or self.process.poll() is None:
            assert monotonic() < deadline, "it did not exit"
            self.raw += more
        return self.process.returncode
