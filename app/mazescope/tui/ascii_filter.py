"""Plain ASCII for terminals that cannot show anything else."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOK_ALIKES = {
    "#": "█▓▌▐▊▎▉▋▍▏",
    '"': "▀",
    ",": "▄",
    "%": "░▒",
    "-": "─╶╴−–▔▁┄",
    "=": "━╺╸═╍≡",
    "|": "│┃║╵╷╹╻▕╏┆",
    "+": "┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬╭╮╰╯✓",
    ">": "→▶▸›»",
    "<": "←◀‹",
    "^": "↑▲",
    "v": "↓▾▼",
    "/": "↗↙╱",
    "\\": "↖↘╲",
    ".": "·…",
    "o": "○◇",
    "O": "◉",
    "*": "●◆•★",
    "x": "×✗",
}
_TO_ASCII = {ord(fancy): plain for plain, all_fancy in _LOOK_ALIKES.items() for fancy in all_fancy}


def in_ascii(text: str) -> str:
    return text.translate(_TO_ASCII).encode("ascii", "replace").decode()


class AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(in_ascii(segment.text).ljust(segment.cell_length), segment.style) for segment in segments
        ]
