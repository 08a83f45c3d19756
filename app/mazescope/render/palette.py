"""The colour of each ink, and of text written on it, for each kind of screen."""

from dataclasses import dataclass

from mazescope.render.inks import LOOKS, Ink

Rgb = tuple[int, int, int]

_BLACK, _WHITE = (12, 14, 20), (255, 255, 255)
_BRIGHT_ANSI = ("white", "cyan", "yellow")


@dataclass(frozen=True)
class Palette:
    dark: bool = True
    colour: bool = True
    sixteen: bool = False

    def of(self, ink: Ink) -> str:
        look = LOOKS[ink]
        if self.sixteen:
            return look.ansi
        if not self.colour:
            greys = ("#111111", "#8a8a8a") if self.dark else ("#f4f4f4", "#606060")
            return greys[ink is Ink.WALL]
        return look.dark if self.dark else look.light

    def on(self, ink: Ink) -> str:
        """Spots get strong text; the marks that cover whole regions get a quiet one."""
        if self.sixteen:
            name = LOOKS[ink].ansi
            return "black" if name in _BRIGHT_ANSI or name.startswith("bright") else "white"
        ground = rgb(self.of(ink))
        text = _BLACK if 0.3 * ground[0] + 0.59 * ground[1] + 0.11 * ground[2] > 135 else _WHITE
        strength = 1 if ink >= Ink.LETTER or not self.colour else 0.5
        return "#" + bytes(round(a + (b - a) * strength) for a, b in zip(ground, text, strict=True)).hex()


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue
