"""The mazes that are measured."""

import subprocess
from pathlib import Path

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

    @property
    def big_picture(self):
        return str(self._big_picture or self.generated(1000, suffix=".png"))

    @property
    def braided_picture(self):
        return str(self._braided_picture or self.generated(100, 1000, ".png"))
