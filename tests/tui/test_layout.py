import re

import pytest

from mazescope import load
from mazescope.bundled import example_mazes
from mazescope.formats import ReadOptions, open_maze
from mazescope.generators import Plan
from mazescope.maze import NOWHERE
from mazescope.solvers import ALGORITHMS
from mazescope.tui.app import Mazescope
from mazescope.tui.state.document import Document
from mazescope.tui.state.modes import Searching
from tests.tui.driving import exploring

SIZES = (80, 24), (120, 36), (200, 50)


def state_at(name, size):
    state = Mazescope(
        Document(open_maze(name), ReadOptions()), Searching(ALGORITHMS["bfs"], load(name))
    ).state
    state.view.terminal_size = size
    state.settle()
    return state


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", example_mazes())
def test_every_example_spans_85_percent_of_its_pane(name, size):
    state = state_at(name, size)
    camera, pane = state.view.viewpoint.camera, state.layout["maze 0"]
    left, top = state.view.ruler_room
    height, width = camera.extent
    assert camera.shows_all and max(width / (pane.width - left), height / (2 * (pane.height - top))) >= 0.85


def test_a_large_maze_grows_with_the_terminal_and_the_list_takes_what_it_leaves():
    small, medium, large = (state_at("galaxy", size) for size in SIZES)
    extents = [state.view.viewpoint.camera.extent[1] for state in (small, medium, large)]
    assert extents[0] < extents[1] < extents[2]
    square = state_at("six-ways", SIZES[-1])
    assert (
        square.layout["solutions"].width > 80
        and square.layout["frame 0"].width + square.layout["solutions"].width == 200
    )


async def test_the_lanes_of_a_race_show_the_same_place():
    async with exploring(Plan(30, 30, loops=40, seed=1).maze()) as user:
        await user.run("race")
        await user.press("space", *["down"] * 4, "space", "enter")
        await user.run("go_to_step", 900)
        await user.until(lambda: not user.state.needs_ticks)
        views = [user.app.explorer.panes[f"maze {lane}"] for lane in range(4)]
        assert len({view.size for view in views}) == 1 and not user.camera.shows_all
        await user.press("left")
        assert user.state.focus != NOWHERE and user.camera.sees(user.state.focus)


async def test_the_open_dialog_previews_the_highlighted_maze_and_the_picker_tells_backtrack_from_dfs():
    async with exploring() as user:
        await user.press("o", "down")
        await user.sees("[▀▄█].*\n(.|\n)*More solutions than there are stars")
        await user.press("escape", "a")
        assert re.search("backtrack +DFS.*every", user.text) and re.search(
            "dfs +DFS.*(stops|first)", user.text
        )
