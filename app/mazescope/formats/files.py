"""Read a file or standard input within the size limits, and decode it as text."""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import BinaryIO

from mazescope.formats.draft import ReadContext
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

MOST_BYTES = 128 * 2**20
_CHUNK = 1 << 18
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


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_all(file, os.fstat(file.fileno()).st_size)
    except IsADirectoryError:
        raise MazeError("this is a folder, not a maze file") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise MazeError(f"cannot read it: {cause.lower()}") from None


def standard_input() -> bytes:
    try:
        return _read_all(sys.stdin.buffer, 0)
    except (AttributeError, OSError, ValueError):
        raise MazeError("it is closed or cannot be read") from None


def _read_all(file: BinaryIO, size: int) -> bytes:
    check_bytes(size)
    if size > MOST_CELLS:
        check_estimate(file.read(_CHUNK), size)
        file.seek(0)
    # A pipe or a device has no size, and may have no end.
    pieces, total = [], 0
    while piece := file.read(max(size, _CHUNK)):
        pieces.append(piece)
        check_bytes(total := total + len(piece))
        size = min(size, MOST_BYTES - total, _CHUNK)
    return b"".join(pieces)


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise MazeError("too big: it is past the limit of 128 MB a file")


def check_estimate(head: bytes, size: int) -> None:
    """Refuse a text that is clearly past the limit from its first part, without decoding the rest."""
    head = head[:_CHUNK]
    text = head.decode(encoding_of(head), "replace").replace("\r", "")
    rows = text[len(text) // 2 :].split("\n")
    rows = [row.strip() for row in rows[1:-1] or rows]
    if re.search("[\0|│┃║]|\\(\\d|[\ufffd].*[\ufffd].*[\ufffd]", "".join(rows)[:9999]):
        return  # Pictures and thin walls take many bytes a cell, and are measured by their readers.
    cells = sum(map(_least_cells, rows)) / max(sum(len(row) + 1 for row in rows), 1) * len(text)
    if (estimate := cells * size / max(len(head), 1)) > MOST_CELLS * 1.02:
        raise MazeError(f"too big: about {estimate / 1e6:,.0f} million cells is past the limit of 30 million")


def _least_cells(row: str) -> int:
    if separators := max(map(row.count, ",;\t")):
        return separators
    if re.fullmatch(r"(?:\d++ ++)++\d*+", row):
        return len(row.split())
    halved = not row[1::2].strip() or (row[::2] == row[1::2] and len(set(row)) > 1) or "██  ██" in row
    return len(row) // 2 if halved else len(row)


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


def decoded(content: bytes, context: ReadContext) -> str:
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
    """Normalise newlines and spaces, and remove invisible characters and colour codes."""
    for spelling, meaning in _SPELLINGS.items():
        if spelling[0] in text:
            text = text.replace(spelling, meaning)
    return _COLOUR_CODE.sub("", text) if "\x1b" in text else text
