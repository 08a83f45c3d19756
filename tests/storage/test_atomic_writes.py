import errno
import os
import sys

import pytest

from mazescope.maze import MazeError
from mazescope.storage import write_atomically


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes, and links need privileges")
def test_permissions_are_kept_and_a_link_is_followed(tmp_path):
    target, link = tmp_path / "maze.txt", tmp_path / "link.txt"
    target.touch(0o640)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    target = tmp_path / "maze.txt"
    target.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MazeError, match="cannot write it: no space left"):
        write_atomically(target, b"new")
    assert (list(tmp_path.iterdir()), target.read_bytes()) == ([target], b"old")


@pytest.mark.parametrize("name", [".", "missing/maze.txt"])
def test_a_folder_or_a_missing_one_is_reported(tmp_path, name):
    with pytest.raises(MazeError, match="cannot write it"):
        write_atomically(tmp_path / name, b"new")
