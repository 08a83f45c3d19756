import os
import sys

import pytest
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet

from mazescope.processes import parent_side
from tests.forking import forker

OUR_OWN_CHILD = [sys.executable, parent_side.start.__file__, parent_side.child_side.__name__]
PARSED_STYLES = {}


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


@pytest.fixture(autouse=True)
def _styles_parsed_once(monkeypatch):
    """Each app would parse the same styles again."""
    parse = Stylesheet._parse_rules

    def parse_once(stylesheet, *arguments, **options):
        key = *stylesheet._variables.items(), *arguments, *options.items()
        if key not in PARSED_STYLES:
            PARSED_STYLES[key] = parse(stylesheet, *arguments, **options)
        return PARSED_STYLES[key]

    monkeypatch.setattr(Stylesheet, "_parse_rules", parse_once)


@pytest.fixture
def every_frame_drawn():
    """For a test of what may go wrong between the screens that it reads."""


@pytest.fixture(autouse=True)
def _only_the_frames_that_are_read(request, monkeypatch):
    """Under Pilot no terminal gets a frame, and a test draws the screen itself to read it."""
    if "every_frame_drawn" not in request.fixturenames:
        monkeypatch.setattr(Compositor, "render_update", lambda self, **_: self._dirty_regions.clear())
