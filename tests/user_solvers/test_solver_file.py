import sys
from pathlib import Path

import pytest

from mazescope.bundled import example_solvers
from mazescope.maze import MazeError
from mazescope.user_solvers import SolverFile


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("text", "file", "function"),
    [
        ("a.py", "a.py", None),
        ("a.py:bfs", "a.py", "bfs"),
        ("a.py:Solution.count", "a.py", "Solution.count"),
        pytest.param("a:b", "a:b", None, marks=pytest.mark.skipif(sys.platform == "win32", reason="a drive")),
        ("right_bfs", "right_bfs", None),
    ],
)
def test_a_file_and_its_function(text, file, function):
    Path(file).touch()
    assert SolverFile.named(text) == SolverFile(file, function)


def test_a_bundled_example():
    assert SolverFile.named("right_bfs:other") == SolverFile(example_solvers()["right_bfs"], "other")


@pytest.mark.parametrize("text", ["gone.py", "gone.py:bfs", ".", "", "~nobody-at-all/a.py", "x" * 300])
def test_a_missing_file_is_refused(text):
    with pytest.raises(MazeError, match=r"no such file.*right_bfs"):
        SolverFile.named(text)


def test_the_source_is_decoded_as_python_would():
    Path("a.py").write_bytes(b"# coding: latin-1\r\nx = '\xe9'\r\n")
    assert SolverFile("a.py").source() == "# coding: latin-1\nx = 'é'\n"


def test_an_unreadable_source_is_refused():
    Path("a.py").write_bytes(b"\x89PNG")
    with pytest.raises(MazeError, match=r"a\.py: it is not Python source"):
        SolverFile("a.py").source()
    with pytest.raises(MazeError, match=r"b\.py: cannot read it: no such file"):
        SolverFile("b.py").source()
