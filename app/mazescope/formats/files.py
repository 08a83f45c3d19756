"""Read a file or standard input within the size limits, and decode it as text."""

import os
import re
import sys
from pathlib import Path
from typing import BinaryIO

from mazescope.formats.dialect import Dialect
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

MOST_BYTES = 128 * 2**20
BINARY = "this is binary data in no format that is read: save the maze as text, CSV or PNG"
_CHUNK = 1 << 18
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp437", "cp1252"]
# In the library's measure of mess, a maze can pass 3, and UTF-16 that is taken for UTF-8 is near 4.
_MOST_MESS = 3.6
_SPELLINGS = {
    **dict.fromkeys(("\r\r\n", "\r\n", "\r", "\f", "\u2028"), "\n"),
    **dict.fromkeys("\xa0\u2007\u202f", " "),
    **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a", ""),
}
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")
# Without these bytes, text in any of the encodings has at most one byte a character.
_EXTRA_BYTES = b"\0\r" + bytes(range(0x80, 0xC0))
# Pictures, arrays, thin walls and lists of rooms take many bytes a cell, and are measured by their readers.
_MANY_BYTES_A_CELL = re.compile(
    rb"\A(?:\x89PNG|GIF8|\xff\xd8|BM|P[1-6]\s|\x93NUMPY)"
    rb"""|[\1-\x08]|[\w"']:|\xe2[\x94\x95]|\(\d"""
)


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return _read_all(file, os.fstat(file.fileno()).st_size)
    except (OSError, ValueError) as error:
        if os.path.isdir(path):  # Windows says only that permission is denied
            raise MazeError("this is a folder, not a maze file") from None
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
    """Refuse a text that is clearly past the limit from its first part, without decoding it."""
    head = head[:_CHUNK]
    middle = head[len(head) // 2 :]
    if _MANY_BYTES_A_CELL.match(head) or _MANY_BYTES_A_CELL.search(middle):
        return
    if b"|" in middle and b"|_|" not in middle:
        return  # Only the narrowest rooms can be counted without finding their lattice.
    text = middle.translate(None, _EXTRA_BYTES)
    rows = text.split(b"\n")
    rows = rows[1:-1] or rows
    cells = sum(_least_cells(row.strip()) for row in rows) / sum(len(row) + 1 for row in rows) * len(text)
    if (estimate := cells * size / len(middle)) > MOST_CELLS * 1.02:
        raise MazeError(f"too big: about {estimate / 1e6:,.0f} million cells is past the limit of 30 million")


def _least_cells(row: bytes) -> int:
    if separators := max(map(row.count, b",;\t")):
        return separators
    if re.fullmatch(rb"(?:\d++ ++)++\d*+", row):
        return len(row.split())
    is_spaced = not row[1::2].strip() or b"|" in row
    is_doubled = (row[::2] == row[1::2] and len(set(row)) > 1) or re.search(rb"([\xc0-\xff])\1  \1\1", row)
    return len(row) // 2 if is_spaced or is_doubled else len(row)


def decoded(content: bytes, dialect: Dialect) -> str:
    """The text of a file, in the encoding that is known or that the library detects."""
    if encoding := dialect.encoding.is_certain and dialect.encoding.value:
        try:
            return content.decode(encoding)
        except LookupError:
            raise MazeError(f"there is no text encoding '{encoding}': try utf-8, cp1252 or cp437") from None
        except ValueError as error:
            raise MazeError(f"this is not {encoding} text: {getattr(error, 'reason', error)}") from None
    from charset_normalizer import from_bytes

    # One sample, of the top wall, mostly spares a large file from being decoded in every encoding.
    matches = from_bytes(
        content,
        steps=1,
        chunk_size=2048,
        threshold=_MOST_MESS,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    # Its own order goes by likeness to a language, and puts Chinese in UTF-16 above a small maze in UTF-8.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if not match:
        raise MazeError(BINARY)
    if match.encoding == "utf_8":
        dialect.encoding.usual("utf-8")
    else:
        dialect.encoding.infer(match.encoding.replace("_", "-"), "since it is not UTF-8")
    return str(match)


def tidied(text: str) -> str:
    """Normalise newlines and spaces, and remove invisible characters and colour codes."""
    for spelling, meaning in _SPELLINGS.items():
        if spelling[0] in text:
            text = text.replace(spelling, meaning)
    return _COLOUR_CODE.sub("", text) if "\x1b" in text else text
