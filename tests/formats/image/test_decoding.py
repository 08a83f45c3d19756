"""The kinds of file that hold a picture."""

import base64
import struct
import sys
import zlib

import pytest
from PIL import Image

from mazescope.formats.image import decoding
from tests.formats.samples import carved, file_of, painted, read, refusal, rooms, with_gaps

LATTICE = with_gaps(carved(5, 7), (0, 5), (10, 9))
ROOMS = rooms(LATTICE, (0, 2), (4, 4))


@pytest.fixture(autouse=True)
def small_drawings(monkeypatch):
    monkeypatch.setattr(decoding, "_LEAST_SIDE", 600)


def walls(lattice):
    """The two ends of each wall, 16 units to a room."""
    cells = [(r, c) for r, row in enumerate(lattice) for c, cell in enumerate(row) if cell == "#"]
    return [
        (8 * (c - c % 2) + 20, 8 * (r - r % 2) + 20, 8 * (c + c % 2) + 20, 8 * (r + r % 2) + 20)
        for r, c in cells
        if (r + c) % 2
    ]


def svg(inside="", size='width="152" height="120"', head="", stroke="black"):
    lines = "".join('<line x1="{}" y1="{}" x2="{}" y2="{}"/>'.format(*wall) for wall in walls(LATTICE))
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    drawn = f'<g stroke="{stroke}" stroke-width="2" stroke-linecap="square">{lines}</g>'
    return f"{head}<svg {names} {size}>{drawn}{inside}</svg>".encode()


def pdf(*lattices, box="0 0 152 120"):
    """A page for each lattice, with its walls as lines."""
    pages = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(lattices)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{pages}]/Count {len(lattices)}>>"]
    for lattice in lattices:
        lines = "2 w 2 J " + " ".join(f"{a} {120 - b} m {c} {120 - d} l S" for a, b, c, d in walls(lattice))
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[{box}]/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(lines)}>>\nstream\n{lines}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode()


def png_that_claims(side):
    small = file_of(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def data_link(kind, content):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


@pytest.mark.parametrize(
    "content",
    [
        svg(head='<?xml version="1.0"?>\n<!-- a > b -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n'),
        svg(size='width="900000mm" height="900000mm" viewBox="0 0 152 120"', stroke="white"),
        pdf(LATTICE),
        file_of(painted(LATTICE, 2, 14, margin=9), "WEBP"),
        file_of(painted(LATTICE, 2, 14, margin=9), "TIFF", compression="tiff_lzw"),
        file_of(painted(LATTICE, 2, 14, "white", (0, 0, 0, 0), margin=9, mode="RGBA")),
    ],
    ids=["svg", "huge white svg", "pdf", "webp", "tiff", "white on clear"],
)
def test_each_kind_gives_the_rooms(content):
    assert read(content).maze == ROOMS


def test_a_page_of_a_pdf_can_be_chosen():
    book = pdf(carved(5, 7, 1), LATTICE)
    assert read(book, dialect="frame=2").maze == ROOMS
    assert "there is no page 3: the picture has 2 pages" in refusal(book, dialect="frame=3")


def test_a_comment_may_stand_inside_a_netpbm_size():
    pixels = bytes(0 if cell == "#" else 255 for cell in "".join(LATTICE))
    assert read(b"P5\n15\n# the height follows\n11\n255\n" + pixels).maze == read("\n".join(LATTICE)).maze


def test_an_svg_loads_nothing_outside_itself(tmp_path):
    Image.new("RGB", (4, 4)).save(black := tmp_path / "black.png")
    cover = '<image {}="{}" width="152" height="120" preserveAspectRatio="none"/>'
    nested = data_link("svg+xml", svg(cover.format("href", black)))
    links = ("href", black), ("xlink:href", black), ("href", black.as_uri()), ("href", nested)
    assert read(svg("".join(cover.format(*link) for link in links))).maze == ROOMS
    assert "blank" in refusal(svg(cover.format("href", data_link("png", black.read_bytes()))))


@pytest.mark.parametrize("side", [6000, 60_000])
def test_a_huge_picture_is_refused_from_its_header_even_inside_an_svg(side):
    inside = f'<image href="{data_link("png", png_that_claims(side))}" width="9" height="9"/>'
    for content in png_that_claims(side), svg(inside):
        assert "30 million pixels" in refusal(content)


def test_filters_and_patterns_which_take_canvases_of_their_own_are_left_out():
    flood = '<filter id="f" x="-50" y="-50" width="100" height="100"><feFlood/></filter>'
    tiles = '<pattern id="p" width="1" height="1"><rect width="999" height="999"/></pattern>'
    uses = '<rect x="150" width="1" height="1" fill="white" style="filter:url(#f)"/>'
    uses += '<circle r="99" fill="url(#p)"/>'
    assert read(svg(flood + tiles + uses)).maze == ROOMS


def test_a_huge_picture_inside_a_pdf_is_refused():
    content = file_of(Image.new("L", (100, 100)), "PDF").replace(b"/Width 100", b"/Width 999999")
    assert "30 million pixels" in refusal(content)


def test_a_drawing_of_too_many_bytes_is_refused():
    assert "limit of 16 MB" in refusal(svg(" " * 2**24))


@pytest.mark.parametrize("content", [svg()[:-9], pdf(LATTICE)[:60]], ids=["svg", "pdf"])
def test_a_drawing_that_is_cut_short_is_refused(content):
    assert "damaged or truncated" in refusal(content)


def test_a_library_that_cannot_be_loaded_is_not_taken_for_a_damaged_picture(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    assert "cannot be loaded: import of resvg_py halted" in refusal(svg(""))
