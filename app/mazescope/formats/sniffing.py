"""Tell pictures and other binary formats from text, and run the right sniffers and reader.

Readers are imported only when they are needed, since NumPy, Pillow and long patterns are slow to load.
"""

import re

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import Draft, ReadContext
from mazescope.formats.files import BINARY, check_estimate, decoded
from mazescope.formats.names import GRIDS, PICTURES, TABLES
from mazescope.formats.thin import bits
from mazescope.maze import MazeError
from mazescope.maze.maze import MOST_CELLS

_HEAD = 4096
_PICTURE = re.compile(
    rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0\0\0\0|P[1-6]\s++(?:#[^\n]*+\s++)*+\d++\s++\d", re.S
)
_BINARY_FORMATS = *PICTURES, "npy", "maz"
_NPY = b"\x93NUMPY"
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19\x1c-\x1f]")
_AS_PNG = "export it as a PNG, and open that"
_NOT_READ = {
    rb"(?:\xef\xbb\xbf)?\s*+(?:<[?!][^>]*+>\s*+)*+<svg": ("an SVG drawing", _AS_PNG),
    rb"%PDF-": ("a PDF document", _AS_PNG),
    rb"%!PS": ("a PostScript drawing", _AS_PNG),
    rb"RIFF....WEBP": ("a WebP picture", _AS_PNG),
    rb"II\*\0|MM\0\*": ("a TIFF picture", _AS_PNG),
    rb"....ftyp": ("a HEIC or AVIF picture, or a video", _AS_PNG),
    rb"PK\x03\x04": ("a ZIP archive, such as .xlsx or .npz", "unpack it, or save the sheet as CSV"),
    rb"\xd0\xcf\x11\xe0": ("an old Office document", "save the sheet as CSV"),
    rb"\x1f\x8b": ("a gzip archive", "unpack it first"),
    rb"\x80[\x02-\x05]|\xac\xed\0\x05": (
        "a pickled or serialised object",
        "save the maze as CSV, JSON or .npy",
    ),
    rb"MATLAB \d": ("a MATLAB data file", "save the matrix as CSV"),
    rb"\{\\rtf": ("an RTF document", "save it as plain text"),
    rb"(?i)\s*+<(?:\?xml|!doctype|html)": ("XML or HTML", "copy the maze into a text file, or export a PNG"),
    rb"version https://git-lfs": ("a Git LFS pointer", "fetch the real file with git lfs pull"),
}


def text_or_binary(content: str | bytes, dialect: Dialect) -> str | bytes:
    """The content as text, unless its format is a binary one."""
    if isinstance(content, str):
        return b"" if dialect.format.value in _BINARY_FORMATS else content
    _sniff_binary_format(content, dialect)
    format = dialect.format.value
    if format in _BINARY_FORMATS or (format in TABLES and content.startswith(_NPY)):
        return content
    if len(content) > MOST_CELLS:
        check_estimate(content, len(content))
    text = decoded(content, dialect)
    if _CONTROL.search(text, 0, _HEAD):
        raise MazeError(BINARY)
    return text


def draft_of(content: str | bytes, context: ReadContext) -> Draft:
    """Sniff and read everything but the ends."""
    if isinstance(content, bytes):
        return _draft_of_binary(content, context)
    from mazescope.formats.sniffing_text import draft_of_text

    return draft_of_text(content, context)


def _sniff_binary_format(content: bytes, dialect: Dialect) -> None:
    if _PICTURE.match(content):
        dialect.format.stated("picture")
    elif content.startswith(_NPY):
        dialect.format.stated("npy")
    elif bits.is_maz(content):
        dialect.format.usual("maz")
    elif not (dialect.lines.is_given or dialect.format.value in (*GRIDS, "thin", "maz")):
        for signature, (name, way_forward) in _NOT_READ.items():
            if re.match(signature, content[:_HEAD], re.S):
                raise MazeError(f"this is {name}, which is not read: {way_forward}")


def _draft_of_binary(content: bytes, context: ReadContext) -> Draft:
    format = context.dialect.format.value
    if format in PICTURES:
        from mazescope.formats.image.picture import draft_of_picture

        return draft_of_picture(content, context)
    if format == "maz":
        return bits.read_maz(content, context.dialect)
    from mazescope.formats.matrix.npy import draft_of_npy

    return draft_of_npy(content, context)
