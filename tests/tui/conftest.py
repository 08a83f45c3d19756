import os
import sys

import pytest

from mazescope.processes import parent_side
from tests.forking import forker

OUR_OWN_CHILD = [sys.executable, parent_side.start.__file__, parent_side.child_side.__name__]


@pytest.fixture(scope="session")
def _fork_a_child():
    with forker() as start:
        yield start


@pytest.fixture(autouse=True)
def _forked_children(request, monkeypatch):
    if hasattr(os, "fork"):
        fork, spawn = request.getfixturevalue("_fork_a_child"), parent_side._start

        def start(command, stderr):
            return (fork if command == OUR_OWN_CHILD else spawn)(command, stderr)

        monkeypatch.setattr(parent_side, "_start", start)
