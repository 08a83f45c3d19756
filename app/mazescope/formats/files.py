"""Read a file or standard input within the size limits, and decode it as text."""

import os
import re
import sys
from pathlib import Path
from typing import BinaryIO

from mazescope.formats.dialect import Dialect, Origin
from mazescope.maze import MazeError

MOST_BYTES = 128 * 2**20
BINARY = "this is binary data in no known format: save the maze as text, CSV or PNG, or give its --encoding"
_CHUNK = 1 << 18
_SPELLINGS = {
    **dict.fromkeys(("\r\r\n", "\r\n", "\r", "\f", "\u2028"), "\n"),
    **dict.fromkeys("\xa0\u2007\u202f", " "),
    **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f\x1a", ""),
}
_COLOUR_CODE = r"\x1b\[[\d;]*+m"
# The library is less sure than this only of an old code page, where it often names a sibling.
_SURE = 0.8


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


def decoded(content: bytes, dialect: Dialect) -> str:
    """The text of a file, in the encoding that is known or that the library detects."""
    if not content:
        raise MazeError("it is empty")
    content = re.sub(_COLOUR_CODE.encode(), b"", content)
    if not dialect.encoding.is_certain:
        import chardet

        found = chardet.detect(content, max_bytes=len(content) + 1)
        if not found["encoding"]:
            raise MazeError(BINARY)
        origin = Origin.USUAL if found["confidence"] >= _SURE else Origin.INFERRED
        dialect.encoding.propose(found["encoding"].lower(), origin)
    encoding = str(dialect.encoding.value)
    try:
        return content.decode(encoding)
    except LookupError:
        raise MazeError(f"there is no text encoding '{encoding}': try utf-8, cp1252 or cp437") from None
    except ValueError as error:
        raise MazeError(f"this is not {encoding} text: {getattr(error, 'reason', error)}") from None


def tidied(text: str) -> str:
    """Normalise newlines and spaces, and remove invisible characters and colour codes."""
    for spelling, meaning in _SPELLINGS.items():
        if spelling[0] in text:
            text = text.replace(spelling, meaning)
    return re.sub(_COLOUR_CODE, "", text) if "\x1b" in text else text
