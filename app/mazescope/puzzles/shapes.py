"""The rooms that a named shape, a picture's dark part or a word covers."""

from collections.abc import Callable
from itertools import product
from math import atan2, cos, hypot, pi, sin
from os.path import expanduser, isfile
from pathlib import Path
from typing import TYPE_CHECKING

from mazescope.generators.shape import Shape
from mazescope.maze import MazeError

if TYPE_CHECKING:  # a named shape needs no Pillow
    from PIL.Image import Image

MOST_ROOMS = 250_000
_FONT_SIZE, _BOLDNESS, _DARK = 200, 12, 128


def _in_star(x: float, y: float) -> bool:
    """Folded into the wedge between a point and the notch beside it, an edge is a straight line."""
    y, notch = (y + 0.1) * 0.91, 0.48
    angle = abs((atan2(x * 0.95, y) + pi / 5) % (2 * pi / 5) - pi / 5)
    along, aside = hypot(x * 0.95, y) * cos(angle), hypot(x * 0.95, y) * sin(angle)
    return aside * (1 - notch * cos(pi / 5)) <= (1 - along) * notch * sin(pi / 5)


def _in_heart(x: float, y: float) -> bool:
    x, y = 1.14 * x, 1.12 * y + 0.12
    return (x * x + y * y - 1) ** 3 <= x * x * y**3


# Each says whether it holds a point. Both x, to the right, and y, upwards, run from -1 to 1.
NAMED_SHAPES: dict[str, Callable[[float, float], bool]] = {
    "heart": _in_heart,
    "circle": lambda x, y: hypot(x, y) <= 1,
    "star": _in_star,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.02,
    "triangle": lambda x, y: 2 * abs(x) <= 1.02 - y,
    "ring": lambda x, y: 0.45 <= hypot(x, y) <= 1,
    "cross": lambda x, y: min(abs(x), abs(y)) <= 0.38,
    "moon": lambda x, y: hypot(x, y) <= 1 and hypot(x - 0.65, y) > 0.8,
}


def shape_named(name: str, rows: int, columns: int) -> Shape:
    """A picture's file, or else a named shape, as large as fits in so many rooms without stretching."""
    _check_rooms(rows, columns)
    if isfile(path := expanduser(name)):
        return _shape_of(_dark_part(Path(path)), rows, columns)
    if name not in NAMED_SHAPES:
        raise MazeError(f"there is no such picture, and the shapes are {', '.join(NAMED_SHAPES)}", name)
    side, holds = min(rows, columns), NAMED_SHAPES[name]
    places = [(2 * at + 1) / side - 1 for at in range(side)]
    return Shape.of(
        {room for room in product(range(side), range(side)) if holds(places[room[1]], -places[room[0]])}
    )


def shape_of_word(word: str, rows: int, columns: int) -> Shape:
    from PIL import Image, ImageDraw, ImageFont

    _check_rooms(rows, columns)
    if not word.strip() or len(word) > 40 or not (word.isascii() and word.isprintable()):
        advice = "for anything else, give --shape a picture of it"
        raise MazeError(f"--text takes up to 40 letters, digits and signs of ASCII; {advice}")
    font, lefts = ImageFont.load_default(_FONT_SIZE), [2 * _BOLDNESS]
    for letter in word:
        lefts.append(lefts[-1] + int(font.getlength(letter)) + 2 * _BOLDNESS)
    mask = Image.new("L", (lefts[-1], 2 * _FONT_SIZE))
    for left, letter in zip(lefts, word, strict=False):
        ImageDraw.Draw(mask).text((left, _BOLDNESS), letter, 255, font, stroke_width=_BOLDNESS)
    return _shape_of(mask, rows, columns)


def _dark_part(path: Path) -> "Image":
    from PIL import Image

    from mazescope.formats.dialect import Dialect
    from mazescope.formats.files import content_of
    from mazescope.formats.image.decoding import decoded_picture

    try:
        picture = decoded_picture(content_of(path), Dialect()).convert("RGBA")
    except MazeError as error:
        raise error.in_file(str(path)) from None
    on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    mask = on_paper.convert("L").point(lambda shade: 255 * (shade < _DARK))
    if not mask.getbbox():
        raise MazeError("the picture has no dark part to fill", str(path))
    return mask


def _shape_of(mask: "Image", rows: int, columns: int) -> Shape:
    """The rooms that the white part of `mask` mostly covers."""
    from PIL.Image import Resampling

    mask = mask.crop(mask.getbbox())
    scale = min(rows / mask.height, columns / mask.width)
    width, height = (max(round(side * scale), 1) for side in mask.size)
    shades = mask.resize((width, height), Resampling.BOX).tobytes()
    return Shape.of({divmod(at, width) for at, shade in enumerate(shades) if shade >= _DARK})


def _check_rooms(rows: int, columns: int) -> None:
    if rows * columns > MOST_ROOMS:
        raise MazeError(f"a shape may span {MOST_ROOMS:,} rooms, and {rows}x{columns} is more")
