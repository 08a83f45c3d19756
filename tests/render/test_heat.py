from colorsys import rgb_to_hsv

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazescope import load, solutions
from mazescope.render.cell_styles import HEAT, Ink
from mazescope.render.heat import heat_inks, heat_levels
from mazescope.render.palette import Palette, rgb
from tests.support import run


def test_shares_that_lie_close_together_get_a_colour_each():
    levels = heat_levels(np.array([0, 3 / 7, *[0.5] * 100, 4 / 7, 0.58, 0.59, 1]))
    assert [level.ink for level in levels] == [*HEAT, Ink.NEEDED]
    assert [level.label for level in levels] == ["43%", "50%", "57%", "58%", "59%", "all"]


def test_a_share_is_never_rounded_to_none_or_all():
    labels = [level.label for level in heat_levels(np.array([1e-30, 0.0004, 0.005, 1 - 1e-12]))]
    assert labels == ["<0.01%", "0.04%", "0.5%", "99%"]


def test_each_colour_covers_a_fair_part_of_a_maze():
    heat = solutions(load("galaxy")).heat()
    inks = heat_inks(heat, heat_levels(heat))
    cells = [np.count_nonzero(inks == ink) for ink in HEAT]
    assert max(cells) < 2 * min(cells)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=40))
def test_every_cell_has_the_ink_of_the_level_that_holds_its_share(shares):
    heat = np.array(shares)
    levels = {level.ink: level for level in heat_levels(heat)}
    assert len({level.label for level in levels.values()}) == len(heat_levels(heat))
    for share, ink in zip(shares, heat_inks(heat, heat_levels(heat)), strict=True):
        assert levels[ink].low <= share <= levels[ink].high if share else ink == Ink.UNUSED


@pytest.mark.parametrize("palette", [Palette(), Palette(dark=False)])
def test_no_heat_colour_has_the_hue_of_the_goal(palette):
    goal, *hues = (360 * rgb_to_hsv(*rgb(palette.of(ink)))[0] for ink in (Ink.GOAL, *HEAT, Ink.NEEDED))
    assert all(50 < (hue - goal) % 360 < 310 for hue in hues)


def test_a_picture_has_the_same_levels_in_its_key(tmp_path):
    run("draw", "six-ways", tmp_path / "heat.svg", "--heat")
    labels = [level.label for level in heat_levels(solutions(load("six-ways")).heat())]
    assert labels == ["33%", "50%", "67%", "83%", "all"]
    assert all(f">{label}</text>" in (tmp_path / "heat.svg").read_text() for label in labels)
