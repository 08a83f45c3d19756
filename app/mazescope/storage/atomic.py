"""Write a file whole or not at all."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path

from mazescope.maze import MazeError


def write_atomically(path: Path, content: bytes) -> None:
    """Write `content` to `path`, keeping its permissions and following a link. A failure changes nothing."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # Never replace a pipe or a device.
        else:
            _replace(Path(os.path.realpath(path)), content)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise MazeError(f"cannot write it: {cause.lower()}", str(path)) from None


def _replace(target: Path, content: bytes) -> None:
    try:
        permissions = stat.S_IMODE(target.stat().st_mode)
    except FileNotFoundError:
        permissions = None
    if permissions is not None and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    temporary = target.with_name(f".mazescope-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if permissions is not None:
                temporary.chmod(permissions)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
