"""The mazes that are measured."""

import subprocess
from pathlib import Path
from random import Random
from string import ascii_lowercase

from tests.terminals import MAZESCOPE

KEPT = Path(__file__).parent / "mazes"
BRAID_41, BRAID_141, SLOPES_141 = (
    str(KEPT / f"{name}.txt") for name in ("braid-41", "braid-141", "slopes-141")
)


class Inputs:
    def __init__(self, folder, big_picture, braided_picture):
        self.folder, self._big_picture, self._braided_picture = folder, big_picture, braided_picture

    def room(self, side):
        """Open, with its ends in opposite corners."""
        rows = ["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "E"]
        path = self.folder / f"open-{side}.txt"
        path.write_text("\n".join(["#" * (side + 2), *(f"#{row}#" for row in rows), "#" * (side + 2)]))
        return str(path)

    def generated(self, rooms, loops=0, suffix=".txt"):
        path = self.folder / f"{rooms}-{loops}{suffix}"
        if not path.exists():
            command = [*MAZESCOPE, "generate", f"{rooms}x{rooms}", f"--loops={loops}", "--seed=1", "-o", path]
            subprocess.run(command, check=True, capture_output=True)
        return str(path)

    def digits(self, side):
        """Random costs from 1 to 9, with no ends marked."""
        path, random = self.folder / f"digits-{side}.txt", Random(side)
        path.write_text("".join("".join(random.choices("123456789", k=side)) + "\n" for _ in range(side)))
        return str(path)

    def keys(self, seed, loops=0):
        """81x81, with `@` in the middle and 26 keys and doors at random. Each key can be reached in turn."""
        rows = Path(self.generated(40, loops)).read_text().translate(str.maketrans("SE ", "...")).splitlines()
        cells, random, start = list("".join(rows)), Random(seed), 41 * 81 + 41
        cells[start] = "@"
        for door in ascii_lowercase.upper():
            cells[random.choice([at for at in _reached(cells, start, shut="#") if cells[at] == "."])] = door
        shut = set(ascii_lowercase.upper() + "#")
        while len(shut) > 1:
            reached = _reached(cells, start, shut)
            met = {cells[at + step] for at in reached for step in (1, -1, 81, -81)} & shut - {"#"}
            shut.remove(door := random.choice(sorted(met)))
            cells[random.choice([at for at in reached if cells[at] == "."])] = door.lower()
        path = self.folder / f"keys-{seed}-{loops}.txt"
        path.write_text("".join("".join(cells[first : first + 81]) + "\n" for first in range(0, 81 * 81, 81)))
        return str(path)

    @property
    def big_picture(self):
        return str(self._big_picture or self.generated(1000, suffix=".png"))

    @property
    def braided_picture(self):
        return str(self._braided_picture or self.generated(100, 1000, ".png"))


def _reached(cells, start, shut):
    reached, seen = [start], {start}
    for at in reached:
        fresh = [
            near
            for near in (at + 1, at - 1, at + 81, at - 81)
            if near not in seen and cells[near] not in shut
        ]
        seen.update(fresh)
        reached += fresh
    return reached
