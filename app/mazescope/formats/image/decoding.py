"""Turn a picture's file into pixels. Pillow decodes rasters, resvg draws SVG, and PDFium draws PDF."""

import base64
import io
import math
import warnings
from xml.etree import ElementTree

from PIL import Image, ImageOps

from mazescope.formats.dialect import Dialect
from mazescope.formats.draft import check_cells
from mazescope.maze import MazeError
from mazescope.maze.formatting import counted

_RASTERS = "PNG", "GIF", "BMP", "JPEG", "PPM", "WEBP", "TIFF"
_MOST_DRAWING_BYTES = 16 * 2**20
_LEAST_SIDE, _MOST_SIDE = 2400, 5400
"""How many pixels long a drawing is made. The square of the larger is within the limit on pixels."""


def decoded_picture(content: bytes, dialect: Dialect) -> Image.Image:
    """The frame or page that the dialect names, or else the first."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if content.startswith(b"%PDF-"):
                return _pdf_page(content, dialect)
            if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
                return _raster(_svg_as_png(content), dialect)
            return _raster(content, dialect)
    except Image.DecompressionBombError:
        raise MazeError("too big: the picture is past the limit of 30 million pixels") from None
    except ImportError as error:
        raise MazeError(f"the library that draws such a picture cannot be loaded: {error}") from None
    except (MazeError, MemoryError):
        raise
    except Exception:  # The decoders raise errors of a dozen kinds.
        kinds = "PNG, GIF, BMP, JPEG, WebP, TIFF, Netpbm, SVG or PDF"
        raise MazeError(f"the picture is damaged or truncated, needs a password, or is not {kinds}") from None


def _chosen_frame(frames: int, unit: str, dialect: Dialect) -> int:
    """Its index, from 0."""
    if frames > 1:
        dialect.frame.infer(1, f"the first of {counted(frames, unit)}")
    frame = dialect.frame.value or 1
    if frame > frames:
        raise MazeError(f"there is no {unit} {frame}: the picture has {counted(frames, unit)}")
    return frame - 1


def _opened(content: bytes) -> Image.Image:
    """A raster whose size has been checked, and whose pixels are not yet decoded."""
    image = Image.open(io.BytesIO(content), formats=_RASTERS)
    check_cells(image.height, image.width, "pixels")
    return image


def _raster(content: bytes, dialect: Dialect) -> Image.Image:
    image = _opened(content)
    if frame := _chosen_frame(getattr(image, "n_frames", 1), "frame", dialect):
        image.seek(frame)
        check_cells(image.height, image.width, "pixels")
    image.load()
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _side_for(size: int) -> int:
    """A drawing of more bytes has more walls, which need more pixels."""
    if size > _MOST_DRAWING_BYTES:
        raise MazeError("too big: it is past the limit of 16 MB for an SVG or PDF: export the maze as a PNG")
    return min(max(8 * math.isqrt(size), _LEAST_SIDE), _MOST_SIDE)


def _pdf_page(content: bytes, dialect: Dialect) -> Image.Image:
    import pypdfium2

    side = _side_for(len(content))
    with pypdfium2.PdfDocument(content) as document:
        page = document[_chosen_frame(len(document), "page", dialect)]
        for picture in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            width, height = picture.get_px_size()
            check_cells(height, width, "pixels")
        image: Image.Image = page.render(side / max(page.get_size())).to_pil()
        return image.convert("RGB")


def _svg_as_png(content: bytes) -> bytes:
    import resvg_py

    side, root = _side_for(len(content)), ElementTree.fromstring(content)
    for element in root.iter():
        _keep_inside_file(element)
        # A pattern or a filter gets a canvas of its own size, which no limit of ours would hold.
        if element.tag.endswith("pattern"):
            element.clear()
    drawing, style = ElementTree.tostring(root, "unicode"), "* { filter: none !important }"
    return resvg_py.svg_to_bytes(
        drawing, width=side, height=side, dpi=96, style_sheet=style, skip_system_fonts=True
    )


def _keep_inside_file(element: ElementTree.Element) -> None:
    """Remove a link to anything but the drawing itself or a raster within it, whose size is then checked."""
    for name, link in element.items():
        if not name.endswith("href") or link.startswith("#"):
            continue
        kind, _, data = link.partition(";base64,")
        if kind in ("data:image/png", "data:image/jpeg", "data:image/gif", "data:image/webp"):
            _opened(base64.b64decode(data))
        else:
            del element.attrib[name]
