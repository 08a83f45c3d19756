"""Know a file's format by its first bytes, and run the reader.

Readers are imported only when they are needed, since NumPy, Pillow and long patterns are slow to load.
"""

import re

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.files import BINARY, decoded
from mazescope.formats.names import GRIDS, PICTURES, TABLES
from mazescope.maze import MazeError

_HEAD = 4096
_BINARY_FORMATS = *PICTURES, "npy", "maz"
_NPY = b"\x93NUMPY"
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19\x1c-\x1f]")
_SIGNATURES = {
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0\0\0\0|RIFF....WEBP|II\*\0|MM\0\*|%PDF-": "picture",
    rb"P[1-6](?:(?:\s|#[^\n]*+)++\d++){2}": "picture",
    rb"(?:\xef\xbb\xbf)?\s*+(?:(?:<!--.*?-->|<[?!][^>\[]*+(?:\[[^\]]*+\])?>)\s*+)*+<(?:svg:)?svg": "picture",
    _NPY: "npy",
    # Tabs and line ends alone are an empty text.
    rb"(?!\s++\Z)(?:[\0-\x0f]{256}|[\0-\x0f]{1024})\Z": "maz",
}
_AS_PNG = "export it as a PNG, and open that"
_NOT_READ = {
    rb"%!PS": ("a PostScript drawing", _AS_PNG),
    rb"....ftyp": ("a HEIC or AVIF picture, or a video", _AS_PNG),
    rb"PK\x03\x04": ("a ZIP archive, such as .xlsx or .npz", "unpack it, or save the sheet as CSV"),
    rb"\xd0\xcf\x11\xe0": ("an old Office document", "save the sheet as CSV"),
    rb"\x1f\x8b": ("a gzip archive", "unpack it first"),
    rb"\x80[\x02-\x05]|\xac\xed\0\x05": ("a serialised object", "save the maze as CSV, JSON or .npy"),
    rb"MATLAB \d": ("a MATLAB data file", "save the matrix as CSV"),
    rb"\{\\rtf": ("an RTF document", "save it as plain text"),
    rb"(?i)\s*+<(?:\?xml|!doctype|html)": ("XML or HTML", "copy the maze into a text file, or export a PNG"),
    rb"version https://git-lfs": ("a Git LFS pointer", "fetch the real file with git lfs pull"),
}


def text_or_binary(content: str | bytes, dialect: Dialect) -> str | bytes:
    """The content as text, unless its format is a binary one."""
    if isinstance(content, str):
        return content.encode(errors="replace") if dialect.format.value in _BINARY_FORMATS else content
    _name_format(content[:_HEAD], dialect)
    format = dialect.format.value
    if format in _BINARY_FORMATS or (format in TABLES and content.startswith(_NPY)):
        return content
    text = decoded(content, dialect)
    if _CONTROL.search(text, 0, _HEAD):
        raise MazeError(BINARY)
    return text


def _name_format(head: bytes, dialect: Dialect) -> None:
    for signature, format in _SIGNATURES.items():
        if re.match(signature, head, re.S):
            dialect.format.stated(format)
            return
    if dialect.lines.is_given or dialect.format.value in (*GRIDS, "thin", "maz"):
        return
    for signature, (name, way_forward) in _NOT_READ.items():
        if re.match(signature, head, re.S):
            raise MazeError(f"this is {name}, which is not read: {way_forward}")


def draft_of(content: str | bytes, context: ReadContext) -> Draft:
    """The maze with its tiles, but not yet its ends."""
    if isinstance(content, bytes):
        draft = _draft_of_binary(content, context)
    else:
        from mazescope.formats.sniffing_text import draft_of_text

        draft = draft_of_text(content, context)
    if not draft.layout:
        return draft
    from mazescope.formats.symbols.choosing import with_roles_chosen

    return with_roles_chosen(draft, context)


def _draft_of_binary(content: bytes, context: ReadContext) -> Draft:
    format = context.dialect.format.value
    if format in PICTURES:
        from mazescope.formats.image.picture import draft_of_picture

        return draft_of_picture(content, context)
    if format == "maz":
        from mazescope.formats.named.micromouse import read_maz

        return read_maz(content, context.dialect)
    from mazescope.formats.matrix.npy import draft_of_npy

    return draft_of_npy(content, context)
