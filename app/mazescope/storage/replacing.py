"""Replace a file, and keep a copy of what it held.

Each replaced path has a folder of copies. A copy is named by its content, so nothing is kept twice.
"""

import os
import shutil
from contextlib import suppress
from io import BufferedReader, BytesIO
from pathlib import Path

from mazescope.maze import MazeError
from mazescope.storage.atomic import write_atomically
from mazescope.storage.state import state_folder

MOST_RERUNS_KEPT = 10
_DIGEST_LENGTH, _LONGEST_STEM = 12, 40


def write_keeping_the_old(path: Path, content: bytes) -> Path | None:
    """Write `content` to `path`. Returns the copy of what was replaced, or None if nothing was."""
    # A pipe or a device holds nothing, and a read-only file is refused by the write.
    can_be_replaced = os.path.isfile(path) and os.access(path, os.W_OK)
    copy = _keep(path, _digest(BytesIO(content))) if can_be_replaced else None
    write_atomically(path, content)
    return copy


def _keep(path: Path, new_digest: str) -> Path | None:
    name = _marked(path, _digest(BytesIO(os.fsencode(os.path.realpath(path)))))
    # An account on a server may have no home to write in.
    for root in state_folder() / "replaced", path.parent / ".mazescope-replaced":
        try:
            return _keep_in(root / name, path, new_digest)
        except OSError as error:
            cause = str(error.strerror).lower()
    raise MazeError(f"cannot keep a copy of it, so it is not replaced: {cause}", str(path))


def _keep_in(folder: Path, path: Path, new_digest: str) -> Path | None:
    with path.open("rb") as file:
        old_digest = _digest(file)
    if old_digest == new_digest:
        return None
    reruns, last_written = folder / "reruns", folder / ".last-written"
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    reruns.mkdir(parents=True, exist_ok=True)
    is_our_own_output = last_written.exists() and last_written.read_bytes() == old_digest.encode()
    copy = (reruns if is_our_own_output else folder) / (_marked(path, old_digest) + path.suffix)
    shutil.copyfile(path, copy)
    last_written.write_bytes(new_digest.encode())
    _delete_the_oldest(reruns, copy)
    return copy


def _delete_the_oldest(reruns: Path, newest: Path) -> None:
    with suppress(OSError):  # another run may be deleting them too
        earlier = sorted(set(reruns.iterdir()) - {newest}, key=os.path.getmtime, reverse=True)
        for copy in earlier[MOST_RERUNS_KEPT - 1 :]:
            copy.unlink()


def _digest(file: BytesIO | BufferedReader) -> str:
    from hashlib import file_digest  # it is slow to import, and few runs replace a file

    return file_digest(file, "sha256").hexdigest()[:_DIGEST_LENGTH]


def _marked(path: Path, digest: str) -> str:
    return f"{path.stem[:_LONGEST_STEM]}-{digest}"
