"""Every picture, from every algorithm and every mode."""

import pickle
from io import BytesIO
from pathlib import Path
from unittest.mock import AsyncMock

import pytest
from PIL import Image

from mazescope import load
from mazescope.render.pictures import PictureContent, gif, picture
from mazescope.solvers import ALGORITHMS
from mazescope.tui.commands import exporting
from mazescope.tui.state.modes import Searching
from tests.tui.driving import exploring
from tests.tui.modes import MODES, enter

SUBJECTS = {"maze": "PNG", "solution": "PNG", "gallery": "PNG", "heat": "PNG", "search": "GIF"}


@pytest.fixture(autouse=True)
def quick_pictures(tmp_path, monkeypatch):
    """Small ones, made in this process from what a child would have been sent."""

    async def as_in_child(function, *arguments, progress=None):
        return function(*pickle.loads(pickle.dumps(arguments)))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(exporting, "in_child", as_in_child)
    monkeypatch.setattr(gif, "_MOST_FRAMES", 4)
    monkeypatch.setattr("mazescope.render.pictures.png._PIXELS", 200)
    monkeypatch.setattr("mazescope.render.pictures.png._LEAST_GALLERY_PIXELS", 100)


@pytest.fixture
def captions(monkeypatch):
    """Those of the GIFs, in the order drawn."""
    seen, draw = [], gif.image_of

    def recording(scene, camera, caption):
        seen.append(caption.strip())
        return draw(scene, camera, caption)

    monkeypatch.setattr(gif, "image_of", recording)
    return seen


async def export_everything(user, monkeypatch):
    for subject, format in SUBJECTS.items():
        path = Path(f"{subject}.{format.lower()}")
        path.unlink(missing_ok=True)
        with monkeypatch.context() as patch:
            patch.setattr(user.app.commands, "choose", AsyncMock(return_value=subject))
            patch.setattr(user.app.commands, "fill_in", AsyncMock(return_value=path))
            await user.run("export")
            await user.until(path.exists)
        assert Image.open(BytesIO(path.read_bytes())).format == format


async def test_every_algorithm(monkeypatch, captions):
    async with exploring() as user:
        for name, algorithm in ALGORITHMS.items():
            user.state.play(Searching(algorithm, user.state.maze))
            await export_everything(user, monkeypatch)
            assert captions[-1].startswith(f"{name}: ") and captions[-1].endswith(" moves")
    assert "backtrack: first route only, 10 moves" in captions


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode not in ("preview", "editor")])
async def test_every_mode(mode, monkeypatch):
    async with exploring() as user:
        await enter(user, mode, "six-ways")
        await export_everything(user, monkeypatch)


async def test_a_race_has_every_lane_with_its_name(monkeypatch, captions):
    async with exploring() as user:
        await enter(user, "race", "six-ways")
        await export_everything(user, monkeypatch)
    assert captions[:2] == ["bfs", "dfs"] and [text[:4] for text in captions[-2:]] == ["bfs:", "dfs:"]
    assert Image.open("search.gif").width > 1.5 * Image.open("search.gif").height


def test_a_gif_that_is_cut_short_says_so(monkeypatch, captions):
    monkeypatch.setattr(gif, "_FEWEST_STEPS_ALLOWED", 5)
    monkeypatch.setattr(gif, "_MOST_STEPS_A_CELL", 0)
    picture(PictureContent(load("six-ways"), algorithms=[ALGORITHMS["backtrack"]]), "gif")
    assert captions[-1] == "backtrack: cut short"
