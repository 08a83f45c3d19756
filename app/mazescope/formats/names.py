"""The names that --format takes."""

from mazescope.maze import MazeError

GRIDS = "text", "chars", "pacman", "ber", "frozenlake"
TABLES = "matrix", "terrain"
WALL_LISTS = "walls-rc", "walls-xy"
PICTURES = "picture", "pixels"
READ_FORMATS = (
    *(*GRIDS, "thin", *TABLES, "json", *WALL_LISTS, "npy", "pyamaze"),
    *("hex", "num", "maz", "wall-matrices", "movingai", "scenario", *PICTURES, "saved"),
)


def format_named(name: str) -> str:
    if name.lower() not in READ_FORMATS:
        raise MazeError(f"there is no format '{name}': --format takes {', '.join(READ_FORMATS)}")
    return name.lower()
