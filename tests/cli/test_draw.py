from xml.etree import ElementTree

import pytest
from PIL import Image

from mazescope import load, solutions, solve
from mazescope.render.cell_styles import Ink
from mazescope.render.palette import rgb
from mazescope.render.pictures.layout import COLOURS
from tests.support import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def colours(name):
    return {colour for _, colour in Image.open(name).convert("RGB").getcolors()}


@pytest.mark.parametrize(
    ("options", "inks"),
    [
        ([], set()),
        (["-a", "bfs"], {Ink.SOLUTION}),
        (["--number", "2"], {Ink.SOLUTION}),
        (["--heat"], {Ink.NEEDED}),
    ],
)
def test_a_png_is_bare_unless_asked(options, inks):
    assert run("draw", "six-ways", "out.png", *options).status == 0
    assert {ink for ink in (Ink.SOLUTION, Ink.NEEDED) if rgb(COLOURS[ink]) in colours("out.png")} == inks


@pytest.mark.parametrize("options", [[], ["-a", "bfs"]])
@pytest.mark.parametrize("name", ["six-ways", "dungeon", "galaxy", "rooms", "trap", "island"])
def test_a_drawn_maze_opens_again_with_its_ends_and_its_shortest_route(name, options):
    run("draw", name, "out.png", *options)
    assert solve(load("out.png")).cells == solve(load(name)).cells


def test_an_svg_has_a_point_for_each_cell_of_the_route():
    run("draw", "one-way", "out.svg", "--number", "3")
    root = ElementTree.parse("out.svg").getroot()
    assert len(root.find("{*}polyline").get("points").split()) == len(solutions(load("one-way"))[2].path)
    assert len(root.findall("{*}polygon")) == sum(map(str(load("one-way")).count, "^v<>"))


def test_a_gif_is_thinned_and_ends_on_the_route():
    assert run("draw", "galaxy", "out.gif", "-a", "astar").status == 0
    gif = Image.open("out.gif")
    assert 60 < gif.n_frames <= 120
    gif.seek(gif.n_frames - 1)
    assert rgb(COLOURS[Ink.PATH]) in {colour for _, colour in gif.convert("RGB").getcolors()}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["out.jpg"], ".png, .svg, .pdf or .gif"),
        (["out.png", "--number", "7"], "no route 7: there are only 6"),
        (["no/out.png"], "out.png: cannot write it"),
    ],
)
def test_what_cannot_be_drawn_is_refused(arguments, cause):
    status, _, err = run("draw", "six-ways", *arguments)
    assert status == 2 and cause in err
