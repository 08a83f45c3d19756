"""The inks and glyphs of keys, doors, portals and heights."""

from functools import lru_cache
from string import ascii_letters, ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from mazescope.maze import Rules
from mazescope.render.cell_styles import DOORS, KEYS, TERRAIN, Ink


@lru_cache(64)
def letter_inks(rules: Rules, held: str) -> NDArray[np.uint8]:
    """By a cell's letter. A key that is `held`, and its doors, have 0 and so look like floor."""
    inks = np.zeros(256, np.uint8)
    if rules.climb is not None:
        levels = Ink.FLOOR, *TERRAIN
        inks[list(ascii_lowercase.encode())] = [levels[height * len(levels) // 26] for height in range(26)]
        return inks
    for number, letter in enumerate(ascii_letters):
        colours = DOORS if rules.keys and letter.isupper() else KEYS
        inks[ord(letter)] = 0 if letter.lower() in held else colours[number % 26 % len(colours)]
    return inks


def are_pieces(inks: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Which are things that stand on the floor: an `L`, a key, a door or a portal."""
    return (inks >= Ink.LETTER) & (inks <= DOORS[-1])
