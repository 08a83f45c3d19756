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
_OTHER_NAMES = {
    **dict.fromkeys(("block", "blocks", "txt"), "text"),
    **dict.fromkeys(("thinwall", "thin-wall", "micromouse", "box", "underscore"), "thin"),
    **dict.fromkeys(("csv", "tsv", "python", "list"), "matrix"),
    **dict.fromkeys(("png", "gif", "bmp", "jpg", "jpeg", "pbm", "pgm", "ppm", "image"), "picture"),
    "map": "movingai",
    "scen": "scenario",
}


def format_named(name: str) -> str:
    format = _OTHER_NAMES.get(name.lower(), name.lower())
    if format not in READ_FORMATS:
        raise MazeError(f"there is no format '{name}': --format takes {', '.join(READ_FORMATS)}")
    return format
