"""From the bytes of a text file, however it was saved, to lines that end in a plain newline."""

import codecs
import re

from mazescope.formats.draft import Context
from mazescope.maze import MazeError

# UTF-32 first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SPELLINGS = {
    **dict.fromkeys(("\r\r\n", "\r\n", "\r", "\f", "\u2028"), "\n"),
    **dict.fromkeys("\xa0\u2007\u202f", " "),
    **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a", ""),
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")
_CONTROL = re.compile(rb"[\0-\x08\x0e-\x19\x1c-\x1f]")
_DOS_WALLS = re.compile(rb"\xdb\xdb|\xc4\xc4|\xcd\xcd|[\xb0-\xb2]{3}")
_UTF_8_WALLS = re.compile(rb"\xe2[\x94-\x96]|\xf0\x9f")
_SAMPLE = 4096


def encoding_of(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in its high bytes: 0 for ASCII, and 0x25 for blocks and boxes.
    for encoding, high, low in ("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2]):
        if (
            0 in high
            and len(high.translate(None, b"\0\x25")) * 10 < len(high)
            and low.count(0) < high.count(0)
        ):
            return encoding
    return "utf-8"


def decoded(content: bytes, context: Context) -> str:
    encoding = encoding_of(content[:_SAMPLE])
    if encoding == "utf-8" and _CONTROL.search(content, 0, _SAMPLE):
        raise MazeError("this is binary data, not maze text or a PNG, GIF, BMP or JPEG picture")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _UTF_8_WALLS.search(content, 0, _SAMPLE):
            line = content.count(b"\n", 0, error.start) + 1
            raise MazeError(f"the {encoding.upper()} text is damaged or cut short", None, line) from None
    encoding = "cp437" if _DOS_WALLS.search(content, 0, _SAMPLE) else "cp1252"
    context.assume(f"not UTF-8: read as {encoding}")
    return content.decode(encoding, "replace")


def tidied(text: str) -> str:
    """One spelling of newlines and spaces, without invisible characters or a terminal's colour codes."""
    for spelling, meaning in _SPELLINGS.items():
        if spelling[0] in text:
            text = text.replace(spelling, meaning)
    return _COLOUR_CODE.sub("", text) if "\x1b" in text else text
