"""A copy of a solver's files for it to run in, so that what it writes there harms nothing."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mazescope.maze import MazeError

_LONG_AGO = 1_000_000_000
"""Each copy gets its own time from here, so that a write shows however soon it comes, or wherever from."""


class ScratchCopy:
    """Each file has its whole path under `root`, so relative paths between the files still work."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._originals: dict[Path, Path] = {}
        self._signatures: dict[Path, tuple[int, ...] | None] = {}

    def path_of(self, original: Path) -> Path:
        return self.root / original.relative_to(original.anchor)

    def add(self, originals: Iterable[Path]) -> None:
        """They are copied at the next `refresh`."""
        for original in originals:
            self._originals |= {self.path_of(path): path for path in (*reversed(original.parents), original)}

    def refresh(self) -> None:
        """Copy what is missing or changed, and delete what the solver has added."""
        touched = {
            copy: time
            for time, copy in enumerate(self._originals, _LONG_AGO)
            if _signature(copy) != self._signatures.get(copy, ())
        }
        for copy in touched:
            with suppress(OSError):  # the solver could not have read such a file either
                self._restore(copy)
        for copy, time in touched.items():
            with suppress(OSError):
                os.utime(copy, (time, time))
            self._signatures[copy] = _signature(copy)

    def _restore(self, copy: Path) -> None:
        original = self._originals[copy]
        if original.is_dir():
            copy.mkdir(exist_ok=True)
            for added in set(copy.iterdir()) - self._originals.keys():
                _delete(added)
        else:
            _delete(copy)  # it may have become a link
            shutil.copy(original, copy)


@contextmanager
def scratch_copy(name: str) -> Iterator[ScratchCopy]:
    """An empty one, with room for other files beside its root. Errors in the block get the `name`."""
    try:
        with TemporaryDirectory(prefix="mazescope-", ignore_cleanup_errors=True) as folder:
            yield ScratchCopy(Path(folder, "copy"))
    except OSError as error:
        raise MazeError(f"cannot run it: {str(error.strerror).lower()}", name) from None
    except MazeError as error:
        raise error.in_file(name) from None


def _signature(path: Path) -> tuple[int, ...] | None:
    """It changes with a file's content, and with what a folder holds."""
    with suppress(OSError):
        status = path.lstat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_ino, status.st_size
    return None


def _delete(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)
