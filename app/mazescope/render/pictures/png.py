"""A scene as a Pillow image."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from mazescope.render.camera import Camera
from mazescope.render.cell_styles import Ink
from mazescope.render.palette import rgb
from mazescope.render.pictures.layout import COLOURS, PictureContent, PictureLayout, whole_view
from mazescope.render.raster import Raster
from mazescope.render.scene import Scene

_PIXELS, _INCHES = 2100, 7
_font = cache(ImageFont.load_default)


def image_of(scene: Scene, camera: Camera) -> Image.Image:
    """A palette image, indexed by ink."""
    raster = Raster(scene, camera)
    sheet = PictureLayout(raster)
    image, margin = Image.new("P", (sheet.width, sheet.height), Ink.OUTSIDE), sheet.margin
    image.putpalette([channel for colour in COLOURS for channel in rgb(colour)])
    pixels = Image.frombytes("P", (camera.width, camera.height), raster.pixels().tobytes())
    image.paste(pixels, (margin, margin))
    pen = ImageDraw.Draw(image)
    for x, y, width, height, ink in sheet.swatches:
        pen.rectangle((margin + x, margin + y, margin + x + max(width - 1, 0), margin + y + height - 1), ink)
    for label in sheet.labels:
        if corners := label.arrowhead:
            pen.polygon([(margin + x, margin + y) for x, y in corners], label.ink)
        else:
            pen.text((margin + label.x, margin + label.y), label.text, label.ink, _font(label.size), "mm")
    return image


def png(content: PictureContent) -> bytes:
    file, image = BytesIO(), image_of(content.scene(), whole_view(content.maze, _PIXELS))
    image.save(file, "PNG", dpi=(max(image.size) / _INCHES,) * 2)
    return file.getvalue()
